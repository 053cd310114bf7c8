//! The five-card trick's pages.

mod clock;
mod convention;
mod crib;
pub mod decode;
pub mod how;
pub mod kleber;
mod picker;
pub mod practice;
mod reasoning;
mod showing;
pub mod stage;

use crate::ui::prelude::*;
use crate::ui::widgets::playing_card::cards_with_gaps;
use parlour::cards::Card;

/// Cards, or their numbers, as an address or a text field holds them.
fn codes(cards: &[impl ToString], separator: &str) -> String {
    cards.iter().map(ToString::to_string).collect::<Vec<_>>().join(separator)
}

fn spoken(cards: &[Card]) -> String {
    cards.iter().map(|card| card.name()).collect::<Vec<_>>().join(", ")
}

/// The four cards shown, with gaps for those still to come.
fn shown_row(shown: impl Fn() -> Vec<Card> + Send + 'static) -> AnyView {
    let markup: Box<dyn Fn() -> String + Send> = Box::new(move || cards_with_gaps(&shown(), 4));
    view! { <div class="hand" data-testid="shown" inner_html=markup></div> }.into_any()
}

/// Adds a card to at most `most` picked ones, or takes it out if it is there.
fn toggle_pick(picked: &mut Vec<Card>, card: Card, most: usize) {
    if picked.contains(&card) {
        picked.retain(|&other| other != card);
    } else if picked.len() < most {
        picked.push(card);
    }
}
