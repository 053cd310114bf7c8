//! The parts that pages are set out in.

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
            <h2>{title}</h2>
            {children()}
        </section>
    }
}

/// Something that folds away under a heading.
#[component]
pub fn Fold(
    /// The heading, which opens it.
    summary: String,
    /// What it holds.
    children: Children,
) -> impl IntoView {
    view! {
        <details>
            <summary>{summary}</summary>
            <div class="stack">{children()}</div>
        </details>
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

/// A link to another page, which keeps the theme and any other lasting settings.
#[component]
pub fn PageLink(
    /// Where it leads.
    to: Page,
    /// Its words.
    children: Children,
) -> impl IntoView {
    let visit = use_visit();
    view! { <a href=move || visit.href(to)>{children()}</a> }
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
