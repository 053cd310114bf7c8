//! Words for Spot It's facts.

use super::catalog::{Worded, say, t};
use super::{intl::folded, spoken::PerLanguage, text::quoted};
use crate::jobs::WordsError;
use crate::spot::{
    self, Expected, Hindrance, Layout, MAX_BYTES, MAX_CARDS, MAX_NAME, MAX_SYMBOLS_A_CARD, NoPlane, ReadError,
};

fn picture_message(index: usize) -> String {
    format!("picture-{}", spot::picture_name(index).unwrap_or_default().to_ascii_lowercase())
}

/// What the built-in picture at `index` is called.
pub fn picture_name(index: usize) -> String {
    say(&picture_message(index), &[])
}

thread_local! {
    static PICTURE_NAMES: PerLanguage<Vec<String>> =
        const { PerLanguage::new(|| (0..spot::PICTURE_COUNT).map(|index| folded(&picture_name(index))).collect()) };
}

/// The built-in picture with this name, in the page's language or else in English.
pub fn picture_called(word: &str) -> Option<usize> {
    let sought = folded(word);
    PICTURE_NAMES.with(PerLanguage::get).iter().position(|name| *name == sought).or_else(|| spot::picture_for(word))
}

impl Worded for Layout {
    fn words(&self) -> String {
        match self {
            Self::Lines(separator) => t!("layout-lines", separator = separator.words()),
            Self::Stanzas => t!("layout-stanzas"),
            Self::Json => t!("layout-json"),
            Self::Outline => t!("layout-outline"),
            Self::Columns => t!("layout-columns"),
            Self::Pairs => t!("layout-pairs"),
            Self::Matrix => t!("layout-matrix"),
            Self::Characters => t!("layout-characters"),
        }
    }
}

impl Worded for ReadError {
    fn words(&self) -> String {
        match self {
            Self::Empty => t!("read-empty"),
            Self::TooLong => t!("read-too-long", megabytes = MAX_BYTES >> 20),
            Self::TooManyCards(found) => t!("read-too-many-cards", found = found, most = MAX_CARDS),
            Self::TooManySymbols { line, found } => {
                t!("read-too-many-symbols", line = line, found = found, most = MAX_SYMBOLS_A_CARD)
            }
            Self::LoneSymbols => t!("read-lone-symbols"),
            Self::Json { line, .. } => match self.expected() {
                Some(Expected::Closing(bracket)) => t!("read-unclosed", line = line, bracket = bracket.to_string()),
                Some(Expected::LessNesting) => t!("read-too-deep", line = line),
                Some(Expected::ClosingQuote) => t!("read-unclosed-quote", line = line),
                Some(Expected::HexDigits) => t!("read-bad-escape", line = line),
                None => t!("read-broken-off", line = line),
            },
            Self::NameTooLong { line } => t!("read-name-too-long", line = line, most = MAX_NAME),
            Self::NotUnderstood(layout) => t!("read-not-understood", layout = layout.words()),
            Self::NotAMatrix => t!("read-not-a-matrix"),
            Self::NotAMark { line, cell } => t!("read-not-a-mark", line = line, text = quoted(cell)),
        }
    }
}

impl Worded for WordsError {
    fn words(&self) -> String {
        match self {
            Self::TooLong => t!("words-too-long", megabytes = MAX_BYTES >> 20),
            Self::LongEntry(index, text) => {
                t!("words-long-entry", number = index + 1, text = quoted(text), most = MAX_NAME)
            }
        }
    }
}

impl Worded for NoPlane {
    fn words(&self) -> String {
        match *self {
            Self::OutOfRange(size) => t!("plane-out-of-range", size = size, most = MAX_SYMBOLS_A_CARD),
            Self::Impossible(11) => t!("plane-of-order-ten"),
            Self::Impossible(size) => t!("plane-impossible", size = size, order = size - 1),
            Self::Unknown(size) => t!("plane-unknown", size = size, order = size - 1),
        }
    }
}

impl Worded for Hindrance {
    fn words(&self) -> String {
        match self {
            Self::Faulty => t!("hindrance-faulty"),
            Self::NoPlane(why) => why.words(),
            Self::TooManySymbols(found, most) => t!("hindrance-symbols", found = found, most = most),
            Self::Overused(name) => t!("hindrance-overused", name = quoted(name)),
            Self::Exhausted => t!("hindrance-exhausted"),
        }
    }
}
