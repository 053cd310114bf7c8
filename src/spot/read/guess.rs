//! Tries each layout that a text might have, and sees which makes sense.

use super::sheet::{ALL, regularity, sense, usual_size};
use super::{Layout, ReadOptions, brackets, matrix, outline};
use crate::spot::full_size;
use crate::text::split::Row;
use crate::text::{Separator, sample};

/// With fewer cards than this, one slip can spoil most of the pairs.
const FEW: usize = 5;
/// A rare layout is believed only if this share of its pairs agree.
const CONVINCING: usize = 700;

/// Whether `cards` could be meant as a deck, faulty or not.
pub fn is_plausible(cards: &[Row]) -> bool {
    let is_repeat = |card: &Row| card.iter().map(|cell| &cell.text).eq(cards[0].iter().map(|cell| &cell.text));
    2 * sense(cards) >= ALL || cards.len() < FEW && 2 * regularity(cards) > ALL || cards.iter().all(is_repeat)
}

pub fn layout(text: &str, options: ReadOptions) -> Layout {
    let head = sample(text);
    if matrix::find(head, options).is_some() && !brackets::open_the_text(text) {
        return Layout::Matrix;
    }
    let lines = Separator::ALL.into_iter().filter(|separator| separator.occurs_in(head)).map(Layout::Lines);
    let is_unspaced = head
        .trim_end()
        .lines()
        .last()
        .is_some_and(|line| !line.trim_end_matches([',', ';']).trim().contains([' ', ',', ';', '\t']));
    let usual = (brackets::occur_in(head).then_some(Layout::Json).into_iter())
        .chain(outline::occurs_in(head).then_some(Layout::Outline))
        .chain(lines)
        .chain([Layout::Stanzas])
        .chain(is_unspaced.then_some(Layout::Characters));
    // Lists and columns may run from the first line to the last, so they cannot be judged by the head.
    let cards = |layout: Layout| {
        let is_whole = matches!(layout, Layout::Json | Layout::Outline | Layout::Columns | Layout::Pairs);
        layout.sheet(if is_whole { text } else { head }, options).ok().map(|sheet| sheet.cards)
    };
    let scored = usual.rev().filter_map(|layout| {
        cards(layout).and_then(|cards| Some((score(layout, &cards, text)?, sense(&cards), is_overfull(&cards), layout)))
    });
    let (agreeing, has_too_many, best) = scored
        .max_by_key(|&(score, ..)| score)
        .map_or((0, false, Layout::Lines(Separator::Spaces)), |(_, sense, overfull, layout)| (sense, overfull, layout));
    // Broken brackets are better reported than read as parts of names.
    if brackets::open_the_text(text) && agreeing < ALL {
        return Layout::Json;
    }
    let is_better = |layout: &Layout| {
        cards(*layout)
            .is_some_and(|cards| cards.len() > 2 && usual_size(&cards) > 2 && sense(&cards) > agreeing.max(CONVINCING))
    };
    // A further column that hardly varies makes most rows of `card,symbol` agree.
    let pairs = (agreeing <= CONVINCING || has_too_many).then_some(Layout::Pairs);
    pairs.into_iter().chain((agreeing <= CONVINCING).then_some(Layout::Columns)).find(is_better).unwrap_or(best)
}

/// Whether there are more cards than a full deck has.
fn is_overfull(cards: &[Row]) -> bool {
    cards.len() > full_size(usual_size(cards))
}

/// How likely it is that `cards` are what `text` means. `None` if they are no cards at all.
fn score(layout: Layout, cards: &[Row], text: &str) -> Option<usize> {
    let (agreeing, regular) = (sense(cards), regularity(cards));
    let sign = match layout {
        _ if usual_size(cards) < 2 => return None,
        // Brackets round a title or after a name hold little of the text.
        Layout::Json if cards.len() < 2 || agreeing < CONVINCING && 3 * cards.len() < text.lines().count() => {
            return None;
        }
        Layout::Json => 600,
        Layout::Outline if cards.len() < 2 => return None,
        // Spaces occur in names as well as between them, so they are the weakest sign.
        Layout::Lines(Separator::Spaces) => 0,
        Layout::Stanzas if cards.len() == 1 => return Some(0),
        Layout::Stanzas | Layout::Outline => 250,
        // Any words share letters by chance, so they are read so only if they look like cards.
        Layout::Characters => {
            return (agreeing > CONVINCING || cards.len() > 1 && 2 * regular > ALL).then_some(1 + agreeing / 2);
        }
        _ => 500,
    };
    Some(agreeing + regular / 2 + sign)
}
