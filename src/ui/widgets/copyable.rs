//! Text to take elsewhere.

use crate::ui::{platform::optional, words::t};
use leptos::{prelude::*, task::spawn_local};

#[component]
pub fn Copyable(
    /// The words above it.
    label: String,
    /// The button's words.
    action: String,
    /// What is shown and copied.
    #[prop(into)]
    text: Signal<String>,
    /// The field's `data-testid`.
    test_id: &'static str,
) -> impl IntoView {
    let copied = RwSignal::new(None);
    let copy = move |_| {
        let text = text.get();
        spawn_local(async move { _ = copied.try_set(Some((optional::copy(text.clone()).await, text))) });
    };
    let status = move || {
        let (is_copied, _) = copied.get().filter(|(_, then)| *then == text.get())?;
        Some(if is_copied { t!("share-copied") } else { t!("share-blocked") })
    };
    view! {
        <div class="copyable">
            <label class="field">
                {label} <textarea readonly rows="2" data-testid=test_id prop:value=move || text.get()></textarea>
            </label>
            <button on:click=copy>{action}</button>
            <span role="status">{status}</span>
        </div>
    }
}
