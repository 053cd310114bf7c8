//! The cards that a sound deck lacks, with the reasoning behind each.

use super::art::Drawn;
use super::sheets::{Paper, Printing};
use crate::ui::markup::{counted, escape, quoted_list};
use crate::ui::platform::dom;
use crate::ui::prelude::*;
use crate::ui::widgets::pager::paged;
use parlour::spot::{Completion, Deck, MissingCard, Uniqueness};
use parlour::text::quoted;

/// Enough for every card of one symbol, in the largest deck.
const A_PAGE: usize = 48;

pub fn view(completion: Completion, adopt: impl Fn(&[Vec<String>]) + 'static) -> AnyView {
    let (cards, new_symbols, uniqueness) = match completion {
        Completion::Found { cards, .. } if cards.is_empty() => return nothing(),
        Completion::Found { cards, new_symbols, uniqueness } => (cards, new_symbols, uniqueness),
        Completion::Impossible(why) => {
            return panel("It cannot be completed", [paragraph(format!("{why} It can still be played as it is."))]);
        }
        _ => {
            return panel(
                "No completion found",
                [paragraph(
                    "So many cards are gone that the search reached its limit. There may still be a completion.",
                )],
            );
        }
    };
    let mut summary = String::from(match uniqueness {
        Uniqueness::Only => "This is the only way to complete the deck.",
        Uniqueness::OneOfSeveral => "This is one of several ways to complete the deck.",
        Uniqueness::Unsettled => {
            "These complete the deck. The search reached its limit before it could tell whether others would too."
        }
    });
    if !new_symbols.is_empty() {
        summary += &format!(
            " The deck also lacks {}, named here like {}: choose your own.",
            counted(new_symbols.len(), "symbol"),
            quoted_list(&new_symbols, 8)
        );
    }
    let drawn = Drawn::new(Deck::new(cards.iter().map(|card| &card.symbols)), 0);
    let (paper, printed, added) = (RwSignal::new(0), drawn.clone(), drawn.deck.named_cards());
    // The shop's cards are about this wide.
    dom::printable(move || {
        Printing { paper: Paper::ALL[paper.get()], width: 85, marks: true, bleed: false }.sheets(&printed)
    });
    let list = paged(cards.len(), A_PAGE, move |page| {
        drawing(
            "",
            format!(
                "<div class='missing' data-testid='missing'>{}</div>",
                page.map(|at| card(&drawn, at, &cards[at])).collect::<String>()
            ),
        )
    });
    panel(
        "The missing cards",
        [
            paragraph(summary),
            list,
            row([
                primary("Add them to the deck", move || adopt(&added)),
                button("Print them", dom::print),
                menu("Paper", &Paper::NAMES, paper),
            ]),
        ],
    )
}

fn card(drawn: &Drawn, at: usize, card: &MissingCard) -> String {
    let size = card.symbols.len();
    let first = quoted(card.clue.first().map_or("", String::as_str));
    let mut why = format!("{first} was on {}, and belongs on {size}.", counted(card.clue_cards, "card"));
    if let Some(second) = card.clue.get(1) {
        why += &format!(" It had never met {}.", quoted(second));
    }
    why += if card.forced {
        " No other choice of symbols meets every card exactly once."
    } else {
        " These symbols are one choice that meets every card exactly once."
    };
    format!(
        "<figure data-card='{}'>{}<figcaption><b>{}</b><p class='note'>{}</p></figcaption></figure>",
        at + 1,
        drawn.card(at, "Missing card", &[]),
        escape(&card.symbols.join(", ")),
        escape(&why)
    )
}
