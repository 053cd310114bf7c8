//! Summarising a table.

use super::collate::{Collated, Collator};
use super::{Job, Paged, Perform};
use crate::key::{Aside, DateOrder, Fault, Function, Group, KeyOrder, Notation, Problem, Request, Summary};
use crate::key::{Table, TableError, TableOptions, summarise_collated};
use crate::text::{Separator, export::Dialect};
use serde::{Deserialize, Serialize};
use std::{cell::LazyCell, mem::take, sync::Arc};

/// A key or a collected group can run to megabytes. The download has all of it.
const LONGEST_SHOWN: usize = 1000;

/// A [`Request`] for a table that has not been read yet. What is `None` is left to the table.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Summarise {
    pub text: Arc<String>,
    pub options: TableOptions,
    pub key_column: Option<usize>,
    pub value_column: Option<usize>,
    pub function: Option<Function>,
    pub order: KeyOrder,
    /// Whose alphabet sorts the keys.
    pub locale: String,
    pub notation: Option<Notation>,
    pub date_order: Option<DateOrder>,
    pub match_case: bool,
    pub skip_problems: bool,
}

/// A table's columns, and what was done with which.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Columns {
    pub headings: Vec<Option<String>>,
    pub key: usize,
    pub value: usize,
    pub function: Function,
}

impl Default for Columns {
    fn default() -> Columns {
        Columns { headings: Vec::new(), key: 0, value: 0, function: Function::Count }
    }
}

/// How a table was read, and its summary.
#[derive(Serialize, Deserialize)]
pub struct Grouped {
    pub columns: Columns,
    pub rows: usize,
    pub separator: Separator,
    pub rival_separator: Option<Separator>,
    pub header_line: Option<usize>,
    pub title_lines: Vec<usize>,
    pub asides: Paged<Aside>,
    /// Its groups and problems, which can run to millions, have been moved to the next two fields.
    pub summary: Summary,
    pub groups: Paged<ShownGroup>,
    pub problems: Paged<Problem>,
    pub small: Option<SmallTable>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct ShownGroup {
    pub key: String,
    pub value: String,
}

/// A table with few enough rows and keys to be shown moving.
#[derive(Clone, Serialize, Deserialize)]
pub struct SmallTable {
    /// Each row's key and item.
    pub rows: Vec<[String; 2]>,
    /// Each group's key and rows.
    pub groups: Vec<(String, Vec<usize>)>,
}

impl SmallTable {
    pub const MOST_ROWS: usize = 16;
    pub const MOST_GROUPS: usize = 12;

