//! The ways that a text can set out its cards, and the cards that each way finds.

use super::sheet::{Sheet, sense, usual_size};
use super::{ReadError, ReadOptions, brackets, grid, labels, matrix, outline, prose, titles};
use crate::text::Separator;
use crate::text::split::{Row, Splitter, is_blank, is_rule};
use std::fmt;

const WHOLE_LINES: Splitter = Splitter { marks: "", spaces: false };

/// How a text sets out its cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Layout {
    /// A card a line.
    Lines(Separator),
    /// A symbol a line, with blank lines between cards.
    Stanzas,
    /// A list in brackets for each card, as in JSON or as any program prints it.
    Json,
    /// A row for each card, with a mark in the column of each of its symbols, or the other way round.
    Matrix,
    /// A card a line, and a character a symbol.
    Characters,
    /// A card in each column.
    Columns,
    /// A row for each symbol of each card, as in `3,ant`.
    Pairs,
    /// YAML's indented lists.
    Outline,
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lines(separator) => write!(f, "a card a line, separated by {}", separator.name()),
            Self::Stanzas => f.write_str("a symbol a line"),
            Self::Json => f.write_str("JSON"),
            Self::Matrix => f.write_str("an incidence matrix"),
            Self::Characters => f.write_str("a card a line, and a character a symbol"),
            Self::Columns => f.write_str("a card a column"),
            Self::Pairs => f.write_str("rows of a card and a symbol"),
            Self::Outline => f.write_str("YAML"),
        }
    }
}

impl Layout {
    pub(super) fn sheet(self, text: &str, options: ReadOptions) -> Result<Sheet<'_>, ReadError> {
        let of_rows = |rows| Sheet { cards: rows, ..Sheet::default() };
        let sheet = match self {
            Self::Matrix => return matrix::read(matrix::find(text, options).ok_or(ReadError::NotAMatrix)?, options),
            Self::Json => brackets::read(text, options.skip_lines)?,
            Self::Outline => outline::read(text, options.rows(text, WHOLE_LINES)),
            Self::Stanzas => of_rows(stanzas(text, options)),
            Self::Characters => {
                of_rows(options.rows(text, splitter(Separator::Spaces)).map(prose::characters).collect())
            }
            Self::Lines(separator) => return Ok(lines(text, separator, options)),
            Self::Columns => return Ok(likeliest_grid(text, options, |rows| self.tidied(columns(rows), options))),
            Self::Pairs => return Ok(likeliest_grid(text, options, grid::gathered)),
        };
        if matches!(self, Self::Json | Self::Outline) && matrix::is_matrix(&sheet.cards) {
            return matrix::read(sheet.cards, options);
        }
        Ok(self.tidied(sheet, options))
    }

    /// `sheet` without empty cells, rules, bullets, titles and labels.
    fn tidied(self, sheet: Sheet<'_>, options: ReadOptions) -> Sheet<'_> {
        let Sheet { mut cards, mut skipped_lines, .. } = sheet;
        cards.retain_mut(|card| {
            card.retain(|cell| !cell.text.is_empty());
            !card.is_empty() && !is_rule(card)
        });
        let is_typed = matches!(self, Self::Lines(_) | Self::Stanzas);
        let marked =
            is_typed && options.labels != Some(false) && prose::remove_markers(&mut cards, self == Self::Stanzas);
        if matches!(self, Self::Lines(_)) {
            prose::remove_endings(&mut cards);
        }
        if options.skip_lines.is_none() && !matches!(self, Self::Json | Self::Outline) {
            let titles = titles::remove(&mut cards, self == Self::Stanzas);
            // A column of row headings is on every line.
            skipped_lines.extend(titles.into_iter().filter(|_| self != Self::Columns));
        }
        let labels = marked || labels::remove(&mut cards, options.labels);
        cards.retain(|card| !card.is_empty());
        Sheet { cards, labels, skipped_lines }
    }
}

fn splitter(separator: Separator) -> Splitter {
    if separator == Separator::Spaces { Splitter { marks: ",;", spaces: true } } else { separator.splitter() }
}

fn filled_rows(text: &str, separator: Separator, options: ReadOptions) -> Vec<Row<'_>> {
    options.rows(text, splitter(separator)).filter(|row| !is_blank(row) && !is_rule(row)).collect()
}

fn lines(text: &str, separator: Separator, options: ReadOptions) -> Sheet<'_> {
    let tidied = |cards| Layout::Lines(separator).tidied(Sheet { cards, ..Sheet::default() }, options);
    let mut rows = filled_rows(text, separator, options);
    rows.iter_mut().for_each(|row| row.retain(|cell| !cell.text.is_empty()));
    // A sheet of one column has each card in quotation marks.
    let most_cells = if separator == Separator::Spaces { 1 } else { 2 };
    let split = (usual_size(&rows) <= most_cells).then(|| tidied(grid::with_cells_split(text, &rows)));
    let whole = tidied(rows);
    // With no label before it, one cell that holds a list is just another separator's reading.
    split
        .filter(|split| {
            (split.labels || matches!(separator, Separator::Bar | Separator::Spaces))
                && sense(&split.cards) > sense(&whole.cards)
        })
        .unwrap_or(whole)
}

fn columns(mut rows: Vec<Row<'_>>) -> Sheet<'_> {
    let skipped_lines = grid::remove_titles(&mut rows);
    Sheet { cards: grid::columns(rows), labels: false, skipped_lines }
}

/// What `read` makes of the rows, under whichever separator gives the most sense.
fn likeliest_grid<'a>(text: &'a str, options: ReadOptions, read: impl Fn(Vec<Row<'a>>) -> Sheet<'a>) -> Sheet<'a> {
    let separators = Separator::ALL.into_iter().rev().filter(|separator| separator.occurs_in(text));
    let sheets = separators.map(|separator| read(filled_rows(text, separator, options)));
    sheets.max_by_key(|sheet| sense(&sheet.cards)).unwrap_or_default()
}

fn stanzas(text: &str, options: ReadOptions) -> Vec<Row<'_>> {
    let mut cards = vec![Row::new()];
    // A spreadsheet pads each line with separators; a name may hold one too.
    for mut line in options.rows(text, WHOLE_LINES) {
        let start = line[0].span.start;
        let source = &text[line[0].span.clone()];
        let mut cells = Splitter { marks: ",;\t", spaces: false }.rows(source).next().unwrap_or_default();
        cells.retain(|cell| !cell.text.is_empty());
        if let [only] = &cells[..] {
            (line[0].text, line[0].span) = (only.text.clone(), start + only.span.start..start + only.span.end);
        }
        match cards.last_mut() {
            Some(card) if !is_blank(&cells) && !is_rule(&line) => card.append(&mut line),
            _ => cards.push(Row::new()),
        }
    }
    cards
}
