//! `/esme/decode`: the magician's side.

use super::{codes, convention, picker::picker, reasoning, shown_row, toggle_pick};
use crate::ui::prelude::*;
use crate::ui::widgets::playing_card::face;
use parlour::cards::{Card, parse_cards};
use parlour::esme::Shown;

const EXAMPLE: &str = "9D AD 2C TH";

pub fn page(visit: Visit) -> AnyView {
    let (convention, convention_button) = convention::in_force(visit);
    let linked = visit.raw(params::SHOWN.name);
    let first = if linked.is_some() { visit.read(&params::SHOWN) } else { EXAMPLE.parse().ok() };
    let picked = RwSignal::new(first.map_or(Vec::new(), |shown| shown.cards().to_vec()));
    let typed = RwSignal::new(first.map_or(linked.unwrap_or_default(), |shown| codes(&shown.cards(), " ")));
    let shown = move || picked.with(|picked| Shown::new(picked).ok());
    let set = move |cards: Vec<Card>| {
        visit.refusals.set(Vec::new());
        if cards.len() == 4 {
            visit.write(params::SHOWN.name, &codes(&cards, ","))
        } else {
            visit.erase(params::SHOWN.name)
        }
        picked.set(cards);
    };
    let set_and_type = move |cards: Vec<Card>| {
        typed.set(codes(&cards, " "));
        set(cards);
    };
    let pick = move |card| {
        let mut cards = picked.get_untracked();
        if cards.len() == 4 && !cards.contains(&card) {
            cards.clear();
        }
        toggle_pick(&mut cards, card, 4);
        set_and_type(cards);
    };
    let enter = move |text: &str| {
        set(parse_cards(text).ok().filter(|cards| cards.len() <= 4).unwrap_or_default());
        if text.trim().is_empty() { Ok(()) } else { params::parsed::<Shown>(text).map(drop) }
    };
    let answer = move || shown().map(|shown| convention.get().decode(&shown));
    let fifth = move || {
        match answer() {
        Some(Ok(card)) => view! {
            <div class="card fifth" data-testid="hidden" data-card=card.to_string() role="img" aria-label=card.name() inner_html=face(card)></div>
        }
        .into_any(),
        _ => block("card gap fifth", []),
    }
    };
    let verdict = move || match answer() {
        Some(Ok(card)) => format!("The hidden card is the {}.", card.name()),
        Some(Err(_)) => "No card fits.".into(),
        None => "Tap the four cards in the order they were shown.".into(),
    };
    let table = [
        convention_button,
        block("decoding", [shown_row(move || picked.get()), live(fifth)]),
        status("verdict script", verdict),
        error(move || answer()?.err().map(|impossible| impossible.to_string())),
        picker(picked, pick),
    ];
    together([
        block("felt stack", table),
        row([entry("Or type the four cards", typed, enter), button("Clear", move || set_and_type(Vec::new()))]),
        trailing(move || shown().map_or_else(nothing, |shown| reasoning::steps(&convention.get(), &shown))),
    ])
}
