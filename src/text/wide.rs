//! Lists of three or more columns.

use super::split::{Row, is_blank, is_rule};
use super::{Separator, commonest};

/// As many as a menu can offer.
const MOST_COLUMNS: usize = 50;

pub struct Wide {
    /// The lines of one cell above the rows.
    pub titles: Vec<(usize, String)>,
    /// Each row's line, and a cell for each column that holds words. There is at least one row.
    pub rows: Vec<(usize, Vec<String>)>,
}

impl Wide {
    pub fn of(text: &str) -> Option<Wide> {
        let marks = [Separator::Tab, Separator::Semicolon, Separator::Comma, Separator::Bar];
        marks.into_iter().find_map(|separator| Wide::between(separator, text))
    }

    fn between(separator: Separator, text: &str) -> Option<Wide> {
        let rows = separator.splitter().rows_of_at_most(MOST_COLUMNS, text);
        let mut rows = Vec::from_iter(rows.filter(|row| !is_blank(row) && !is_rule(row)));
        let filled = |row: &Row| row.iter().filter(|cell| !cell.text.is_empty()).count();
        let titles = rows.iter().take_while(|row| filled(row) == 1).count();
        let titles = Vec::from_iter(
            rows.drain(..titles).map(|row| (row[0].line, String::from_iter(row.iter().map(|cell| &*cell.text)))),
        );
        let width = commonest(rows.iter().map(Vec::len));
        // People put a space after a comma, and programs do not.
        let is_typed = |row: &Row| {
            separator != Separator::Tab && row.iter().any(|cell| cell.text.contains(['=', '\t']))
                || matches!(separator, Separator::Comma | Separator::Semicolon)
                    && row.windows(2).any(|two| two[1].span.start > two[0].span.end + 1)
        };
        let is_regular = |row: &&Row| row.len() == width && !is_typed(row);
        if rows.len() < 2 || 2 * rows.iter().filter(is_regular).count() <= rows.len() {
            return None;
        }
        let widest = rows.iter().map(Vec::len).max()?;
        let columns = Vec::from_iter((0..widest).filter(|&column| holds_words(&rows, column)));
        let cells = |row: &Row| columns.iter().map(|&column| cell(row, column).to_owned()).collect();
        let is_wide = columns.iter().filter(|&&column| column < width).count() > 2;
        is_wide.then(|| Wide { titles, rows: rows.iter().map(|row| (row[0].line, cells(row))).collect() })
    }
}

fn cell<'a>(row: &'a Row, column: usize) -> &'a str {
    row.get(column).map_or("", |cell| &cell.text)
}

/// A column may instead be empty, hold equals signs, or count the rows.
fn holds_words(rows: &[Row], column: usize) -> bool {
    let cells = || rows.iter().skip(1).map(|row| cell(row, column));
    let counts = column == 0 && cells().all(|cell| cell.trim_end_matches(['.', ')']).parse::<usize>().is_ok());
    !counts && cells().any(|cell| !["", "="].contains(&cell))
}
