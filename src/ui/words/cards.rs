//! Words for playing cards.

use super::catalog::{Worded, t};
use super::{intl::series, text::quoted};
use crate::cards::{Card, CardsError, Rank, Suit};

impl Rank {
    /// What the corner of a card shows: `K`, `10`.
    pub(crate) fn index(self) -> String {
        t!("rank-index", rank = self.number())
    }
}

impl Worded for Rank {
    fn words(&self) -> String {
        t!("rank-name", rank = self.number())
    }
}

impl Worded for Suit {
    fn words(&self) -> String {
        match self {
            Self::Clubs => t!("clubs"),
            Self::Diamonds => t!("diamonds"),
            Self::Hearts => t!("hearts"),
            Self::Spades => t!("spades"),
        }
    }
}

impl Worded for Card {
    fn words(&self) -> String {
        t!("card-name", rank = self.rank.words(), suit = self.suit.words())
    }
}

/// `10♥`
pub fn card_label(card: Card) -> String {
    format!("{}{}", card.rank.index(), card.suit.symbol())
}

/// `ten of hearts, two of clubs`
pub fn spoken_cards(cards: &[Card]) -> String {
    series(cards.iter().map(Card::words))
}

impl Worded for CardsError {
    fn words(&self) -> String {
        match self {
            Self::Unknown { token, place } => t!("cards-unknown", text = quoted(token), place = place),
            Self::Repeated { card, token } => {
                t!("cards-repeated", text = quoted(token), card = card.words(), code = card.to_string())
            }
            Self::Joker { place } => t!("cards-joker", place = place),
            Self::WrongCount { wanted, found } => t!("cards-wrong-count", wanted = wanted, found = found),
        }
    }
}
