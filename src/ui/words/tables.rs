//! Words for the facts of π and of key.

use super::catalog::{Worded, t};
use super::text::quoted;
use crate::key::{Fault, MAX_BYTES, MAX_COLUMNS, Problem, TableError};
use crate::pi::{LONGEST_PATTERN, PatternError};

impl Worded for PatternError {
    fn words(&self) -> String {
        match self {
            Self::NotADigit(character) => t!("search-not-a-digit", text = quoted(&character.to_string())),
            Self::TooLong => t!("search-too-long", most = LONGEST_PATTERN),
        }
    }
}

impl Worded for TableError {
    fn words(&self) -> String {
        match self {
            Self::Empty => t!("table-empty"),
            Self::TooLong => t!("table-too-long", megabytes = MAX_BYTES >> 20),
            Self::TooWide => t!("table-too-wide", most = MAX_COLUMNS),
        }
    }
}

impl Worded for Problem {
    fn words(&self) -> String {
        let row = self.line;
        match &self.fault {
            Fault::NotANumber(cell) if cell.is_empty() => t!("problem-empty", row = row),
            Fault::NotANumber(cell) => t!("problem-not-a-number", row = row, text = quoted(cell)),
            Fault::OtherNotation(cell) => t!("problem-notation", row = row, text = quoted(cell)),
            Fault::TooManyCells(cells) => t!("problem-cells", row = row, cells = cells),
        }
    }
}
