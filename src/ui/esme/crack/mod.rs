//! `/esme/crack`: work out a secret convention from examples.

mod attempt;
mod evidence;
mod guessing;

pub use attempt::mark;

use super::crib::Crib;
use super::model::toggle_pick;
use crate::cards::Card;
use crate::esme::crack::{Hint, Level, Play, Stage};
use crate::esme::{Hand, Scheme};
use crate::ui::hand_in::HandIn;
use crate::ui::memo::Memo;
use crate::ui::parts::{Group, PartName};
use crate::ui::settings::esme::Plays;
use crate::ui::settings::{Param, Setting};
use crate::ui::visit::use_visit;
use crate::ui::widgets::playing_card::CardRow;
use crate::ui::widgets::{ChoiceButtons, Dialog, ErrorMessage, Intro, Keyed, Panel, Part, Picker, UndoButtons};
use crate::ui::words::{Worded, card_label, t};
use attempt::Attempt;
use leptos::prelude::*;

#[component]
pub fn CrackPage() -> impl IntoView {
    let visit = use_visit();
    let mut opening = Attempt::new(visit.chance.seed(), visit.params.read().unwrap_or_else(Level::usual));
    if let Err(refusal) = opening.replay(visit.params.read::<Plays>().unwrap_or_default()) {
        visit.refusals.add::<Plays>(refusal.words());
    }
    visit.sharing.withhold(vec![Plays::NAME]);
    let came_cracked = StoredValue::new(opening.puzzle.is_cracked());
    let (attempt, refusal) = (RwSignal::new(opening), RwSignal::new(None));
    let play = Callback::new(move |play: Play| {
        let outcome = attempt.write().play(play);
        refusal.set(outcome.err());
        visit.params.write(&attempt.read().plays);
    });
    let start = move |fresh: Attempt| {
        visit.params.write(&fresh.level);
        if fresh.plays.0.is_empty() {
            visit.params.erase::<Plays>()
        } else {
            visit.params.write(&fresh.plays)
        }
        came_cracked.set_value(fresh.puzzle.is_cracked());
        refusal.set(None);
        attempt.set(fresh);
    };
    let renew = move |_| {
        visit.checkpoints.add();
        start(Attempt::new(visit.chance.reseed(), attempt.with(|attempt| attempt.level)));
    };
    // The seed may be a class's, so it stays. So do the plays that were made at each level.
    let change_level = Callback::new(move |level: Level| {
        let seed = visit.chance.seed();
        let is_wanted = |earlier: &Attempt| (earlier.seed, earlier.level) == (seed, level);
        let earlier = visit.checkpoints.latest(|query| Attempt::of(query).ok().filter(is_wanted));
        visit.checkpoints.add();
        start(earlier.unwrap_or_else(|| Attempt::new(seed, level)));
    });
    let take_back = Callback::new(move |()| {
        let (mut earlier, mut plays) = attempt.with(|now| (Attempt::new(now.seed, now.level), now.plays.clone()));
        plays.0.pop();
        if earlier.replay(plays).is_ok() {
            start(earlier);
        }
    });
    let is_cracked = Memo::new(move |_| attempt.read().puzzle.is_cracked());
    let ending = move || {
        let attempt = attempt.read_untracked();
        view! {
            <Rule scheme=attempt.puzzle.secret() />
            <HandIn work=attempt.hand_in() outcome=attempt.outcome() is_news=!came_cracked.get_value() />
        }
    };
    view! {
        <Intro text=t!("crack-lead") />
        <div class="columns cracking">
            <div class="stack">
                <guessing::Guessing attempt play tells=!visit.parts.hides(Group::Answers) />
                <Keyed value=move || is_cracked.get().then(|| attempt.read().level == Level::Hard) children=move |_| ending() />
            </div>
            <div class="stack">
                <Experiment play />
                <ErrorMessage message=move || refusal.get().map(|refusal| refusal.words()) />
                <evidence::Evidence attempt play on_take_back=take_back />
                <Show when=move || !is_cracked.get()>
                    <Hints attempt play />
                </Show>
                <Part name=PartName::Size class="row">
                    <ChoiceButtons chosen=Signal::derive(move || attempt.read().level) on_choose=change_level />
                    <button on:click=renew>{t!("crack-new")}</button>
                    <UndoButtons />
                </Part>
            </div>
        </div>
    }
}

/// A hand of the student's own, tapped in.
#[component]
fn Experiment(play: Callback<Play>) -> impl IntoView {
    let (is_open, picked) = (RwSignal::new(false), RwSignal::new(Vec::new()));
    let pick = move |card: Card| {
        toggle_pick(&mut picked.write(), card, 5);
        let hand = Hand::new(&picked.read());
        if let Ok(hand) = hand {
            is_open.set(false);
            picked.set(Vec::new());
            play.run(Play::Experiment(hand));
        }
    };
    view! {
        <Part name=PartName::Entry class="row">
            <button data-testid="experiment" on:click=move |_| is_open.set(true)>{t!("crack-experiment")}</button>
            <Dialog title=t!("crack-experiment") class="wide" open=is_open>
                <div class="hand">
                    <CardRow cards=picked places=5 />
                </div>
                <Picker picked on_pick=pick />
            </Dialog>
        </Part>
    }
}

#[component]
fn Hints(attempt: RwSignal<Attempt>, play: Callback<Play>) -> impl IntoView {
    let hints = Memo::new(move |_| attempt.read().puzzle.hints().to_vec());
    let item = move |hint: Hint| view! { <li>{hint_words(&attempt.read_untracked(), hint)}</li> };
    let next = move || match hints.read().last().map(|hint| hint.stage) {
        None => Some(t!("crack-hint-suit")),
        Some(Stage::Suit) => Some(t!("crack-hint-clock")),
        Some(Stage::Clock) => Some(t!("crack-hint-order")),
        Some(Stage::Order) => None,
    };
    let button = move |words: String| {
        view! {
            <button data-testid="hint" on:click=move |_| play.run(Play::Hint)>
                {words}
            </button>
        }
    };
    view! {
        <Part name=PartName::Hints>
            <ol class="working hints" aria-live="polite">
                {move || hints.get().into_iter().map(item).collect_view()}
            </ol>
            <div class="row">{move || next().map(button)}</div>
        </Part>
    }
}

fn hint_words(attempt: &Attempt, Hint { stage, examples, .. }: Hint) -> String {
    let [one, other] = examples.map(|index| index + 1);
    let [first, second] =
        examples.map(|at| attempt.puzzle.secret().reason(&attempt.puzzle.examples()[at].showing.shown));
    match stage {
        Stage::Suit => t!("crack-suit", one = one, other = other),
        Stage::Clock => {
            let [first, second] = [first, second].map(|count| {
                t!("crack-count", from = card_label(count.key), to = card_label(count.result), steps = count.steps)
            });
            t!("crack-clock", one = one, other = other, first = first, second = second)
        }
        Stage::Order => {
            let hint = t!("crack-order", one = one, other = other, steps = first.steps);
            if attempt.level == Level::Hard { t!("crack-order-hard", hint = hint) } else { hint }
        }
    }
}

#[component]
fn Rule(scheme: Scheme) -> impl IntoView {
    view! {
        <Part name=PartName::Rule>
            <Panel title=t!("crack-rule")>
                <div class="crib-preview">
                    <Crib scheme />
                </div>
            </Panel>
        </Part>
    }
}
