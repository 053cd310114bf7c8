//! The magician's reasoning, step by step.

use super::{clock::clock, convention::comparison};
use crate::ui::prelude::*;
use crate::ui::widgets::playing_card::card;
use parlour::esme::{Convention, Reasoning, STEP_ORDERS, Shown};

pub fn step(title: &str, explanation: String, figure: AnyView) -> AnyView {
    element("li", "", [block("", [heading(title), paragraph(explanation)]), figure])
}

fn size_name(letter: char) -> &'static str {
    match letter {
        'S' => "small",
        'M' => "medium",
        _ => "large",
    }
}

/// The four cards, each captioned with the part that it plays.
pub fn captioned(convention: &Convention, shown: &Shown) -> String {
    let mut captions: Vec<&str> = convention.reason(shown).sizes().chars().map(size_name).collect();
    captions.insert(convention.key.index(), "key");
    shown.cards().into_iter().zip(captions).map(|(each, caption)| card(each, caption)).collect()
}

/// The six orders, with the one in use marked.
pub fn order_table(reasoning: &Reasoning) -> AnyView {
    let cells = STEP_ORDERS.iter().zip(1..).map(|(order, steps)| {
        let bars: String = order.chars().map(|size| format!("<i class='{}'></i>", size_name(size))).collect();
        let current = if steps == reasoning.steps { " aria-current='true'" } else { "" };
        format!("<div{current}><span>{bars}</span>{order} <b>+{steps}</b></div>")
    });
    drawing("orders", cells.collect())
}

pub fn count_in_words(reasoning: &Reasoning) -> String {
    let ranks: Vec<&str> = (1..=reasoning.steps).map(|step| reasoning.key.rank.after(step).label()).collect();
    let wrap = if reasoning.wraps() { " After the king comes the ace." } else { "" };
    format!("Count {} up from the {}: {}.{wrap}", reasoning.steps, reasoning.key.rank.name(), ranks.join(", "))
}

pub fn steps(convention: &Convention, shown: &Shown) -> AnyView {
    let reasoning = convention.reason(shown);
    let key = reasoning.key;
    let sizes: Vec<&str> = reasoning.sizes().chars().map(size_name).collect();
    let suit = format!(
        "The {} card is the key: the {}. So the suit is {}.",
        convention.key.name(),
        key.name(),
        key.suit.name()
    );
    let order = format!(
        "{} The other three run {}, which means {}.",
        comparison(convention),
        sizes.join(", "),
        reasoning.steps
    );
    let count = format!("{} That is the {}.", count_in_words(&reasoning), reasoning.result.name());
    let steps = [
        step("Find the key", suit, drawing("hand", captioned(convention, shown))),
        step("Read the order", order, order_table(&reasoning)),
        step("Count round the clock", count, drawing("clock", clock(&reasoning))),
    ];
    element("ol", "steps", steps)
}
