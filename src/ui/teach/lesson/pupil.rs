//! `/lesson`: one step at a time.

use super::frame::DemoFrame;
use super::lessons::{Check, Lesson, Step};
use super::wording::Wording;
use super::work::{Standing, Work};
use crate::ui::hand_in::HandIn;
use crate::ui::memo::Memo;
use crate::ui::parts::PartName;
use crate::ui::platform::{dom, timer::Timer};
use crate::ui::settings::{Param, teach::StepNumber};
use crate::ui::visit::{use_note, use_visit};
use crate::ui::widgets::{Keyed, Part};
use crate::ui::words::{Worded, t};
use leptos::{html, prelude::*};

const FRESH_MS: u32 = 2000;

#[component]
pub fn LessonPage() -> impl IntoView {
    let visit = use_visit();
    let lesson = visit.params.read().unwrap_or(Lesson::WHOLE[0]);
    let (count, work) = (lesson.steps.len(), RwSignal::new(visit.params.read::<Work>().unwrap_or_default()));
    let at = RwSignal::new(visit.params.read().map_or(0, |StepNumber(number)| (number - 1).min(count)));
    visit.sharing.withhold(vec![Work::NAME]);
    Effect::watch(move || work.get(), move |work, _, _| visit.params.write(work), false);
    // How many hints have been asked for, at each step.
    let hints = use_note("hints", || vec![0; count]);
    let left = use_note("demos", Vec::new);
    let top = NodeRef::<html::Div>::new();
    let go_to = move |step: usize| {
        at.set(step);
        visit.params.write(&StepNumber(step + 1));
        if let Some(top) = top.get().filter(|_| !visit.is_embedded) {
            dom::bring_into_view(&top);
        }
    };
    let is_done = move || lesson.steps.get(at.get()).is_none_or(|step| work.read().standing(step) != Standing::Open);
    let pip = move |(index, step): (usize, &'static Step)| {
        view! { <i class:lit=move || work.read().standing(step) != Standing::Open class:here=move || at.get() == index></i> }
    };
    let screen = move |index: usize| match lesson.steps.get(index) {
        Some(step) => {
            let asked = Signal::derive(move || hints.read().get(index).copied().unwrap_or(0));
            let on_hint = move |()| hints.write().get_mut(index).into_iter().for_each(|asked| *asked += 1);
            view! { <StepScreen step work left asked on_hint /> }.into_any()
        }
        None => view! { <Ending lesson work=work.get_untracked() /> }.into_any(),
    };
    view! {
        <div class="row spread" node_ref=top>
            <p class="lesson-name">{t!("lesson-title", name = lesson.name)}</p>
            <p class="note streak">
                {lesson.steps.iter().enumerate().map(pip).collect_view()}
                {move || t!("so-many-of", count = count.min(at.get() + 1), total = count)}
            </p>
        </div>
        <Keyed value=move || Some(at.get()) children=screen />
        <Part name=PartName::Steps class="row spread paging">
            <button data-step="back" disabled=move || at.get() == 0 on:click=move |_| go_to(at.get() - 1)>
                {t!("back")}
            </button>
            // Each step is a row of its own, so that a double tap does not skip the next.
            <button
                class:primary=is_done
                data-testid="next"
                data-step="next"
                data-row=move || at.get()
                disabled=move || at.get() == count
                on:click=move |_| go_to(at.get() + 1)
            >
                {move || if is_done() { t!("next") } else { t!("lesson-skip") }}
            </button>
        </Part>
    }
}

