//! The choice of how many symbols a card has.

use crate::spot::{NoPlane, Plane};
use crate::ui::parts::Group;
use crate::ui::settings::{Setting, spot::SymbolsPerCard};
use crate::ui::visit::{Linked, use_visit};
use crate::ui::widgets::{ErrorMessage, Select};
use crate::ui::words::{Worded, number, t};
use leptos::prelude::*;

pub fn size_caption(size: usize) -> String {
    match Plane::new(size) {
        _ if use_visit().parts.hides(Group::Answers) => number(size),
        Ok(plane) => t!("size-option", size = size, cards = plane.lines().len()),
        Err(_) => t!("size-option-none", size = size),
    }
}

#[component]
pub fn SizeMenu(
    /// The setting that it shows and changes.
    setting: Linked<SymbolsPerCard>,
) -> impl IntoView {
    view! {
        <Select
            label=SymbolsPerCard::label()
            options=SymbolsPerCard::RANGE.map(|size| (SymbolsPerCard(size), size_caption(size))).collect()
            chosen=move || setting.get()
            on_choose=move |size: SymbolsPerCard| setting.set(size)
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
    move || {
        match Plane::new(setting.get().0) {
        Ok(plane) => children(plane).into_any(),
        Err(why) => view! { <NoSuchDeck size=setting.get().0 why on_choose=move |size: usize| setting.set(SymbolsPerCard(size)) /> }.into_any(),
    }
    }
}

/// Why there is no deck of this size, and the nearest that there are.
#[component]
pub fn NoSuchDeck(
    /// How many symbols a card were asked for.
    size: usize,
    /// Why they cannot be had.
    why: NoPlane,
    /// Hears a size that can.
    #[prop(into)]
    on_choose: Callback<usize>,
) -> impl IntoView {
    let button = move |near: usize| {
        view! { <button on:click=move |_| on_choose.run(near)>{t!("size-use", size = near)}</button> }
    };
    view! {
        <div class="stack">
            <ErrorMessage message=Some(why.words()) />
            <div class="row">{[size - 1, size + 1].map(button)}</div>
        </div>
    }
}
