//! Full decks, as projective planes over finite fields.

use super::{Deck, MAX_SYMBOLS_A_CARD, field::Field, picture_name};
use crate::Random;
use std::fmt;

/// How many cards, and symbols, a full deck has with this many symbols a card.
pub const fn full_size(card_size: usize) -> usize {
    card_size * card_size.saturating_sub(1) + 1
}

/// A symbol's place in the geometry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point {
    /// In the q × q grid, at this x and y.
    Grid(usize, usize),
    /// At infinity, where the lines of this slope meet.
    Slope(usize),
    /// At infinity, where the upright lines meet.
    Upright,
}

/// Why there is no full deck with this many symbols a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum NoPlane {
    /// Fewer than 3, or more than [`MAX_SYMBOLS_A_CARD`].
    OutOfRange(usize),
    /// It is proved that none exists.
    Impossible(usize),
    /// Nobody has found one or ruled one out.
    Unknown(usize),
}

impl fmt::Display for NoPlane {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::OutOfRange(size) => write!(f, "A card needs 3 to {MAX_SYMBOLS_A_CARD} symbols, not {size}."),
            Self::Impossible(size) => write!(
                f,
                "No full deck has {size} symbols a card. It would be a projective plane of order {}, and {} that none exists.",
                size - 1,
                if size == 11 { "a computer search showed in 1989" } else { "the Bruck–Ryser theorem shows" }
            ),
            Self::Unknown(size) => write!(
                f,
                "Nobody knows whether a full deck can have {size} symbols a card: a projective plane of order {} is an open problem.",
                size - 1
            ),
        }
    }
}

impl std::error::Error for NoPlane {}

impl NoPlane {
    /// Why no full deck can have `card_size` symbols a card, if that is proved.
    pub fn proved(card_size: usize) -> Option<NoPlane> {
        ((3..=MAX_SYMBOLS_A_CARD).contains(&card_size) && is_proved_impossible(card_size))
            .then_some(NoPlane::Impossible(card_size))
    }
}

pub(super) fn is_proved_impossible(card_size: usize) -> bool {
    let order = card_size - 1;
    let is_sum_of_two_squares = (0..=order).any(|a| (0..=a).any(|b| a * a + b * b == order));
    order == 10 || matches!(order % 4, 1 | 2) && !is_sum_of_two_squares
}

/// A projective plane: its points are symbols, and its lines are cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plane {
    order: usize,
    lines: Vec<Vec<usize>>,
}

impl Plane {
    /// The plane with `card_size` points on each line.
    pub fn new(card_size: usize) -> Result<Plane, NoPlane> {
        if !(3..=MAX_SYMBOLS_A_CARD).contains(&card_size) {
            return Err(NoPlane::OutOfRange(card_size));
        }
        let q = card_size - 1;
        let field = Field::new(q).ok_or(if is_proved_impossible(card_size) {
            NoPlane::Impossible(card_size)
        } else {
            NoPlane::Unknown(card_size)
        })?;
        let mut lines: Vec<Vec<usize>> = Vec::new();
        for slope in 0..q {
            for height in 0..q {
                lines.push(
                    (0..q)
                        .map(|x| x * q + field.add(field.multiply(slope, x), height))
                        .chain([q * q + slope])
                        .collect(),
                );
            }
        }
        lines.extend((0..=q).map(|x| (x * q..x * q + q).chain([q * q + q]).collect()));
        Ok(Plane { order: q, lines })
    }

    /// The largest plane that needs at most `symbols` symbols.
    pub fn largest_within(symbols: usize) -> Option<Plane> {
        (3..=MAX_SYMBOLS_A_CARD).rev().filter(|&size| full_size(size) <= symbols).find_map(|size| Plane::new(size).ok())
    }

    /// One less than the symbols on a card.
    pub fn order(&self) -> usize {
        self.order
    }

    /// Whether its arithmetic is that of remainders, as it is when the order is prime.
    pub fn is_modular(&self) -> bool {
        (2..self.order).all(|divisor| !self.order.is_multiple_of(divisor))
    }

    /// Each line's points: the sloping lines, then the upright ones, then the line at infinity.
    pub fn lines(&self) -> &[Vec<usize>] {
        &self.lines
    }

    /// Where the point with this index lies.
    pub fn point(&self, index: usize) -> Point {
        match (index / self.order, index % self.order) {
            (x, y) if x < self.order => Point::Grid(x, y),
            (x, slope) if x == self.order => Point::Slope(slope),
            _ => Point::Upright,
        }
    }

    /// The deck in which symbol i is point i, and is called `name(i)`.
    pub fn deck(&self, name: impl Fn(usize) -> String) -> Deck {
        Deck { symbols: (0..self.lines.len()).map(name).collect(), cards: self.lines.clone() }
    }

    /// The deck of built-in pictures, in an order that the seed fixes. Past the pictures, symbols are numbers.
    pub fn picture_deck(&self, seed: u64) -> Deck {
        let order = Random::from_seed(seed).permutation(self.lines.len());
        self.deck(|point| picture_name(order[point]).map_or_else(|| order[point].to_string(), String::from))
    }
}
