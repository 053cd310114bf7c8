//! `/esme/how`: any hand taken through the method.

use super::reasoning::{captioned, count_in_words, order_table, step};
use super::{clock::clock, codes, convention};
use crate::ui::markup::{counted, picture};
use crate::ui::prelude::*;
use crate::ui::widgets::playing_card::{card, cards};
use parlour::esme::{Convention, Hand, Showing};

const EXAMPLE: &str = "5C 9D AD TH 2C";

pub fn page(visit: Visit) -> AnyView {
    let (convention, convention_button) = convention::in_force(visit);
    let random = visit.random();
    let deal = move || Hand::deal(&mut random.write_value());
    let example = EXAMPLE.parse().ok().filter(|_| visit.raw(params::SEED.name).is_none());
    let hand = RwSignal::new(visit.read(&params::HAND).or(example).unwrap_or_else(deal));
    let typed = RwSignal::new(codes(&hand.get_untracked().cards(), " "));
    let way = RwSignal::new(0);
    let set = move |new: Hand| {
        hand.set(new);
        way.set(0);
        visit.write(params::HAND.name, &codes(&new.cards(), ","));
    };
    let deal_another = move || {
        set(deal());
        typed.set(codes(&hand.get_untracked().cards(), " "));
    };
    let steps = [
        step(
            "Order alone is too little",
            "Four cards can be laid out in 4! = 24 orders, but 48 cards are unseen. The assistant has one more choice to use: which card to hide.".into(),
            drawing("unseen", too_few()),
        ),
        trailing(move || walk_through(&convention.get(), &hand.get(), way.get())),
        trailing(move || every_way(&convention.get(), &hand.get(), way)),
    ];
    together([
        lead(
            "A spectator draws five cards. The assistant hides one and shows four, and the magician names the fifth. The only signal is the order.",
        ),
        block("felt stack", [convention_button, live_drawing("hand", move || cards(&hand.get().cards()))]),
        row([
            entry("Try any five cards", typed, move |text| params::parsed(text).map(set)),
            primary("Deal another", deal_another),
        ]),
        element("ol", "steps", steps),
        element(
            "p",
            "",
            [words("Ready to try it? "), visit.link(Page::EsmePractice, "Practise both parts"), words(".")],
        ),
    ])
}

/// The unseen cards as boxes, of which the orders of four could tell apart only some.
fn too_few() -> String {
    let boxes = (0..48).map(|at| {
        let class = if at < 24 { "reached" } else { "" };
        format!(
            "<rect class='{class}' x='{}' y='{}' width='20' height='28' rx='3'/>",
            2 + at % 12 * 25,
            2 + at / 12 * 33
        )
    });
    picture("0 0 300 132", "48 unseen cards, of which 24 orders could name only half", &boxes.collect::<String>())
}

fn walk_through(convention: &Convention, hand: &Hand, way: usize) -> AnyView {
    let showings = convention.showings(hand);
    let Showing { shown, hidden, .. } = showings[way.min(showings.len() - 1)];
    let reasoning = convention.reason(&shown);
    let key = reasoning.key;
    let pair = hand.cards().map(|each| card(each, if each == key || each == hidden { "pair" } else { "" })).concat();
    together([
        step(
            "Two cards share a suit",
            format!(
                "With five cards and four suits, they must. Here take {} and {}. One is hidden, and the other, the key, tells its suit. That leaves 12 cards it could be.",
                key.label(),
                hidden.label()
            ),
            drawing("hand", pair),
        ),
        step(
            "Take the short way round",
            format!(
                "On a clock of 13, the two gaps between the pair add up to 13, so one gap is at most 6. {} So show {} and hide {}.",
                count_in_words(&reasoning),
                key.label(),
                hidden.label()
            ),
            drawing("clock", clock(&reasoning)),
        ),
        step(
            "Three cards have six orders",
            format!(
                "Call the other three small, medium and large. {} Their six orders stand for 1 to 6, and {} is {}.",
                convention::comparison(convention),
                reasoning.steps,
                reasoning.sizes()
            ),
            order_table(&reasoning),
        ),
        step(
            "Show the four",
            format!(
                "Put the key {} and the others in that order. The magician reads the suit, then the steps, and counts.",
                convention.key.name()
            ),
            drawing("hand", captioned(convention, &shown)),
        ),
    ])
}

fn every_way(convention: &Convention, hand: &Hand, way: RwSignal<usize>) -> AnyView {
    let showings = convention.showings(hand);
    let ways = each(showings.iter().enumerate(), |(at, showing)| {
        let markup = cards(&showing.shown.cards()) + &card(showing.hidden, "hidden");
        picture_button("way hand", None, markup, move || way.get() == at, move || way.set(at))
    });
    step(
        "Every way to show this hand",
        format!(
            "Each pair that shares a suit gives one way, so this hand has {}. Choose one to see it worked above.",
            counted(showings.len(), "way")
        ),
        block("stack", ways),
    )
}
