//! Finds the rows of a table that are not data: totals, a gradebook's full marks, and notes at the foot.

use super::number::{Amount, Notation, is_number};
use super::{Table, decimal::Decimal};

const TOTALS: &str = "total,totals,grand total,sum,average,class average,mean,subtotal,summe,gesamt,gesamtsumme,\
    gesamtergebnis,insgesamt,durchschnitt,mittelwert,zwischensumme,totales,total general,suma,promedio,totaux,\
    total général,sous-total,somme,moyenne";
const FULL_MARKS: &str = "points possible,points,max points,maximum points,max marks,maximum,max,out of,full marks,\
    manual posting,mögliche punkte,maximalpunktzahl,puntos posibles,points possibles,barème";
const LONGEST_LABEL: usize = 60;
const MOST_NOTES: usize = 20;
/// Enough rows to tell which columns hold numbers.
const JUDGED_ROWS: usize = 50;

/// A row that was left out, as it seems not to be data.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Aside {
    /// Its line, from 1.
    pub line: usize,
    /// Its first cell that holds anything.
    pub label: String,
}

/// The rows, in order.
pub fn find(table: &Table) -> Vec<usize> {
    let judged = 0..table.rows().min(JUDGED_ROWS);
    let holds_numbers = |&column: &usize| {
        let numbers = judged.clone().filter(|&row| is_number(table.cell(row, column))).count();
        numbers > 1 && 3 * numbers > judged.len()
    };
    let search = Search { table, numeric: (0..table.columns().len()).filter(holds_numbers).collect() };
    let first = (0..table.rows().min(MOST_NOTES))
        .take_while(|&row| search.gives_full_marks(row) || search.is_a_total(row))
        .count();
    let notes = search.first_note();
    let end = (first..notes).rev().take(MOST_NOTES).take_while(|&row| search.is_a_total(row)).last().unwrap_or(notes);
    let end = if end == notes && search.ends_in_a_sum(first, end) { end - 1 } else { end };
    if end < first + 2 || table.columns().len() < 2 {
        return Vec::new();
    }
    let subtotals = (first..end).filter(|&row| end < notes && search.is_a_subtotal(row));
    (0..first).chain(subtotals).chain(end..table.rows()).collect()
}

pub fn aside(table: &Table, row: usize) -> Aside {
    Aside { line: table.line(row), label: label(table, row).chars().take(LONGEST_LABEL).collect() }
}

fn filled(table: &Table, row: usize) -> impl Iterator<Item = &str> {
    (0..table.cells_in(row)).map(move |column| table.cell(row, column)).filter(|cell| !cell.is_empty())
}

fn label(table: &Table, row: usize) -> &str {
    filled(table, row).next().unwrap_or_default()
}

fn is_among(labels: &str, text: &str) -> bool {
    text.len() <= LONGEST_LABEL && {
        let text = text.trim_end_matches([':', ' ', '.']).to_lowercase();
        labels.split(',').any(|label| label == text)
    }
}

struct Search<'a> {
    table: &'a Table,
    /// The columns that hold numbers.
    numeric: Vec<usize>,
}

impl Search<'_> {
    fn has_a_number(&self, row: usize) -> bool {
        self.numeric.iter().any(|&column| is_number(self.table.cell(row, column)))
    }

    /// Max is also a name, but a pupil's row has no gap where the others have words.
    fn gives_full_marks(&self, row: usize) -> bool {
        let (table, name) = (self.table, label(self.table, row));
        let has_a_gap = (0..table.cells_in(row)).any(|column| {
            table.cell(row, column).is_empty()
                && !self.numeric.contains(&column)
                && !table.cell(row + 1, column).is_empty()
        });
        is_among(FULL_MARKS, name) && (name.contains(' ') || has_a_gap)
    }

    /// A key that happens to be "total" comes more than once.
    fn is_a_total(&self, row: usize) -> bool {
        let name = label(self.table, row);
        let is_alone = || (0..self.table.rows()).all(|other| other == row || label(self.table, other) != name);
        self.has_a_number(row) && is_among(TOTALS, name) && is_alone()
    }

    /// `Subtotal`, or `Red Total`.
    fn is_a_subtotal(&self, row: usize) -> bool {
        let mut words = label(self.table, row).split(' ');
        [words.next(), words.next_back()].into_iter().flatten().any(|word| is_among(TOTALS, word))
    }

    /// Whether the last of these rows has nothing but numbers, under names, and one is the sum of those above it.
    fn ends_in_a_sum(&self, first: usize, end: usize) -> bool {
        let table = self.table;
        let is_the_sum = |&column: &usize| {
            [Notation::Point, Notation::Comma].into_iter().any(|notation| {
                let value = |row: usize| Amount::of(table.cell(row, column)).value(notation);
                value(end - 1)
                    .is_some_and(|last| (first..end - 1).filter_map(value).reduce(Decimal::plus) == Some(last))
            })
        };
        end > first + 2
            && table.cell(end - 1, 0).is_empty()
            && !table.cell(first, 0).is_empty()
            && filled(table, end - 1).all(is_number)
            && self.numeric.iter().any(is_the_sum)
    }

    /// The row at which the notes at the foot begin, or else the number of rows.
    fn first_note(&self) -> usize {
        let (table, end, width) = (self.table, self.table.rows(), self.table.columns().len());
        let is_sparse = |row: usize| 2 * filled(table, row).count() <= width;
        let lacks_data = |&row: &usize| if self.numeric.is_empty() { is_sparse(row) } else { !self.has_a_number(row) };
        let start = (1..end).rev().take(MOST_NOTES).take_while(lacks_data).last().unwrap_or(end);
        let follows_a_gap = |&row: &usize| table.line(row) > table.line(row - 1) + 1;
        if let Some(row) = (start..end).find(follows_a_gap).filter(|_| !(1..start).all(|row| follows_a_gap(&row))) {
            return row;
        }
        let words = |row: usize| label(table, row).split(' ').count();
        let longest_key = (0..start.min(JUDGED_ROWS)).map(words).max().unwrap_or(0);
        let is_prose = |&row: &usize| {
            let is_indented = table.cell(row, 0).is_empty() && (0..start).all(|above| !table.cell(above, 0).is_empty());
            words(row) > longest_key + 1 || is_indented && words(row) > 1 || label(table, row).contains([':', '*', '©'])
        };
        let sparse = (start..end).rev().take_while(|&row| is_sparse(row)).last().unwrap_or(end);
        // Of two columns, one filled is also how a missing value looks.
        (sparse..end).find(is_prose).map_or(end, |row| if width > 2 { sparse } else { row })
    }
}
