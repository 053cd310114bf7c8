//! `/spot`: the symbol that two cards share, and the card that two symbols share.

use super::art::{IllustratedDeck, Look};
use super::card::{Pictures, SpotCard, SymbolTile};
use super::reading::{LAST_CHECKED, ReadingSettings};
use super::{gallery::Gallery, model::Picks};
use crate::spot::{Deck, Format, complete, read};
use crate::ui::query::Query;
use crate::ui::routes::{Page, SpotPage};
use crate::ui::settings::spot::{DeckText, Pair, Pick};
use crate::ui::settings::{Param, common::Seed};
use crate::ui::visit::{Visit, use_setting, use_visit};
use crate::ui::widgets::{PageLink, Segmented, SettingButtons};
use crate::ui::words::{Worded, list, number, t};
use leptos::prelude::*;

/// How to read an exported deck, in place of however the link's own was read.
const AS_EXPORTED: &str = "layout=commas&labels=0&skip=0&case=match";

#[derive(Clone, Copy, PartialEq)]
enum Whose {
    BuiltIn,
    Yours,
}

/// The link's deck, else the one last checked, unless that is the built-in one.
fn users_deck(visit: Visit) -> Option<Deck> {
    let options = ReadingSettings::new().options();
    let linked = visit
        .read()
        .filter(|DeckText(text)| !text.is_empty())
        .and_then(|DeckText(text)| read(&text, options).map_err(|cause| visit.refuse::<DeckText>(cause.words())).ok());
    let deck = linked.map(|reading| reading.deck).or_else(|| LAST_CHECKED.with_borrow(Clone::clone));
    deck.filter(|deck| *deck != Deck::classic())
}

#[component]
pub fn PairsPage() -> impl IntoView {
    let visit = use_visit();
    let (pick, seed) = (use_setting::<Pick>(), visit.read().map_or(0, |Seed(seed)| seed));
    let own = users_deck(visit).map(|deck| IllustratedDeck::new(deck, Look::PicturesOrWords, seed));
    let whose = RwSignal::new(if own.is_some() { Whose::Yours } else { Whose::BuiltIn });
    let has_own = own.is_some();
    let art = Memo::new(move |_| {
        let own = own.clone().filter(|_| whose.get() == Whose::Yours);
        own.unwrap_or_else(|| IllustratedDeck::new(Deck::classic(), Look::BuiltIn, seed))
    });
    Effect::new(move || match whose.get() {
        Whose::Yours => {
            visit.attach(Query::parse(AS_EXPORTED).with(DeckText::NAME, &art.read().deck.export(Format::Csv)))
        }
        Whose::BuiltIn => {
            visit.attach(Query::default());
            visit.conceal::<DeckText>();
        }
    });
    // The link's pair is for the deck and the kind of pick that the page opens with.
    let linked_pair = StoredValue::new(Some(visit.read::<Pair>()));
    let table = move || {
        let pair = linked_pair.write_value().take().unwrap_or_else(|| {
            visit.erase::<Pair>();
            None
        });
        view! { <PairTable art=art.get() pick=pick.get() pair /> }
    };
    view! {
        <p class="lead">{t!("pairs-lead")}</p>
        <div class="row">
            <SettingButtons setting=pick />
            <Show when=move || has_own>
                <Segmented
                    label=t!("pairs-deck")
                    options=vec![(Whose::BuiltIn, t!("pairs-built-in")), (Whose::Yours, t!("pairs-yours"))]
                    chosen=whose
                    on_choose=move |chosen: Whose| whose.set(chosen)
                />
            </Show>
        </div>
        <Pictures />
        {table}
        <p class="note">{t!("classic-note")}</p>
        <p>
            <PageLink to=Page::Spot(SpotPage::Check)>{t!("pairs-check-yours")}</PageLink>
        </p>
    }
}

#[component]
fn PairTable(
    art: IllustratedDeck,
    pick: Pick,
    /// The two to start with, if the link names them.
    pair: Option<Pair>,
) -> impl IntoView {
    let visit = use_visit();
    let count = if pick == Pick::Cards { art.deck.cards().len() } else { art.deck.symbols().len() };
    let picks = RwSignal::new(match pair {
        Some(Pair([one, other])) if one != other && one.max(other) < count => Picks::Two(one, other),
        Some(_) => {
            visit.refuse::<Pair>(t!("pairs-out-of-range", count = count));
            Picks::first(count)
        }
        None => Picks::first(count),
    });
    let choose = move |index: usize| {
        picks.set(picks.get().after(index));
        if let Picks::Two(one, other) = picks.get() {
            visit.write(&Pair([one, other]));
        }
    };
    let stored = StoredValue::new(art.clone());
    let figure = move || match pick {
        Pick::Cards => view! { <TwoCards art=stored.get_value() picks=picks.get() /> }.into_any(),
        Pick::Symbols => view! { <TwoSymbols art=stored.get_value() symbols=picks.get().to_vec() /> }.into_any(),
    };
    view! {
        <div class="beside">
            <div class="felt stack pinned">
                <div class="pair">{figure}</div>
                <p class="verdict" role="status">
                    {move || outcome(&stored.read_value(), pick, picks.get())}
                </p>
            </div>
            <Gallery art of=pick lit=move || picks.get().to_vec() on_pick=choose />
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
fn TwoSymbols(art: IllustratedDeck, symbols: Vec<usize>) -> impl IntoView {
    let holders = if symbols.len() == 2 { art.deck.holding(&symbols) } else { Vec::new() };
    let card = |card: usize| view! { <SpotCard art=art.clone() card lit=symbols.clone() /> }.into_any();
    let beside = match (&holders[..], missing_card(&art, &symbols)) {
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
fn missing_card(art: &IllustratedDeck, symbols: &[usize]) -> Option<(IllustratedDeck, Vec<usize>)> {
    if symbols.len() < 2 || !art.deck.holding(symbols).is_empty() {
        return None;
    }
    let (completion, names) = (complete(&art.deck), art.deck.names(symbols));
    let card = &completion.card_holding(&names)?.symbols;
    let lit = (0..card.len()).filter(|&place| names.contains(&card[place])).collect();
    Some((IllustratedDeck::new(Deck::new([card]), art.look, art.seed), lit))
}

fn outcome(art: &IllustratedDeck, pick: Pick, picks: Picks) -> String {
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
            if missing_card(art, &[one, other]).is_some() {
                return t!("pairs-missing", symbols = symbols);
            }
            let cards = list(holders.iter().take(8).map(|card| number(card + 1)));
            t!("pairs-holders", count = holders.len(), symbols = symbols, cards = cards)
        }
    }
}
