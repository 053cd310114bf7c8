//! The user's own tricks, kept on the device by name.

use super::links::{TrickLink, carrying};
use crate::ui::keeping::{Kind, Thing};
use crate::ui::platform::history;
use crate::ui::query::Query;
use crate::ui::routes::{Page, TrickPage};
use crate::ui::settings::{Param, trick::SavedName};
use crate::ui::visit::use_visit;
use crate::ui::widgets::{InHand, Library, LibraryList, SaveAs};
use crate::ui::words::t;
use leptos::prelude::*;
use std::sync::Arc;

/// The query of a link to a trick. A draft has no name, but may have been opened from one that has.
fn query_for(name: Option<String>, trick: &Thing) -> Query {
    let mut query = carrying(&trick.text);
    match name {
        Some(name) => query.set(SavedName::NAME, &name),
        None => query.copy(&Query::parse(&trick.settings), [SavedName::NAME]),
    }
    query
}

fn to_the_workshop() -> Callback<(Option<String>, Thing)> {
    let links = use_visit().links;
    Callback::new(move |(name, trick)| {
        history::go(&links.href_with(Page::Trick(TrickPage::Write), query_for(name, &trick)));
    })
}

fn links(name: String, trick: Thing) -> AnyView {
    let query = query_for(Some(name), &trick);
    view! {
        <TrickLink to=TrickPage::Play query=query.clone() label=t!("play") />
        <TrickLink to=TrickPage::Write query label=t!("edit") />
    }
    .into_any()
}

#[component]
pub fn YourTricks() -> impl IntoView {
    view! { <LibraryList library=Library::new(Kind::Tricks) label=t!("saved-title") on_open=to_the_workshop() links /> }
}

/// The same, under the way to save the script in hand.
#[component]
pub fn SaveTrick(
    /// The script.
    #[prop(into)]
    text: Signal<Arc<String>>,
    /// Its title, from which a script that has no name is offered one that is free.
    #[prop(into)]
    title: Signal<Option<String>>,
) -> impl IntoView {
    let (visit, library) = (use_visit(), Library::new(Kind::Tricks));
    let offered = move || title.get().map(|title| library.read(|catalogue| catalogue.free_name(&title)));
    let in_hand = InHand {
        name: Signal::derive(move || visit.params.follow(SavedName::NAME).or_else(offered).unwrap_or_default()),
        on_name: Callback::new(move |name| visit.params.write(&SavedName(name))),
        thing: Callback::new(move |()| Thing { text: text.get_untracked().to_string(), ..Thing::default() }),
    };
    (!visit.is_embedded).then(|| {
        view! {
            <SaveAs library in_hand label=t!("saved-name") />
            <LibraryList library label=t!("saved-title") on_open=to_the_workshop() in_hand links />
        }
    })
}
