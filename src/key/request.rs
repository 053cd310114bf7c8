//! What to work out from a table.

use super::{Notation, Table};

/// What is done with each group's items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Sums the last column by the first.
    pub fn new(table: &Table) -> Request {
        // A sheet may start in column B, and a Markdown table starts with a bar.
        let is_used = |column: usize| (0..table.rows().min(200)).any(|row| !table.cell(row, column).is_empty());
        Request {
            key_column: (0..table.columns().len()).find(|&column| is_used(column)).unwrap_or(0),
            value_column: table.columns().len().saturating_sub(1),
            function: Function::Sum,
            order: KeyOrder::FirstAppearance,
            notation: None,
            match_case: false,
            skip_problems: false,
        }
    }
}
