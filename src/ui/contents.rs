//! `/contents`: every page, under its subject.

use super::parts::PartName;
use super::routes::{Demo, Page};
use super::visit::use_visit;
use super::widgets::{PageCards, Part};
use super::words::t;
use leptos::prelude::*;

#[component]
pub fn ContentsPage() -> impl IntoView {
    let section = |heading: String, pages: Vec<Page>| {
        view! {
            <section class="stack">
                <h2>{heading}</h2>
                <PageCards pages />
            </section>
        }
    };
    let teaching = !use_visit().parts.holds_back(Page::Teach);
    view! {
        <Part name=PartName::Demos class="stack contents">
            {Demo::ALL.map(|demo| section(demo.name(), demo.pages().collect()))}
            {teaching.then(|| section(t!("teach-tab"), vec![Page::Teach, Page::Plan, Page::Lesson]))}
        </Part>
    }
}
