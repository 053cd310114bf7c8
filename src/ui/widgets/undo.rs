//! The way back from a control that replaced the page's work.

use crate::ui::{visit::use_visit, words::t};
use leptos::prelude::*;

/// For a page with no moves of its own to undo. It goes back to the visit's last checkpoint.
#[component]
pub fn UndoReplacement() -> impl IntoView {
    let visit = use_visit();
    view! {
        <button disabled=move || !visit.checkpoints.has_any() on:click=move |_| visit.checkpoints.restore()>
            {t!("undo")}
        </button>
    }
}
