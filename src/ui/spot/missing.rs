//! The cards that a sound deck lacks, with the reasoning behind each.

use super::art::{IllustratedDeck, Look};
use super::card::{SpotCard, can_be_drawn};
use super::{paper::Printing, saving::SavePdf, sheets::Sheets};
use crate::spot::{Completion, Deck, MissingCard, Uniqueness};
use crate::ui::platform::dom;
use crate::ui::settings::{Choice, spot::Paper};
use crate::ui::visit::use_setting;
use crate::ui::widgets::{Pager, Panel, Printable, Select};
use crate::ui::words::{Worded, list, quoted, series, t};
use leptos::prelude::*;

/// Enough for every card of one symbol, in the largest deck.
const A_PAGE: usize = 48;
/// The shop's cards are about this wide.
const WIDTH_MM: i32 = 85;

#[component]
pub fn MissingCards(
    /// What the search for them found.
    completion: Completion,
    /// Hears the cards to add to the deck, as their symbols' names.
    #[prop(into)]
    on_add: Callback<Vec<Vec<String>>>,
) -> impl IntoView {
    let (title, text) = match completion {
        Completion::Found { cards, .. } if cards.is_empty() => return ().into_any(),
        Completion::Found { cards, new_symbols, uniqueness } => {
            return view! { <FoundCards cards new_symbols uniqueness on_add /> }.into_any();
        }
        Completion::Impossible(why) => {
            (t!("completion-impossible-title"), t!("completion-impossible", why = why.words()))
        }
        Completion::NotFound => (t!("completion-not-found-title"), t!("completion-not-found")),
    };
    view! {
        <Panel title>
            <p>{text}</p>
        </Panel>
    }
    .into_any()
}

#[component]
fn FoundCards(
    cards: Vec<MissingCard>,
    /// Names made up for symbols that the deck lacks altogether.
    new_symbols: Vec<String>,
    uniqueness: Uniqueness,
    on_add: Callback<Vec<Vec<String>>>,
) -> impl IntoView {
    let summary = match uniqueness {
        Uniqueness::Only => t!("completion-only"),
        Uniqueness::OneOfSeveral => t!("completion-several"),
        Uniqueness::Unsettled => t!("completion-unsettled"),
    };
    let lacking = (!new_symbols.is_empty()).then(|| {
        t!(
            "completion-new-symbols",
            count = new_symbols.len(),
            names = list(new_symbols.iter().take(8).map(|name| quoted(name)))
        )
    });
    let art = StoredValue::new(IllustratedDeck::new(
        Deck::new(cards.iter().map(|card| &card.symbols)),
        Look::PicturesOrWords,
        0,
    ));
    let (count, cards) = (cards.len(), StoredValue::new(cards));
    let figure = move |index: usize| {
        let card = cards.read_value()[index].clone();
        view! {
            <figure data-card=index + 1>
                <SpotCard art=art.get_value() card=index title=t!("missing-card") />
                <figcaption>
                    <b>{series(card.symbols.clone())}</b>
                    <p class="note">{deduction(&card)}</p>
                </figcaption>
            </figure>
        }
    };
    let paper = use_setting::<Paper>();
    let printing = move || Printing {
        paper: paper.get(),
        width: WIDTH_MM,
        marks: true,
        bleed: false,
        backs: false,
        rules: false,
        name: String::new(),
    };
    let is_ready = move || can_be_drawn(&art.read_value());
    view! {
        <Panel title=t!("missing-title")>
            <p>{summary} " " {lacking}</p>
            <Pager count per_page=A_PAGE let:page>
                <div class="missing" data-testid="missing">
                    {page.map(figure).collect_view()}
                </div>
            </Pager>
            <div class="row">
                <button class="primary" on:click=move |_| on_add.run(art.get_value().deck.named_cards())>
                    {t!("missing-add")}
                </button>
                <button disabled=move || !is_ready() on:click=|_| dom::print()>
                    {t!("missing-print")}
                </button>
                <SavePdf printing is_ready />
                <Select
                    label=Paper::label()
                    options=Paper::options()
                    chosen=move || paper.get()
                    on_choose=move |chosen: Paper| paper.set(chosen)
                />
            </div>
        </Panel>
        <Printable>
            <Sheets art=art.get_value() printing=printing() />
        </Printable>
    }
}

fn deduction(card: &MissingCard) -> String {
    let clue = |index: usize| card.clue.get(index).map(|name| quoted(name));
    let sentences = [
        clue(0).map(|name| t!("missing-short", symbol = name, cards = card.clue_cards, full = card.symbols.len())),
        clue(1).map(|name| t!("missing-unmet", symbol = name)),
        Some(if card.forced { t!("missing-forced") } else { t!("missing-one-choice") }),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
