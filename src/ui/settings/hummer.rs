//! The Hummer pages' parameters.

use super::param::{Param, whole_number};
use crate::hummer::Deck;
use crate::ui::words::Worded;

/// How many cards there are: always one of [`Deck::SIZES`].
#[derive(Clone, Copy, PartialEq)]
pub struct DeckSize(pub usize);

impl Param for DeckSize {
    const NAME: &str = "n";

    fn parse(text: &str) -> Result<Self, String> {
        whole_number(text, Deck::SIZES).map(DeckSize)
    }

    fn encode(&self) -> String {
        self.0.to_string()
    }
}

/// The deck to start from.
impl Param for Deck {
    const NAME: &str = "deck";

    fn parse(text: &str) -> Result<Self, String> {
        text.parse::<Deck>().map_err(|error| error.words())
    }

    fn encode(&self) -> String {
        self.to_string()
    }
}

/// The deck to reach.
pub struct Target(pub Deck);

impl Param for Target {
    const NAME: &str = "target";

    fn parse(text: &str) -> Result<Self, String> {
        Deck::parse(text).map(Target)
    }

    fn encode(&self) -> String {
        self.0.encode()
    }
}
