//! `/esme`: the assistant. Five taps in, four cards out.

use super::{convention, crib::crib, picker::picker, showing::showing, spoken, toggle_pick};
use crate::ui::platform::{dom, focus, stagecraft};
use crate::ui::prelude::*;
use crate::ui::widgets::playing_card::cards_with_gaps;
use parlour::{Random, cards::Card, esme::Hand};

pub fn page(visit: Visit) -> AnyView {
    let (convention, convention_button) = convention::in_force(visit);
    let linked = visit.read(&params::HAND);
    let picked = RwSignal::new(linked.map_or(Vec::new(), |hand| hand.cards().to_vec()));
    let typed = RwSignal::new(visit.raw(params::HAND.name).filter(|_| linked.is_none()).unwrap_or_default());
    // The address would give the hidden card away.
    visit.erase(params::HAND.name);
    stagecraft::keep_awake();
    dom::printable(move || crib(&convention.get()));
    let random = visit.random();
    let is_full = move || picked.with(|picked| picked.len() == 5);
    let performance = move || {
        visit.refusals.update(|refusals| refusals.retain(|refusal| !refusal.contains("“hand”")));
        typed.set(String::new());
        let hand = Hand::new(&picked.get_untracked()).ok();
        let choice = random.write_value().below(1 << 30) as u64;
        live(move || {
            hand.map(|hand| {
                let chosen = convention.get().encode(&hand, &mut Random::from_seed(choice));
                untrack(|| showing(chosen, picked))
            })
        })
    };
    let choosing = when(move || !is_full(), move || choosing(picked, typed));
    block("stage felt", [convention_button, when(is_full, performance), choosing])
}

fn choosing(picked: RwSignal<Vec<Card>>, typed: RwSignal<String>) -> AnyView {
    let typing = RwSignal::new(!typed.get_untracked().is_empty());
    let timer = Timer::new();
    let pick = move |card| {
        picked.update(|picked| toggle_pick(picked, card, 5));
        picked.with_untracked(|picked| {
            if picked.len() < 5 {
                announce(&format!("{} of 5: {}", picked.len(), spoken(picked)));
            }
        });
    };
    let tray = move || {
        picked.with(|picked| {
            if picked.is_empty() { "<p>Tap the five cards drawn</p>".into() } else { cards_with_gaps(picked, 5) }
        })
    };
    let toggle_typing = move || {
        typing.set(!typing.get_untracked());
        timer.after(0, || focus::give_to_first(".stage .entry input"));
    };
    let enter = move |text: &str| params::parsed::<Hand>(text).map(|hand| picked.set(hand.cards().to_vec()));
    let clear = button_if("Clear", move || !picked.with(Vec::is_empty), move || picked.set(Vec::new()));
    let field = move || submitted_entry("Five cards, like 5s 8d 10h Q♦ ace of clubs", "Show", typed, enter);
    together([
        block("tray-bar", [live_drawing("tray", tray), clear, pressable("Type", move || typing.get(), toggle_typing)]),
        when(move || typing.get(), field),
        trailing(move || untrack(|| picker(picked, pick))),
    ])
}
