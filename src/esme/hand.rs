//! The five cards drawn, and the four shown.

use crate::Random;
use crate::cards::{Card, CardsError, exactly, parse_cards};
use std::str::FromStr;

/// Five different cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand([Card; 5]);

impl Hand {
    /// Checks that there are five cards, all different.
    pub fn new(cards: &[Card]) -> Result<Self, CardsError> {
        exactly(cards).map(Self)
    }

    /// The top five of a shuffled deck.
    pub fn deal(random: &mut Random) -> Self {
        let mut deck: Vec<Card> = Card::all().collect();
        random.shuffle(&mut deck);
        Self(std::array::from_fn(|at| deck[at]))
    }

    /// The cards, in the order given.
    pub fn cards(&self) -> [Card; 5] {
        self.0
    }
}

impl FromStr for Hand {
    type Err = CardsError;

    fn from_str(text: &str) -> Result<Self, CardsError> {
        Self::new(&parse_cards(text)?)
    }
}

/// Four different cards, in the order that the magician sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shown(pub(super) [Card; 4]);

impl Shown {
    /// Checks that there are four cards, all different.
    pub fn new(cards: &[Card]) -> Result<Self, CardsError> {
        exactly(cards).map(Self)
    }

    /// The cards, first shown first.
    pub fn cards(&self) -> [Card; 4] {
        self.0
    }
}

impl FromStr for Shown {
    type Err = CardsError;

    fn from_str(text: &str) -> Result<Self, CardsError> {
        Self::new(&parse_cards(text)?)
    }
}
