//! A form in which nothing is guessed, for decks whose names would mislead the reader.

use super::sheet::Sheet;
use super::{Layout, ReadError, ReadOptions, brackets, read};
use crate::spot::{Deck, Format};
use crate::text::Separator;
use crate::text::export::{Dialect, quoted_cell};
use crate::text::split::{Row, is_blank};

/// These open a deck in this form. They are part of the file format, and the same in every language.
const FIRST_LINE: &str = "# parlour-deck 1";
const FIRST_FIELD: &str = "{\"parlour-deck\": 1, \"cards\": ";

impl Deck {
    /// The deck as a file's contents, which [`read`] takes for the same deck whatever its names hold.
    pub fn export(&self, format: Format) -> String {
        self.export_in(format, Dialect::Commas)
    }

    pub(crate) fn export_in(&self, format: Format, dialect: Dialect) -> String {
        let plain = self.written(format, dialect);
        if read(&plain, ReadOptions::default()).is_ok_and(|reading| reading.deck.named_cards() == self.named_cards()) {
            return plain;
        }
        match format {
            Format::Json => format!("{FIRST_FIELD}{}}}\n", plain.trim_end()),
            Format::Csv if dialect == Dialect::Semicolons => {
                format!("{FIRST_LINE};\n{}\n", self.rows(quoted_cell, ";").join("\n"))
            }
            Format::Text | Format::Csv => format!("{FIRST_LINE}\n{}\n", self.rows(quoted_cell, ",").join("\n")),
        }
    }
}

/// The cards, if `text` is in this form.
pub fn sheet(text: &str) -> Option<Result<(Layout, Sheet<'_>), ReadError>> {
    let start = text.trim_start_matches(['\u{feff}', '"']);
    if start.starts_with(FIRST_FIELD) {
        return Some(brackets::read(text, None).map(|sheet| (Layout::Json, sheet)));
    }
    // A spreadsheet may have saved it again with its own separator.
    let after = start.strip_prefix(FIRST_LINE)?.trim_start_matches('"');
    let separator = Separator::ALL.into_iter().find(|separator| separator.starts(after)).unwrap_or(Separator::Comma);
    let mut cards: Vec<Row> = separator.splitter().rows(text).skip(1).filter(|row| !is_blank(row)).collect();
    cards.iter_mut().for_each(|card| card.retain(|cell| !cell.text.is_empty()));
    Some(Ok((Layout::Lines(separator), Sheet { cards, ..Sheet::default() })))
}
