//! The five-card trick's parameters.

mod convention;
mod hands;
mod lessons;

pub use convention::{KeyPlace, RoundNumber};
pub use lessons::{Answers, HandCount, Log, Plays, Role};
