//! The choice of how many symbols a card has.

use crate::spot::{NoPlane, Plane};
use crate::ui::parts::Group;
use crate::ui::settings::{Setting, spot::SymbolsPerCard};
use crate::ui::visit::{Linked, use_visit};
use crate::ui::widgets::{ErrorMessage, Select};
use crate::ui::words::{Worded, number, t};
use leptos::prelude::*;

#[component]
pub fn SizeMenu(
    /// The setting that it shows and changes.
    setting: Linked<SymbolsPerCard>,
    /// Called just before the size changes.
    #[prop(optional, into)]
    before_change: Option<Callback<()>>,
) -> impl IntoView {
    let option = |size: usize| match Plane::new(size) {
        _ if use_visit().hides(Group::Answers) => (SymbolsPerCard(size), number(size)),
        Ok(plane) => (SymbolsPerCard(size), t!("size-option", size = size, cards = plane.lines().len())),
        Err(_) => (SymbolsPerCard(size), t!("size-option-none", size = size)),
    };
    view! {
        <Select
            label=SymbolsPerCard::label()
            options=SymbolsPerCard::RANGE.map(option).collect()
            chosen=move || setting.get()
            on_choose=move |size: SymbolsPerCard| {
                before_change.inspect(|callback| callback.run(()));
                setting.set(size);
            }
        />
    }
}

/// Shows its children for the plane of the chosen size, or else why there is none.
#[component]
pub fn WithPlane<V: IntoView + 'static>(
    /// The setting that it shows and changes.
    setting: Linked<SymbolsPerCard>,
    /// Shows the plane.
    children: impl Fn(Plane) -> V + Send + Sync + 'static,
) -> impl IntoView {
    move || match Plane::new(setting.get().0) {
        Ok(plane) => children(plane).into_any(),
        Err(why) => view! { <NoSuchDeck setting why /> }.into_any(),
    }
}

/// Why there is no deck of this size, and the nearest that there are.
#[component]
fn NoSuchDeck(setting: Linked<SymbolsPerCard>, why: NoPlane) -> impl IntoView {
    let SymbolsPerCard(size) = setting.get_untracked();
    let button = move |near: usize| {
        view! { <button on:click=move |_| setting.set(SymbolsPerCard(near))>{t!("size-use", size = near)}</button> }
    };
    view! {
        <div class="stack">
            <ErrorMessage message=Some(why.words()) />
            <div class="row">{[size - 1, size + 1].map(button)}</div>
        </div>
    }
}
