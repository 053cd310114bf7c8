//! The activities, each with a link for the students and one for the projector.

use crate::esme::crack::{Level, Puzzle};
use crate::ui::parts::{Group, PartName};
use crate::ui::platform::history;
use crate::ui::query::Address;
use crate::ui::settings::parts::Selection;
use crate::ui::settings::{Param, common::Big};
use crate::ui::widgets::{Among, Copyable, Fold, QrCode, Step, Steps};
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
                answer=t!("pigeonholes-answer")
                page="/esme?key=3"
                explained="/esme/how?key=3"
            />
            <Activity
                name=PartName::Cracking
                title=t!("cracking-title")
                task=t!("cracking")
                answer=cracking_answer()
                page="/esme/crack?seed=1"
                explained="/esme/crack?seed=1"
            />
            <Activity
                name=PartName::Race
                title=t!("race-title")
                task=t!("race")
                answer=t!("race-answer")
                page="/esme/practice?seed=1&hands=5&key=3"
                explained="/esme/decode?key=3"
            />
            <Activity
                name=PartName::Invariants
                title=t!("invariants-title")
                task=t!("invariants")
                answer=t!("invariants-answer")
                page="/hummer/game?n=6&seed=2"
                explained="/hummer?deck=1u,2u,3u,4u,5u,6u&xray=1&tau=1"
            />
            <Activity
                name=PartName::Mending
                title=t!("mending-title")
                task=t!("mending")
                answer=t!("mending-answer")
                page="/trick/write?name=ten-cards"
                explained="/trick/write?script=cards+6%0Arepeat+any%0A++cut+any%0A++turn+any+even%0Aend%0Aflip+evens%0Aclaim+3+up"
            />
            <Activity
                name=PartName::Geometry
                title=t!("geometry-title")
                task=t!("geometry")
                answer=t!("geometry-answer")
                page="/spot/check?cards=A+B+C%0AA+D+E&labels=0"
                explained="/spot/plane?symbols=3"
            />
            <Activity
                name=PartName::Randomness
                title=t!("randomness-title")
                task=t!("randomness")
                answer=t!("randomness-answer")
                page="/pi?digits=100&show=percent"
                explained="/pi?digits=100&show=percent&magnify=1"
            />
            <Activity
                name=PartName::Faking
                title=t!("faking-title")
                task=t!("faking")
                answer=t!("faking-answer")
                page="/pi?number=typed&versus=pi"
                explained="/pi/guess?seed=1&view=followers"
            />
            <Activity
                name=PartName::Groups
                title=t!("groups-title")
                task=t!("groups")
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

fn projected(mut address: Address) -> String {
    address.query.set(Big::NAME, &Big(true).encode());
    address.to_string()
}

#[component]
fn Activity(
    name: PartName,
    title: String,
    task: String,
    /// A paragraph on each line.
    answer: String,
    /// Where the class works.
    #[prop(into)]
    page: String,
    /// Where the teacher shows the answer.
    #[prop(into)]
    explained: String,
) -> impl IntoView {
    let students = held_back(&page).to_string();
    let (link, projector) = (history::absolute(&students), projected(held_back(&page)));
    view! {
        <Step name title text=task>
            <div class="stack activity">
                <div class="row">
                    <a class="button" data-testid="student-link" href=students>
                        {t!("activity-students")}
                    </a>
                    <a class="button" data-testid="projector-link" href=projector>
                        {t!("activity-projector")}
                    </a>
                </div>
                <Fold summary=t!("activity-hand-out")>
                    <QrCode link=link.clone() />
                    <Copyable label=t!("share-link") action=t!("share-copy-link") text=link test_id="share-link" />
                </Fold>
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
