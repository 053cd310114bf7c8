//! The four cards to predict from, and the run of right answers.

use super::attempt::Attempt;
use crate::cards::{Card, Suit};
use crate::esme::crack::{Example, Play, Puzzle};
use crate::ui::memo::Memo;
use crate::ui::parts::PartName;
use crate::ui::platform::dom::announce;
use crate::ui::visit::use_note;
use crate::ui::widgets::Part;
use crate::ui::widgets::playing_card::{CardRow, SuitSign, colour};
use crate::ui::words::{Worded, card_label, spoken_cards, t};
use leptos::prelude::*;

#[component]
pub fn Guessing(
    /// The puzzle.
    attempt: RwSignal<Attempt>,
    /// Makes a play.
    play: Callback<Play>,
    /// Whether a wrong guess is told the card.
    tells: bool,
) -> impl IntoView {
    let question = Memo::new(move |_| attempt.read().puzzle.question().cards().to_vec());
    let streak = Memo::new(move |_| attempt.read().puzzle.streak());
    let is_cracked = move || streak.get() >= Puzzle::STREAK;
    let suit = use_note("suit", || None::<usize>);
    let predict = move |card: Card| {
        suit.set(None);
        play.run(Play::Predict(card));
        if !is_cracked() {
            announce(&spoken_cards(&question.get()));
        }
    };
    let suit_button = move |(index, own): (usize, Suit)| {
        view! {
            <button class=colour(own) data-suit=own.letter().to_string() aria-label=own.words() aria-pressed=move || (suit.get() == Some(index)).to_string() on:click=move |_| suit.set(Some(index))>
                <SuitSign suit=own />
            </button>
        }
    };
    let ranks = move || {
        let chosen = *Suit::ALL.get(suit.get()?)?;
        let button = |card: Card| {
            view! { <button class=colour(chosen) data-testid=format!("pick-{card}") on:click=move |_| predict(card)><b>{card.rank.index()}</b></button> }
        };
        Some(
            view! { <div class="guess ranks" role="group" aria-label=t!("crack-which-number")>{Card::all().filter(|card| card.suit == chosen).map(button).collect_view()}</div> },
        )
    };
    let verdict = move || {
        let attempt = attempt.read();
        match attempt.puzzle.examples().iter().rfind(|example| example.was_right().is_some()) {
            _ if is_cracked() => attempt.outcome().words(),
            _ if suit.get().is_some() => t!("crack-which-number"),
            None => t!("crack-ask"),
            Some(example) if example.was_right() == Some(true) => t!("crack-right"),
            Some(Example { showing, .. }) if tells => t!(
                "crack-wrong-card",
                shown = showing.shown.cards().map(card_label).join(" "),
                card = card_label(showing.hidden)
            ),
            Some(_) => t!("crack-wrong"),
        }
    };
    let pip = move |index: usize| view! { <i class:lit=move || { index < streak.get() }></i> };
    view! {
        <Part name=PartName::Table class="felt stack drill">
            <Show when=move || !is_cracked()>
                <div class="hand" data-testid="shown" data-figure=t!("figure-shown")>
                    <CardRow cards=question places=5 />
                </div>
            </Show>
            <p
                class="verdict"
                class:won=is_cracked
                role="status"
                data-testid=move || is_cracked().then_some("result")
                data-predictions=move || attempt.read().puzzle.predictions()
            >
                {verdict}
            </p>
            <p class="note streak" data-testid="streak" data-count=move || streak.get()>
                {(0..Puzzle::STREAK).map(pip).collect_view()}
                {move || t!("crack-streak", count = streak.get(), total = Puzzle::STREAK)}
            </p>
            <Show when=move || !is_cracked()>
                <div class="guess suits" role="group" aria-label=t!("crack-ask")>{Suit::ALL.into_iter().enumerate().map(suit_button).collect_view()}</div>
                {ranks}
            </Show>
        </Part>
    }
}
