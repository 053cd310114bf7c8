//! `/hummer`: a deck to cut and turn, and its invariant.

use super::deck::{Look, Rules, Table};
use super::{ordered, readouts};
use crate::ui::params::Query;
use crate::ui::prelude::*;

pub fn page(visit: Visit) -> AnyView {
    let by_size = visit.read(&params::DECK_SIZE);
    let table = Table::new(visit.read(&params::DECK).or(by_size).unwrap_or_default(), Look::new(Rules::Free));
    let random = visit.random();
    effect(move || visit.attach(Query::default().with(params::DECK.name, &table.deck().to_string())));
    let resize = move |size: usize| {
        table.lay(ordered(size, false));
        visit.erase(params::DECK.name);
        visit.write(params::DECK_SIZE.name, &size.to_string());
    };
    let felt = [
        readouts::balance(table),
        table.cards("deck", "The deck, top first. Arrow keys choose a packet, Enter cuts it, T turns two."),
        table.move_buttons(),
        readouts::invariant(table),
        when(
            move || table.look.with(|look| look.tau),
            move || status("note", move || readouts::tau_summary(&table.deck())),
        ),
        row([
            table.undo_button(),
            table.redo_button(),
            table.reset_button("Reset"),
            button("Mix", move || table.mix(5, random)),
        ]),
    ];
    let looks = [
        table.size_menu(resize),
        table.xray_switch(),
        table.switch("Circle", |look| &mut look.circle),
        table.switch("Show τ", |look| &mut look.tau),
    ];
    let breaking = [
        paragraph(
            "Tap a card to choose it, then turn a block of any size or flip that one card. Or take an odd number of cards.",
        ),
        table.rule_breakers(),
        block("", [visit.link(Page::HummerWhy, "Why the gap cannot change")]),
    ];
    let keys = paragraph(
        "Double-tap a card to turn it and all before it. With the deck in focus: ← and → choose a packet, Enter cuts it, \
         T turns two, B turns the packet, F flips its last card, Z undoes and Y redoes.",
    );
    let moves = [readouts::move_list(table), fold("Gestures and keys", keys)];
    together([
        lead("Drag a card to cut it and all before it to the bottom. Then turn the top two over as one."),
        block("felt stack", felt),
        row(looks),
        block("columns", [panel("Try to break it", breaking), panel("Moves", moves)]),
    ])
}
