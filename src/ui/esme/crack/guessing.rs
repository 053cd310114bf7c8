//! The four cards to predict from, and the run of right answers.

use super::attempt::Attempt;
use crate::cards::Card;
use crate::esme::crack::{Example, Play, Puzzle};
use crate::ui::memo::Memo;
use crate::ui::parts::PartName;
use crate::ui::platform::{
    dom::announce,
    timer::{SECOND_TAP_MS, Timer},
};
use crate::ui::widgets::Picker;
use crate::ui::widgets::{Part, playing_card::CardRow};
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
    // The next question is under the same finger at once, so a second tap on the same card is not an answer to it.
    let (answered, pause) = (RwSignal::new(Vec::new()), Timer::new());
    let predict = move |card: Card| {
        if !answered.read().contains(&card) {
            answered.set(vec![card]);
            pause.after(SECOND_TAP_MS, move || answered.set(Vec::new()));
            play.run(Play::Predict(card));
            if !is_cracked() {
                announce(&spoken_cards(&question.get()));
            }
        }
    };
    let verdict = move || {
        let attempt = attempt.read();
        match attempt.puzzle.examples().iter().rfind(|example| example.was_right().is_some()) {
            _ if is_cracked() => attempt.outcome().words(),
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
                <Picker picked=answered on_pick=predict />
            </Show>
        </Part>
    }
}
