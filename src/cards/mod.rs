//! The 52 playing cards.

mod parse;
mod rank;
mod suit;

pub(crate) use parse::exactly;
pub(crate) use parse::parse_any_cards;
pub use parse::{CardWord, CardsError, parse_cards, parse_cards_with};
pub use rank::Rank;
pub use suit::Suit;

use std::fmt;

/// A playing card. It displays as its two-letter code, such as `TH`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card {
    /// Ace to king.
    pub rank: Rank,
    /// Clubs, diamonds, hearts or spades.
    pub suit: Suit,
}

impl Card {
    /// The whole deck: each suit in turn, from ace to king.
    pub fn all() -> impl Iterator<Item = Card> {
        Suit::ALL.into_iter().flat_map(|suit| Rank::all().map(move |rank| Card { rank, suit }))
    }

    /// The card as its corner shows it: `10♥`.
    pub fn label(self) -> String {
        format!("{}{}", self.rank.label(), self.suit.symbol())
    }

    /// The card as it is spoken: `ten of hearts`.
    pub fn name(self) -> String {
        format!("{} of {}", self.rank.name(), self.suit.name())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank.letter(), self.suit.letter())
    }
}
