//! Words for users' text, and for what can be wrong with it.

use super::catalog::{Worded, t};
use super::intl::{big_number, decimal, list, number};
use crate::text::{CountError, CountFault, Separator};
use crate::ui::platform::storage::StorageError;

/// Users' text in quotation marks, cut short if it would swamp a message.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => t!("quoted-start", text = &text[..end]),
        None => t!("quoted", text = text),
    }
}

/// Milliseconds as `4.2 s`. A clock never runs ahead, so they are rounded down.
pub fn seconds(ms: u32) -> String {
    t!("seconds", seconds = decimal(f64::from(ms / 100) / 10.0, 1))
}

/// `line 3`, `lines 1 and 2`, `12 lines`.
pub fn lines(numbers: &[usize]) -> String {
    match numbers.len() {
        count @ ..=5 => t!("lines-listed", count = count, lines = list(numbers.iter().copied().map(number))),
        count => t!("lines-counted", count = count),
    }
}

impl Worded for CountError {
    fn words(&self) -> String {
        let (text, least, most) =
            (quoted(self.text()), big_number(self.range().start()), big_number(self.range().end()));
        let advice = t!("count-range", least = least, most = most);
        match self.fault() {
            _ if self.text().is_empty() => advice,
            CountFault::NotWhole => t!("count-not-whole", text = text, advice = advice),
            CountFault::Negative => t!("count-negative", text = text, advice = advice),
            CountFault::TooSmall => t!("count-too-small", text = text, advice = advice),
            CountFault::TooLarge => t!("count-too-large", text = text, advice = advice),
        }
    }
}

impl Worded for Separator {
    fn words(&self) -> String {
        match self {
            Self::Tab => t!("separator-tabs"),
            Self::Semicolon => t!("separator-semicolons"),
            Self::Comma => t!("separator-commas"),
            Self::Bar => t!("separator-bars"),
            Self::Spaces => t!("separator-spaces"),
        }
    }
}

impl Worded for StorageError {
    fn words(&self) -> String {
        match self {
            StorageError::Refused => t!("storage-failed"),
            StorageError::Unreadable => t!("storage-unreadable"),
        }
    }
}
