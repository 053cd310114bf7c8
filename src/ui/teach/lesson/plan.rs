//! `/teach/lesson`: all that a teacher needs for one lesson, and the tiles that lead there.

use super::lessons::{Check, Lesson, Step};
use super::wording::Wording;
use crate::ui::parameters::Parameter;
use crate::ui::parts::PartName;
use crate::ui::platform::dom;
use crate::ui::query::Address;
use crate::ui::routes::Page;
use crate::ui::teach::handing_out::ClassLinks;
use crate::ui::visit::use_visit;
use crate::ui::widgets::{Panel, Part, Printable};
use crate::ui::words::t;
use leptos::prelude::*;

#[component]
pub fn LessonTiles() -> impl IntoView {
    let links = use_visit().links;
    let tile = move |lesson: Lesson| {
        view! {
            <section class="panel stack" data-lesson=lesson.name>
                <h2>{t!("lesson-title", name = lesson.name)}</h2>
                <p>{t!("lesson-aim", name = lesson.name)}</p>
                <div class="row">
                    <a class="button primary" href=links.href_with(Page::Plan, lesson.query())>{t!("lesson-plan")}</a>
                    <a class="button" href=links.href_with(Page::Lesson, lesson.query())>{t!("lesson-try")}</a>
                </div>
            </section>
        }
    };
    view! { <Part name=PartName::Lessons class="shelf">{Lesson::WHOLE.map(tile)}</Part> }
}

fn bullets(text: String) -> impl IntoView {
    view! { <ul>{text.lines().map(|line| view! { <li>{line.to_owned()}</li> }).collect_view()}</ul> }
}

#[component]
pub fn PlanPage() -> impl IntoView {
    let lesson = use_visit().params.read().unwrap_or(Lesson::WHOLE[0]);
    let timed = move |(index, step): (usize, &Step)| {
        let Wording { goal, question, choices, hints, reason, patter } = Wording::of(step);
        let from: usize = lesson.steps[..index].iter().map(|step| step.minutes).sum();
        let answer = if let Check::Choice(right) = step.check { choices.get(right).cloned() } else { None };
        view! {
            <li>
                <p><b>{t!("lesson-minutes", from = from, to = from + step.minutes)}</b> " " {goal} " " {question}</p>
                <p class="said">{patter}</p>
                {(!hints.is_empty()).then(|| view! { <p class="note">{t!("lesson-hints", hints = hints.join(" "))}</p> })}
                <p class="note">{answer.map(|answer| view! { <b>{t!("lesson-answer", answer = answer)} " "</b> })} {reason}</p>
            </li>
        }
    };
    view! {
        <Part name=PartName::Start>
            <h2>{t!("lesson-title", name = lesson.name)}</h2>
            <p class="lead">{t!("lesson-aim", name = lesson.name)}</p>
            <p>{t!("lesson-for", minutes = lesson.minutes())} " " {t!("lesson-needs", name = lesson.name)}</p>
            <div class="stack activity">
                <ClassLinks address=lesson.address() />
            </div>
            <div class="row">
                <button on:click=|_| dom::print()>{t!("lesson-print")}</button>
            </div>
        </Part>
        <Part name=PartName::Plan>
            <Panel title=t!("lesson-steps")>
                <ol class="plan">{lesson.steps.iter().enumerate().map(timed).collect_view()}</ol>
            </Panel>
            <Panel title=t!("lesson-wrong-ideas-title")>{bullets(t!("lesson-wrong-ideas", name = lesson.name))}</Panel>
            <p class="note">{t!("lesson-marks")}</p>
        </Part>
        <Printable>
            <Worksheet lesson />
        </Printable>
    }
}

#[component]
fn Worksheet(lesson: Lesson) -> impl IntoView {
    let item = |step: &Step| {
        let Wording { goal, question, choices, .. } = Wording::of(step);
        let deck =
            Address::parse(step.demo).query.get(Parameter::Cards.name()).map(|cards| cards.trim().replace('\n', " · "));
        view! {
            <li>
                <p>{goal} " " <b>{question}</b></p>
                <p>{choices.into_iter().map(|choice| view! { <span>"☐ " {choice}</span> }).collect_view()}</p>
                {deck.map(|deck| view! { <p><code>{deck}</code></p> })}
                <p class="blank" class:roomy=step.check == Check::Result>{t!("lesson-notice")}</p>
            </li>
        }
    };
    view! {
        <div class="worksheet">
            <h1>{t!("lesson-title", name = lesson.name)}</h1>
            <p class="blank">{t!("name")}</p>
            <ol>{lesson.steps.iter().map(item).collect_view()}</ol>
        </div>
    }
}
