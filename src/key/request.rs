//! What to work out from a table.

use super::date::is_date;
use super::number::{Amount, is_missing, is_number, is_year};
use super::{DateOrder, Notation, Table};
use rustc_hash::FxHashSet;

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
    /// Numbers by value, then dates, then words by the alphabet.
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
    /// How to read dates, where keys are sorted. `None` goes by the keys.
    pub date_order: Option<DateOrder>,
    /// Whether `A` and `a` are different keys.
    pub match_case: bool,
    /// Whether to go on without the rows that have problems.
    pub skip_problems: bool,
}

impl Request {
    /// Groups by the first column, or by the first of words if that one holds amounts. It sums the last column that
    /// holds numbers, or counts the rows if none does.
    pub fn new(table: &Table) -> Request {
        // A sheet may start in column B, and a Markdown table starts with a bar.
        let is_used =
            |&column: &usize| (0..table.rows().min(JUDGED_ROWS)).any(|row| !table.cell(row, column).is_empty());
        let mut used = (0..table.columns().len()).filter(is_used);
        let first = used.next().unwrap_or(0);
        let words = used.find(|&column| !holds_numbers(table, column) && !judged(table, column).all(is_date));
        Request::keyed_by(table, words.filter(|&words| holds_amounts(table, first, words)).unwrap_or(first))
    }

    /// Like [`Request::new`], with the keys in this column.
    pub fn keyed_by(table: &Table, key_column: usize) -> Request {
        let numbers =
            (0..table.columns().len()).rev().find(|&column| column != key_column && holds_numbers(table, column));
        Request {
            key_column,
            value_column: numbers.unwrap_or(table.columns().len().saturating_sub(1)),
            function: numbers.map_or(Function::Count, |_| Function::Sum),
            order: KeyOrder::FirstAppearance,
            notation: None,
            date_order: None,
            match_case: false,
            skip_problems: false,
        }
    }
}

fn judged(table: &Table, column: usize) -> impl Iterator<Item = &str> {
    (0..table.rows()).map(move |row| table.cell(row, column)).filter(|cell| !is_missing(cell)).take(JUDGED_ROWS)
}

fn holds_numbers(table: &Table, column: usize) -> bool {
    let numbers = judged(table, column).filter(|cell| is_number(cell)).count();
    numbers > 0 && 2 * numbers >= judged(table, column).count()
}

/// Numbers can be labels too, such as years, or accounts that recur more than the `words` beside them do.
fn holds_amounts(table: &Table, column: usize, words: usize) -> bool {
    let has_unit = |cell: &str| Amount::of(cell).is_percentage || !Amount::of(cell).currency.is_empty();
    let [numbers, words] = [column, words].map(|column| FxHashSet::from_iter(judged(table, column)));
    let is_the_only = || (column + 1..table.columns().len()).all(|other| !holds_numbers(table, other));
    let could_be_labels = numbers.len() < words.len()
        || numbers.iter().all(|cell| is_year(cell))
        || !numbers.iter().any(|cell| cell.contains(['.', ','])) && !is_the_only();
    holds_numbers(table, column) && (numbers.iter().any(|cell| has_unit(cell)) || !could_be_labels)
}
