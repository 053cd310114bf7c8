//! Why a text could not be read as a deck.

use super::{Layout, MAX_CARDS, MAX_NAME, MAX_SYMBOLS_A_CARD};
use crate::text::{grouped, quoted};
use std::fmt;

/// Why a text could not be read as a deck. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum ReadError {
    /// There are no cards.
    Empty,
    /// The text is over [`super::MAX_BYTES`].
    TooLong,
    /// There are this many cards, over [`MAX_CARDS`].
    TooManyCards(usize),
    /// A card is over [`MAX_SYMBOLS_A_CARD`].
    TooManySymbols {
        /// Where the card starts.
        line: usize,
        /// How many symbols it has.
        found: usize,
    },
    /// Most cards have only one symbol.
    LoneSymbols,
    /// The JSON is malformed.
    Json {
        /// Where.
        line: usize,
        /// What should have been there.
        #[cfg_attr(feature = "serde", serde(deserialize_with = "known_expectation"))]
        expected: Words,
    },
    /// A matrix was asked for, and the text has none.
    NotAMatrix,
    /// A matrix holds something other than a mark or a blank.
    NotAMark {
        /// Where.
        line: usize,
        /// What it holds.
        cell: String,
    },
    /// A name is over [`MAX_NAME`].
    NameTooLong {
        /// Where.
        line: usize,
    },
    /// In every layout most pairs of cards clash. This one was the likeliest.
    NotUnderstood(Layout),
}

/// Named, so that serde does not try to borrow it from its input.
type Words = &'static str;

#[cfg(feature = "serde")]
fn known_expectation<'de, D: serde::Deserializer<'de>>(input: D) -> Result<Words, D::Error> {
    let sent: String = serde::Deserialize::deserialize(input)?;
    Ok(EXPECTATIONS.iter().map(|&(_, words)| words).find(|words| *words == sent).unwrap_or_default())
}

/// What should have come next, where a list in brackets breaks off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Expected {
    /// A comma, or this bracket.
    Closing(char),
    /// The end of a name in quotation marks.
    ClosingQuote,
    /// Four of them, after `\u`.
    HexDigits,
    /// Anything but another opening bracket.
    LessNesting,
}

/// Each as [`ReadError::Json`] holds it.
const EXPECTATIONS: [(Expected, &str); 8] = [
    (Expected::Closing(']'), "a comma or ]"),
    (Expected::Closing('}'), "a comma or }"),
    (Expected::Closing(')'), "a comma or )"),
    (Expected::Closing('>'), "a comma or >"),
    (Expected::Closing('⟩'), "a comma or ⟩"),
    (Expected::ClosingQuote, "a closing quotation mark"),
    (Expected::HexDigits, "four hex digits after \\u"),
    (Expected::LessNesting, "less nesting"),
];

impl ReadError {
    pub(super) fn broken_off(line: usize, expected: Expected) -> ReadError {
        let expected = EXPECTATIONS.iter().find(|(each, _)| *each == expected).map_or("", |(_, words)| words);
        ReadError::Json { line, expected }
    }

    /// For [`ReadError::Json`], what should have come next.
    pub fn expected(&self) -> Option<Expected> {
        let Self::Json { expected, .. } = self else { return None };
        EXPECTATIONS.iter().find(|(_, words)| words == expected).map(|&(expected, _)| expected)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("The deck is empty: there are no cards to check. Give a card a line."),
            Self::TooLong => f.write_str("This is over the limit of 2 MB for a deck."),
            Self::TooManyCards(found) => write!(f, "This has {} cards, and the limit is {}.", grouped(found), grouped(MAX_CARDS)),
            Self::TooManySymbols { line, found } => {
                write!(f, "The card at line {line} has {} symbols, and the limit is {MAX_SYMBOLS_A_CARD}.", grouped(found))
            }
            Self::LoneSymbols => f.write_str(
                "Each card seems to have only one symbol. Put spaces or commas between symbols, or blank lines between cards.",
            ),
            Self::Json { line, expected } => write!(f, "The JSON breaks off at line {line}: expected {expected}."),
            Self::NameTooLong { line } => write!(f, "A name at line {line} is over the limit of {MAX_NAME} characters."),
            Self::NotUnderstood(layout) => write!(f, "The text was not understood as a deck: read as {layout}, most pairs of cards clash."),
            Self::NotAMatrix => f.write_str("This is not an incidence matrix: that has a row of 1s and 0s or blanks for each card."),
            Self::NotAMark { line, cell } => write!(f, "Line {line} of the matrix has {} where 1, 0 or a blank should be.", quoted(cell)),
        }
    }
}

impl std::error::Error for ReadError {}
