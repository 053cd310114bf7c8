//! Groups a table's rows by one column, and applies a function to another.

use super::column::{Column, Item};
use super::date::{self, Date};
use super::number::{Amount, Notation};
use super::{Function, KeyOrder, Problem, Request, Table, by_key, decimal::Decimal};
use crate::text::{
    Names,
    export::{Dialect, csv_cell},
};
use icu_normalizer::DecomposingNormalizerBorrowed;
use std::collections::HashMap;

/// Enough keys to tell whether they are dates.
const JUDGED_KEYS: usize = 500;

/// The rows that share a key.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Group {
    /// The key, in its commonest spelling.
    pub key: String,
    /// Its rows in the table.
    pub rows: Vec<usize>,
    /// The result. A number is a plain decimal. It is empty where there is none, as for the mean of no rows.
    pub value: String,
}

/// The groups, and how the cells were read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    /// A key like `03/04/2026`, when nothing shows which figure is the day. The groups are then not sorted.
    pub date_doubt: Option<String>,
    /// Whether the items, and so the results, are percentages. A result of 62.5 is then 62.5%.
    pub has_percentages: bool,
    /// The currency signs that were passed over.
    pub currencies: Vec<String>,
    /// Whether keys that differ in case, spacing or accent encoding were taken as one.
    pub merged_spellings: bool,
    /// Two keys that are the same number written differently, such as `01` and `1`. They are kept apart.
    pub lookalike_keys: Option<[String; 2]>,
    /// The lines of the rows that were left out because their item is missing: empty, `NA`, `-` and the like.
    pub missing: Vec<usize>,
    /// The rows that cannot be used.
    pub problems: Vec<Problem>,
    function: Function,
}

impl Summary {
    /// The summary as CSV, in which no text can run as a formula.
    pub fn to_csv(&self) -> String {
        self.csv_in(Dialect::Commas, &self.headings)
    }

    pub(crate) fn csv_in(&self, dialect: Dialect, headings: &[String; 2]) -> String {
        let row = |Group { key, value, .. }: &Group| {
            let value = match self.function {
                Function::Collect => csv_cell(value),
                _ => dialect.number(value) + if self.has_percentages && !value.is_empty() { "%" } else { "" },
            };
            dialect.row([csv_cell(key), value])
        };
        dialect.row(headings.each_ref().map(|heading| csv_cell(heading)))
            + &String::from_iter(self.groups.iter().map(row))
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
    let mut column = Column::new(table, request);
    let mut names = Names::new(request.match_case);
    if let KeyOrder::Given(keys) = &request.order {
        keys.iter().for_each(|key| _ = names.number(key));
    }
    let mut tallies: Vec<Tally> = Vec::new();
    let (given, mut problems, mut missing) = (names.len(), Vec::new(), Vec::new());
    for row in 0..table.rows() {
        let (key, line) = (table.cell(row, request.key_column), table.line(row));
        let item = column.item(row).map_err(|fault| problems.push(Problem { line, fault }));
        missing.extend(matches!(item, Ok(Item::Missing)).then_some(line));
        // A key whose rows were all skipped has no sum, not a sum of 0, and a row with nothing in it has no key.
        let Some(item) = item.ok().filter(|item| !(key.is_empty() && matches!(item, Item::Missing))) else { continue };
        let group = names.number(key);
        tallies.resize_with(names.len(), Tally::default);
        by_key(&mut tallies, [(group, item)], |tally, item| tally.add(row, item, request.function));
    }
    tallies.resize_with(names.len(), Tally::default);
    let is_blocked = column.doubt.is_some() || !problems.is_empty() && !request.skip_problems;
    let merged_spellings = names.has_variants() && !is_blocked;
    let keyed = names.into_list().into_iter().zip(tallies).enumerate().filter(|_| !is_blocked);
    let mut groups: Vec<Group> =
        keyed.map(|(index, (key, tally))| tally.into_group(key, index < given, table, request)).collect();
    let notation = column.notation.unwrap_or(Notation::Point);
    let date_doubt =
        (request.order == KeyOrder::Sorted).then(|| sort(&mut groups, request, notation, collate).err()).flatten();
    Summary {
        lookalike_keys: lookalikes(&groups),
        groups,
        headings: [name(request.key_column), result],
        notation: column.notation,
        doubt: column.doubt,
        date_doubt,
        has_percentages: column.has_percentages,
        currencies: column.currencies,
        merged_spellings,
        missing,
        problems,
        function: request.function,
    }
}

/// Where a key comes in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Place<K> {
    Number(Decimal),
    Date(Date),
    Word(K),
}