    fn of(table: &Table, request: &Request, groups: &[Group]) -> Option<SmallTable> {
        let row = |row: usize| [request.key_column, request.value_column].map(|column| shown(table.cell(row, column)));
        (table.rows() <= Self::MOST_ROWS && groups.len() <= Self::MOST_GROUPS).then(|| SmallTable {
            rows: (0..table.rows()).map(row).collect(),
            groups: groups.iter().map(|group| (shown(&group.key), group.rows.clone())).collect(),
        })
    }
}

fn shown(text: &str) -> String {
    text.char_indices().nth(LONGEST_SHOWN).map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}

impl Summarise {
    /// A column that the table lacks gives way to the usual one.
    fn summary(self) -> Result<(Table, Request, Summary), TableError> {
        let table = Table::read(&self.text, self.options)?;
        drop(self.text);
        let present = |column: Option<usize>| column.filter(|&column| column < table.columns().len());
        let mut request =
            present(self.key_column).map_or_else(|| Request::new(&table), |key| Request::keyed_by(&table, key));
        if let Some(column) = present(self.value_column) {
            (request.value_column, request.function) = (column, Function::Sum);
        }
        request.function = self.function.unwrap_or(request.function);
        (request.order, request.notation, request.date_order) = (self.order, self.notation, self.date_order);
        (request.match_case, request.skip_problems) = (self.match_case, self.skip_problems);
        let collator = LazyCell::new(|| Collator::new(&self.locale));
        let summary = summarise_collated(&table, &request, |key| Collated(&collator, key.into()));
        Ok((table, request, summary))
    }
}

impl Job for Summarise {
    type Answer = Result<Arc<Grouped>, TableError>;
}

impl Perform for Summarise {
    fn perform(self) -> Self::Answer {
        let (table, request, mut summary) = self.summary()?;
        let (groups, problems) = (take(&mut summary.groups), take(&mut summary.problems));
        let shorten = |mut problem: Problem| {
            if let Fault::NotANumber(cell) | Fault::OtherNotation(cell) | Fault::MixedPercentages(cell) =
                &mut problem.fault
            {
                *cell = shown(cell);
            }
            problem
        };
        Ok(Arc::new(Grouped {
            columns: Columns {
                headings: (0..table.columns().len()).map(|column| table.heading(column).map(shown)).collect(),
                key: request.key_column,
                value: request.value_column,
                function: request.function,
            },
            small: SmallTable::of(&table, &request, &groups),
            groups: Paged::new(
                groups.into_iter().map(|group| ShownGroup { key: shown(&group.key), value: shown(&group.value) }),
            ),
            problems: Paged::new(problems.into_iter().map(shorten)),
            summary,
            rows: table.rows(),
            separator: table.separator,
            rival_separator: table.rival_separator,
            header_line: table.header_line,
            title_lines: table.title_lines,
            asides: Paged::new(table.asides.into_iter()),
        }))
    }
}

/// Gives the whole summary, with nothing cut short.
#[derive(Serialize, Deserialize)]
pub struct SummaryCsv {
    pub job: Summarise,
    pub dialect: Dialect,
    /// In place of the English ones.
    pub headings: Option<[String; 2]>,
}

impl Job for SummaryCsv {
    type Answer = Result<String, TableError>;
}

impl Perform for SummaryCsv {
    fn perform(self) -> Self::Answer {
        let (_, _, summary) = self.job.summary()?;
        Ok(summary.csv_in(self.dialect, self.headings.as_ref().unwrap_or(&summary.headings)))
    }
}

#[cfg(test)]
mod tests {
    use super::{super::answered, *};

    fn job(text: &str) -> Summarise {
        Summarise {
            text: Arc::new(text.into()),
            options: TableOptions::default(),
            key_column: None,
            value_column: None,
            function: None,
            order: KeyOrder::FirstAppearance,
            locale: "en".into(),
            notation: None,
            date_order: None,
            match_case: false,
            skip_problems: false,
        }
    }

    #[test]
    fn words_are_counted_unless_their_column_is_chosen() {
        let words = job("team,name\nRed,Ann\nRed,Bob");
        let counted = answered(words.clone()).unwrap();
        assert_eq!(counted.groups.get(0..1), [ShownGroup { key: "Red".into(), value: "2".into() }]);
        let summed = answered(Summarise { value_column: Some(1), ..words }).unwrap();
        assert_eq!((summed.columns.function, summed.problems.count()), (Function::Sum, 2));
    }

    #[test]
    fn a_download_for_a_french_spreadsheet_has_semicolons_and_decimal_commas() {
        let headings = Some(["clé".into(), "Somme de n".into()]);
        let csv = answered(SummaryCsv { job: job("k\tn\na;b\t1.5%\nc\t-2%"), dialect: Dialect::Semicolons, headings });
        assert_eq!(csv.unwrap(), "clé;Somme de n\n\"a;b\";1,5%\nc;-2%\n");
    }

    #[test]
    fn a_long_key_is_cut_for_the_page_and_whole_in_the_download() {
        let key = "k".repeat(5000);
        let long = job(&format!("key,n\n{key},1\nb,2"));
        assert_eq!(answered(long.clone()).unwrap().groups.get(0..1)[0].key.chars().count(), LONGEST_SHOWN + 1);
        assert_eq!(
            answered(SummaryCsv { job: long, dialect: Dialect::Commas, headings: None }).unwrap(),
            format!("key,Sum of n\n{key},1\nb,2\n")
        );
    }
}
