//! `/esme/how`: any hand taken through the method.

use super::clock::Clock;
use super::convention::use_agreement;
use super::convention_dialog::ConventionButton;
use super::reasoning::{CaptionedCards, OrderTable, count_in_words};
use super::typing::{LetterCaution, typed_hand};
use super::{model::example_hand, to_the_show::ToTheShow};
use crate::esme::{Hand, Scheme, Showing};
use crate::ui::memo::Memo;
use crate::ui::parts::PartName;
use crate::ui::settings::common::Seed;
use crate::ui::visit::{keep_note, take_note, use_note, use_visit};
use crate::ui::widgets::playing_card::{CardRow, PlayingCard};
use crate::ui::widgets::{Intro, Part, Step, Steps, TextField};
use crate::ui::words::esme::comparison;
use crate::ui::words::{Worded, card_label, cards_to_type, t};
use leptos::prelude::*;

#[component]
pub fn HowPage() -> impl IntoView {
    let visit = use_visit();
    let agreement = use_agreement();
    let random = visit.chance.random();
    let deal = move || Hand::deal(&mut random.write_value());
    let example = visit.params.text::<Seed>().is_none().then(example_hand);
    let hand = RwSignal::new(visit.params.read::<Hand>().or(example).unwrap_or_else(deal));
    let typed = use_note("typed", || cards_to_type(&hand.get_untracked().cards()));
    let showings = Memo::new(move |_| agreement.get().showings(&hand.read()));
    let way = RwSignal::new(take_note::<usize>("way").and_then(|at| showings.read_untracked().get(at).copied()));
    keep_note("way", move || showings.read().iter().position(|&showing| Some(showing) == way.get()));
    let worked =
        Memo::new(move |_| way.get().filter(|way| showings.read().contains(way)).unwrap_or(showings.read()[0]));
    let type_text = move |text: String| {
        if let Ok(entered) = typed_hand(&text) {
            hand.set(entered);
            visit.params.write(&entered);
        }
        typed.set(text);
    };
    view! {
        <Intro text=t!("how-lead") />
        <div class="felt stack">
            <ConventionButton agreement />
            <Part name=PartName::Hand>
                <div class="hand" data-figure=t!("figure-hand")>
                    <CardRow cards=move || hand.read().cards().to_vec() />
                </div>
            </Part>
        </div>
        <Part name=PartName::Entry class="row">
            <TextField
                label=t!("how-field")
                value=typed
                on_input=type_text
                error=move || typed_hand(&typed.read()).err()
            />
            <button class="primary" on:click=move |_| type_text(cards_to_type(&deal().cards()))>
                {t!("how-deal")}
            </button>
            <LetterCaution typed />
        </Part>
        <Steps>
            <Step name=PartName::TooFew title=t!("how-too-few-title") text=t!("how-too-few")>
                <UnseenCards />
            </Step>
            {move || view! { <WorkedSteps scheme=agreement.get() hand=hand.get() showing=worked.get() /> }}
            {move || view! { <EveryWay showings=showings.get() worked way /> }}
        </Steps>
        <ToTheShow agreement />
    }
}

/// The unseen cards as boxes, of which the orders of four could tell apart only some.
#[component]
fn UnseenCards() -> impl IntoView {
    let card = |index: usize| {
        let (x, y, is_reached) = (2 + index % 12 * 25, 2 + index / 12 * 33, index < 24);
        view! { <rect class:reached=is_reached x=x y=y width="20" height="28" rx="3" /> }
    };
    view! {
        <div class="unseen" data-figure=t!("how-too-few-title")>
            <svg viewBox="0 0 300 132" role="img" aria-label=t!("how-unseen")>
                {(0..48).map(card).collect_view()}
            </svg>
        </div>
    }
}

/// The assistant's steps from `hand` to `showing`.
#[component]
fn WorkedSteps(scheme: Scheme, hand: Hand, showing: Showing) -> impl IntoView {
    let reasoning = scheme.reason(&showing.shown);
    let (key, hidden) = (card_label(reasoning.key), card_label(showing.hidden));
    let paired = move |card| {
        let caption = (card == reasoning.key || card == showing.hidden).then(|| t!("caption-pair"));
        view! { <PlayingCard card caption /> }
    };
    let place = scheme.convention.key.words();
    let show = if scheme.key_moves { t!("how-show-moving", place = place) } else { t!("how-show", place = place) };
    let orders = t!(
        "how-orders",
        comparison = comparison(&scheme.convention),
        steps = reasoning.steps,
        order = reasoning.sizes()
    );
    view! {
        <Step
            name=PartName::Pair
            title=t!("how-suit-title")
            text=t!("how-suit", key = key.as_str(), hidden = hidden.as_str())
        >
            <div class="hand" data-figure=t!("how-suit-title")>
                {hand.cards().map(paired)}
            </div>
        </Step>
        <Step
            name=PartName::Clock
            title=t!("how-clock-title")
            text=t!("how-clock", count = count_in_words(&reasoning), key = key, hidden = hidden)
        >
            <Clock reasoning />
        </Step>
        <Step name=PartName::Orders title=t!("how-orders-title") text=orders>
            <OrderTable code=scheme.code current=reasoning.steps />
        </Step>
        <Step name=PartName::Showing title=t!("how-show-title") text=show>
            <CaptionedCards scheme shown=showing.shown />
        </Step>
    }
}

#[component]
fn EveryWay(
    showings: Vec<Showing>,
    /// The one that is worked through above.
    worked: Memo<Showing>,
    /// Set to the one that the user chooses.
    way: RwSignal<Option<Showing>>,
) -> impl IntoView {
    let button = move |showing: Showing| {
        view! {
            <button
                class="way hand"
                aria-pressed=move || (worked.get() == showing).to_string()
                on:click=move |_| way.set(Some(showing))
            >
                <CardRow cards=showing.shown.cards().to_vec() />
                <PlayingCard card=showing.hidden caption=Some(t!("caption-hidden")) />
            </button>
        }
    };
    view! {
        <Step name=PartName::Ways title=t!("how-ways-title") text=t!("how-ways", count = showings.len())>
            <div class="ways">{showings.into_iter().map(button).collect_view()}</div>
        </Step>
    }
}