/// Fails with a date that could be read two ways.
fn sort<K: Ord>(
    groups: &mut [Group],
    request: &Request,
    notation: Notation,
    collate: impl Fn(&str) -> K,
) -> Result<(), String> {
    let keys = || groups.iter().map(|group| group.key.as_str());
    // April and May are also names.
    let has_dates =
        2 * keys().take(JUDGED_KEYS).filter(|key| date::is_date(key)).count() > groups.len().min(JUDGED_KEYS);
    let order = has_dates.then(|| request.date_order.map_or_else(|| date::order_of(keys()), Ok)).transpose()?;
    groups.sort_by_cached_key(|Group { key, .. }| {
        (Amount::of(key).value(notation).map(Place::Number))
            .or_else(|| date::date(key, order?).map(Place::Date))
            .unwrap_or_else(|| Place::Word(collate(key)))
    });
    Ok(())
}

/// A group, while its rows are being gathered.
#[derive(Default)]
struct Tally {
    rows: Vec<usize>,
    /// The sum, the least or the greatest so far.
    number: Option<Decimal>,
}

impl Tally {
    fn add(&mut self, row: usize, item: Item, function: Function) {
        let combine = match function {
            Function::Least => Decimal::min,
            Function::Greatest => Decimal::max,
            _ => Decimal::plus,
        };
        match item {
            Item::Missing => return,
            Item::Any => {}
            Item::Number(number) => self.number = self.number.take().into_iter().chain([number]).reduce(combine),
        }
        self.rows.push(row);
    }

    /// A key that was given sums to 0 with no rows. One whose items are all missing has no sum.
    fn into_group(self, key: String, was_given: bool, table: &Table, request: &Request) -> Group {
        let Tally { rows, number } = self;
        let value = match (request.function, number) {
            (Function::Count, _) => rows.len().to_string(),
            (Function::Collect, _) => {
                let items: Vec<&str> = rows.iter().map(|&row| table.cell(row, request.value_column)).collect();
                let are_letters =
                    items.iter().all(|item| item.chars().nth(1).is_none() && item.starts_with(char::is_alphabetic));
                items.join(if are_letters { "" } else { ", " })
            }
            (Function::Mean, Some(sum)) => sum.shared_among(rows.len()).to_string(),
            (_, Some(number)) => number.to_string(),
            (Function::Sum, None) if was_given => "0".into(),
            (_, None) => String::new(),
        };
        Group { key, rows, value }
    }
}

/// Two keys that differ only in zeros which add nothing.
fn lookalikes(groups: &[Group]) -> Option<[String; 2]> {
    fn bare(key: &str) -> Option<&str> {
        let is_number = key.starts_with(|c: char| c.is_ascii_digit())
            && key.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
        let digits = if key.contains('.') { key.trim_end_matches('0').trim_end_matches('.') } else { key };
        is_number.then(|| digits.trim_start_matches('0'))
    }
    let keys = || groups.iter().filter_map(|group| Some((bare(&group.key)?, group.key.as_str())));
    let padded: HashMap<&str, &str> = keys().filter(|(bare, key)| bare != key).collect();
    keys().find_map(|(bare, key)| {
        padded.get(bare).filter(|&&other| other != key).map(|&other| [other.into(), key.into()])
    })
}
