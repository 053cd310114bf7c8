//! What a spectator can tell, a magician can reveal, and a tally can count.

use super::{Colour, Face};
use crate::cards::Suit;
use std::{fmt, sync::Arc};

/// The name of a pile, a number or a noted card.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Name {
    /// Its place among the script's names of that kind. `hand` and `noted` have 0.
    pub(super) slot: usize,
    pub(super) text: Arc<str>,
}

impl Name {
    #[cfg(feature = "app")]
    pub(crate) fn slot(&self) -> usize {
        self.slot
    }

    /// As the script spells it, in lower case.
    pub fn as_str(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// It displays as a script would write it, with a list's items between spaces.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Value {
    /// A whole number.
    Number(i32),
    /// Whether a condition holds.
    Truth(bool),
    /// A card.
    Card(Face),
    /// A suit, or none for a joker.
    Suit(Option<Suit>),
    /// A colour.
    Colour(Colour),
    /// A pile.
    Pile(Name),
    /// Several cards, top first; or, where their order is not told, from low to high.
    Cards(Vec<Face>),
    /// The colours of several cards.
    Colours(Vec<Colour>),
    /// For each of several cards, 1 if it is the lowest, 2 if it is next, and so on. Ties share a number.
    Order(Vec<u8>),
    /// For each of several cards, 1 if it has the first card's suit, 2 if it has the next suit met, and so on.
    Groups(Vec<u8>),
}

#[cfg(feature = "jobs")]
impl Value {
    /// Numbers go from low to high, piles as they are first named, and anything else by its spelling.
    pub(super) fn sort_key(&self) -> (i64, String) {
        match self {
            Value::Number(number) => ((*number).into(), String::new()),
            Value::Pile(pile) => (pile.slot as i64, String::new()),
            other => (0, other.to_string()),
        }
    }
}

/// `items`, between spaces.
pub(super) fn spaced<T: fmt::Display>(items: impl IntoIterator<Item = T>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(" ")
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Number(number) => number.fmt(f),
            Value::Truth(truth) => truth.fmt(f),
            Value::Card(face) => face.fmt(f),
            Value::Suit(Some(suit)) => f.write_str(suit.name()),
            Value::Suit(None) | Value::Colour(Colour::Neither) => f.write_str("joker"),
            Value::Colour(Colour::Red) => f.write_str("red"),
            Value::Colour(Colour::Black) => f.write_str("black"),
            Value::Pile(name) => name.fmt(f),
            Value::Cards(faces) => f.write_str(&spaced(faces)),
            Value::Colours(colours) => f.write_str(&spaced(colours.iter().copied().map(Value::Colour))),
            Value::Order(numbers) | Value::Groups(numbers) => f.write_str(&spaced(numbers)),
        }
    }
}
