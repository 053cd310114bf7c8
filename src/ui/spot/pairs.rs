//! `/spot`: the symbol that two cards share, and the card that two symbols share.

use super::art::{IllustratedDeck, Look};
use super::card::{Pictures, SpotCard, SymbolTile};
use super::reading::{AS_EXPORTED, ReadingSettings};
use super::{gallery::Gallery, model::Picks};
use crate::jobs::{CheckDeck, Study, StudyDeck};
use crate::spot::{Completion, Deck, ReadError, complete};
use crate::ui::keeping::{attachments, draft, once_loaded};
use crate::ui::memo::Memo;
use crate::ui::parameters::Scope;
use crate::ui::parts::{Group, PartName};
use crate::ui::query::Query;
use crate::ui::settings::spot::{DeckText, Pair, Pick};
use crate::ui::settings::{
    Param,
    common::{Kept, Seed},
};
use crate::ui::visit::{use_note, use_setting, use_visit};
use crate::ui::widgets::{Intro, Part, Segmented, SettingButtons, Work, WorkStatus};
use crate::ui::words::{Worded, list, number, t};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum WhoseDeck {
    BuiltIn,
    Yours,
}

/// A deck, with the cards that it lacks.
#[derive(Clone, PartialEq)]
struct DeckOnShow {
    art: IllustratedDeck,
    /// Nothing while answers are held back.
    completion: Option<Arc<Completion>>,
}

#[component]
pub fn PairsPage() -> impl IntoView {
    let (visit, work) = (use_visit(), Work::new());
    let options = ReadingSettings::new().options();
    let place = visit.params.query().only([DeckText::NAME, Kept::NAME]);
    // The checker has said what is wrong with the user's own text, and need not be echoed here.
    let is_own = place == draft::load(DeckText::PARAMETER).only([DeckText::NAME, Kept::NAME]);
    let (is_ready, own) = (RwSignal::new(place == Query::default()), StoredValue::new(None));
    let take = move |study: Result<Study, ReadError>| {
        match study {
            Ok(study) => own.set_value(Some(study).filter(|study| study.deck != Deck::classic())),
            Err(_) if is_own => {}
            Err(cause) => visit.refusals.add::<DeckText>(cause.words()),
        }
        is_ready.set(true);
    };
    once_loaded(attachments::text_of(DeckText::PARAMETER, place.clone()), move |loaded| {
        match loaded {
            Ok(Some(text)) if !text.is_empty() => {
                return work.run(StudyDeck(CheckDeck { text: text.into(), options }), take);
            }
            Ok(None) if place != Query::default() => visit.refusals.add::<Kept>(t!("source-not-kept")),
            Err(error) => visit.refusals.add::<Kept>(error.words()),
            Ok(_) => {}
        }
        is_ready.maybe_update(|is_ready| !std::mem::replace(is_ready, true));
    });
    view! {
        <Intro text=t!("pairs-lead") />
        <WorkStatus work label=t!("check-working") />
        <Show when=move || is_ready.get()>
            <Pairs own=own.get_value() />
        </Show>
        <Part name=PartName::Why>
            <p class="note">{t!("classic-note")}</p>
        </Part>
    }
}

#[component]
fn Pairs(
    /// The link's deck, which is the checker's.
    own: Option<Study>,
) -> impl IntoView {
    let visit = use_visit();
    let (pick, seed) = (use_setting::<Pick>(), visit.params.read().map_or(0, |Seed(seed)| seed));
    let (has_own, csv) = (own.is_some(), own.as_ref().map(|own| own.csv.clone()).unwrap_or_default());
    let whose = use_note("whose", || if has_own { WhoseDeck::Yours } else { WhoseDeck::BuiltIn });
    let shown = Memo::new(move |_| {
        let (deck, completion, look) = match own.clone().filter(|_| whose.get() == WhoseDeck::Yours) {
            Some(own) => (own.deck, own.completion, Look::PicturesOrWords),
            None => (Deck::classic(), complete(&Deck::classic()), Look::BuiltIn),
        };
        DeckOnShow {
            art: IllustratedDeck::new(deck, look, seed),
            completion: (!visit.parts.hides(Group::Answers)).then(|| Arc::new(completion)),
        }
    });
    Effect::new(move || match whose.get() {
        WhoseDeck::Yours => {
            visit.sharing.attach(Query::parse(AS_EXPORTED).with(DeckText::NAME, &csv));
            visit.sharing.withhold(Vec::new());
        }
        WhoseDeck::BuiltIn => visit.sharing.withhold(Scope::CheckedDeck.names().collect()),
    });
    // The link's pair is for the deck and the kind of pick that the page opens with.
    let linked_pair = StoredValue::new(Some(visit.params.read::<Pair>()));
    let table = move || {
        let pair = linked_pair.write_value().take().unwrap_or_else(|| {
            visit.params.erase::<Pair>();
            None
        });
        view! { <PairTable shown=shown.get() pick=pick.get() pair /> }
    };
    view! {
        <Part name=PartName::Switches class="row">
            <SettingButtons setting=pick />
            <Show when=move || has_own>
                <Segmented
                    label=t!("pairs-deck")
                    options=vec![(WhoseDeck::BuiltIn, t!("pairs-built-in")), (WhoseDeck::Yours, t!("pairs-yours"))]
                    chosen=whose
                    on_choose=move |chosen: WhoseDeck| whose.set(chosen)
                />
            </Show>
        </Part>
        <Pictures />
        {table}
    }
}

