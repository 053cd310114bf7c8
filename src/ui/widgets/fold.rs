//! Something that folds away under a heading.

use crate::ui::{parts::PartName, visit::use_visit, words::t};
use leptos::prelude::*;

#[component]
pub fn Fold(
    /// The heading, which opens it.
    #[prop(into)]
    summary: Signal<String>,
    /// What follows the heading, and may change, such as a count.
    #[prop(optional, into)]
    detail: Signal<Option<String>>,
    /// The heading's `data-testid`.
    #[prop(optional)]
    test_id: Option<&'static str>,
    /// Built when it is first opened, and kept from then on.
    children: Children,
) -> impl IntoView {
    let (open_folds, name) = (use_visit().open_folds, summary.get_untracked());
    let open = open_folds.read_value().contains(&name);
    let (was_opened, mut children) = (RwSignal::new(open), Some(children));
    // A click comes before the frame that shows it open. `toggle` comes later, but also when no one has clicked.
    let build = move || {
        if !was_opened.get_untracked() {
            was_opened.set(true);
        }
    };
    let note = move |event: web_sys::Event| {
        open_folds.try_update_value(|names| {
            names.retain(|other| *other != name);
            names.extend(event_target::<web_sys::Element>(&event).has_attribute("open").then(|| name.clone()));
        });
        build();
    };
    let contents = move || {
        let children = children.take_if(|_| was_opened.get())?;
        Some(view! { <div class="stack">{untrack(children)}</div> })
    };
    view! {
        <details open=open on:toggle=note>
            <summary data-testid=test_id on:click=move |_| build()>
                {move || summary.get()}
                {move || detail.get().map(|detail| format!(" {detail}"))}
            </summary>
            {contents}
        </details>
    }
}

/// The ways to save what is on the page. They fold away, unless `only=` asks for them.
#[component]
pub fn Exports(
    /// The buttons.
    children: Children,
) -> impl IntoView {
    let selection = use_visit().parts.selection();
    if selection.is_narrowed() && selection.shows(PartName::Export) {
        return children();
    }
    view! { <Fold summary=t!("export-fold") test_id="exports" children attr:data-aside="" /> }.into_any()
}
