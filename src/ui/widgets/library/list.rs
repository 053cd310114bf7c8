//! The things that are saved, and those that can be brought back.

use super::state::{InHand, Library, News, OnOpen};
use crate::ui::keeping::{Clash, Entry, Removal, Removed, Thing};
use crate::ui::memo::Memo;
use crate::ui::platform::focus;
use crate::ui::widgets::{ErrorMessage, Fold, TextField};
use crate::ui::words::{day_and_time, number, t};
use leptos::{html, prelude::*, task::spawn_local};

/// Gives the links that open a thing of this name.
type Links = fn(String, Thing) -> AnyView;

#[component]
pub fn LibraryList(
    /// The library.
    library: Library,
    /// What a screen reader calls the list.
    label: String,
    /// Hears Open, and a draft that is brought back.
    on_open: OnOpen,
    /// The thing that is open, which follows if it is renamed.
    #[prop(optional)]
    in_hand: Option<InHand>,
    /// What stands in place of Open.
    #[prop(optional)]
    links: Option<Links>,
) -> impl IntoView {
    let saved = Memo::new(move |_| library.read(|catalogue| catalogue.saved.clone()));
    let removed = Memo::new(move |_| library.read(|catalogue| catalogue.removed.clone()));
    // News comes below the list, so that no row moves under the finger.
    view! {
        <div class="library" aria-busy=move || library.is_loading().to_string()>
            <Show when=move || library.has_unreadable()>
                <p class="caution" role="alert" data-testid="notice">
                    {t!("library-has-unreadable")}
                </p>
            </Show>
            <Show when=move || !saved.read().is_empty()>
                <ul class="stack yours" data-testid="saved" aria-label=label.clone()>
                    <For each=move || saved.get() key=Clone::clone let:entry>
                        <SavedRow library entry on_open in_hand links />
                    </For>
                </ul>
            </Show>
            <ErrorMessage message=move || library.news.get()?.err() />
            {move || library.news.get().and_then(Result::ok).map(|news| view! { <NewsRow library news on_open /> })}
            <Show when=move || !removed.read().is_empty()>
                <Fold summary=t!("library-removed") detail=move || Some(format!("({})", number(removed.read().len())))>
                    <ul class="stack yours" data-testid="removed" aria-label=t!("library-removed")>
                        <For each=move || removed.get() key=Clone::clone let:removed>
                            <RemovedRow library removed on_open />
                        </For>
                    </ul>
                </Fold>
            </Show>
        </div>
    }
}

/// A draft goes back in hand, and anything else back in the list.
fn bring_back(library: Library, removed: &Removed, clash: Clash, on_open: OnOpen) {
    match removed.why {
        Removal::Draft => library.open(removed.entry.id, None, on_open),
        Removal::Deleted | Removal::Overwritten => library.restore(removed.entry.id, clash),
    }
}

#[component]
fn NewsRow(library: Library, news: News, on_open: OnOpen) -> impl IntoView {
    let removed = move || {
        library
            .read(|catalogue| catalogue.removed.iter().find(|removed| Some(removed.entry.id) == news.removed).cloned())
    };
    let undo = move |removed: Removed| {
        let clash = if removed.why == Removal::Overwritten { Clash::Overwrite } else { Clash::KeepBoth };
        view! { <button on:click=move |_| bring_back(library, &removed, clash, on_open)>{t!("undo")}</button> }
    };
    view! {
        <div class="row spread news">
            <p class="note" role="status">
                {news.words}
            </p>
            {move || removed().map(undo)}
        </div>
    }
}

#[component]
fn RemovedRow(library: Library, removed: Removed, on_open: OnOpen) -> impl IntoView {
    let why = match removed.why {
        Removal::Deleted => t!("library-was-deleted"),
        Removal::Overwritten => t!("library-was-overwritten"),
        Removal::Draft => t!("library-was-a-draft"),
    };
    let when = day_and_time(removed.entry.stored_at());
    let Entry { id, name, .. } = removed.entry.clone();
    view! {
        <li class="row spread" data-removed=name.clone() data-row=id>
            <span>
                <b dir="auto">{name.clone()}</b>
                " "
                <small class="note">{why} " · " {when}</small>
            </span>
            <button on:click=move |_| bring_back(library, &removed, Clash::KeepBoth, on_open)>{t!("library-bring-back")}</button>
        </li>
    }
}

#[component]
fn SavedRow(
    library: Library,
    entry: Entry,
    on_open: OnOpen,
    in_hand: Option<InHand>,
    links: Option<Links>,
) -> impl IntoView {
    let (id, entry, typed) = (entry.id, StoredValue::new(entry), RwSignal::new(None::<String>));
    let name = move || entry.read_value().name.clone();
    let thing = RwSignal::new(None);
    if links.is_some() {
        spawn_local(async move { drop(thing.try_set(Some(library.kind.load(id).await))) });
    }
    // One that cannot be read has the button, which says so.
    let ways_in = move || match (links, thing.get()) {
        (Some(_), None) => view! { <span aria-busy="true"></span> }.into_any(),
        (Some(links), Some(Ok(thing))) => links(name(), thing),
        _ => view! { <button on:click=move |_| library.open(id, Some(name()), on_open)>{t!("library-open")}</button> }
            .into_any(),
    };
    let new_name = move || library.checked(&typed.get().unwrap_or_default());
    let rename = Callback::new(move |()| match new_name() {
        Ok(new) if new == name() => typed.set(None),
        Ok(new) => library.rename(entry.get_value(), new, in_hand),
        Err(_) => {}
    });
    let renaming = move || {
        let node_ref = NodeRef::<html::Input>::new();
        node_ref.on_load(|input| {
            request_animation_frame(move || {
                focus::give_to(&input);
                input.select();
            });
        });
        view! {
            <TextField
                label=t!("library-new-name")
                value=move || typed.get().unwrap_or_default()
                on_input=move |text: String| typed.set(Some(text))
                error=move || new_name().err()
                submit=(t!("library-rename"), rename)
                node_ref
            />
            <button on:click=move |_| typed.set(None)>{t!("cancel")}</button>
        }
    };
    view! {
        <li class="row spread" data-name=name() data-row=id>
            <Show when=move || typed.read().is_none() fallback=renaming>
                <b dir="auto">{name()}</b>
                <span class="row">
                    {ways_in}
                    <button on:click=move |_| library.copy(entry.get_value())>{t!("library-copy")}</button>
                    <button on:click=move |_| typed.set(Some(name()))>{t!("library-rename")}</button>
                    <button on:click=move |_| library.delete(entry.get_value())>{t!("delete")}</button>
                </span>
            </Show>
        </li>
    }
}
