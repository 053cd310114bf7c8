//! What a performer must have ready, and a list of instructions.

use crate::trick::performing::{Looks, Needs};
use crate::trick::{Face, Script};
use crate::ui::widgets::playing_card::CardChip;
use crate::ui::words::trick::{Instruction, Plain};
use crate::ui::words::{Worded, t};
use leptos::prelude::*;
use std::sync::Arc;

fn is_a_whole_deck(script: &Script) -> bool {
    indexmap::IndexSet::<_>::from_iter(script.cards()).len() == 52
}

/// `A stack of 32 cards, and 5 people`
pub fn needs_words(script: &Script) -> String {
    let (Needs { looks, is_stacked, people, .. }, count) = (script.needs(), script.size());
    let cards = match looks {
        _ if is_stacked => t!("needs-stack", count = count),
        Looks::Nothing if count < 52 => t!("needs-any", count = count),
        _ if looks == Looks::Nothing || is_a_whole_deck(script) => t!("needs-deck"),
        _ => t!("needs-chosen", count = count),
    };
    people.map_or(cards.clone(), |count| t!("needs-people", needs = cards, count = count))
}

#[component]
pub fn FaceChip(
    /// The card.
    face: Face,
) -> impl IntoView {
    match face.card() {
        Some(card) => view! { <CardChip card /> }.into_any(),
        None => view! {
            <span class="chip-card black" role="img" aria-label=face.words() data-card=face.to_string()>
                {if face == Face::Joker { "★".into() } else { face.to_string() }}
            </span>
        }
        .into_any(),
    }
}

#[component]
pub fn SetUp(
    /// The trick.
    script: Arc<Script>,
) -> impl IntoView {
    let Needs { looks, is_stacked, is_open, .. } = script.needs();
    let is_listed = is_stacked || looks != Looks::Nothing && !is_a_whole_deck(&script);
    let how = match (is_stacked, is_listed, is_open) {
        (true, ..) => t!("setup-stack"),
        (_, true, _) => t!("setup-chosen"),
        (.., true) => t!("setup-open"),
        _ => t!("setup-any"),
    };
    let leeway = match looks {
        Looks::Colours if is_listed => Some(t!("setup-colours")),
        Looks::Suits if is_listed => Some(t!("setup-suits")),
        _ => None,
    };
    let has_twins = indexmap::IndexSet::<_>::from_iter(script.cards()).len() < script.cards().len();
    let oddities =
        [has_twins.then(|| t!("setup-twice")), script.faces().contains(&Face::Joker).then(|| t!("setup-joker"))];
    let oddities = Vec::from_iter(oddities.into_iter().flatten().filter(|_| is_listed)).join(" ");
    let prediction = script.opening_prediction().and_then(|index| Plain::of(&script, index).predicting());
    let cards = script.faces().iter().map(|&face| view! { <FaceChip face /> }).collect_view();
    view! {
        <p><b>{needs_words(&script)} ". "</b> {how} " " {leeway} " " {oddities} " " {prediction}</p>
        {is_listed.then(|| view! { <div class="setup" data-testid="setup">{cards}</div> })}
    }
}

#[component]
pub fn Instructions(
    /// In order.
    lines: Vec<Instruction>,
) -> impl IntoView {
    let line = |Instruction { depth, words, is_patter }| view! { <li class:said=is_patter style=("--depth", depth.to_string())>{words}</li> };
    view! { <ul class="instructions" class:single=lines.len() == 1 data-testid="instruction">{lines.iter().cloned().map(line).collect_view()}</ul> }
}
