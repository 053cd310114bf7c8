//! A deck that a pupil builds to the checker's `rule`, as a hand-in.

use super::hand_in::{Marked, Outcome};
use super::query::{Address, Query};
use super::routes::{Page, SpotPage};
use super::settings::Param;
use super::settings::spot::{DeckText, Labels, Rule};
use super::words::t;
use crate::spot::{Deck, check, full_size};
use crate::text::{Separator, export::csv_cell};

pub fn hand_in(deck: &Deck, rule: Rule) -> Address {
    let query = Query::default()
        .with(Rule::NAME, &rule.encode())
        .with(Labels::NAME, &Labels(Some(false)).encode())
        .with(DeckText::NAME, &deck.rows(csv_cell, ",").join("\n"));
    Address { query, ..Address::of(Page::Spot(SpotPage::Check)) }
}

/// Replays a hand-in.
pub fn mark(query: &Query) -> Result<Marked, String> {
    let Rule(size) = Rule::of(query)?.ok_or_else(|| t!("marking-no-rule"))?;
    let rows = Separator::Comma.splitter().rows(query.get(DeckText::NAME).unwrap_or_default());
    let deck = Deck::new(rows.take(full_size(size) + 1).map(|row| row.into_iter().map(|cell| cell.text)));
    let is_full =
        deck.cards().len() == full_size(size) && deck.breach(size).is_none() && check(&deck).findings.is_empty();
    let outcome = if is_full { Outcome::Built { cards: deck.cards().len() } } else { Outcome::NotBuilt };
    Ok(Marked { task: t!("task-deck", size = size), outcome })
}
