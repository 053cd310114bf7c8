//! Tells titles, headers and comments from cards: a card's symbols turn up on other cards.

use super::sheet::numbered;
use crate::key::count_by_key;
use crate::text::{commonest, split::Row};

const HEADING_WORDS: [&str; 10] =
    ["card", "cards", "symbol", "symbols", "deck", "id", "carte", "karte", "total", "sep"];

fn is_heading(word: &str) -> bool {
    HEADING_WORDS.iter().any(|heading| heading.eq_ignore_ascii_case(word))
}

fn has_heading_word(row: &Row) -> bool {
    row.iter().any(|cell| cell.text.split(|c: char| !c.is_alphabetic()).any(is_heading))
}

/// Takes out the rows that are not cards, and gives their lines.
pub fn remove(rows: &mut Vec<Row>, stanzas: bool) -> Vec<usize> {
    let deck = numbered(rows, false);
    let uses = count_by_key(deck.symbols.len(), deck.cards.iter().flatten().copied());
    let familiar = |row: usize| deck.cards[row].iter().filter(|&&symbol| uses[symbol] > 1).count();
    let size = commonest(rows.iter().map(Vec::len));
    let is_connected =
        rows.len() > 3 && 2 * (0..rows.len()).filter(|&row| 2 * familiar(row) >= size).count() > rows.len();
    let is_strange = |row: usize| 2 * familiar(row) < rows[row].len();
    let is_title = |row: usize| {
        let (width, first) = (rows[row].len(), &rows[row][0].text);
        // A header may number its columns, and a title count the cards, with numbers that are symbols too.
        let named =
            is_heading(first) && uses[deck.cards[row][0]] == 1 || has_heading_word(&rows[row]) && width <= size / 2;
        let foreign = width != size && is_strange(row) || familiar(row) == 0;
        // `Card 1: sun` hides its first symbol until the labels are taken off.
        let is_labelled =
            |row: usize| rows[row].len() == size && rows[row].iter().take(2).any(|cell| cell.text.contains(':'));
        !(is_labelled(row) && is_labelled(row + 1))
            && (named || foreign && (is_connected || has_heading_word(&rows[row])))
    };
    let titles = (0..rows.len().saturating_sub(1).min(20)).take_while(|&row| is_title(row)).count();
    let is_aside = |row: usize| {
        let first = &rows[row][0].text;
        let is_footer =
            row + 1 == rows.len() && rows[row].len() != size && is_connected && has_heading_word(&rows[row]);
        (first.starts_with('#') && !first[1..].starts_with(char::is_alphanumeric)
            || first.starts_with("//")
            || is_footer)
            && (is_strange(row) || rows[row].len() != size)
    };
    let skipped: Vec<bool> = (0..rows.len()).map(|row| row < titles || is_aside(row)).collect();
    let mut lines: Vec<usize> =
        (0..rows.len()).filter(|&row| skipped[row]).flat_map(|row| rows[row].iter().map(|cell| cell.line)).collect();
    // In stanzas a title may stand directly over the first card.
    if stanzas && is_connected && titles < rows.len() {
        let extra = rows[titles].len().saturating_sub(size);
        if deck.cards[titles][..extra].iter().all(|&symbol| uses[symbol] == 1) {
            lines.extend(rows[titles].drain(..extra).map(|cell| cell.line));
        }
    }
    let mut skipped = skipped.into_iter();
    rows.retain(|_| skipped.next() == Some(false));
    lines.dedup();
    lines
}
