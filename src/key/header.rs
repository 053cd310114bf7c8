//! Tells a table's header, and the lines above it, from its rows.

use super::date::is_date;
use super::number::{is_missing, is_number, is_year};
use crate::text::split::Row;
use crate::text::{Separator, is_among};

/// How many lines there may be above a header.
const LONGEST_PREAMBLE: usize = 60;
/// What people put where a number is lacking, beside the signs for a missing value.
const PLACEHOLDERS: [&str; 7] = ["none", "nil", "tbd", "unknown", "missing", "absent", "abs"];
/// With no numbers to go by, these show that a row is a header.
const HEADINGS: &str = "name key item type kind category group class team colour color word date answer pupil student \
    surname nom élève classe équipe nombre alumno clase equipo grupo schüler klasse gruppe";

pub fn is_number_at(row: &Row, column: usize) -> bool {
    row.get(column).is_some_and(|cell| is_number(&cell.text))
}

fn is_name(text: &str) -> bool {
    text.contains(char::is_alphabetic)
        && !text.starts_with(char::is_numeric)
        && !is_number(text)
        && !is_missing(text)
        && !PLACEHOLDERS.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// The cells of a column that hold something.
fn filled<'a>(rows: &'a [Row], column: usize) -> impl Iterator<Item = &'a str> {
    rows.iter().filter_map(move |row| row.get(column)).map(|cell| &*cell.text).filter(|text| !is_missing(text))
}

fn mostly(rows: &[Row], column: usize, holds: impl Fn(&str) -> bool) -> bool {
    let count = filled(rows, column).filter(|text| holds(text)).count();
    count > 0 && 2 * count >= filled(rows, column).count()
}

/// Whether the first of `rows` names the columns.
pub fn has_header(rows: &[Row]) -> bool {
    let [first, body @ ..] = rows else { return false };
    let over_figures =
        || first.iter().enumerate().filter(|&(column, _)| mostly(body, column, is_figure)).map(|(_, cell)| &*cell.text);
    // A year is the only figure that is likely to head a column.
    let (names, data) = (
        over_figures().filter(|text| is_name(text)).count(),
        over_figures().filter(|text| is_figure(text) && !is_year(text)).count(),
    );
    let last = &first[first.len() - 1].text;
    let ends_in_data = is_number(last) && !is_year(last);
    let ends_in_years = |row: &Row| row.len() > 2 && row[row.len() - 2..].iter().all(|cell| is_year(&cell.text));
    let names_years = ends_in_years(first) && !body.is_empty() && !body.iter().any(ends_in_years);
    let has_names = names_years || names > data || over_figures().next().is_none() && heads_words(first, body);
    !key_recurs(rows) && (has_names && !ends_in_data || names_days(first, body) || numbers_tests(first, body))
}

/// Whether `first` has dates over columns of numbers, as a register has.
fn names_days(first: &Row, body: &[Row]) -> bool {
    let numbers = Vec::from_iter((0..first.len()).filter(|&column| mostly(body, column, is_number)));
    let is_day = |&column: &usize| is_date(&first[column].text) && !is_number_at(first, column);
    numbers.iter().any(is_day) && !numbers.iter().any(|&column| is_number_at(first, column))
}

/// True of `Pupil,1a,1b,2`, and of `Ada,1,2,3` if no other row counts up so.
fn numbers_tests(first: &Row, body: &[Row]) -> bool {
    let is_numbered = |column: &usize| first[*column].text.starts_with(|c: char| c.is_ascii_digit());
    let start = (0..first.len()).rev().take_while(is_numbered).last().unwrap_or(first.len());
    let (labels, tests) = first.split_at(start);
    let counts_up = |row: &Row| {
        row.len() > start + 2 && row[start..].iter().zip(1..).all(|(cell, count)| cell.text.parse() == Ok(count))
    };
    let are_distinct = tests.windows(2).all(|two| two[0].text != two[1].text);
    let is_labelled = labels.iter().enumerate().any(|(column, cell)| {
        is_among(HEADINGS, &cell.text) || cell.text.is_empty() && filled(body, column).count() == body.len()
    });
    let is_told = is_labelled && are_distinct && tests.len() > 1 || counts_up(first) && !body.iter().any(counts_up);
    start > 0 && is_told && (start..first.len()).any(|column| mostly(body, column, is_number))
}

/// A number, a date or a time.
fn is_figure(text: &str) -> bool {
    is_number(text)
        || text.starts_with(|c: char| c.is_ascii_digit())
            && text.chars().all(|c| c.is_ascii_digit() || "/-.: TZ".contains(c))
}

/// Whether `first` is the header of a table that has no figures.
fn heads_words(first: &Row, body: &[Row]) -> bool {
    let cells = || first.iter().map(|cell| &*cell.text).enumerate();
    let recurs = |(column, text): (usize, &str)| filled(body, column).any(|below| below.eq_ignore_ascii_case(text));
    let is_capital = |text: &str| text.starts_with(char::is_uppercase);
    let stands_out = |(column, text): (usize, &str)| {
        is_among(HEADINGS, text) || is_capital(text) && !filled(body, column).any(is_capital)
    };
    !body.is_empty() && cells().all(|(_, text)| is_name(text)) && !cells().any(recurs) && cells().any(stands_out)
}

fn key_recurs(rows: &[Row]) -> bool {
    let is_same = |row: &Row| row[0].text == rows[0][0].text && row.iter().any(|cell| is_number(&cell.text));
    !rows[0][0].text.is_empty() && rows[1..].iter().any(is_same)
}

/// How many of `rows` are `label,value` lines, or titles among them, above a header.
pub fn preamble(rows: &[Row]) -> Option<usize> {
    let counts = 1..rows.len().saturating_sub(1).min(LONGEST_PREAMBLE);
    let labels = counts.clone().find(|&count| {
        let (above, header) = (&rows[..count], &rows[count]);
        let is_wider = above.iter().all(|row| row.len() < header.len())
            && rows[count + 1..].iter().any(|row| row.len() > widest(above));
        let is_set_apart =
            header[0].line > above[count - 1][0].line + 1 && rows[count + 1][0].line == header[0].line + 1;
        let are_labels =
            widest(above) <= 2 && (header.len() > 2 || !has_header(above) || above[0][0].text.ends_with(':'));
        let is_all_names = header.iter().all(|cell| cell.text.is_empty() || can_head(&cell.text));
        (is_wider || is_set_apart && are_labels) && header.len() > 1 && is_all_names && has_header(&rows[count..])
    });
    labels.or_else(|| counts.into_iter().find(|&count| follows_notes(rows, count)))
}

fn can_head(text: &str) -> bool {
    is_name(text) || is_year(text) || is_date(text)
}

/// Whether the row at `count` is a full header right over the first numbers, with a title and notes above it.
fn follows_notes(rows: &[Row], count: usize) -> bool {
    let (above, header, body) = (&rows[..count], &rows[count], &rows[count + 1..]);
    let has_data =
        |row: &Row| (0..row.len()).any(|column| is_number_at(row, column) && mostly(body, column, is_number));
    header.len() > 2
        && 2 * rows[0].iter().filter(|cell| !cell.text.is_empty()).count() <= header.len()
        && header.iter().all(|cell| can_head(&cell.text))
        && has_data(&body[0])
        && !above.iter().any(has_data)
        && has_header(&rows[count..])
}

fn widest(rows: &[Row]) -> usize {
    rows.iter().map(Vec::len).max().unwrap_or(0)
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
