//! Tells a card's label from its first symbol.

use super::sheet::{agreement, numbered};
use crate::key::count_by_key;
use crate::text::split::{Cell, Row};

/// Takes the labels off, if there are any or `wanted` says so. True if it did.
pub fn remove(cards: &mut [Row], wanted: Option<bool>) -> bool {
    let labelled = wanted != Some(false) && (remove_before_colon(cards) || remove_first_cells(cards, wanted.is_some()));
    if labelled && cards.iter().all(|card| is_bracketed(card)) {
        for cell in cards.iter_mut().flatten() {
            let inner = cell.text.trim_matches(|c| "[](){}'\" ".contains(c)).to_string();
            narrow(cell, inner);
        }
        cards.iter_mut().for_each(|card| card.retain(|cell| !cell.text.is_empty()));
    }
    labelled
}

fn is_bracketed(card: &[Cell]) -> bool {
    card.first()
        .zip(card.last())
        .is_some_and(|(first, last)| first.text.starts_with(['[', '(', '{']) && last.text.ends_with([']', ')', '}']))
}

/// Cuts a cell down to a part of its text.
pub fn narrow(cell: &mut Cell, part: String) {
    if let Some(start) = cell.text.rfind(&part).filter(|_| cell.text.len() == cell.span.len()) {
        cell.span = cell.span.start + start..cell.span.start + start + part.len();
    }
    cell.text = part.into();
}

/// `Card 1: anchor, apple`
fn remove_before_colon(cards: &mut [Row]) -> bool {
    let colon_at = |card: &Row| {
        let at = card.iter().take(3).position(|cell| cell.text.contains(':'))?;
        let (before, _) = card[at].text.split_once(':')?;
        let colons = card.iter().filter(|cell| cell.text.contains(':')).count();
        (colons == 1 && (at > 0 || !before.is_empty())).then_some(at)
    };
    let labelled = 10 * cards.iter().filter_map(colon_at).count() > 9 * cards.len();
    for card in cards.iter_mut().filter(|_| labelled) {
        if let Some(at) = colon_at(card) {
            let after =
                card[at].text.split_once(':').map_or("", |(_, after)| after).trim().trim_matches('"').to_string();
            card.drain(..at + usize::from(after.is_empty()));
            if !after.is_empty() {
                narrow(&mut card[0], after);
            }
        }
    }
    labelled
}

fn number_in(cell: &Cell) -> Option<usize> {
    cell.text.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok()
}

/// `1 anchor apple`, or `Card 1 anchor apple` split at spaces.
fn remove_first_cells(cards: &mut [Row], forced: bool) -> bool {
    let Some(first) = cards.first() else { return false };
    let is_word_and_number = |card: &Row| {
        card.len() > 2
            && card[0].text == first[0].text
            && number_in(&card[0]).is_none()
            && !card[1].text.starts_with(char::is_alphabetic)
            && number_in(&card[1]).is_some()
    };
    let width = if cards.len() > 1 && cards.iter().all(is_word_and_number) { 2 } else { 1 };
    let labelled = forced || are_labels(cards, width);
    if labelled {
        cards.iter_mut().for_each(|card| drop(card.drain(..width)));
    }
    labelled
}

fn are_labels(cards: &[Row], width: usize) -> bool {
    let deck = numbered(cards, true);
    let labels = || deck.cards.iter().map(|card| card[width - 1]);
    let as_label = count_by_key(deck.symbols.len(), labels());
    let as_symbol = count_by_key(deck.symbols.len(), deck.cards.iter().flat_map(|card| card[width..].iter().copied()));
    let nearly_all = |count: usize| 10 * count >= 9 * cards.len();
    if cards.len() < 2 || !nearly_all(as_label.iter().filter(|&&uses| uses > 0).count()) {
        return false;
    }
    let numbers: Option<Vec<usize>> = cards.iter().map(|card| number_in(&card[width - 1])).collect();
    let counts_up = numbers.as_ref().is_some_and(|numbers| {
        numbers.iter().enumerate().all(|(at, &number)| number.checked_sub(at) == Some(numbers[0]))
    });
    if !counts_up && cards.len() < deck.card_size() + usize::from(numbers.is_none()) * 2 {
        return false;
    }
    // Numbers may serve as labels and as symbols in one deck. Then the reading that obeys the rule wins.
    let unlabelled = || cards.iter().map(|card| card[width..].to_vec()).collect::<Vec<Row>>();
    nearly_all(labels().filter(|&label| as_symbol[label] == 0).count())
        || numbers.is_some() && agreement(&unlabelled(), false) > agreement(cards, false)
}
