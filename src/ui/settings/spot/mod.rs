//! Spot It's parameters.

mod checker;
mod deck;
mod paper;
mod play;

pub use checker::{DeckText, Labels, Rule};
pub use deck::{Art, Colours, DeckName, DeckSize, PairColumns, SymbolsPerCard, WordsText};
pub use paper::{Backs, Bleed, CardWidth, CutMarks, Margin, Paper, RuleCard};
pub use play::{GameSoFar, Pair, Pick, Players, Straighten};
