//! Incidence matrices: a row for each card and a column for each symbol, or the other way round.

use super::sheet::{Sheet, regularity, sense};
use super::{MOST_CELLS, ReadError, ReadOptions};
use crate::text::Separator;
use crate::text::split::{Cell, Row, is_blank};

const SET: [&str; 14] = ["1", "1.0", "1,0", "true", "yes", "x", "✓", "✔", "×", "*", "#", "■", "●", "•"];
const CLEAR: [&str; 13] = ["", "0", "0.0", "0,0", "false", "no", ".", "-", "_", "·", "o", "□", "○"];

fn mark(text: &str) -> Option<bool> {
    let is_any = |forms: &[&str]| forms.iter().any(|form| form.eq_ignore_ascii_case(text));
    if is_any(&CLEAR) { Some(false) } else { is_any(&SET).then_some(true) }
}

/// Marks nearly all the way along, of which some are set. The first cells may be a label.
fn is_marks(row: &Row) -> bool {
    let strays = row.iter().skip(1).filter(|cell| mark(&cell.text).is_none()).count();
    row.len() > 2 && 8 * strays < row.len() && row.iter().any(|cell| mark(&cell.text) == Some(true))
}

pub fn is_matrix(rows: &[Row]) -> bool {
    let has_two = |row: &&Row| is_marks(row) && row.iter().filter(|cell| mark(&cell.text) == Some(true)).count() > 1;
    let cards = rows.iter().filter(has_two).count();
    cards > 1 && 2 * cards > rows.len()
}

/// The rows, under whichever separator makes a matrix of them.
pub fn find(text: &str, options: ReadOptions) -> Option<Vec<Row<'_>>> {
    Separator::ALL.into_iter().filter(|separator| separator.occurs_in(text)).find_map(|separator| {
        let mut rows: Vec<Row> =
            options.rows(text, separator.splitter()).filter(|row| !is_blank(row) && !is_ruled(row)).collect();
        rows.iter_mut().for_each(spread_marks);
        // A Markdown table starts with a bar, and a sheet may start in column B.
        while separator == Separator::Bar && !rows.is_empty() && rows.iter().all(|row| row[0].text.is_empty()) {
            rows.iter_mut().for_each(|row| drop(row.remove(0)));
        }
        is_matrix(&rows).then_some(rows)
    })
}

/// A line across the page. One of `*` and `-` is a row of marks.
fn is_ruled(row: &Row) -> bool {
    let characters = || row.iter().flat_map(|cell| cell.text.chars());
    crate::text::split::is_rule(row) && (characters().all(|c| c == '*') || characters().all(|c| c != '*'))
}

/// Splits a row written as `0110100` or `.**.*..`, with any label before it made one cell.
fn spread_marks(row: &mut Row) {
    let is_run =
        |text: &str| text.chars().count() > 2 && text.chars().all(|c| mark(c.encode_utf8(&mut [0; 4])).is_some());
    let filled = row.iter().filter(|cell| !cell.text.is_empty()).count();
    let Some(last) = row.iter().rposition(|cell| !cell.text.is_empty()).filter(|_| filled <= 3) else { return };
    if is_run(&row[last].text) && mark(&row[last].text).is_none() {
        let run = row[last].clone();
        row.truncate(last.min(1));
        row.extend(run.text.chars().take(MOST_CELLS).map(|c| Cell {
            text: c.to_string().into(),
            span: run.span.clone(),
            line: run.line,
        }));
    }
}

pub fn read<'a>(mut above: Vec<Row<'a>>, options: ReadOptions) -> Result<Sheet<'a>, ReadError> {
    let body = above.split_off(above.iter().position(is_marks).unwrap_or(0));
    let labels = options
        .labels
        .unwrap_or_else(|| 2 * body.iter().filter(|row| mark(&row[0].text).is_none()).count() > body.len());
    let skip = usize::from(labels);
    let last_set = |row: &Row| row.iter().rposition(|cell| mark(&cell.text) == Some(true));
    let width = body.iter().filter_map(last_set).max().unwrap_or(0) + 1;
    let header = above.last().filter(|row| row.iter().filter(|cell| !cell.text.is_empty()).count() + skip >= width);
    // A header may have no cell above the labels.
    let shift = header.map_or(0, |header| width.saturating_sub(header.len()));
    let column_name = |column: usize| match header.and_then(|header| header.get(column.checked_sub(shift)?)) {
        Some(cell) if !cell.text.is_empty() => cell.text.clone(),
        _ => (column + 1 - skip).to_string().into(),
    };
    let (mut by_row, mut by_column) = (vec![Row::new(); body.len()], vec![Row::new(); width]);
    for (index, row) in body.iter().enumerate() {
        let row_name = if labels { row[0].text.clone() } else { (index + 1).to_string().into() };
        for (column, cell) in row.iter().enumerate().skip(skip) {
            if mark(&cell.text).ok_or_else(|| ReadError::NotAMark { line: cell.line, cell: cell.text.to_string() })? {
                by_row[index].push(Cell { text: column_name(column), ..cell.clone() });
                by_column[column].push(Cell { text: row_name.clone(), ..cell.clone() });
            }
        }
    }
    let [by_row, by_column] =
        [by_row, by_column].map(|cards| cards.into_iter().filter(|card| !card.is_empty()).collect::<Vec<_>>());
    // A full deck makes as much sense either way round, and then the side with words has the symbols.
    let has_words = |cards: &[Row]| cards.iter().flatten().all(|cell| !cell.text.contains(char::is_numeric));
    let merit = |cards: &[Row]| ((sense(cards) + regularity(cards)) / 50, has_words(cards));
    let cards = if by_column.len() > 2 && merit(&by_column) > merit(&by_row) { by_column } else { by_row };
    Ok(Sheet { cards, labels, skipped_lines: above.iter().map(|row| row[0].line).collect() })
}
