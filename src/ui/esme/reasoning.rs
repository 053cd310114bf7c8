//! The magician's reasoning, step by step.

use super::{clock::Clock, code_table::SizeBars};
use crate::esme::{Code, Reasoning, Scheme, Shown};
use crate::ui::parts::PartName;
use crate::ui::widgets::playing_card::PlayingCard;
use crate::ui::widgets::{Step, Steps};
use crate::ui::words::esme::comparison;
use crate::ui::words::{Worded, series, t};
use leptos::prelude::*;

/// The name of a letter of an order such as `MSL`.
fn size_name(letter: char) -> String {
    match letter {
        'S' => t!("small"),
        'M' => t!("medium"),
        _ => t!("large"),
    }
}

/// The four cards, each captioned with the part that it plays.
#[component]
pub fn CaptionedCards(
    /// The convention in force.
    scheme: Scheme,
    /// The four cards.
    shown: Shown,
) -> impl IntoView {
    let mut captions: Vec<String> = scheme.reason(&shown).sizes().chars().map(size_name).collect();
    captions.insert(scheme.convention.key.index(), t!("caption-key"));
    let cards = shown.cards().into_iter().zip(captions);
    view! {
        <div class="hand" data-figure=t!("figure-captioned")>
            {cards.map(|(card, caption)| view! { <PlayingCard card caption=Some(caption) /> }).collect_view()}
        </div>
    }
}

/// The six orders.
#[component]
pub fn OrderTable(
    /// The table in force.
    code: Code,
    /// The number of steps whose order is marked.
    current: u8,
) -> impl IntoView {
    let cell = |(order, steps): (&'static str, u8)| {
        view! {
            <div aria-current=(steps == current).then_some("true")>
                <SizeBars order />
                {order}
                " "
                <b>"+" {steps}</b>
            </div>
        }
    };
    view! {
        <div class="orders" data-figure=t!("figure-orders")>
            {code.orders().into_iter().zip(1..).map(cell).collect_view()}
            <p class="note">{t!("sizes-legend")}</p>
        </div>
    }
}

pub fn count_in_words(reasoning: &Reasoning) -> String {
    let ranks = series((1..=reasoning.steps).map(|step| reasoning.key.rank.after(step).index()));
    let count = t!("count-up", steps = reasoning.steps, from = reasoning.key.rank.words(), ranks = ranks);
    if reasoning.wraps() { t!("count-wraps", count = count) } else { count }
}

#[component]
pub fn MagiciansSteps(
    /// The convention in force.
    scheme: Scheme,
    /// The four cards.
    shown: Shown,
    /// Whether the reader has been through them already.
    #[prop(optional)]
    was_read: bool,
) -> impl IntoView {
    let reasoning = scheme.reason(&shown);
    let Reasoning { key, steps, result, .. } = reasoning;
    let sizes = series(reasoning.sizes().chars().map(size_name));
    view! {
        <Steps is_passing=true was_read>
            <Step
                name=PartName::KeyCard
                title=t!("reason-key-title")
                text=t!(
                    "reason-key", place = scheme.convention.key.words(), card = key.words(), suit = key.suit.words()
                )
            >
                <CaptionedCards scheme shown />
            </Step>
            <Step
                name=PartName::Orders
                title=t!("reason-order-title")
                text=t!("reason-order", comparison = comparison(&scheme.convention), sizes = sizes, steps = steps)
            >
                <OrderTable code=scheme.code current=steps />
            </Step>
            <Step
                name=PartName::Clock
                title=t!("reason-count-title")
                text=t!("reason-count", count = count_in_words(&reasoning), card = result.words())
            >
                <Clock reasoning />
            </Step>
        </Steps>
    }
}
