//! Reads a deck from text in whatever shape it comes, by trying each and seeing which makes sense.

mod brackets;
mod edit;
mod error;
mod exact;
mod grid;
mod guess;
mod labels;
mod layouts;
mod lists;
mod matrix;
mod outline;
mod prose;
mod sheet;
mod titles;

pub use error::{Expected, ReadError};
pub use layouts::Layout;

use super::Deck;
use crate::text::split::{Row, Splitter};
use sheet::{Sheet, agreement, numbered, usual_size};
use std::ops::Range;

/// The longest text that is read: 2 MB.
pub const MAX_BYTES: usize = 2 << 20;
/// The most cards in a deck.
pub const MAX_CARDS: usize = 2000;
/// The most symbols on a card.
pub const MAX_SYMBOLS_A_CARD: usize = 64;
/// The most characters in a symbol's name.
pub const MAX_NAME: usize = 120;
/// Enough for a row of the largest matrix.
const MOST_CELLS: usize = 5000;

/// Choices that overrule the reader's guesses. `None` leaves one to the reader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct ReadOptions {
    /// How the cards are set out. With this given, the text is never [`ReadError::NotUnderstood`].
    pub layout: Option<Layout>,
    /// Whether each card starts with a label or number.
    pub labels: Option<bool>,
    /// How many lines at the top are not cards.
    pub skip_lines: Option<usize>,
    /// Whether `A` and `a` are different symbols.
    pub match_case: Option<bool>,
}

impl ReadOptions {
    /// The rows below the lines that are to be skipped.
    fn rows(self, text: &str, splitter: Splitter) -> impl Iterator<Item = Row<'_>> {
        splitter.rows_of_at_most(MOST_CELLS, text).filter(move |row| row[0].line > self.skip_lines.unwrap_or(0))
    }
}

/// A deck, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Reading {
    /// The deck.
    pub deck: Deck,
    /// How the cards were set out.
    pub layout: Layout,
    /// Whether each card's first cell was taken for a label.
    pub labels: bool,
    /// The lines taken for titles, headers or comments, from 1.
    pub skipped_lines: Vec<usize>,
    /// Whether letter case told symbols apart.
    pub match_case: bool,
    /// The line and bytes of each symbol of each card.
    places: Vec<Vec<(usize, Range<usize>)>>,
}

impl Reading {
    /// The line, from 1, of the symbol at `place` on `card`.
    pub fn line(&self, card: usize, place: usize) -> usize {
        self.places.get(card).and_then(|places| places.get(place)).map_or(0, |(line, _)| *line)
    }
}

/// Reads a deck. See [`crate::text::read_file`] for getting text from a file.
pub fn read(text: &str, options: ReadOptions) -> Result<Reading, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLong);
    }
    if let Some(exact) = exact::sheet(text) {
        let (layout, sheet) = exact?;
        return reading(sheet, layout, options.match_case.or(Some(true)));
    }
    let layout = options.layout.unwrap_or_else(|| guess::layout(text, options));
    let mut sheet = layout.sheet(text, options)?;
    sheet.skipped_lines.splice(..0, 1..=options.skip_lines.unwrap_or(0).min(text.len()));
    let is_understood = options.layout.is_some() || guess::is_plausible(&sheet.cards);
    reading(sheet, layout, options.match_case)
        .and_then(|reading| if is_understood { Ok(reading) } else { Err(ReadError::NotUnderstood(layout)) })
}

fn reading(sheet: Sheet, layout: Layout, match_case: Option<bool>) -> Result<Reading, ReadError> {
    let Sheet { cards, labels, skipped_lines } = sheet;
    if cards.len() > MAX_CARDS {
        return Err(ReadError::TooManyCards(cards.len()));
    }
    if let Some(card) = cards.iter().find(|card| card.len() > MAX_SYMBOLS_A_CARD) {
        return Err(ReadError::TooManySymbols { line: card[0].line, found: card.len() });
    }
    if let Some(cell) = cards.iter().flatten().find(|cell| cell.text.chars().nth(MAX_NAME).is_some()) {
        return Err(ReadError::NameTooLong { line: cell.line });
    }
    match usual_size(&cards) {
        0 => return Err(ReadError::Empty),
        1 => return Err(ReadError::LoneSymbols),
        _ => {}
    }
    let match_case = match_case.unwrap_or_else(|| agreement(&cards, true) > agreement(&cards, false));
    let places = cards.iter().map(|card| card.iter().map(|cell| (cell.line, cell.span.clone())).collect()).collect();
    Ok(Reading { deck: numbered(&cards, match_case), layout, labels, skipped_lines, match_case, places })
}
