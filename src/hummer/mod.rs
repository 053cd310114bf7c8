//! Bob Hummer's shuffle: cut the deck anywhere, then turn the top two cards over as one.
//!
//! Positions count from 1 at the top. One *move* is a cut of 0 to n − 1 cards followed by a turn of two.

mod census;
mod deck;
mod game;
mod history;
mod invariant;
mod parse;
pub mod royal;
mod solve;
pub mod tricks;

pub use census::Census;
pub use deck::{Action, Deck, Placed};
pub use game::{moves_used, random_target};
pub use history::{Break, History};
pub use invariant::{Balance, Evidence, Obstacle, evidence, obstacle, pattern_counts};
pub use parse::DeckError;
pub use solve::{Solution, solve};
