//! Words for the facts of π and of key.

use super::catalog::{Worded, t};
use super::text::quoted;
use crate::key::{Fault, Function, MAX_BYTES, MAX_COLUMNS, MAX_DIGITS, Problem, TableError};

impl Worded for Function {
    fn words(&self) -> String {
        match self {
            Self::Sum => t!("function-sum"),
            Self::Mean => t!("function-mean"),
            Self::Least => t!("function-least"),
            Self::Greatest => t!("function-greatest"),
            Self::Collect => t!("function-collect"),
            Self::Count => t!("function-count"),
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
            Fault::NotANumber(cell) => t!("problem-not-a-number", row = row, text = quoted(cell)),
            Fault::OtherNotation(cell) => t!("problem-notation", row = row, text = quoted(cell)),
            Fault::MixedPercentages(cell) => t!("problem-percentages", row = row, text = quoted(cell)),
            Fault::TooManyDigits => t!("problem-digits", row = row, most = MAX_DIGITS),
            Fault::TooManyCells(cells) => t!("problem-cells", row = row, cells = cells),
        }
    }
}
