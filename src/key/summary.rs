//! Groups a table's rows by one column, and applies a function to another.

use super::number::{Amount, Notation};
use super::{Function, KeyOrder, Problem, Request, Table, by_key, column::Column, decimal::Decimal};
use crate::text::{Names, export::csv_cell};
use icu_normalizer::DecomposingNormalizerBorrowed;

/// The rows that share a key.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// The key, in its commonest spelling.
    pub key: String,
    /// Its rows in the table.
    pub rows: Vec<usize>,
    /// The result. A number is a plain decimal. No rows have no mean, least or greatest: that is empty.
    pub value: String,
}

/// The groups, and how the cells were read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// Empty while there is a doubt, or a problem that was not to be skipped.
    pub groups: Vec<Group>,
    /// Names for the keys and the results.
    pub headings: [String; 2],
    /// How numbers were read, if any had a decimal or thousands mark.
    pub notation: Option<Notation>,
    /// A cell like `1,234`, when nothing shows which notation it is in.
    pub doubt: Option<String>,
    /// The currency signs that were passed over.
    pub currencies: Vec<String>,
    /// Whether keys that differ in case, spacing or accent encoding were taken as one.
    pub merged_spellings: bool,
    /// The rows that cannot be used.
    pub problems: Vec<Problem>,
    function: Function,
}

impl Summary {
    /// The summary as CSV, in which no text can run as a formula.
    pub fn to_csv(&self) -> String {
        let mut csv = format!("{},{}\n", csv_cell(&self.headings[0]), csv_cell(&self.headings[1]));
        for Group { key, value, .. } in &self.groups {
            let value = if self.function == Function::Collect { csv_cell(value) } else { value.clone() };
            csv += &format!("{},{value}\n", csv_cell(key));
        }
        csv
    }
}

/// Applies the request's function to each group.
pub fn summarise(table: &Table, request: &Request) -> Summary {
    summarise_collated(table, request, alphabetical)
}

/// A word's letters, then the same with their accents, which only break ties.
fn alphabetical(word: &str) -> (String, String) {
    let accented: String =
        DecomposingNormalizerBorrowed::new_nfd().normalize_iter(word.to_lowercase().chars()).collect();
    (accented.chars().filter(|c| !('\u{300}'..='\u{36f}').contains(c)).collect(), accented)
}

/// Like [`summarise`], but [`KeyOrder::Sorted`] puts words in the order of what `collate` makes of them.
pub fn summarise_collated<K: Ord>(table: &Table, request: &Request, collate: impl Fn(&str) -> K) -> Summary {
    let name = |column: usize| table.columns().get(column).cloned().unwrap_or_default();
    let result = match request.function {
        Function::Count => "Count".into(),
        Function::Collect => name(request.value_column),
        function => format!("{} of {}", function.name(), name(request.value_column)),
    };
    let column = Column::read(table, request);
    let mut summary = Summary {
        groups: Vec::new(),
        headings: [name(request.key_column), result],
        notation: column.notation,
        doubt: column.doubt,
        currencies: column.currencies,
        merged_spellings: false,
        problems: column.problems,
        function: request.function,
    };
    if summary.doubt.is_some() || !summary.problems.is_empty() && !request.skip_problems {
        return summary;
    }
    let mut names = Names::new(request.match_case);
    if let KeyOrder::Given(keys) = &request.order {
        keys.iter().for_each(|key| _ = names.number(key));
    }
    let given = names.len();
    let keys: Vec<usize> = (0..table.rows()).map(|row| names.number(table.cell(row, request.key_column))).collect();
    let mut members = vec![Vec::new(); names.len()];
    by_key(&mut members, keys.into_iter().zip(0..).filter(|&(_, row)| column.values[row].is_some()), Vec::push);
    summary.merged_spellings = names.has_variants();
    let group =
        |(key, rows): (String, Vec<usize>)| Group { key, value: apply(table, request, &rows, &column.values), rows };
    // A key whose rows were all skipped has no sum, not a sum of 0.
    let keyed = names.into_list().into_iter().zip(members).enumerate();
    summary.groups =
        keyed.filter(|(at, (_, rows))| *at < given || !rows.is_empty()).map(|(_, keyed)| group(keyed)).collect();
    if request.order == KeyOrder::Sorted {
        let notation = summary.notation.unwrap_or(Notation::Point);
        // `Ok` sorts before `Err`, and so numbers before words.
        summary
            .groups
            .sort_by_cached_key(|Group { key, .. }| Amount::of(key).value(notation).ok_or_else(|| collate(key)));
    }
    summary
}

fn apply(table: &Table, request: &Request, rows: &[usize], values: &[Option<Decimal>]) -> String {
    let numbers = || rows.iter().filter_map(|&row| values[row].as_ref());
    let sum = || numbers().fold(Decimal::default(), |sum, number| sum.plus(number));
    let shown = |number: Option<&Decimal>| number.map(Decimal::to_string).unwrap_or_default();
    match request.function {
        Function::Collect => {
            let items: Vec<&str> = rows.iter().map(|&row| table.cell(row, request.value_column)).collect();
            let are_letters =
                items.iter().all(|item| item.chars().count() == 1 && item.starts_with(char::is_alphabetic));
            items.join(if are_letters { "" } else { ", " })
        }
        Function::Count => rows.len().to_string(),
        Function::Sum => sum().to_string(),
        Function::Mean if rows.is_empty() => String::new(),
        Function::Mean => sum().shared_among(rows.len()).to_string(),
        Function::Least => shown(numbers().min()),
        Function::Greatest => shown(numbers().max()),
    }
}
