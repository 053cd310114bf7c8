//! What to work out from a table.

use super::number::{is_missing, is_number};
use super::{Notation, Table};

/// Enough rows to tell what a column holds.
const JUDGED_ROWS: usize = 500;

/// What is done with each group's items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Function {
    /// Adds them, exactly.
    Sum,
    /// Their mean, to six more decimal places than they have.
    Mean,
    /// The least.
    Least,
    /// The greatest.
    Greatest,
    /// Lists them.
    Collect,
    /// Counts them.
    Count,
}

impl Function {
    /// Every function.
    pub const ALL: [Self; 6] = [Self::Sum, Self::Mean, Self::Least, Self::Greatest, Self::Collect, Self::Count];

    /// `Sum`, `Mean` and so on.
    pub fn name(self) -> &'static str {
        ["Sum", "Mean", "Least", "Greatest", "Collect", "Count"][self as usize]
    }

    /// Whether the items must be numbers.
    pub fn needs_numbers(self) -> bool {
        !matches!(self, Self::Collect | Self::Count)
    }
}

/// The order of the groups.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum KeyOrder {
    /// As their keys first appear.
    FirstAppearance,
    /// Numbers by value, then words by the alphabet.
    Sorted,
    /// These keys, with rows or without, and then any others.
    Given(Vec<String>),
}

/// What to work out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The column of keys.
    pub key_column: usize,
    /// The column of items.
    pub value_column: usize,
    /// What is done with the items.
    pub function: Function,
    /// The order of the groups.
    pub order: KeyOrder,
    /// How to read numbers. `None` goes by the cells.
    pub notation: Option<Notation>,
    /// Whether `A` and `a` are different keys.
    pub match_case: bool,
    /// Whether to go on without the rows that have problems.
    pub skip_problems: bool,
}

impl Request {
    /// Groups by the first column. It sums the last column that holds numbers, or counts the rows if none does.
    pub fn new(table: &Table) -> Request {
        // A sheet may start in column B, and a Markdown table starts with a bar.
        let is_used = |column: usize| (0..table.rows().min(JUDGED_ROWS)).any(|row| !table.cell(row, column).is_empty());
        Request::keyed_by(table, (0..table.columns().len()).find(|&column| is_used(column)).unwrap_or(0))
    }

    /// Like [`Request::new`], with the keys in this column.
    pub fn keyed_by(table: &Table, key_column: usize) -> Request {
        let holds_numbers = |column: usize| {
            let cells = (0..table.rows()).map(|row| table.cell(row, column)).filter(|cell| !is_missing(cell));
            let kinds: Vec<bool> = cells.take(JUDGED_ROWS).map(is_number).collect();
            !kinds.is_empty() && 2 * kinds.iter().filter(|&&is_number| is_number).count() >= kinds.len()
        };
        let numbers = (0..table.columns().len()).rev().find(|&column| column != key_column && holds_numbers(column));
        Request {
            key_column,
            value_column: numbers.unwrap_or(table.columns().len().saturating_sub(1)),
            function: numbers.map_or(Function::Count, |_| Function::Sum),
            order: KeyOrder::FirstAppearance,
            notation: None,
            match_case: false,
            skip_problems: false,
        }
    }
}
