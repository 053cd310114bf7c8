//! A trick with real cards. The phone says each step, takes the answers, and names the secret.

use super::asking::{Asking, question_words};
use super::setup::{Instructions, SetUp};
use super::shown::{Revealed, naming};
use crate::trick::performing::{Cue, Guide};
use crate::trick::syntax::{Action, Amount, Number};
use crate::trick::{Script, Value};
use crate::ui::memo::Memo;
use crate::ui::parts::PartName;
use crate::ui::platform::optional;
use crate::ui::visit::{use_note, use_visit};
use crate::ui::widgets::{Fold, Keyed, Part, UndoButtons, Undoable, voice};
use crate::ui::words::t;
use crate::ui::words::trick::{Instruction, cue_instructions};
use leptos::prelude::*;
use std::sync::Arc;

/// Statements that share a line of the script share a screen, up to this many.
const MOST_TOGETHER: usize = 3;

/// What the phone shows between two taps.
#[derive(Clone)]
struct Screen {
    patter: String,
    lines: Vec<Instruction>,
    /// At the last cue that is shown.
    guide: Guide,
    /// The guide after that, unless it waits for an answer.
    next: Option<Guide>,
    is_named: bool,
    /// Whether it is a long run of sums, which its patter puts in plainer words.
    is_reckoning: bool,
}

/// Whether the cue is a sum, or a loop of them.
fn only_reckons(guide: &Guide) -> bool {
    let &Cue::Do(index) = guide.cue() else { return false };
    let block = &guide.script().statements()[guide.script().extent(index)];
    block.iter().all(|statement| statement.action().is_none())
}

impl Screen {
    fn at(mut guide: Guide) -> Screen {
        let (patter, mut lines) = (guide.patter().join(" "), cue_instructions(&guide, |number| number));
        let line = |guide: &Guide, index: usize| guide.script().statements()[index].line();
        let starts_with_sums = !patter.is_empty() && only_reckons(&guide);
        loop {
            let next = (!matches!(guide.cue(), Cue::Ask(_))).then(|| guide.after(None));
            let goes_with_it = |next: &Guide| match (guide.cue(), next.cue()) {
                _ if !next.patter().is_empty() => false,
                (_, &Cue::Do(index)) if starts_with_sums => {
                    only_reckons(next)
                        || matches!(
                            next.script().statements()[index].action(),
                            Some(Action::Note(Amount::Exactly(Number::Named(_)), _))
                        )
                }
                _ if lines.len() >= MOST_TOGETHER => false,
                (&Cue::Do(one), &Cue::Do(other)) => one < other && line(&guide, one) == line(&guide, other),
                (&Cue::Show(one), &Cue::Show(other)) => one < other,
                _ => false,
            };
            match next {
                Some(next) if goes_with_it(&next) => {
                    lines.extend(cue_instructions(&next, |number| number));
                    guide = next;
                }
                next => {
                    let is_reckoning = starts_with_sums && lines.len() > MOST_TOGETHER;
                    return Screen { patter, lines, guide, next, is_named: false, is_reckoning };
                }
            }
        }
    }

    fn waits_to_name(&self) -> bool {
        matches!(self.guide.cue(), Cue::Name(..)) && !self.is_named
    }

    fn after(&self, answer: Option<&Value>) -> Screen {
        match self.waits_to_name() {
            true => Screen { is_named: true, ..self.clone() },
            false => Screen::at(self.next.clone().unwrap_or_else(|| self.guide.after(answer))),
        }
    }

    /// A trick stops on its last effect, unless there is more to say.
    fn is_last(&self) -> bool {
        let is_an_effect = matches!(self.guide.cue(), Cue::Show(_)) || self.is_named;
        let only_ends = |next: &Guide| *next.cue() == Cue::End && next.patter().is_empty();
        *self.guide.cue() == Cue::End || is_an_effect && self.next.as_ref().is_some_and(only_ends)
    }

    fn remark(&self) -> Option<String> {
        match self.guide.cue() {
            Cue::Name(_, secrets) if self.is_named => Some(match &secrets[..] {
                [] => t!("real-lost"),
                [secret] => naming(secret),
                _ => t!("ending-unsure"),
            }),
            Cue::NoFit => Some(t!("trick-no-fit")),
            Cue::End if self.patter.is_empty() => Some(t!("real-over")),
            _ => None,
        }
    }

    fn spoken(&self, given: &[Value]) -> String {
        let lines = self.lines.iter().filter(|_| !self.is_reckoning);
        let opening = [self.patter.clone()].into_iter().chain(lines.map(|line| line.words.clone()));
        let question = match self.guide.cue() {
            Cue::Ask(question) => {
                Some(question_words(self.guide.script(), question, &[question.start(), given.into()].concat()))
            }
            _ => None,
        };
        Vec::from_iter(opening.filter(|_| given.is_empty() && !self.is_named).chain(question).chain(self.remark()))
            .join(" ")
    }
}

#[derive(Clone, Copy)]
struct Telling {
    script: StoredValue<Arc<Script>>,
    /// What was told at each tap. The first ends the set-up.
    taps: RwSignal<Vec<Option<Value>>>,
    /// The screen after each of those.
    screens: StoredValue<Vec<Screen>>,
    given: RwSignal<Vec<Value>>,
}

impl Telling {
    fn new(script: Arc<Script>) -> Telling {
        let (taps, given) = (use_note("taps", Vec::new), use_note("given", Vec::new));
        let telling = Telling { script: StoredValue::new(script), taps, screens: StoredValue::default(), given };
        taps.get_untracked().iter().for_each(|answer| telling.add_screen(answer.as_ref()));
        telling
    }

