//! `/esme/crack`: work out a secret convention from examples.

mod attempt;
mod evidence;
mod guessing;

pub use attempt::mark;

use super::crib::Crib;
use super::typing::{LetterCaution, typed_hand};
use crate::esme::Scheme;
use crate::esme::crack::{Hint, Level, Play, Stage};
use crate::ui::hand_in::HandIn;
use crate::ui::memo::Memo;
use crate::ui::parts::{Group, PartName};
use crate::ui::settings::esme::Plays;
use crate::ui::settings::{Param, Setting};
use crate::ui::visit::{use_note, use_visit};
use crate::ui::widgets::{ChoiceButtons, ErrorMessage, Intro, Keyed, Panel, Part, TextField, UndoButtons};
use crate::ui::words::{Worded, card_label, cards_to_type, t};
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
                <evidence::Evidence attempt play />
                <Show when=move || !is_cracked.get()>
                    <Hints attempt play />
                </Show>
                <Experiment attempt play />
                <ErrorMessage message=move || refusal.get().map(|refusal| refusal.words()) />
            </div>
            <div class="stack">
                <guessing::Guessing attempt play tells=!visit.parts.hides(Group::Answers) />
                <Keyed value=move || is_cracked.get().then(|| attempt.read().level == Level::Hard) children=move |_| ending() />
                <Part name=PartName::Size class="row">
                    <ChoiceButtons chosen=Signal::derive(move || attempt.read().level) on_choose=change_level />
                    <button on:click=renew>{t!("crack-new")}</button>
                    <UndoButtons />
                </Part>
            </div>
        </div>
    }
}

#[component]
fn Experiment(attempt: RwSignal<Attempt>, play: Callback<Play>) -> impl IntoView {
    let latest = attempt.read_untracked().plays.0.iter().rev().find_map(|play| match play {
        Play::Experiment(hand) => Some(cards_to_type(&hand.cards())),
        _ => None,
    });
    let (typed, error) = (use_note("experiment", || latest.unwrap_or_default()), RwSignal::new(None));
    let type_text = move |text: String| {
        error.set(None);
        typed.set(text);
    };
    let show =
        Callback::new(move |()| error.set(typed_hand(&typed.get()).map(|hand| play.run(Play::Experiment(hand))).err()));
    view! {
        <Part name=PartName::Entry>
            <TextField
                label=t!("crack-experiment")
                value=typed
                on_input=type_text
                error
                submit=(t!("perform-show"), show)
            />
            <LetterCaution typed />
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
