//! Guesses how a table is set out, from its first rows.

use super::number::{is_currency, is_number};
use crate::text::split::{Row, is_blank, is_rule};
use crate::text::{Separator, commonest};

/// What spreadsheets and people put where a number is lacking.
const PLACEHOLDERS: [&str; 9] = ["n/a", "na", "nan", "null", "none", "nil", "tbd", "unknown", "missing"];

/// The rows that hold anything, without empty cells at their ends.
pub fn rows(text: &str, separator: Separator) -> impl Iterator<Item = Row<'_>> {
    separator.splitter().rows(text).filter(|row| !is_blank(row) && !is_rule(row)).map(move |mut row| {
        row.truncate(row.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1));
        if separator == Separator::Spaces {
            while let Some(at) =
                row.iter().position(|cell| is_currency(&cell.text)).filter(|&at| at > 0 && row.len() > 2)
            {
                let Some(number) = [at - 1, at + 1].into_iter().find(|&near| near > 0 && is_number_at(&row, near))
                else {
                    break;
                };
                join(&mut row, at.min(number));
            }
        }
        row
    })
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

/// True of `tea 1,50` over `jam 2,25`, and false of `room 1,50` over `room 2,25`.
fn commas_are_in_numbers(sample: &str) -> bool {
    let rows: Vec<Row> = rows(sample, Separator::Spaces).collect();
    let with_commas: Vec<&Row> = rows.iter().filter(|row| row.iter().any(|cell| cell.text.contains(','))).collect();
    let in_number = |row: &&Row| {
        row.iter().enumerate().all(|(at, cell)| !cell.text.contains(',') || at > 0 && is_number(&cell.text))
    };
    with_commas.iter().all(in_number) && (rows.iter().any(|row| row[0].text != rows[0][0].text))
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
    let ends_in_data = is_number(last) && !last.parse().is_ok_and(|year: u32| (1900..2100).contains(&year));
    !ends_in_data
        && !key_recurs(rows)
        && first.iter().enumerate().any(|(column, cell)| is_name(&cell.text) && is_numeric(column))
}

fn key_recurs(rows: &[Row]) -> bool {
    let is_same = |row: &Row| row[0].text == rows[0][0].text && row.iter().any(|cell| is_number(&cell.text));
    !rows[0][0].text.is_empty() && rows[1..].iter().any(is_same)
}

/// How many of `rows` are titles above the table.
pub fn titles(rows: &[Row], width: usize, separator: Separator) -> usize {
    let is_padded = |row: &Row| row.len() > 1 && row[1].span.start > row[0].span.end + 1;
    let is_title = |at: usize| {
        let (row, next) = (&rows[at], &rows[at + 1]);
        let filled = row.iter().filter(|cell| !cell.text.is_empty()).count();
        let is_data = row.len() >= width && is_number_at(row, row.len() - 1);
        let is_prose = match separator {
            Separator::Spaces => row.len() != width && !is_data,
            _ => is_padded(row) && !is_padded(next) && !is_data,
        };
        let stands_apart =
            next[0].line > row[0].line + 1 && rows.get(at + 2).is_some_and(|third| third[0].line == next[0].line + 1);
        let above_header = has_header(&rows[at + 1..]) && (stands_apart || is_prose || row.len() < next.len());
        !key_recurs(&rows[at..])
            && (width > 1 && filled == 1
                || above_header
                || is_prose && row.len() != width && separator != Separator::Spaces
                || separator == Separator::Spaces && is_prose && row.len() > width + 1)
    };
    (0..rows.len().saturating_sub(1).min(12)).take_while(|&at| is_title(at)).count()
}
