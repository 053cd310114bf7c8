//! Reads a deck from text in whatever shape it comes, by trying each and seeing which makes sense.

mod edit;
mod error;
mod json;
mod labels;
mod matrix;
mod prose;
mod titles;

pub use error::{Expected, ReadError};

use super::Deck;
use crate::text::split::{Row, Splitter, is_blank, is_rule};
use crate::text::{Names, Separator, sample};
use std::{fmt, ops::Range};

/// The longest text that is read: 2 MB.
pub const MAX_BYTES: usize = 2 << 20;
/// The most cards in a deck.
pub const MAX_CARDS: usize = 2000;
/// The most symbols on a card.
pub const MAX_SYMBOLS_A_CARD: usize = 64;

/// How a text sets out its cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// A card a line.
    Lines(Separator),
    /// A symbol a line, with blank lines between cards.
    Stanzas,
    /// An array for each card.
    Json,
    /// A row for each card, with a mark in the column of each of its symbols.
    Matrix,
    /// A card a line, and a character a symbol.
    Characters,
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lines(separator) => write!(f, "a card a line, separated by {}", separator.name()),
            Self::Stanzas => f.write_str("a symbol a line"),
            Self::Json => f.write_str("JSON"),
            Self::Matrix => f.write_str("an incidence matrix"),
            Self::Characters => f.write_str("a card a line, and a character a symbol"),
        }
    }
}

/// Choices that overrule the reader's guesses. `None` leaves one to the reader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// How the cards are set out.
    pub layout: Option<Layout>,
    /// Whether each card starts with a label or number.
    pub labels: Option<bool>,
    /// How many lines at the top are not cards.
    pub skip_lines: Option<usize>,
    /// Whether `A` and `a` are different symbols.
    pub match_case: Option<bool>,
}

/// A deck, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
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

/// Cards as cells of text, on their way to being a deck.
struct Sheet<'a> {
    cards: Vec<Row<'a>>,
    labels: bool,
    skipped_lines: Vec<usize>,
}

/// Reads a deck. See [`crate::text::decode`] for getting text from a file.
pub fn read(text: &str, options: ReadOptions) -> Result<Reading, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLong);
    }
    let layout = options.layout.unwrap_or_else(|| guess_layout(text, options));
    let Sheet { cards, labels, skipped_lines } = sheet(text, layout, options)?;
    if cards.len() > MAX_CARDS {
        return Err(ReadError::TooManyCards(cards.len()));
    }
    if let Some(card) = cards.iter().find(|card| card.len() > MAX_SYMBOLS_A_CARD) {
        return Err(ReadError::TooManySymbols { line: card[0].line, found: card.len() });
    }
    let match_case = options.match_case.unwrap_or_else(|| agreement(&cards, true) > agreement(&cards, false));
    let deck = numbered(&cards, match_case);
    match deck.card_size() {
        0 => Err(ReadError::Empty),
        1 => Err(ReadError::LoneSymbols),
        _ => {
            let places =
                cards.iter().map(|card| card.iter().map(|cell| (cell.line, cell.span.clone())).collect()).collect();
            Ok(Reading { deck, layout, labels, skipped_lines, match_case, places })
        }
    }
}

fn numbered(cards: &[Row], match_case: bool) -> Deck {
    let mut names = Names::new(match_case);
    let cards = cards.iter().map(|card| card.iter().map(|cell| names.number(&cell.text)).collect()).collect();
    Deck { symbols: names.into_list(), cards }
}

/// Of the pairs among some thirty cards, how many in a thousand share exactly one symbol.
fn agreement(cards: &[Row], match_case: bool) -> usize {
    let spread = cards.iter().step_by(cards.len() / 30 + 1);
    let deck = numbered(
        &spread.map(|card| card.iter().take(MAX_SYMBOLS_A_CARD + 2).cloned().collect()).collect::<Vec<Row>>(),
        match_case,
    );
    let count = deck.cards.len();
    let agreeing: usize =
        (0..count).map(|card| (0..card).filter(|&other| deck.shared(card, other).len() == 1).count()).sum();
    2000 * agreeing / (count * count.saturating_sub(1)).max(1)
}