#[component]
fn StepScreen(
    step: &'static Step,
    work: RwSignal<Work>,
    left: RwSignal<Vec<(String, String)>>,
    /// How many hints have been asked for.
    asked: Signal<usize>,
    #[prop(into)] on_hint: Callback<()>,
) -> impl IntoView {
    let Wording { goal, question, choices, hints, reason, .. } = Wording::of(step);
    let is_done = Memo::new(move |_| work.read().standing(step) != Standing::Open);
    let tries = Memo::new(move |_| if step.check == Check::Result { Vec::new() } else { work.read().tries(step) });
    let choice = move |(index, words): (usize, String)| {
        let (is_tried, is_wrong) =
            (move || tries.read().contains(&index), matches!(step.check, Check::Choice(right) if right != index));
        view! {
            <button
                data-choice=index
                class:wrong=move || is_tried() && is_wrong
                aria-pressed=move || (is_tried() && !is_wrong).to_string()
                aria-disabled=move || (is_tried() || is_done.get()).to_string()
                on:click=move |_| work.write().choose(step, index)
            >
                {words}
            </button>
        }
    };
    // A wrong answer earns the next hint.
    let (hints, most) = (StoredValue::new(hints.clone()), hints.len());
    let fell_short =
        move || step.check == Check::Result && work.read().standing(step) == Standing::Done { earns_a_mark: false };
    let shown = Memo::new(move |_| match is_done.get() {
        true => {
            if fell_short() {
                most
            } else {
                0
            }
        }
        false => most.min(asked.get() + tries.read().len()),
    });
    let response = move || match (is_done.get(), step.check) {
        (true, Check::Guess) => reason.clone(),
        (true, Check::Choice(_)) => format!("{} {reason}", t!("lesson-right")),
        (true, Check::Result) => {
            let result = work.read().result(step).map(|outcome| outcome.words()).unwrap_or_default();
            format!("{result} {}", if fell_short() { t!("lesson-fell-short") } else { reason.clone() })
        }
        (false, _) if tries.read().is_empty() => String::new(),
        (false, _) => t!("lesson-wrong"),
    };
    let news = NodeRef::<html::Div>::new();
    let (is_fresh, ageing) = (StoredValue::new(false), Timer::new());
    // A demo grows as it shows its own result, which would push fresh news off the screen again.
    let keep_in_view = move || {
        if let Some(news) = news.get_untracked().filter(|_| is_fresh.get_value()) {
            request_animation_frame(move || dom::bring_into_view(&news));
        }
    };
    let show_news = move || {
        is_fresh.set_value(true);
        ageing.after(FRESH_MS, move || is_fresh.set_value(false));
        keep_in_view();
    };
    Effect::watch(move || (is_done.get(), shown.get(), tries.get()), move |_, _, _| show_news(), false);
    view! {
        <div class="lesson">
            <p class="goal" data-testid="task">{goal}</p>
            <Part name=PartName::Table>
                <DemoFrame demo=step.demo left on_resize=move |()| keep_in_view() on_result=move |query| if step.check == Check::Result { work.write().record(step, query) } />
            </Part>
            <Part name=PartName::Verdict>
                {(!choices.is_empty()).then(|| view! {
                    <p class="goal">{question}</p>
                    <div class="row options" data-testid="check">{choices.into_iter().enumerate().map(choice).collect_view()}</div>
                })}
                <div class="stack" aria-live="polite" node_ref=news>
                    <p class="response" class:done=move || is_done.get() data-testid="response">{response}</p>
                    <ol class="working hints">
                        {move || hints.get_value().into_iter().take(shown.get()).map(|hint| view! { <li>{hint}</li> }).collect_view()}
                    </ol>
                    <Show when=move || !is_done.get() && { shown.get() < most }>
                        <div class="row">
                            <button data-testid="hint" on:click=move |_| on_hint.run(())>{t!("lesson-hint")}</button>
                        </div>
                    </Show>
                </div>
            </Part>
        </div>
    }
}

#[component]
fn Ending(lesson: Lesson, work: Work) -> impl IntoView {
    let outcome = work.outcome(lesson);
    view! {
        <p class="goal" data-testid="task">{t!("lesson-over")}</p>
        <p class="verdict" data-testid="result" data-right=outcome.score().0>{outcome.words()}</p>
        <HandIn work=work.hand_in(lesson) outcome is_news=true />
    }
}
