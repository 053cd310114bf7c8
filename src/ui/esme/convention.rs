//! The convention in force: where it comes from, its name, and the dialog that changes it.

use super::crib;
use crate::ui::params::{ACE, ACES, CONVENTION, KEY, KEY_POSITIONS, ORDER, ORDERS, Query, SUITS};
use crate::ui::platform::{dom, storage};
use crate::ui::prelude::*;
use crate::ui::widgets::dialog::dialog;
use parlour::esme::{Ace, Convention, KeyPosition, Order, SuitOrder};

const RECORD: &str = "esme.convention";
const PRESETS: [Convention; 3] = [Convention::ESME, Convention::ESME_J, Convention::TEXTBOOK];
const PRESET_NAMES: [&str; 3] = ["Esme", "Esme’s J version", "Textbook"];

pub fn name(convention: &Convention) -> &'static str {
    PRESET_NAMES.get(index_of(&PRESETS, convention)).unwrap_or(&"Custom")
}

pub fn suit_list(suits: SuitOrder) -> String {
    suits.suits().map(|suit| format!("{}\u{fe0e}", suit.symbol())).join(" ")
}

/// How two cards are compared, in a sentence.
pub fn comparison(convention: &Convention) -> String {
    let ranks = format!("rank (ace {})", ACES[convention.ace as usize]);
    let suits = format!("suit (from low to high: {})", suit_list(convention.suits));
    let (first, second) = if convention.order == Order::RankFirst { (ranks, suits) } else { (suits, ranks) };
    format!("Compare by {first}, then by {second}.")
}

fn to_query(convention: &Convention) -> Query {
    Query::default()
        .with(KEY.name, KEY_POSITIONS[convention.key.index()])
        .with(ORDER.name, ORDERS[convention.order as usize])
        .with(SUITS.name, &convention.suits.to_string())
        .with(ACE.name, ACES[convention.ace as usize])
}

fn saved() -> Option<Convention> {
    let record = storage::load(RECORD)?;
    Some(Convention {
        key: record.read(&KEY)?,
        order: record.read(&ORDER)?,
        suits: record.read(&SUITS)?,
        ace: record.read(&ACE)?,
    })
}

/// A link that names any part of a convention means the default for the rest, on every device.
fn linked(visit: Visit) -> Option<Convention> {
    let default = Convention::ESME;
    CONVENTION.iter().any(|name| visit.raw(name).is_some()).then(|| Convention {
        key: visit.read(&KEY).unwrap_or(default.key),
        order: visit.read(&ORDER).unwrap_or(default.order),
        suits: visit.read(&SUITS).unwrap_or(default.suits),
        ace: visit.read(&ACE).unwrap_or(default.ace),
    })
}

/// The convention for this visit, and the button that names it.
pub fn in_force(visit: Visit) -> (RwSignal<Convention>, AnyView) {
    let convention = RwSignal::new(linked(visit).or_else(saved).unwrap_or_default());
    visit.attach(to_query(&convention.get_untracked()));
    let open = RwSignal::new(false);
    let label = move || {
        convention.with(|convention| {
            let detail = format!("key {}, {} first", convention.key.name(), ORDERS[convention.order as usize]);
            let custom = format!(", {}, ace {}", suit_list(convention.suits), ACES[convention.ace as usize]);
            let custom = if PRESETS.contains(convention) { "" } else { &custom };
            format!(
                "<span class='visually-hidden'>Convention: </span><b>{}</b> <small>{detail}{custom}</small>",
                name(convention)
            )
        })
    };
    let chip = view! {
        <button type="button" class="convention" aria-haspopup="dialog" inner_html=label on:click=move |_| open.set(true)></button>
        {dialog("Convention", "", open, move || editor(visit, convention))}
    };
    (convention, chip.into_any())
}

fn editor(visit: Visit, convention: RwSignal<Convention>) -> AnyView {
    let now = move || convention.get();
    dom::printable(move || crib::crib(&now()));
    let kept = if visit.embedded { "" } else { " A choice made here is remembered on this device." };
    let choose = move |chosen: Convention| {
        convention.set(chosen);
        storage::save(RECORD, to_query(&chosen));
        visit.attach(to_query(&chosen));
        CONVENTION.iter().for_each(|name| visit.erase(name));
    };
    let custom = move || {
        row([
            segmented(
                "Key is shown",
                &["1st", "2nd", "3rd", "4th"],
                move || now().key.index(),
                move |at| choose(Convention { key: KeyPosition::ALL[at], ..now() }),
            ),
            segmented(
                "Compare first",
                &["Rank", "Suit"],
                move || now().order as usize,
                move |at| choose(Convention { order: Order::ALL[at], ..now() }),
            ),
            segmented(
                "Ace",
                &["Low", "High"],
                move || now().ace as usize,
                move |at| choose(Convention { ace: Ace::ALL[at], ..now() }),
            ),
            select(
                "Suits, low to high",
                SuitOrder::all().map(|suits| format!("{}  ({suits})", suit_list(suits))).collect(),
                move || SuitOrder::all().position(|suits| suits == now().suits).unwrap_or(0),
                move |at| choose(Convention { suits: SuitOrder::all().nth(at).unwrap_or(now().suits), ..now() }),
            ),
        ])
    };
    together([
        note(format!("You and your partner must use the same one.{kept}")),
        segmented("Preset", &PRESET_NAMES, move || index_of(&PRESETS, &now()), move |at| choose(PRESETS[at])),
        fold("Custom", trailing(custom)),
        block("crib-preview", [trailing(move || drawing("", crib::crib(&now())))]),
        row([button("Print the wallet crib", dom::print)]),
    ])
}
