//! `/esme/decode`: the magician's side.

use super::{codes, convention, picker::picker, reasoning, toggle_pick};
use crate::ui::prelude::*;
use crate::ui::widgets::playing_card::{GAP, cards, face};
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
        _ => view! { <div class="card gap fifth"></div> }.into_any(),
    }
    };
    let verdict = move || match answer() {
        Some(Ok(card)) => format!("The hidden card is the {}.", card.name()),
        Some(Err(_)) => "No card fits.".into(),
        None => "Tap the four cards in the order they were shown.".into(),
    };
    view! {
        <div class="felt stack">
            {convention_button}
            <div class="decoding">
                <div class="hand" data-testid="shown" inner_html=move || picked.with(|picked| cards(picked) + &GAP.repeat(4 - picked.len()))></div>
                {live(fifth)}
            </div>
            {status("verdict", verdict)}
            {error(move || answer()?.err().map(|impossible| impossible.to_string()))}
            {picker(picked, pick)}
        </div>
        {row([entry("Or type the four cards", typed, enter), button("Clear", move || set_and_type(Vec::new()))])}
        {live(move || shown().map(|shown| reasoning::steps(&convention.get(), &shown)))}
    }
    .into_any()
}
