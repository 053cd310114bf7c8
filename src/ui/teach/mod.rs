//! `/teach`: activities for a class, the marking of its hand-ins, and how to embed.

mod activities;
mod class_list;
mod embedding;
mod marking;
mod reading;

use super::parts::PartName;
use super::widgets::{Intro, Panel, Part};
use super::words::t;
use leptos::prelude::*;

#[component]
pub fn TeachPage() -> impl IntoView {
    view! {
        <Intro text=t!("teach-lead") />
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
