//! A table read from spreadsheet output.

use super::{Aside, aside, header, number::is_number, shape};
use crate::text::{Separator, commonest, sample, split::Row};
use std::{fmt, ops::Range};

/// The longest text that is read: 20 MB.
pub const MAX_BYTES: usize = 20 << 20;

/// The most columns in a table.
pub const MAX_COLUMNS: usize = 1000;

/// Choices that overrule the reader's guesses. `None` leaves one to the reader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct TableOptions {
    /// What stands between cells.
    pub separator: Option<Separator>,
    /// Whether the first row names the columns.
    pub header: Option<bool>,
    /// How many lines come before the table.
    pub skip_lines: Option<usize>,
    /// Whether totals, full marks and notes at the foot count as rows.
    pub keep_asides: bool,
}

/// Why a text could not be read as a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum TableError {
    /// There are no rows.
    Empty,
    /// The text is over [`MAX_BYTES`].
    TooLong,
    /// It has over [`MAX_COLUMNS`].
    TooWide,
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "The table is empty: there are no rows to group. Give a key and a value on each line.",
            Self::TooLong => "This is over the limit of 20 MB for a table.",
            Self::TooWide => "This is over the limit of 1,000 columns. Give each row a line of its own.",
        })
    }
}

impl std::error::Error for TableError {}

/// Rows of cells, and how they were read. Rows and columns count from 0, and lines from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    /// What stood between cells.
    pub separator: Separator,
    /// The other of commas and spaces, when either could be meant, as in `May 2024,10`.
    pub rival_separator: Option<Separator>,
    /// The line that named the columns.
    pub header_line: Option<usize>,
    /// The lines taken for titles.
    pub title_lines: Vec<usize>,
    /// The rows that seem not to be data. They are left out, unless the options keep them.
    pub asides: Vec<Aside>,
    columns: Vec<String>,
    /// The header's cells.
    headings: Vec<String>,
    /// Every cell's text, end to end.
    text: String,
    /// Where each cell starts in `text`, and where the last one ends.
    cell_starts: Vec<usize>,
    /// Each row's line, and its cells in `cell_starts`.
    rows: Vec<(usize, Range<usize>)>,
}

impl Table {
    /// Reads a table. See [`crate::text::read_file`] for getting text from a file.
    pub fn read(text: &str, options: TableOptions) -> Result<Table, TableError> {
        if text.len() > MAX_BYTES {
            return Err(TableError::TooLong);
        }
        let separator = options.separator.unwrap_or_else(|| shape::separator(sample(text)));
        let mut rows = shape::rows(text, separator).filter(|row| row[0].line > options.skip_lines.unwrap_or(0));
        let mut top: Vec<Row> = rows.by_ref().take(200).collect();
        if top.iter().any(|row| row.len() > MAX_COLUMNS) {
            return Err(TableError::TooWide);
        }
        let is_guessing = options.skip_lines.is_none();
        let preamble = (is_guessing && separator != Separator::Spaces).then(|| header::preamble(&top)).flatten();
        let width = shape::width(&top[preamble.unwrap_or(0)..], separator);
        let titles =
            preamble.unwrap_or_else(|| if is_guessing { header::titles(text, &top, width, separator) } else { 0 });
        let title_lines = top.drain(..titles).map(|row| row[0].line).collect();
        if separator == Separator::Spaces {
            top.iter_mut().for_each(|row| join_key_words(row, width));
        }
        let has_header = !top.is_empty() && options.header.unwrap_or_else(|| header::has_header(&top));
        let header = has_header.then(|| top.remove(0));
        let named =
            header.as_ref().filter(|header| separator != Separator::Spaces && header.len() > 1).map_or(width, Vec::len);
        let room = room_for_columns(text, header.as_ref(), &top, separator).clamp(named, MAX_COLUMNS);
        let rival = match separator {
            Separator::Comma => Some(Separator::Spaces),
            Separator::Spaces => Some(Separator::Comma),
            _ => None,
        };
        let mut table = Table {
            separator,
            rival_separator: rival.filter(|_| options.separator.is_none() && shape::commas_are_ambiguous(sample(text))),
            header_line: header.as_ref().map(|header| header[0].line),
            title_lines,
            asides: Vec::new(),
            columns: Vec::new(),
            headings: header.into_iter().flatten().map(|cell| cell.text.into_owned()).collect(),
            text: String::with_capacity(text.len()),
            cell_starts: vec![0],
            rows: Vec::new(),
        };
        top.into_iter().chain(rows).for_each(|row| table.push(row, named));
        let used = (0..table.rows()).map(|row| table.cells_in(row)).filter(|&cells| cells <= room).max();
        let name = |column: usize| table.heading(column).map_or_else(|| format!("column {}", column + 1), String::from);
        table.columns = (0..used.unwrap_or(0).max(named)).map(name).collect();
        let asides = aside::find(&table);
        table.asides = asides.iter().map(|&row| aside::aside(&table, row)).collect();
        if !options.keep_asides {
            let mut rows = 0..;
            table.rows.retain(|_| rows.next().is_some_and(|row| asides.binary_search(&row).is_err()));
        }
        if table.rows.is_empty() { Err(TableError::Empty) } else { Ok(table) }
    }

    fn push(&mut self, mut row: Row, width: usize) {
        if self.separator == Separator::Spaces {
            join_key_words(&mut row, width);
        }
        let first = self.cell_starts.len() - 1;
        self.rows.push((row[0].line, first..first + row.len()));
        for cell in row {
            self.text += &cell.text;
            self.cell_starts.push(self.text.len());
        }
    }

    /// The columns' names, made up where there was no header.
    pub fn columns(&self) -> &[String] {
        &self.columns
    }

    /// What the header calls a column, if it names it.
    pub fn heading(&self, column: usize) -> Option<&str> {
        self.headings.get(column).map(String::as_str).filter(|heading| !heading.is_empty())
    }

    /// How many rows there are below any header.
    pub fn rows(&self) -> usize {
        self.rows.len()
    }

    /// The line of the text that a row starts on.
    pub fn line(&self, row: usize) -> usize {
        self.rows.get(row).map_or(0, |&(line, _)| line)
    }

    /// A cell's text, which is empty past the end of a row.
    pub fn cell(&self, row: usize, column: usize) -> &str {
        if column >= self.cells_in(row) {
            return "";
        }
        let at = self.rows[row].1.start + column;
        &self.text[self.cell_starts[at]..self.cell_starts[at + 1]]
    }

    pub(crate) fn cells_in(&self, row: usize) -> usize {
        self.rows.get(row).map_or(0, |(_, cells)| cells.len())
    }
}

/// How many cells a row may have, counting columns that have no name.
fn room_for_columns(text: &str, header: Option<&Row>, body: &[Row], separator: Separator) -> usize {
    let written = |row: &Row| row.len() + shape::empty_cells_after(text, row, separator);
    let usual = commonest(body.iter().map(written));
    let Some(header) = header else { return usual };
    // Figures past the end of the header are likelier to be the rest of a number that holds the separator.
    let ends_in_figures = |row: &Row| row.len() > written(header) && header::is_number_at(row, row.len() - 1);
    written(header).max(if body.iter().any(ends_in_figures) { 0 } else { usual })
}

/// `New York 12` is two cells, in a table of two columns.
fn join_key_words(row: &mut Row, width: usize) {
    const LONGEST_KEY: usize = 200;
    while row.len() > width.max(2) && row[0].text.len() < LONGEST_KEY && !is_number(&row[1].text) {
        shape::join(row, 0);
    }
}
