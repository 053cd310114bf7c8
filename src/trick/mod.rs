//! Card tricks as scripts: read one, step through it, prove it, or have its missing moves invented.
//!
//! ```
//! use parlour::trick::{Script, Verdict, prove};
//!
//! let script: Script = "cards 52; repeat any; cut any; turn 2; end; flip evens; claim 26 up".parse()?;
//! assert!(matches!(prove(&script), Verdict::Proved(_)));
//! # Ok::<(), parlour::trick::ScriptError>(())
//! ```

mod claim;
mod compile;
mod counting;
mod error;
mod invent;
mod listing;
mod moves;
mod prove;
mod riffle;
mod run;
mod script;
mod search;
mod shelf;
mod stack;
mod statement;

pub use claim::{Claim, Quality};
pub use counting::Invariant;
pub use error::{Fault, ScriptError};
pub use invent::{Filling, Invention, invent};
pub use moves::{Count, Flips, Gather, Move};
pub use prove::{Counterexample, Method, Proof, Verdict, prove};
pub use run::{Choice, Prompt, Run};
pub use script::Script;
pub use shelf::SHELF;
