//! What a spectator chooses, and how a link spells it.

use super::table::MOST_CARDS;
use std::{fmt, num::ParseIntError, str::FromStr};

/// A new order for some cards or piles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(into = "Vec<u8>", from = "Vec<u8>"))]
pub struct Order {
    count: u8,
    places: [u8; MOST_CARDS],
}

impl Order {
    /// For each item from the top, where it was before, from 0.
    pub fn places(&self) -> impl ExactSizeIterator<Item = usize> {
        self.places[..self.count.into()].iter().map(|&place| place.into())
    }

    /// Whether it has each of so many items once.
    pub(super) fn is_of(&self, items: usize) -> bool {
        let met = self.places().filter(|&place| place < items).fold(0u64, |met, place| met | 1 << place);
        self.places().len() == items && met.count_ones() as usize == items
    }
}

/// Of at most 52 places.
impl FromIterator<usize> for Order {
    fn from_iter<I: IntoIterator<Item = usize>>(places: I) -> Order {
        let mut order = Order { count: 0, places: [0; MOST_CARDS] };
        for (own, place) in order.places.iter_mut().zip(places) {
            *own = u8::try_from(place).unwrap_or(u8::MAX);
            order.count += 1;
        }
        order
    }
}

impl From<Vec<u8>> for Order {
    fn from(places: Vec<u8>) -> Order {
        places.into_iter().map(usize::from).collect()
    }
}

impl From<Order> for Vec<u8> {
    fn from(order: Order) -> Vec<u8> {
        order.places[..order.count.into()].into()
    }
}

/// An answer to a [`Prompt`](super::Prompt). It reads and displays as a short word: `n`, `3`, `r101100`, `a`, `e`,
/// `b2`, `3at2` or `o020301`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Choice {
    /// Goes on past a claim, a question, or a move that takes no number.
    Next,
    /// The number for a move.
    Count(usize),
    /// Bit i is set if card i of the riffled packet, from 0 at the top, is one of those that were cut off.
    Riffle(u64),
    /// Goes into a `repeat any`.
    Again,
    /// Leaves it.
    Enough,
    /// Takes a branch of an `either`, from 0.
    Branch(usize),
    /// Buries cards.
    Bury {
        /// How many.
        count: usize,
        /// How many cards are then above them.
        depth: usize,
    },
    /// Shuffles cards, or gathers piles, into this order.
    Order(Order),
}

impl Choice {
    pub(crate) fn number(self) -> usize {
        match self {
            Choice::Count(count) | Choice::Bury { count, .. } => count,
            Choice::Riffle(pattern) => pattern.count_ones() as usize,
            Choice::Next | Choice::Again | Choice::Enough | Choice::Branch(_) | Choice::Order(_) => 0,
        }
    }

    pub(super) fn pattern(self) -> u64 {
        if let Choice::Riffle(pattern) = self { pattern } else { 0 }
    }

    pub(super) fn depth(self) -> usize {
        if let Choice::Bury { depth, .. } = self { depth } else { 0 }
    }

    /// The number that it gives a move, if any.
    pub fn count(self) -> Option<usize> {
        Some(self.number()).filter(|&count| count > 0)
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Choice::Next => write!(f, "n"),
            Choice::Count(count) => write!(f, "{count}"),
            Choice::Riffle(pattern) => write!(f, "r{pattern:b}"),
            Choice::Again => write!(f, "a"),
            Choice::Enough => write!(f, "e"),
            Choice::Branch(index) => write!(f, "b{index}"),
            Choice::Bury { count, depth } => write!(f, "{count}at{depth}"),
            Choice::Order(order) => {
                write!(f, "o{}", String::from_iter(order.places().map(|place| format!("{:02}", place + 1))))
            }
        }
    }
}

impl FromStr for Choice {
    type Err = ParseIntError;

    fn from_str(word: &str) -> Result<Choice, Self::Err> {
        match word.to_ascii_lowercase().split_at_checked(1) {
            Some(("n", "")) => Ok(Choice::Next),
            Some(("a", "")) => Ok(Choice::Again),
            Some(("e", "")) => Ok(Choice::Enough),
            Some(("r", pattern)) => u64::from_str_radix(pattern, 2).map(Choice::Riffle),
            Some(("b", index)) => index.parse().map(Choice::Branch),
            Some(("o", places)) => {
                let place =
                    |figures: &[u8]| String::from_utf8_lossy(figures).parse().map(|place: usize| place.wrapping_sub(1));
                places.as_bytes().chunks(2).map(place).collect::<Result<_, _>>().map(Choice::Order)
            }
            _ => match word.to_ascii_lowercase().split_once("at") {
                Some((count, depth)) => Ok(Choice::Bury { count: count.parse()?, depth: depth.parse()? }),
                None => word.parse().map(Choice::Count),
            },
        }
    }
}
