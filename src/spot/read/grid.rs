//! Spreadsheets in which a row is not simply a card.

use super::sheet::{Sheet, sense, usual_size};
use crate::text::split::{Cell, Row, Splitter};
use indexmap::IndexMap;

/// The columns of `rows`.
pub fn columns(rows: Vec<Row<'_>>) -> Vec<Row<'_>> {
    let mut columns: Vec<Row> = Vec::new();
    for row in rows {
        columns.resize(columns.len().max(row.len()), Row::new());
        columns.iter_mut().zip(row).for_each(|(column, cell)| column.push(cell));
    }
    columns
}

/// Takes out the rows at the top that have one cell, and gives their lines.
pub fn remove_titles(rows: &mut Vec<Row>) -> Vec<usize> {
    let titles = rows.iter().take_while(|row| row.iter().filter(|cell| !cell.text.is_empty()).count() == 1).count();
    rows.drain(..titles).map(|row| row[0].line).collect()
}

/// Rows of `card,symbol`, either way round, and perhaps with other columns.
pub fn gathered(mut rows: Vec<Row<'_>>) -> Sheet<'_> {
    let mut skipped_lines = remove_titles(&mut rows);
    let width = usual_size(&rows).min(4);
    let heading =
        |column: usize, word: &str| rows.first()?.get(column).map(|cell| cell.text.to_lowercase().contains(word));
    let is_numbered = |column: usize| {
        rows.last().and_then(|row| row.get(column)).is_some_and(|cell| cell.text.contains(char::is_numeric))
    };
    let choices =
        (0..width).flat_map(|card| (0..width).filter(move |&symbol| symbol != card).map(move |symbol| (card, symbol)));
    // A full deck makes as much sense with its cards and symbols exchanged, so then the names decide.
    let merit = |&(card, symbol): &(usize, usize)| {
        let cards = gather(&rows, card, symbol);
        (
            sense(&cards) / 100,
            heading(card, "card"),
            super::sheet::regularity(&cards),
            !is_numbered(symbol),
            width - card,
        )
    };
    let Some((card, symbol)) = choices.max_by_key(merit) else { return Sheet::default() };
    let mut cards = gather(&rows, card, symbol);
    // A header is a card of one symbol.
    if cards.first().is_some_and(|first| first.len() == 1) {
        skipped_lines.push(cards.remove(0)[0].line);
    }
    Sheet { cards, labels: false, skipped_lines }
}

fn gather<'a>(rows: &[Row<'a>], card: usize, symbol: usize) -> Vec<Row<'a>> {
    let mut cards: IndexMap<&str, Row> = IndexMap::new();
    let mut label = "";
    for row in rows {
        // A spreadsheet may name each card only beside its first symbol.
        label = row.get(card).map(|cell| &*cell.text).filter(|text| !text.is_empty()).unwrap_or(label);
        cards.entry(label).or_default().extend(row.get(symbol).filter(|cell| !cell.text.is_empty()).cloned());
    }
    cards.into_values().filter(|card| !card.is_empty()).collect()
}

/// Rows in which one cell holds all of a card, as in `| 1 | ant, bee, cat |`, split up after the label.
pub fn with_cells_split<'a>(text: &'a str, rows: &[Row<'a>]) -> Vec<Row<'a>> {
    let has_commas = rows.iter().filter_map(|row| row.last()).any(|cell| cell.text.contains([',', ';']));
    let splitter = Splitter { marks: ",;", spaces: !has_commas };
    let parts = |cell: &Cell<'a>| -> Row<'a> {
        let start = cell.span.start + text[cell.span.clone()].find(&*cell.text).unwrap_or(0);
        let part = |part: Cell| Cell {
            text: part.text.into_owned().into(),
            span: start + part.span.start..start + part.span.end,
            line: cell.line,
        };
        splitter.rows(&cell.text).flatten().filter(|part| !part.text.is_empty()).map(part).collect()
    };
    let split = |row: &Row<'a>| {
        let (label, rest) = row.split_at(usize::from(row.len() > 1));
        label.iter().cloned().chain(rest.iter().flat_map(parts)).collect()
    };
    rows.iter().map(split).collect()
}