    fn add_screen(self, answer: Option<&Value>) {
        let next = self.screens.read_value().last().map(|last| last.after(answer));
        self.screens.write_value().push(next.unwrap_or_else(|| Screen::at(Guide::new(self.script.get_value()))));
    }

    fn tap(self, answer: Option<Value>) {
        self.add_screen(answer.as_ref());
        self.taps.write().push(answer);
    }

    /// Nothing during the set-up.
    fn screen(self) -> Option<Screen> {
        self.taps.track();
        self.screens.read_value().last().cloned()
    }

    fn back(self) {
        if self.given.write().pop().is_none() {
            self.screens.write_value().pop();
            self.taps.write().pop();
        }
    }
}

#[component]
pub fn RealCards(
    /// The trick.
    script: Arc<Script>,
    /// What follows the table, given whether the trick is over.
    afterwards: impl FnOnce(Signal<bool>) -> AnyView + 'static,
) -> impl IntoView {
    optional::keep_awake();
    let (title, telling) = (script.title().map(String::from), Telling::new(script));
    let is_speaking = RwSignal::new(voice::is_on());
    // The set-up is never said aloud.
    let spoken = Memo::new(move |_| {
        (telling.taps.read().len(), telling.screen().map(|screen| screen.spoken(&telling.given.read())))
    });
    Effect::new(move || {
        let words = spoken.get().1.filter(|_| is_speaking.get()).unwrap_or_default();
        voice::speak(&words);
    });
    let toggle_speech = move |_| {
        voice::speak("");
        voice::turn(!is_speaking.get());
        is_speaking.set(!is_speaking.get());
    };
    let step = move || Some(telling.taps.read().len());
    let moves = Undoable {
        can_undo: Signal::derive(move || step() > Some(0)),
        can_redo: false.into(),
        undo: Callback::new(move |()| telling.back()),
        redo: Callback::new(|()| ()),
    };
    let patter = move || telling.screen().map_or_else(|| t!("real-eyes-only"), |screen| screen.patter);
    view! {
        <div class="felt stack performance real">
            <Part name=PartName::Patter>
                {title.map(|title| view! { <p class="note trick-title">{title}</p> })}
                <p class="verdict script" role="status" data-testid="patter">
                    {patter}
                </p>
            </Part>
            <Part name=PartName::Deck>
                <div class="stack telling" aria-live="polite">
                    <Keyed value=step children=move |_| untrack(|| said(telling)) />
                </div>
            </Part>
            <Part name=PartName::Verdict>
                <p class="remark came-true" role="status" data-testid="outcome">
                    {move || telling.screen()?.remark()}
                </p>
            </Part>
            <Part name=PartName::Moves>
                // A double tap must not pass over a step that the spectator has yet to make.
                <div class="row prompts" data-row=step>
                    <Keyed value=step children=move |_| untrack(|| buttons(telling)) />
                </div>
            </Part>
            <Part name=PartName::Steps class="row transport">
                <UndoButtons moves />
                <Show when=optional::can_speak>
                    <button aria-pressed=move || is_speaking.get().to_string() on:click=toggle_speech>
                        {t!("perform-speak")}
                    </button>
                </Show>
            </Part>
        </div>
        {afterwards(Signal::derive(move || telling.screen().is_some_and(|screen| screen.is_last())))}
    }
}

fn said(telling: Telling) -> AnyView {
    match telling.screen() {
        None => view! {
            <SetUp script=telling.script.get_value() />
            <p>{t!("real-hand-over")}</p>
        }
        .into_any(),
        Some(Screen { guide, is_named: true, .. }) => match guide.cue() {
            Cue::Name(_, secrets) if secrets.len() == 1 => view! { <Revealed secret=secrets[0].clone() /> }.into_any(),
            _ => ().into_any(),
        },
        Some(Screen { lines, is_reckoning: true, .. }) => {
            view! { <Fold summary=t!("real-sums")><Instructions lines=lines.clone() /></Fold> }.into_any()
        }
        Some(Screen { lines, .. }) => (!lines.is_empty()).then(|| view! { <Instructions lines /> }).into_any(),
    }
}

fn buttons(telling: Telling) -> AnyView {
    let visit = use_visit();
    let next = move |words: String| {
        view! { <button class="primary" data-testid="next" data-step="next" on:click=move |_| telling.tap(None)>{words}</button> }
    };
    let Some(screen) = telling.screen() else { return next(t!("real-ready")).into_any() };
    match screen.guide.cue().clone() {
        _ if screen.is_last() => {
            let words = if screen.guide.script().needs().is_stacked { t!("real-again") } else { t!("again") };
            view! { <button on:click=move |_| visit.checkpoints.open(visit.params.query())>{words}</button> }.into_any()
        }
        Cue::NoFit => {
            view! { <button class="primary" on:click=move |_| telling.back()>{t!("back")}</button> }.into_any()
        }
        Cue::Ask(question) => {
            let script = telling.script.get_value();
            view! { <Asking script question given=telling.given on_answer=move |answer| telling.tap(Some(answer)) /> }
                .into_any()
        }
        Cue::Name(..) if screen.waits_to_name() => {
            view! { <span class="offer" data-testid="reveal">{next(t!("trick-reveal"))}</span> }.into_any()
        }
        Cue::Do(_) | Cue::Gather(..) => next(t!("real-done")).into_any(),
        Cue::Name(..) | Cue::Show(_) | Cue::End => next(t!("next")).into_any(),
    }
}