#[component]
fn PairTable(
    shown: DeckOnShow,
    pick: Pick,
    /// The two to start with, if the link names them.
    pair: Option<Pair>,
) -> impl IntoView {
    let visit = use_visit();
    let art = shown.art.clone();
    let count = if pick == Pick::Cards { art.deck.cards().len() } else { art.deck.symbols().len() };
    let picks = use_note("picks", || match pair {
        Some(Pair([one, other])) if one != other && one.max(other) < count => Picks::Two(one, other),
        Some(_) => {
            visit.refusals.add::<Pair>(t!("pairs-out-of-range", count = count));
            Picks::first(count)
        }
        None => Picks::first(count),
    });
    let choose = move |index: usize| {
        picks.set(picks.get().after(index));
        if let Picks::Two(one, other) = picks.get() {
            visit.params.write(&Pair([one, other]));
        }
    };
    let stored = StoredValue::new(shown);
    let figure = move || match pick {
        Pick::Cards => view! { <TwoCards art=stored.get_value().art picks=picks.get() /> }.into_any(),
        Pick::Symbols => view! { <TwoSymbols shown=stored.get_value() symbols=picks.get().to_vec() /> }.into_any(),
    };
    view! {
        <div class="beside">
            <Part name=PartName::Cards class="felt stack pinned">
                <div class="pair" data-figure=t!("figure-pair")>
                    {figure}
                </div>
                <p class="verdict" role="status">
                    {move || outcome(&stored.read_value(), pick, picks.get())}
                </p>
            </Part>
            <Part name=PartName::Gallery>
                <Gallery art of=pick lit=move || picks.get().to_vec() on_pick=choose />
            </Part>
        </div>
    }
}

#[component]
fn TwoCards(art: IllustratedDeck, picks: Picks) -> impl IntoView {
    let lit = if let Picks::Two(one, other) = picks { art.deck.shared(one, other) } else { Vec::new() };
    [0, 1].map(|place| match picks.to_vec().get(place) {
        Some(&card) => view! { <SpotCard art=art.clone() card lit=lit.clone() /> }.into_any(),
        None => view! { <div class="place"></div> }.into_any(),
    })
}

#[component]
fn TwoSymbols(shown: DeckOnShow, symbols: Vec<usize>) -> impl IntoView {
    let art = &shown.art;
    let holders = if symbols.len() == 2 { art.deck.holding(&symbols) } else { Vec::new() };
    let card = |card: usize| view! { <SpotCard art=art.clone() card lit=symbols.clone() /> }.into_any();
    let beside = match (&holders[..], missing_card(&shown, &symbols)) {
        (&[one, other, ..], _) => return [card(one), card(other)],
        (&[only], _) => card(only),
        ([], Some((art, lit))) => view! {
            <div class="absent">
                <SpotCard art card=0 title=t!("missing-card") lit />
            </div>
        }
        .into_any(),
        ([], None) => view! { <div class="place"></div> }.into_any(),
    };
    let tiles = symbols.iter().map(|&symbol| view! { <SymbolTile art=art.clone() symbol /> }).collect_view();
    [view! { <div class="two-symbols">{tiles}</div> }.into_any(), beside]
}

/// The card that would hold two symbols which none does, as a deck of its own, and where they are on it.
fn missing_card(
    DeckOnShow { art, completion }: &DeckOnShow,
    symbols: &[usize],
) -> Option<(IllustratedDeck, Vec<usize>)> {
    if symbols.len() < 2 || !art.deck.holding(symbols).is_empty() {
        return None;
    }
    let names = art.deck.names(symbols);
    let card = &completion.as_ref()?.card_holding(&names)?.symbols;
    let lit = (0..card.len()).filter(|&place| names.contains(&card[place])).collect();
    Some((IllustratedDeck::new(Deck::new([card]), art.look.clone(), art.seed), lit))
}

fn outcome(shown: &DeckOnShow, pick: Pick, picks: Picks) -> String {
    let art = &shown.art;
    match (pick, picks) {
        (Pick::Cards, Picks::Nothing) => t!("pairs-pick-cards"),
        (Pick::Cards, Picks::One(_)) => t!("pairs-pick-second-card"),
        (Pick::Symbols, Picks::Nothing) => t!("pairs-pick-symbols"),
        (Pick::Symbols, Picks::One(_)) => t!("pairs-pick-second-symbol"),
        (Pick::Cards, Picks::Two(one, other)) => {
            let shared = art.names(&art.deck.shared(one, other));
            t!("pairs-shared", one = one + 1, other = other + 1, count = shared.len(), symbols = list(shared))
        }
        (Pick::Symbols, Picks::Two(one, other)) => {
            let (holders, symbols) = (art.deck.holding(&[one, other]), list(art.names(&[one, other])));
            if missing_card(shown, &[one, other]).is_some() {
                return t!("pairs-missing", symbols = symbols);
            }
            let cards = list(holders.iter().take(8).map(|card| number(card + 1)));
            t!("pairs-holders", count = holders.len(), symbols = symbols, cards = cards)
        }
    }
}
