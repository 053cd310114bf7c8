//! Guesses how a table is set out, from its first rows.

use super::MAX_COLUMNS;
use super::number::{is_currency, is_number};
use crate::text::split::{Row, is_blank, is_rule};
use crate::text::{Separator, commonest};

/// What spreadsheets and people put where a number is lacking.
const PLACEHOLDERS: [&str; 9] = ["n/a", "na", "nan", "null", "none", "nil", "tbd", "unknown", "missing"];

/// The rows that hold anything, without empty cells at their ends.
pub fn rows(text: &str, separator: Separator) -> impl Iterator<Item = Row<'_>> {
    separator.splitter().rows(text).filter(|row| !is_blank(row) && !is_rule(row)).map(move |mut row| {
        row.truncate(row.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1));
        if separator == Separator::Spaces && row.len() <= MAX_COLUMNS {
            join_currencies(&mut row);
        }
        row
    })
}

/// `5 €` and `$ 5` are one cell each.
fn join_currencies(row: &mut Row) {
    let mut at = 1;
    while at + 1 < row.len() {
        let is_pair = |sign: usize, number: usize| is_currency(&row[sign].text) && is_number_at(row, number);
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

fn is_number_at(row: &Row, column: usize) -> bool {
    row.get(column).is_some_and(|cell| is_number(&cell.text))
}

pub fn separator(sample: &str) -> Separator {
    let regularity = |separator: Separator| {
        let rows: Vec<Row> = rows(sample, separator).collect();
        let width = commonest(rows.iter().map(Vec::len));
        let regular =
            rows.iter().filter(|row| row.len() == width || separator == Separator::Spaces && row.len() > 1).count();
        if width > 1 { 100 * regular / rows.len() } else { 0 }
    };
    let scores = Separator::ALL
        .map(|each| if each == Separator::Comma && commas_are_in_numbers(sample) { 0 } else { regularity(each) });
    let best = scores.iter().max().copied().unwrap_or(0);
    // Spaces occur inside cells too, so any other separator that does half as well is likelier.
    Separator::ALL
        .into_iter()
        .zip(scores)
        .find(|&(_, score)| 2 * score >= best)
        .map_or(Separator::Tab, |(found, _)| found)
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

fn is_year(text: &str) -> bool {
    text.parse().is_ok_and(|year: u32| (1900..2100).contains(&year))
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

/// Whether the first of `rows` names the columns: it has a word above a column of numbers.
pub fn has_header(rows: &[Row]) -> bool {
    let [first, body @ ..] = rows else { return false };
    let is_name = |text: &str| {
        text.starts_with(char::is_alphabetic)
            && !is_number(text)
            && !PLACEHOLDERS.iter().any(|word| word.eq_ignore_ascii_case(text))
    };
    let is_numeric = |column: usize| {
        !body.is_empty() && 2 * body.iter().filter(|row| is_number_at(row, column)).count() >= body.len()
    };
    // A year is the only number that is likely to head a column.
    let last = &first[first.len() - 1].text;
    let ends_in_data = is_number(last) && !is_year(last);
    let ends_in_years = |row: &Row| row.len() > 2 && row[row.len() - 2..].iter().all(|cell| is_year(&cell.text));
    let names_years = ends_in_years(first) && !body.is_empty() && !body.iter().any(ends_in_years);
    let names_numbers = first.iter().enumerate().any(|(column, cell)| is_name(&cell.text) && is_numeric(column));
    !ends_in_data && !key_recurs(rows) && (names_years || names_numbers)
}

fn key_recurs(rows: &[Row]) -> bool {
    let is_same = |row: &Row| row[0].text == rows[0][0].text && row.iter().any(|cell| is_number(&cell.text));
    !rows[0][0].text.is_empty() && rows[1..].iter().any(is_same)
}

/// How many of `rows`, which are from `text`, are titles above the table.
pub fn titles(text: &str, rows: &[Row], width: usize, separator: Separator) -> usize {
    (0..rows.len().saturating_sub(1).min(12)).take_while(|&at| is_title(text, &rows[at..], width, separator)).count()
}

/// Whether the first of two or more `rows` is a title.
fn is_title(text: &str, rows: &[Row], width: usize, separator: Separator) -> bool {
    let (row, below) = (&rows[0], &rows[1..]);
    let is_prose = is_prose(row, &below[0], width, separator);
    let is_too_wordy = if separator == Separator::Spaces { row.len() > width + 1 } else { row.len() != width };
    let is_above_header = has_header(below) && (stands_apart(row, below) || is_prose || row.len() < below[0].len());
    let is_lone_cell = width > 1 && row.iter().filter(|cell| !cell.text.is_empty()).count() == 1;
    let is_lone_title = is_lone_cell && (!lacks_value(text, row, below, separator) || has_header_soon(below));
    !key_recurs(rows) && (is_above_header || is_prose && is_too_wordy || is_lone_title)
}

/// A sentence has the wrong number of words, or a space after its commas where the `next` row has none.
fn is_prose(row: &Row, next: &Row, width: usize, separator: Separator) -> bool {
    let is_padded = |row: &Row| row.len() > 1 && row[1].span.start > row[0].span.end + 1;
    let is_data = row.len() >= width && is_number_at(row, row.len() - 1);
    !is_data && if separator == Separator::Spaces { row.len() != width } else { is_padded(row) && !is_padded(next) }
}

/// Whether a blank line follows `row`, though none follows the next.
fn stands_apart(row: &Row, below: &[Row]) -> bool {
    let next = below[0][0].line;
    next > row[0].line + 1 && below.get(1).is_some_and(|third| third[0].line == next + 1)
}

/// True of `alice,` above `bob,2`.
fn lacks_value(text: &str, row: &Row, below: &[Row], separator: Separator) -> bool {
    let words = |row: &Row| row[0].text.split(' ').count();
    separator.starts(&text[row[0].span.end..])
        && !stands_apart(row, below)
        && below.iter().any(|other| words(other) >= words(row))
}

/// Whether a header follows a further title line or few.
fn has_header_soon(rows: &[Row]) -> bool {
    (1..rows.len().min(4)).any(|skip| has_header(&rows[skip..]) && rows[skip - 1].len() == 1)
}
