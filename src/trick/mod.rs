//! Card tricks as scripts: read one, step through it, prove it, or have its missing moves invented.
//!
//! ```
//! use parlour::trick::{Script, Verdict, prove};
//!
//! let script: Script = "cards 52; repeat any; cut any; turn 2; end; flip evens; claim 26 up".parse()?;
//! assert!(matches!(prove(&script), Verdict::Proved(_)));
//! # Ok::<(), parlour::trick::ScriptError>(())
//! ```

// Reading
mod check;
mod compile;
#[cfg(feature = "app")]
pub(crate) mod editing;
mod error;
mod lexer;
mod parse;
mod print;
mod script;
pub(crate) mod syntax;

// Running
mod choice;
mod claim;
mod eval;
mod evidence;
mod face;
mod handling;
mod machine;
mod mishap;
pub(crate) mod moves;
mod run;
mod table;
mod value;

// Proving
mod answers;
mod budget;
mod counting;
mod edges;
mod effect;
mod explain;
mod invent;
mod lens;
mod prove;
mod riffle;
mod routes;
mod sample;
mod search;
mod sight;
mod survey;
mod undecided;
mod verdict;
mod witness;

// Performing, for the app
#[cfg(feature = "jobs")]
pub(crate) mod crib;
#[cfg(feature = "app")]
pub(crate) mod performing;

#[cfg(test)]
mod agreement;
mod shelf;

pub use choice::{Choice, Order};
pub use claim::{Claim, Quality};
pub use counting::Invariant;
pub use error::{Fault, Kind, ScriptError};
pub use evidence::Observation;
pub use explain::{Account, Event, Explanation, Wrong};
pub use face::{Colour, Face};
pub use invent::{Filling, Invention, invent};
pub use mishap::Mishap;
pub use moves::{Count, Flips, Gather, Move};
pub use prove::{examine, prove};
pub use run::{Prompt, Run};
pub use sample::{Tally, tally};
pub use script::Script;
#[cfg(feature = "app")]
pub(crate) use shelf::IDEAS;
pub use shelf::SHELF;
pub use syntax::Statement;
pub use value::{Name, Value};
pub use verdict::{Counterexample, Method, Proof, Report, Verdict};
