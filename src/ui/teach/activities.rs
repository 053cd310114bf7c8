//! The activities, each with a link for the students and one for the projector.

use super::handing_out::{ClassLinks, projected};
use crate::esme::crack::{Level, Puzzle};
use crate::ui::parts::{Group, PartName};
use crate::ui::query::Address;
use crate::ui::settings::parts::Selection;
use crate::ui::settings::{Param, common::Task};
use crate::ui::widgets::{Among, Fold, Step, Steps};
use crate::ui::words::{Worded, series, t};
use leptos::prelude::*;

#[component]
pub fn Activities() -> impl IntoView {
    let journeys = format!("/key?table={}&apply=mean", t!("groups-table").replace('\n', "%0A"));
    view! {
        <Steps>
            <Activity
                name=PartName::Pigeonholes
                title=t!("pigeonholes-title")
                task=t!("pigeonholes")
                question=t!("pigeonholes-task")
                answer=t!("pigeonholes-answer")
                page="/esme?key=3&log=1"
                explained="/esme/how?key=3"
            />
            <Activity
                name=PartName::Cracking
                title=t!("cracking-title")
                task=t!("cracking")
                question=t!("cracking-task")
                answer=cracking_answer()
                page="/esme/crack?seed=1"
                explained="/esme/crack?seed=1"
            />
            <Activity
                name=PartName::Race
                title=t!("race-title")
                task=t!("race")
                question=t!("race-task")
                answer=t!("race-answer")
                page="/esme/practice?seed=1&hands=5&key=3"
                explained="/esme/decode?key=3"
            />
            <Activity
                name=PartName::Invariants
                title=t!("invariants-title")
                task=t!("invariants")
                answer=t!("invariants-answer")
                page="/lesson?name=impossible"
                explained="/hummer?deck=1u,2u,3u,4u,5u,6u&xray=1&tau=1"
            />
            <Activity
                name=PartName::Mending
                title=t!("mending-title")
                task=t!("mending")
                question=t!("mending-task")
                answer=t!("mending-answer")
                page="/trick/write?name=ten-cards"
                explained="/trick/write?script=cards+6%0Arepeat+any%0A++cut+any%0A++turn+any+even%0Aend%0Aflip+evens%0Aclaim+3+up"
            />
            <Activity
                name=PartName::Geometry
                title=t!("geometry-title")
                task=t!("geometry")
                question=t!("geometry-task")
                answer=t!("geometry-answer")
                page="/spot/check?cards=A+B+C%0AA+D+E%0A&labels=0&rule=3"
                explained="/spot/plane?symbols=3"
            />
            <Activity
                name=PartName::Randomness
                title=t!("randomness-title")
                task=t!("randomness")
                question=t!("randomness-task")
                answer=t!("randomness-answer")
                page="/pi?digits=100&show=percent"
                explained="/pi?digits=100&show=percent&magnify=1"
            />
            <Activity
                name=PartName::Faking
                title=t!("faking-title")
                task=t!("faking")
                question=t!("faking-task")
                answer=t!("faking-answer")
                page="/pi?number=typed&versus=pi"
                explained="/pi/guess?seed=1&view=followers"
            />
            <Activity
                name=PartName::Groups
                title=t!("groups-title")
                task=t!("groups")
                question=t!("groups-task")
                answer=t!("groups-answer")
                page=journeys.clone()
                explained=format!("{journeys}&sort=given&keys={}", t!("groups-months"))
            />
        </Steps>
    }
}

fn cracking_answer() -> String {
    let secret = Puzzle::new(1, Level::Easy).secret();
    t!(
        "cracking-answer",
        place = secret.convention.key.words(),
        orders = series(secret.code.orders().map(String::from))
    )
}

fn held_back(page: &str) -> Address {
    let mut address = Address::parse(page);
    let mut selection = Selection::default();
    selection.show_group(Group::Answers, false);
    selection.write_to(&mut address.query);
    address
}

#[component]
fn Activity(
    name: PartName,
    title: String,
    task: String,
    /// What the class sees above the demo. A lesson has its own.
    #[prop(optional)]
    question: Option<String>,
    /// A paragraph on each line.
    answer: String,
    /// Where the class works.
    #[prop(into)]
    page: String,
    /// Where the teacher shows the answer.
    #[prop(into)]
    explained: String,
) -> impl IntoView {
    let mut address = held_back(&page);
    if let Some(question) = question {
        address.query.set(Task::NAME, &question);
    }
    view! {
        <Step name title text=task>
            <div class="stack activity">
                <ClassLinks address />
                <Among group=Group::Answers>
                    <Fold summary=t!(
                        "answer"
                    )>
                        {answer.lines().map(|paragraph| view! { <p>{paragraph.to_owned()}</p> }).collect_view()}
                        <a href=projected(Address::parse(&explained))>{t!("activity-explain")}</a>
                    </Fold>
                </Among>
            </div>
        </Step>
    }
}
