//! Takes off what makes a list of cards read as prose: bullets, numbers, "and" and full stops.

use super::labels::narrow;
use crate::text::split::{Cell, Row};
use crate::text::{BULLETS, without_marker};

/// A few rows may be titles or slips.
fn most(cards: &[Row], holds: impl Fn(&Row) -> bool) -> bool {
    cards.len() > 1 && 3 * cards.iter().filter(|card| holds(card)).count() > 2 * cards.len()
}

/// True if the cards were numbered or had bullets. No card may be empty.
pub fn remove_markers(cards: &mut [Row], every_line: bool) -> bool {
    let is_bullet = |card: &Row| card.len() > 1 && BULLETS.contains(&&*card[0].text);
    if most(cards, is_bullet) {
        cards.iter_mut().filter(|card| is_bullet(card)).for_each(|card| drop(card.remove(0)));
        return true;
    }
    let marked = most(cards, |card| without_marker(&card[if every_line { card.len() - 1 } else { 0 }].text).is_some());
    for cell in cards
        .iter_mut()
        .filter(|_| marked)
        .flat_map(|card| card.iter_mut().take(if every_line { usize::MAX } else { 1 }))
    {
        if let Some(rest) = without_marker(&cell.text).map(String::from) {
            narrow(cell, rest);
        }
    }
    marked && !every_line
}

/// `cat, dog and key.` No card may be empty.
pub fn remove_endings(cards: &mut [Row]) {
    let stopped =
        |card: &Row| card[card.len() - 1].text.strip_suffix('.').filter(|rest| !rest.is_empty()).map(String::from);
    if most(cards, |card| stopped(card).is_some()) {
        for card in cards.iter_mut() {
            if let (Some(rest), Some(last)) = (stopped(card), card.last_mut()) {
                narrow(last, rest);
            }
        }
    }
    if most(cards, |card| last_two(card).is_some()) {
        for card in cards {
            if let (Some(parts), Some(last)) = (last_two(card), card.pop()) {
                card.extend(parts.into_iter().filter(|part| !part.is_empty()).map(|part| {
                    let mut cell = last.clone();
                    narrow(&mut cell, part);
                    cell
                }));
            }
        }
    }
}

fn last_two(card: &[Cell]) -> Option<[String; 2]> {
    let text = format!(" {}", card.last()?.text);
    text.rsplit_once(" and ").map(|(before, after)| [before.trim().into(), after.into()])
}

/// A row of one cell, such as `145` or a run of emoji, as a cell for each character.
pub fn characters(row: Row<'_>) -> Row<'_> {
    let joins =
        |c: char| matches!(c, '\u{300}'..='\u{36f}' | '\u{200d}' | '\u{20e3}' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}');
    let mut cells = Row::new();
    for Cell { text, span, line } in row {
        for (at, c) in text.char_indices() {
            let span = span.start + at..span.start + at + c.len_utf8();
            match cells.last_mut() {
                Some(last) if joins(c) || last.text.ends_with('\u{200d}') => {
                    last.text.to_mut().push(c);
                    last.span.end = span.end;
                }
                _ => cells.push(Cell { text: c.to_string().into(), span, line }),
            }
        }
    }
    cells
}
