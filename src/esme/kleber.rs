//! The trick with 124 cards, the most it can have, after Michael Kleber's "The Best Card Trick".
//!
//! ```
//! use parlour::esme::kleber;
//! let encoding = kleber::encode(&[23, 27, 59, 87, 93])?;
//! assert_eq!(kleber::decode(&encoding.shown)?.hidden, 93);
//! # Ok::<(), kleber::NumbersError>(())
//! ```

use crate::text::{list_words, quoted};
use crate::{Random, order};
use std::fmt;

/// The cards are numbered from 0 to one less than this.
pub const DECK_SIZE: u8 = 124;

/// Why some numbers are not a hand.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NumbersError {
    /// A word that is not a number from 0 to 123.
    NotACard(String),
    /// The same number twice.
    Repeated(u8),
    /// Too many or too few numbers.
    WrongCount {
        /// How many are needed.
        wanted: usize,
        /// How many were given.
        found: usize,
    },
}

impl fmt::Display for NumbersError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotACard(word) => write!(f, "{} is not a card: they are numbered 0 to 123.", quoted(word)),
            Self::Repeated(number) => write!(f, "{number} is repeated: every card must be different."),
            Self::WrongCount { wanted, found } => write!(f, "It takes exactly {wanted} numbers, not {found}."),
        }
    }
}

impl std::error::Error for NumbersError {}

/// The assistant's working.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Encoding {
    /// The hand from low to high.
    pub sorted: [u8; 5],
    /// The sum of the hand.
    pub sum: usize,
    /// Which of the sorted cards is hidden, from 0: the sum mod 5.
    pub index: usize,
    /// The hidden card.
    pub hidden: u8,
    /// Which of the 24 orders is shown, from 0, in dictionary order.
    pub message: usize,
    /// The four cards to show.
    pub shown: [u8; 4],
}

/// The magician's working.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decoding {
    /// Which of the 24 orders was shown, from 0.
    pub message: usize,
    /// The sum of the four.
    pub sum: usize,
    /// What that sum lacks to be a multiple of 5.
    pub shortfall: usize,
    /// The hidden card's place among the 120 unseen ones, from 0.
    pub place: usize,
    /// The hidden card.
    pub hidden: u8,
}

/// Reads a typed list of card numbers.
pub fn parse(text: &str) -> Result<Vec<u8>, NumbersError> {
    list_words(text).into_iter().map(|word| word.parse().map_err(|_| NumbersError::NotACard(word))).collect()
}

/// Five different cards.
pub fn deal(random: &mut Random) -> [u8; 5] {
    let deck = random.permutation(DECK_SIZE.into());
    std::array::from_fn(|at| deck[at] as u8)
}

fn checked<const N: usize>(numbers: &[u8]) -> Result<[u8; N], NumbersError> {
    for (at, &number) in numbers.iter().enumerate() {
        if number >= DECK_SIZE {
            return Err(NumbersError::NotACard(number.to_string()));
        }
        if numbers[..at].contains(&number) {
            return Err(NumbersError::Repeated(number));
        }
    }
    numbers.try_into().map_err(|_| NumbersError::WrongCount { wanted: N, found: numbers.len() })
}

fn total(numbers: &[u8]) -> usize {
    numbers.iter().copied().map(usize::from).sum()
}

/// Chooses the card to hide from five, and the order of the rest.
pub fn encode(hand: &[u8]) -> Result<Encoding, NumbersError> {
    let mut sorted: [u8; 5] = checked(hand)?;
    sorted.sort_unstable();
    let sum = total(&sorted);
    let index = sum % 5;
    let hidden = sorted[index];
    let message = (usize::from(hidden) - index) / 5;
    let mut shown = std::array::from_fn(|at| sorted[at + usize::from(at >= index)]);
    order::arrange(&mut shown, message);
    Ok(Encoding { sorted, sum, index, hidden, message, shown })
}

/// Finds the fifth card. Every order of four different cards means one.
pub fn decode(shown: &[u8]) -> Result<Decoding, NumbersError> {
    let mut shown: [u8; 4] = checked(shown)?;
    let message = order::rank(&shown);
    let sum = total(&shown);
    let shortfall = (5 - sum % 5) % 5;
    let place = 5 * message + shortfall;
    shown.sort_unstable();
    let hidden = shown.iter().fold(place as u8, |card, &seen| card + u8::from(seen <= card));
    Ok(Decoding { message, sum, shortfall, place, hidden })
}

/// How many of the cards after it are smaller, for each of the first three. The order's number is six times the first
/// count, plus twice the second, plus the third.
pub fn smaller_after(shown: [u8; 4]) -> [usize; 3] {
    std::array::from_fn(|at| shown[at..].iter().filter(|&&later| later < shown[at]).count())
}

/// For a deck of `size` cards: how many hands of five there are, and how many rows of four.
pub fn hands_and_rows(size: u8) -> (u64, u64) {
    let falling = |count: u8| (0..count).map(|taken| u64::from(size.saturating_sub(taken))).product::<u64>();
    (falling(5) / 120, falling(4))
}
