//! A sheet's cells, and what else decides how it looks, on their way to being text.

use crate::jobs::{FileError, SheetNews};
use rustc_hash::FxHashSet;
use std::ops::Range;

/// A row, a column and some text.
type Cell = (usize, usize, String);

#[derive(Default)]
pub struct Sheet {
    cells: Vec<Cell>,
    /// How many more bytes the text may come to.
    room: usize,
    /// In order.
    pub hidden_rows: Vec<Range<usize>>,
    pub hidden_columns: Vec<Range<usize>>,
    /// The first column of each block of merged cells, and its rows.
    pub merges: Vec<(usize, Range<usize>)>,
    /// The rows of the formulas that have no saved result.
    pub uncalculated: Vec<usize>,
    /// Whether its kind of file keeps its formats and hidden rows from us.
    pub has_only_values: bool,
}

impl Sheet {
    pub fn new(max_bytes: usize) -> Sheet {
        Sheet { room: max_bytes, ..Sheet::default() }
    }

    pub fn put(&mut self, row: usize, column: usize, text: String) -> Result<(), FileError> {
        if !text.is_empty() {
            self.room = self.room.checked_sub(text.len() + 1).ok_or(FileError::SheetTooLarge)?;
            self.cells.push((row, column, text));
        }
        Ok(())
    }

    /// A merged cell belongs to each of its rows, unless it is an amount, which would be summed again and again.
    fn fill_down(&mut self) -> Result<(), FileError> {
        self.cells.sort_by_key(|&(row, column, _)| (row, column));
        let (count, mut rows) = (self.cells.len(), Vec::from_iter(self.cells.iter().map(|&(row, ..)| row)));
        rows.dedup();
        let left = self.cells.iter().map(|&(_, column, _)| column).min().unwrap_or(0);
        for (column, merged) in std::mem::take(&mut self.merges) {
            let first = self.cells[..count].binary_search_by_key(&(merged.start, column), |cell| (cell.0, cell.1));
            let is_an_amount =
                |&first: &usize| column > left && self.cells[first].2.trim_end_matches('%').parse::<f64>().is_ok();
            let Some(first) = first.ok().filter(|first| !is_an_amount(first)) else { continue };
            let below = &rows[rows.partition_point(|&row| row <= merged.start)..];
            for &row in below.iter().take_while(|&&row| row < merged.end) {
                self.put(row, column, self.cells[first].2.clone())?;
            }
        }
        Ok(())
    }

    pub fn into_text(mut self, max_bytes: usize) -> Result<(String, SheetNews), FileError> {
        self.fill_down()?;
        let (mut rows, mut columns) = (FxHashSet::default(), FxHashSet::default());
        self.cells.retain(|&(row, column, _)| {
            let hidden = [(&self.hidden_rows, row, &mut rows), (&self.hidden_columns, column, &mut columns)];
            let found = hidden.into_iter().find(|(ranges, at, _)| is_among(ranges, *at));
            found.map(|(_, at, seen)| seen.insert(at)).is_none()
        });
        let news = SheetNews {
            hidden_rows: rows.len(),
            hidden_columns: columns.len(),
            uncalculated: self.uncalculated.first().map(|first| (self.uncalculated.len(), first + 1)),
            has_only_values: self.has_only_values,
        };
        Ok((tab_separated(self.cells, max_bytes).ok_or(FileError::SheetTooLarge)?, news))
    }
}

fn is_among(ranges: &[Range<usize>], at: usize) -> bool {
    ranges.get(ranges.partition_point(|range| range.end <= at)).is_some_and(|range| range.contains(&at))
}

/// Empty rows are kept, so that a message's line is the sheet's row.
fn tab_separated(mut cells: Vec<Cell>, max_bytes: usize) -> Option<String> {
    cells.sort_by_key(|&(row, column, _)| (row, column));
    let columns = || cells.iter().map(|&(_, column, _)| column);
    let (left, right) = (columns().min().unwrap_or(0), columns().max().unwrap_or(0));
    // With one column there is no tab to show that spaces and commas separate nothing.
    let quoting = if left == right { csv::QuoteStyle::NonNumeric } else { csv::QuoteStyle::Necessary };
    let mut format = csv::WriterBuilder::new();
    format.delimiter(b'\t').quote_style(quoting).buffer_capacity(256);
    let (mut text, mut next_row) = (Vec::new(), 0);
    for filled in cells.chunk_by(|one, other| one.0 == other.0) {
        let empty_rows = filled[0].0 - next_row;
        if text.len().saturating_add(empty_rows).saturating_add(right - left) > max_bytes {
            return None;
        }
        text.resize(text.len() + empty_rows, b'\n');
        let mut record = vec![""; right - left + 1];
        filled.iter().for_each(|(_, column, cell)| record[column - left] = cell);
        format.from_writer(&mut text).write_record(record).ok()?;
        next_row = filled[0].0 + 1;
    }
    String::from_utf8(text).ok().filter(|text| text.len() <= max_bytes)
}

#[test]
fn cells_far_apart_are_refused_before_the_gap_is_written() {
    assert_eq!(tab_separated(vec![(0, 0, "a".into()), (usize::MAX, 16_383, "b".into())], 1 << 20), None);
}
