//! Something that folds away under a heading.

use leptos::prelude::*;

#[component]
pub fn Fold(
    /// The heading, which opens it.
    #[prop(into)]
    summary: Signal<String>,
    /// Whether it is open from the start.
    #[prop(optional)]
    open: bool,
    /// The heading's `data-testid`.
    #[prop(optional)]
    test_id: Option<&'static str>,
    /// Built when it is first opened, and kept from then on.
    children: Children,
) -> impl IntoView {
    let (was_opened, mut children) = (RwSignal::new(open), Some(children));
    // A click comes before the frame that shows it open. `toggle` comes later, but also when no one has clicked.
    let build = move || {
        if !was_opened.get_untracked() {
            was_opened.set(true);
        }
    };
    let contents = move || {
        let children = children.take_if(|_| was_opened.get())?;
        Some(view! { <div class="stack">{untrack(children)}</div> })
    };
    view! {
        <details open=open on:toggle=move |_| build()>
            <summary data-testid=test_id on:click=move |_| build()>
                {move || summary.get()}
            </summary>
            {contents}
        </details>
    }
}
