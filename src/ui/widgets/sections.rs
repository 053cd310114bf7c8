//! The boxes, figures and links that pages are set out with.

use super::part::Among;
use crate::ui::parts::Group;
use crate::ui::{routes::Page, visit::use_visit};
use leptos::prelude::*;

/// A boxed section under a heading.
#[component]
pub fn Panel(
    /// Its heading.
    title: String,
    /// What it holds.
    children: Children,
) -> impl IntoView {
    view! {
        <section class="panel stack">
            <Among group=Group::Text>
                <h2>{title}</h2>
            </Among>
            {children()}
        </section>
    }
}

/// A figure under a small label.
#[component]
pub fn Stat(
    /// What the figure is.
    label: String,
    /// What it shows.
    #[prop(into)]
    value: Signal<String>,
) -> impl IntoView {
    view! {
        <div class="stat">
            <span>{label}</span>
            " "
            <b>{move || value.get()}</b>
        </div>
    }
}

/// A link to another page, presented as this one is. There is none to answers that are held back.
#[component]
pub fn PageLink(
    /// Where it leads.
    to: Page,
    /// Its words.
    children: Children,
) -> impl IntoView {
    let visit = use_visit();
    (!visit.parts.holds_back(to)).then(|| view! { <a href=move || visit.links.href(to)>{children()}</a> })
}

/// Links to pages, each with a line on what is there. There is none to answers that are held back.
#[component]
pub fn PageCards(
    /// Where they lead.
    pages: Vec<Page>,
) -> impl IntoView {
    let card = |to: Page| view! { <PageLink to><b>{to.title()}</b> " " <span>{to.about()}</span></PageLink> };
    view! { <div class="page-cards">{pages.into_iter().map(card).collect_view()}</div> }
}

/// A message of the catalog's own, with whatever is between asterisks in bold.
#[component]
pub fn Emphasised(
    /// What to say.
    message: String,
) -> impl IntoView {
    let part = |(at, part): (usize, &str)| match at % 2 {
        0 => part.to_owned().into_any(),
        _ => view! { <b>{part.to_owned()}</b> }.into_any(),
    };
    message.split('*').enumerate().map(part).collect_view()
}
