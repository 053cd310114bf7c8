//! Reads the column of items, and settles which notation its numbers are in.

use super::number::{Amount, MAX_DIGITS, Notation, is_missing, is_number};
use super::{Request, Table, decimal::Decimal};
use crate::text::{Separator, quoted};
use std::fmt;

/// Enough cells to settle the notation. Any later one that disagrees is still reported.
const VOTERS: usize = 1000;

/// A row that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Problem {
    /// Its line, which is its row number in a spreadsheet.
    pub line: usize,
    /// What is wrong.
    pub fault: Fault,
}

/// What is wrong with a row.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Fault {
    /// Its item is this text.
    NotANumber(String),
    /// Its item is a number only in the notation that the others do not use.
    OtherNotation(String),
    /// It has this many cells, more than there are columns.
    TooManyCells(usize),
    /// Its item is a number over [`MAX_DIGITS`].
    TooManyDigits,
    /// Its item is a percentage among plain numbers, or a plain number among percentages.
    MixedPercentages(String),
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Row {}: ", self.line)?;
        match &self.fault {
            Fault::NotANumber(cell) if cell.is_empty() => f.write_str("the cell is empty where a number should be."),
            Fault::NotANumber(cell) => write!(f, "{} is not a number.", quoted(cell)),
            Fault::OtherNotation(cell) => {
                write!(f, "{} has a different decimal mark from the other numbers.", quoted(cell))
            }
            Fault::MixedPercentages(cell) => {
                write!(f, "{} is unlike the other numbers: either all or none can be percentages.", quoted(cell))
            }
            Fault::TooManyDigits => write!(f, "the number is over the limit of {MAX_DIGITS} digits."),
            Fault::TooManyCells(cells) => write!(f, "it has {cells} cells, more than the table has columns."),
        }
    }
}

/// What one row has to give.
pub enum Item {
    Number(Decimal),
    /// The function needs no number.
    Any,
    Missing,
}

/// Reads the items one by one.
pub struct Column<'a> {
    table: &'a Table,
    request: &'a Request,
    pub notation: Option<Notation>,
    pub doubt: Option<String>,
    pub currencies: Vec<String>,
    pub has_percentages: bool,
}

impl<'a> Column<'a> {
    pub fn new(table: &'a Table, request: &'a Request) -> Column<'a> {
        let mut column =
            Column { table, request, notation: None, doubt: None, currencies: Vec::new(), has_percentages: false };
        if request.function.needs_numbers() {
            column.has_percentages = has_percentages(table, request.value_column);
            match request.notation.map_or_else(|| notation(table, request.value_column), |chosen| Ok(Some(chosen))) {
                Ok(notation) => column.notation = notation,
                Err(cell) => column.doubt = Some(cell.into()),
            }
        }
        column
    }

    pub fn item(&mut self, row: usize) -> Result<Item, Fault> {
        match (self.table.cells_in(row), self.table.cell(row, self.request.value_column)) {
            (cells, _) if cells > self.table.columns().len() => Err(Fault::TooManyCells(cells)),
            _ if !self.request.function.needs_numbers() => Ok(Item::Any),
            (_, cell) if is_missing(cell) => Ok(Item::Missing),
            (_, cell) => self.number(cell).map(Item::Number),
        }
    }

    fn number(&mut self, cell: &str) -> Result<Decimal, Fault> {
        let (amount, notation) = (Amount::of(cell), self.notation.unwrap_or(Notation::Point));
        let value = amount.value(notation).ok_or_else(|| match amount.fits() {
            [false, false] => Fault::NotANumber(cell.into()),
            fits if fits[notation as usize] => Fault::TooManyDigits,
            _ => Fault::OtherNotation(cell.into()),
        })?;
        if amount.is_percentage != self.has_percentages && value != Decimal::default() {
            return Err(Fault::MixedPercentages(cell.into()));
        }
        if !amount.currency.is_empty() && !self.currencies.iter().any(|known| known == amount.currency) {
            self.currencies.push(amount.currency.into());
        }
        Ok(value)
    }
}

fn has_percentages(table: &Table, column: usize) -> bool {
    let cells = (0..table.rows()).map(|row| table.cell(row, column)).filter(|&cell| cell != "0" && is_number(cell));
    let kinds = Vec::from_iter(cells.take(VOTERS).map(|cell| Amount::of(cell).is_percentage));
    2 * kinds.iter().filter(|&&is_percentage| is_percentage).count() > kinds.len()
}

/// The notation of most of the cells that can be read only one way.
fn vote<'a>(cells: impl Iterator<Item = &'a str>) -> Option<Notation> {
    let (mut points, mut commas) = (0, 0);
    for [point, comma] in cells.map(|cell| Amount::of(cell).fits()).filter(|[point, comma]| point != comma).take(VOTERS)
    {
        (points, commas) = (points + usize::from(point), commas + usize::from(comma));
    }
    (points + commas > 0).then_some(if points >= commas { Notation::Point } else { Notation::Comma })
}

/// The column's notation if it matters, or else a cell to ask about.
fn notation(table: &Table, column: usize) -> Result<Option<Notation>, &str> {
    let cells = || (0..table.rows()).map(|row| table.cell(row, column)).filter(|cell| cell.contains(['.', ',']));
    if let Some(notation) = vote(cells()) {
        return Ok(Some(notation));
    }
    let Some((cell, mark)) = cells().find_map(|cell| Some((cell, Amount::of(cell).doubtful_mark()?))) else {
        return Ok(None);
    };
    // Amounts with these signs nearly always have a decimal point.
    if ["$", "US$", "£", "¥", "₹"].contains(&Amount::of(cell).currency) {
        return Ok(Some(Notation::Point));
    }
    // Keys such as 1.2 are labels, so the first column is no evidence.
    let others =
        (0..table.rows().min(1000)).flat_map(|row| (1..table.cells_in(row)).map(move |other| table.cell(row, other)));
    let plain_point = mark == '.' && matches!(table.separator, Separator::Comma | Separator::Spaces);
    vote(others).or(plain_point.then_some(Notation::Point)).map(Some).ok_or(cell)
}
