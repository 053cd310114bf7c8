//! How a trick goes wrong: what the spectator does, what was claimed, and what happened.

use super::links::{TrickLink, carrying};
use super::scene::{self, OpenTable};
use crate::trick::{Account, Choice, Counterexample, Event, Explanation, Mishap, Value, Wrong};
use crate::ui::query::Query;
use crate::ui::routes::TrickPage;
use crate::ui::settings::Param;
use crate::ui::settings::packet::{StepsTaken, Xray};
use crate::ui::settings::trick::{Choices, Playing};
use crate::ui::words::trick::{choice_words, claim_words, observation_words};
use crate::ui::words::{Worded, list, t};
use leptos::prelude::*;
use std::sync::Arc;

#[component]
pub fn Failure(
    /// The script.
    text: Arc<String>,
    /// How it fails.
    counterexample: Counterexample,
) -> impl IntoView {
    let script = Arc::new(text.parse().ok()?);
    let Explanation { account, wrong } = counterexample.explain(&script)?;
    let Counterexample { choices, rival, moves, is_shortest, .. } = counterexample;
    let (line, faces) = (account.run.line()?, scene::faces(&script));
    let when = match (moves, is_shortest) {
        (0, _) => t!("failure-at-once"),
        (_, true) => t!("failure-shortest", count = moves),
        (_, false) => t!("failure-random", count = moves),
    };
    let (what, runs) = match wrong {
        Wrong::Claim(claim, found) => {
            let found = found.iter().map(|found| observation_words(found, &claim, |card| faces.label(card)));
            let found = Some(list(found)).filter(|found| !found.is_empty());
            let claimed = t!("failure-claimed", line = line, claim = claim_words(&claim, |card| faces.label(card)));
            let words = [Some(claimed), found.map(|found| t!("failure-found", found = found))];
            let replay = replay(&text, choices, true);
            (Vec::from_iter(words.into_iter().flatten()).join(" "), view! { <FailedRun account replay /> }.into_any())
        }
        Wrong::Mishap(Mishap::Endless) => {
            let words = t!("failure-endless", line = script.loop_round(line).unwrap_or(line));
            return Some(view! { <p>{words}</p> <FailedRun account replay=None /> }.into_any());
        }
        Wrong::Mishap(mishap) => {
            let (words, replay) =
                (t!("failure-stuck", line = line, cause = mishap.words()), replay(&text, choices, false));
            (words, view! { <FailedRun account replay /> }.into_any())
        }
        Wrong::Reveal(secret, other_account, other) => {
            let runs = view! {
                <div class="rivals">
                    <FailedRun account replay=replay(&text, choices, true) secret />
                    <FailedRun account=*other_account replay=replay(&text, rival?, true) secret=other test_id="rival" />
                </div>
            };
            (t!("failure-reveal", line = line), runs.into_any())
        }
    };
    Some(
        view! {
            <p>{when} " " {what}</p>
            {runs}
        }
        .into_any(),
    )
}

/// The link that plays a run, unless it is too long for one.
fn replay(text: &str, mut choices: Vec<Choice>, shows_a_claim: bool) -> Option<Query> {
    choices.extend(shows_a_claim.then_some(Choice::Next));
    (choices.len() <= StepsTaken::MOST).then(|| {
        carrying(text)
            .with(Choices::NAME, &Choices(choices).encode())
            .with(StepsTaken::NAME, "0")
            .with(Xray::NAME, "1")
            .with(Playing::NAME, "1")
    })
}

#[component]
fn FailedRun(
    account: Account,
    replay: Option<Query>,
    /// What a `reveal` comes to in this run.
    #[prop(optional)]
    secret: Option<Value>,
    #[prop(default = "counterexample")] test_id: &'static str,
) -> impl IntoView {
    let Account { events, omitted, run } = account;
    let event = |Event { before, choice, answer }: &Event| {
        let chosen = before.has_a_choice().then(|| choice_words(before, *choice)).flatten();
        let words = chosen.into_iter().chain(answer.iter().map(|answer| t!("trick-answer", answer = answer.words())));
        view! {
            <li>
                {Vec::from_iter(words).join(". ")} " "
                <small class="note">{before.line().map(|line| t!("failure-line", line = line))}</small>
            </li>
        }
    };
    let choices = match &events[..] {
        [] => view! { <p class="note">{t!("failure-no-choices")}</p> }.into_any(),
        events => view! {
            <p class="note">{t!("failure-choices")} {(omitted > 0).then(|| format!(" ({})", t!("failure-omitted", count = omitted)))}</p>
            <ol class="events" start=omitted + 1 tabindex="0" aria-label=t!("failure-choices")>
                {events.iter().map(event).collect_view()}
            </ol>
        }
        .into_any(),
    };
    view! {
        <div class="stack failed-run">
            <div>{choices}</div>
            <div class="felt">
                <OpenTable marked=run.evidence() run label=t!("proof-packet") figure=t!("proof-packet") test_id />
            </div>
            {secret.map(|secret| view! { <p><b>{t!("failure-secret", secret = secret.words())}</b></p> })}
            <div class="row">
                {replay.map(|query| view! { <TrickLink to=TrickPage::Play query label=t!("proof-watch") /> })}
            </div>
        </div>
    }
}
