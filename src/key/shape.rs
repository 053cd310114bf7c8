//! Guesses how a table is set out, from its first rows.

use super::MAX_COLUMNS;
use super::header::{self, is_number_at};
use super::number::{is_number, is_unit, is_year};
use crate::text::split::{Row, is_blank, is_line_end, is_rule};
use crate::text::{Separator, commonest};

/// The rows that hold anything, without empty cells at their ends.
pub fn rows(text: &str, separator: Separator) -> impl Iterator<Item = Row<'_>> {
    separator.splitter().rows_of_at_most(MAX_COLUMNS, text).filter(|row| !is_blank(row) && !is_rule(row)).map(
        move |mut row| {
            row.truncate(row.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1));
            if separator == Separator::Spaces && row.len() <= MAX_COLUMNS {
                join_units(&mut row);
            }
            row
        },
    )
}

/// `5 €`, `$ 5` and `5 %` are one cell each.
fn join_units(row: &mut Row) {
    let mut at = 1;
    while at + 1 < row.len() {
        let is_pair = |sign: usize, number: usize| is_unit(&row[sign].text) && is_number_at(row, number);
        if is_pair(at, at + 1) || is_pair(at + 1, at) {
            join(row, at);
        }
        at += 1;
    }
}

/// Makes one cell of the one at `at` and the next.
pub fn join(row: &mut Row, at: usize) {
    let next = row.remove(at + 1);
    row[at].text = format!("{} {}", row[at].text, next.text).into();
}

pub fn separator(sample: &str) -> Separator {
    let is_mark = |separator: &Separator| {
        *separator != Separator::Spaces && (*separator != Separator::Comma || !commas_are_in_numbers(sample))
    };
    let marks: Vec<(Separator, usize)> =
        Separator::ALL.into_iter().filter(is_mark).map(|mark| (mark, fit(sample, mark))).collect();
    let best = marks.iter().map(|&(_, fit)| fit).max().unwrap_or(0);
    // Spaces occur inside cells too, so any other separator that does half as well is likelier.
    if 2 * best < fit(sample, Separator::Spaces) {
        return Separator::Spaces;
    }
    marks.into_iter().find(|&(_, fit)| 10 * fit >= 8 * best).map_or(Separator::Tab, |(mark, _)| mark)
}

/// From 0 to 100: how well `separator` makes a table of the text.
fn fit(sample: &str, separator: Separator) -> usize {
    let mut rows: Vec<Row> = rows(sample, separator).collect();
    if separator != Separator::Spaces {
        rows.drain(..header::preamble(&rows).unwrap_or(0));
    }
    let width = commonest(rows.iter().map(|row| row.len() + empty_cells_after(sample, row, separator)));
    let merit = |row: &Row| {
        let cells = row.len() + empty_cells_after(sample, row, separator);
        // A mark that is inside quotation marks leaves one of them in each half.
        let splits_a_quotation = row.iter().any(|cell| sample[cell.span.clone()].matches('"').count() % 2 == 1);
        match separator {
            _ if cells == 1 => 0,
            Separator::Spaces => 100,
            _ if splits_a_quotation => 20,
            _ => 40 + 30 * usize::from(cells == width) + 30 * usize::from(row.iter().any(|cell| is_number(&cell.text))),
        }
    };
    if width > 1 { rows.iter().map(merit).sum::<usize>() / rows.len() } else { 0 }
}

/// How many empty cells [`rows`] took off the end of `row`.
pub fn empty_cells_after(text: &str, row: &Row, separator: Separator) -> usize {
    let rest = &text[row[row.len() - 1].span.end..];
    let line = rest.find(is_line_end).map_or(rest, |end| &rest[..end]);
    if separator == Separator::Spaces { 0 } else { line.matches(separator.splitter().marks).count() }
}

/// The rows between spaces, if every comma in them could be part of a number.
fn spaced_rows(sample: &str) -> Option<Vec<Row<'_>>> {
    let rows: Vec<Row> = rows(sample, Separator::Spaces).collect();
    let fits = |row: &Row| {
        row.iter().enumerate().all(|(at, cell)| !cell.text.contains(',') || at > 0 && is_number(&cell.text))
    };
    rows.iter().all(fits).then_some(rows)
}

/// Whether commas and spaces each split every row into something that makes sense.
pub fn commas_are_ambiguous(sample: &str) -> bool {
    spaced_rows(sample).is_some_and(|rows| all_have_commas(&rows))
}

fn all_have_commas(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.iter().any(|cell| cell.text.contains(',')))
}

/// True of `tea 1,50` over `jam 2,25`. False of `room 1,50` over `room 2,25`, and of `May 2024,10`.
fn commas_are_in_numbers(sample: &str) -> bool {
    let Some(rows) = spaced_rows(sample) else { return false };
    let is_dated =
        |row: &Row| row.iter().any(|cell| cell.text.split_once(',').is_some_and(|(before, _)| is_year(before)));
    let has_one_label =
        rows.len() > 1 && rows.iter().all(|row| row[0].text == rows[0][0].text) && rows[0][0].text.len() > 1;
    !(all_have_commas(&rows) && (has_one_label || rows.iter().all(is_dated)))
}

/// How many columns there are. Between spaces, a longer row may just have a key of several words.
pub fn width(rows: &[Row], separator: Separator) -> usize {
    let usual = commonest(rows.iter().map(Vec::len));
    let body =
        rows.iter().skip(usize::from(rows.len() > 3)).filter(|row| row.len() > 1 && is_number_at(row, row.len() - 1));
    let shortest = body.map(Vec::len).min().filter(|_| separator == Separator::Spaces).unwrap_or(usual).min(usual);
    let leads_with_words = |row: &Row| (1..=row.len().saturating_sub(shortest)).all(|at| !is_number_at(row, at));
    if rows.iter().skip(1).all(leads_with_words) { shortest } else { usual }
}
