//! Links that carry a trick.

use crate::ui::query::Query;
use crate::ui::routes::{Page, TrickPage};
use crate::ui::settings::Param;
use crate::ui::settings::trick::{SavedName, ScriptText, Shelved};
use crate::ui::visit::{Visit, use_visit};
use leptos::prelude::*;

/// A trick's name if it is one from the shelf, and else its text.
pub fn carrying(text: &str) -> Query {
    match Shelved::with_text(text) {
        Some(trick) => Query::default().with(Shelved::NAME, trick.name),
        None => Query::default().with(ScriptText::NAME, text),
    }
}

/// The same for the script on this page, with the name that it is saved under.
pub fn carrying_own(visit: Visit, text: &str) -> Query {
    carrying(text).merged(&visit.bar.address().read().query.only([SavedName::NAME]))
}

#[component]
pub fn TrickLink(
    /// Where it leads.
    to: TrickPage,
    /// The trick, and anything more about it.
    #[prop(into)]
    query: Signal<Query>,
    /// Its words.
    label: String,
) -> impl IntoView {
    let visit = use_visit();
    view! {
        <a class="button" href=move || visit.links.href_with(Page::Trick(to), query.get())>
            {label}
        </a>
    }
}