fn guess_layout(text: &str, options: ReadOptions) -> Layout {
    if json::is_likely(text) {
        return Layout::Json;
    }
    let text = sample(text);
    if matrix::find(text, options).is_some() {
        return Layout::Matrix;
    }
    let score = |layout: Layout| {
        let cards = sheet(text, layout, options).ok()?.cards;
        let size = crate::text::commonest(cards.iter().map(Vec::len));
        let regular = 500 * cards.iter().filter(|card| card.len() == size).count() / cards.len().max(1);
        // Spaces occur in names as well as between them, so they are the weakest sign.
        let sign = match layout {
            Layout::Lines(Separator::Spaces) => 0,
            Layout::Stanzas if cards.len() == 1 => return (size > 1).then_some(0),
            Layout::Stanzas => 250,
            // Any words share letters by chance, so only a deck that nearly obeys the rule is read so.
            Layout::Characters => return (size > 1 && agreement(&cards, true) > 700).then_some(1),
            _ => 500,
        };
        (size > 1).then(|| agreement(&cards, false).max(agreement(&cards, true)) + regular + sign)
    };
    let lines = Separator::ALL.into_iter().filter(|separator| separator.occurs_in(text)).map(Layout::Lines);
    let unspaced = text
        .lines()
        .last()
        .is_some_and(|line| !line.trim().contains([' ', ',', ';', '\t']))
        .then_some(Layout::Characters);
    let scored =
        lines.chain([Layout::Stanzas]).chain(unspaced).rev().filter_map(|layout| Some((score(layout)?, layout)));
    scored.max_by_key(|(score, _)| *score).map_or(Layout::Lines(Separator::Spaces), |(_, layout)| layout)
}

/// The rows below the lines that the user has asked to skip.
fn rows(text: &str, splitter: Splitter, options: ReadOptions) -> impl Iterator<Item = Row<'_>> {
    splitter.rows(text).filter(move |row| row[0].line > options.skip_lines.unwrap_or(0))
}

fn sheet(text: &str, layout: Layout, options: ReadOptions) -> Result<Sheet<'_>, ReadError> {
    let mut cards: Vec<Row> = match layout {
        Layout::Matrix => return matrix::read(matrix::find(text, options).ok_or(ReadError::NotAMatrix)?, options),
        Layout::Json => json::cards(text, options.skip_lines)?,
        Layout::Stanzas => stanzas(text, options),
        Layout::Characters => rows(text, Separator::Spaces.splitter(), options).map(prose::characters).collect(),
        Layout::Lines(Separator::Spaces) => rows(text, Splitter { marks: ",;", spaces: true }, options).collect(),
        Layout::Lines(separator) => rows(text, separator.splitter(), options).collect(),
    };
    if layout == Layout::Json && matrix::is_matrix(&cards) {
        return matrix::read(cards, options);
    }
    cards.retain_mut(|card| {
        card.retain(|cell| !cell.text.is_empty());
        !card.is_empty() && !is_rule(card)
    });
    let is_typed = matches!(layout, Layout::Lines(_) | Layout::Stanzas);
    let marked =
        is_typed && options.labels != Some(false) && prose::remove_markers(&mut cards, layout == Layout::Stanzas);
    if matches!(layout, Layout::Lines(_)) {
        prose::remove_endings(&mut cards);
    }
    let mut skipped_lines: Vec<usize> = (1..=options.skip_lines.unwrap_or(0).min(text.len())).collect();
    if options.skip_lines.is_none() && layout != Layout::Json {
        skipped_lines = titles::remove(&mut cards, layout == Layout::Stanzas);
    }
    let labels = marked || labels::remove(&mut cards, options.labels);
    cards.retain(|card| !card.is_empty());
    Ok(Sheet { cards, labels, skipped_lines })
}

fn stanzas(text: &str, options: ReadOptions) -> Vec<Row<'_>> {
    let mut cards = vec![Row::new()];
    // A spreadsheet pads each line with separators; a name may hold one too.
    let whole_lines = rows(text, Splitter { marks: "", spaces: false }, options);
    for mut line in whole_lines {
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
