//! The way back from a control that replaced the page's work.

use crate::ui::{visit::use_visit, words::t};
use leptos::prelude::*;

/// For a page with no moves of its own to undo. See [`crate::ui::visit::Visit::checkpoint`].
#[component]
pub fn UndoReplacement() -> impl IntoView {
    let visit = use_visit();
    view! {
        <button disabled=move || !visit.has_checkpoint() on:click=move |_| visit.restore_checkpoint()>
            {t!("undo")}
        </button>
    }
}
