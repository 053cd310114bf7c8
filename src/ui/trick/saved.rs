//! The user's own tricks, kept on the device by name.

use super::links::{TrickLink, carrying};
use crate::ui::platform::database;
use crate::ui::routes::TrickPage;
use crate::ui::visit::use_visit;
use crate::ui::widgets::TextField;
use crate::ui::words::{quoted, t};
use leptos::{prelude::*, task::spawn_local};
use std::sync::Arc;

const RECORD: &str = "tricks";

/// A name and a script.
type Saved = (String, String);

#[derive(Clone, Copy)]
pub struct SavedTricks {
    /// The latest first.
    list: RwSignal<Vec<Saved>>,
    /// What has just happened, and the trick that it took away, if any.
    news: RwSignal<Option<(String, Option<Saved>)>>,
}

impl SavedTricks {
    pub fn load() -> SavedTricks {
        let saved = SavedTricks { list: RwSignal::default(), news: RwSignal::new(None) };
        spawn_local(async move { _ = saved.list.try_set(database::load(RECORD).await.unwrap_or_default()) });
        saved
    }

    /// Puts `script` under `name`, or with none deletes it.
    fn put(self, name: String, script: Option<String>) {
        spawn_local(async move {
            // It is read afresh, since another tab may have saved one.
            let Ok(mut list) = database::try_to_load::<Vec<Saved>>(RECORD).await.map(Option::unwrap_or_default) else {
                self.news.try_set(Some((t!("saved-unreadable"), None)));
                return;
            };
            let old = list.iter().position(|(own, _)| *own == name).map(|index| list.remove(index));
            let lost = old.filter(|(_, old)| Some(old) != script.as_ref());
            let words = match (&script, &lost) {
                (None, _) => t!("saved-deleted", name = quoted(&name)),
                (Some(_), Some(_)) => t!("saved-replaced", name = quoted(&name)),
                (Some(_), None) => t!("saved", name = quoted(&name)),
            };
            list.splice(..0, script.map(|script| (name, script)));
            database::save(RECORD, &list);
            self.list.try_set(list);
            self.news.try_set(Some((words, lost)));
        });
    }
}

#[component]
pub fn SaveByName(
    /// The tricks on this device.
    saved: SavedTricks,
    /// The script to save.
    #[prop(into)]
    text: Signal<Arc<String>>,
    /// Its title, which is its name until another is typed.
    #[prop(into)]
    title: Signal<Option<String>>,
) -> impl IntoView {
    let typed = RwSignal::new(None);
    let name = move || typed.get().or_else(|| title.get()).unwrap_or_default();
    let error = move || name().trim().is_empty().then(|| t!("saved-no-name"));
    let save = Callback::new(move |()| {
        if error().is_none() {
            saved.put(name().trim().into(), Some(text.get().to_string()));
        }
    });
    // An embed keeps nothing on the device.
    (!use_visit().is_embedded).then(|| {
        view! {
            <TextField
                label=t!("saved-name")
                value=name
                on_input=move |text: String| typed.set(Some(text))
                error
                submit=(t!("save"), save)
            />
        }
    })
}

#[component]
pub fn YourTricks(
    /// The tricks on this device.
    saved: SavedTricks,
) -> impl IntoView {
    let news = move |(words, lost): (String, Option<Saved>)| {
        let undo = |(name, script): Saved| {
            view! { <button on:click=move |_| saved.put(name.clone(), Some(script.clone()))>{t!("undo")}</button> }
        };
        view! {
            <div class="row spread">
                <p class="note" role="status">
                    {words}
                </p>
                {lost.map(undo)}
            </div>
        }
    };
    let item = move |(name, script): Saved| {
        let (query, shown) = (carrying(&script), name.clone());
        let delete = move |_| saved.put(name.clone(), None);
        view! {
            <li class="row spread" data-name=shown.clone()>
                <b>{shown.clone()}</b>
                <span class="row">
                    <TrickLink to=TrickPage::Play query=query.clone() label=t!("play") />
                    <TrickLink to=TrickPage::Write query label=t!("edit") />
                    <button on:click=delete>{t!("delete")}</button>
                </span>
            </li>
        }
    };
    view! {
        {move || saved.news.get().map(news)}
        <Show when=move || !saved.list.read().is_empty()>
            <ul class="stack yours" data-testid="saved" aria-label=t!("saved-title")>
                <For each=move || saved.list.get() key=Clone::clone children=item />
            </ul>
        </Show>
    }
}
