//! Incidence matrices: a row for each card, and a column for each symbol.

use super::{ReadError, ReadOptions, Sheet, rows};
use crate::text::Separator;
use crate::text::split::{Cell, Row, is_blank, is_rule};

fn mark(cell: &Cell) -> Option<bool> {
    let is_any = |forms: &[&str]| forms.iter().any(|form| form.eq_ignore_ascii_case(&cell.text));
    if is_any(&["", "0", "0.0", "0,0", "false", "no", ".", "-"]) {
        Some(false)
    } else {
        is_any(&["1", "1.0", "1,0", "true", "yes", "x", "✓", "*"]).then_some(true)
    }
}

/// Marks nearly all the way along, of which at least two are set. The first cell may be a label.
fn is_card(row: &Row) -> bool {
    let strays = row.iter().skip(1).filter(|cell| mark(cell).is_none()).count();
    row.len() > 2 && 8 * strays < row.len() && row.iter().filter(|cell| mark(cell) == Some(true)).count() > 1
}

pub fn is_matrix(rows: &[Row]) -> bool {
    let cards = rows.iter().filter(|row| is_card(row)).count();
    cards > 1 && 2 * cards > rows.len()
}

/// The rows, under whichever separator makes a matrix of them.
pub fn find(text: &str, options: ReadOptions) -> Option<Vec<Row<'_>>> {
    Separator::ALL.into_iter().filter(|separator| separator.occurs_in(text)).find_map(|separator| {
        let mut rows: Vec<Row> =
            rows(text, separator.splitter(), options).filter(|row| !is_blank(row) && !is_rule(row)).collect();
        rows.iter_mut().for_each(spread_digits);
        is_matrix(&rows).then_some(rows)
    })
}

/// Splits a row written as `0110100`.
fn spread_digits(row: &mut Row) {
    if row.len() <= 2
        && let Some(run) =
            row.pop_if(|cell| cell.text.len() > 2 && cell.text.bytes().all(|byte| byte == b'0' || byte == b'1'))
    {
        row.extend(
            run.text.chars().map(|digit| Cell { text: if digit == '1' { "1" } else { "0" }.into(), ..run.clone() }),
        );
    }
}

pub fn read<'a>(mut above: Vec<Row<'a>>, options: ReadOptions) -> Result<Sheet<'a>, ReadError> {
    let body = above.split_off(above.iter().position(is_card).unwrap_or(0));
    let labels =
        options.labels.unwrap_or_else(|| 2 * body.iter().filter(|row| mark(&row[0]).is_none()).count() > body.len());
    let skip = usize::from(labels);
    let width =
        body.iter().filter_map(|row| row.iter().rposition(|cell| mark(cell) == Some(true))).max().unwrap_or(0) + 1;
    let header = above.last().filter(|row| row.iter().filter(|cell| !cell.text.is_empty()).count() + skip >= width);
    // A header may have no cell above the labels.
    let shift = header.map_or(0, |header| width.saturating_sub(header.len()));
    let name = |column: usize| match header.and_then(|header| header.get(column.checked_sub(shift)?)) {
        Some(cell) if !cell.text.is_empty() => cell.text.clone(),
        _ => (column + 1 - skip).to_string().into(),
    };
    let mut cards = Vec::new();
    for row in &body {
        let mut card = Row::new();
        for (column, cell) in row.iter().enumerate().skip(skip) {
            if mark(cell).ok_or_else(|| ReadError::NotAMark { line: cell.line, cell: cell.text.to_string() })? {
                card.push(Cell { text: name(column), ..cell.clone() });
            }
        }
        cards.extend((!card.is_empty()).then_some(card));
    }
    Ok(Sheet { cards, labels, skipped_lines: above.iter().map(|row| row[0].line).collect() })
}
