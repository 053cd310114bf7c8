//! `/teach`: lessons and activities for a class, the marking of its hand-ins, and how to embed.

mod activities;
mod class_list;
mod embedding;
mod handing_out;
mod lesson;
mod marking;
mod reading;
mod replay;

pub use lesson::{LessonPage, PlanPage};

use super::parts::PartName;
use super::widgets::{Intro, Panel, Part};
use super::words::t;
use super::{platform::dom, visit::use_visit};
use leptos::prelude::*;
use web_sys::Element;

#[component]
pub fn TeachPage() -> impl IntoView {
    let parts = use_visit().parts;
    let shortcut = move |(part, words): (PartName, String)| {
        let go = move |_| dom::all(&format!("[data-part={}]", part.name())).iter().for_each(Element::scroll_into_view);
        parts.shows(part).then(|| view! { <button on:click=go>{words} " ↓"</button> })
    };
    view! {
        <Intro text=t!("teach-lead") />
        <Part name=PartName::Links class="row">
            {[(PartName::Pigeonholes, t!("teach-activities")), (PartName::Marking, t!("marking-title")), (PartName::Embedding, t!("embedding-title"))].map(shortcut)}
        </Part>
        <lesson::LessonTiles />
        <activities::Activities />
        <Part name=PartName::Marking>
            <Panel title=t!("marking-title")>
                <marking::Marking />
            </Panel>
        </Part>
        <Part name=PartName::Embedding>
            <Panel title=t!("embedding-title")>
                <embedding::EmbeddingGuide />
            </Panel>
        </Part>
    }
}
