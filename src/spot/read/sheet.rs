//! Cards as cells of text, on their way to being a deck, and how much sense they make.

use super::MAX_SYMBOLS_A_CARD;
use crate::spot::{Deck, deck::distinct};
use crate::text::split::Row;
use crate::text::{Names, commonest};

/// Shares are in thousandths.
pub const ALL: usize = 1000;
/// Enough cards to judge a reading by.
const JUDGED: usize = 30;

#[derive(Default)]
pub struct Sheet<'a> {
    pub cards: Vec<Row<'a>>,
    pub labels: bool,
    pub skipped_lines: Vec<usize>,
}

pub fn numbered(cards: &[Row], match_case: bool) -> Deck {
    let mut names = Names::new(match_case);
    let cards = cards.iter().map(|card| card.iter().map(|cell| names.number(&cell.text)).collect()).collect();
    Deck { symbols: names.into_list(), cards }
}

pub fn usual_size(cards: &[Row]) -> usize {
    commonest(cards.iter().map(Vec::len))
}

/// The share of the cards that have the usual size.
pub fn regularity(cards: &[Row]) -> usize {
    let size = usual_size(cards);
    ALL * cards.iter().filter(|card| card.len() == size).count() / cards.len().max(1)
}

/// Of the pairs among some different cards, the share that have exactly one symbol in common.
pub fn agreement(cards: &[Row], match_case: bool) -> usize {
    let spread = cards.iter().step_by(cards.len() / JUDGED + 1);
    let judged: Vec<Row> = spread.map(|card| card.iter().take(MAX_SYMBOLS_A_CARD + 2).cloned().collect()).collect();
    let mut deck = numbered(&judged, match_case);
    deck.cards.sort_unstable();
    deck.cards.dedup();
    // A misreading often puts a symbol on a card again and again, and then meets others by chance.
    let is_card: Vec<bool> = deck
        .cards
        .iter()
        .map(|card| 4 * distinct(card).len() >= 3 * card.len() - usize::from(card.len() == 3))
        .collect();
    let agree = |one: usize, other: usize| is_card[one] && is_card[other] && deck.shared(one, other).len() == 1;
    let count = deck.cards.len();
    let agreeing: usize = (0..count).map(|card| (0..card).filter(|&other| agree(card, other)).count()).sum();
    2 * ALL * agreeing / (count * count.saturating_sub(1)).max(1)
}

/// [`agreement`], with letter case taken whichever way gives more.
pub fn sense(cards: &[Row]) -> usize {
    if usual_size(cards) < 2 { 0 } else { agreement(cards, false).max(agreement(cards, true)) }
}
