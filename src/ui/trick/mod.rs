//! The trick workshop's pages.

mod asking;
mod builder;
mod chosen;
mod dealer;
mod drafting;
mod editor;
mod examination;
mod failure;
mod help;
mod journey;
mod learn;
mod links;
mod opening;
mod play;
mod real;
mod saved;
mod scene;
mod screen;
mod setup;
mod shelf;
mod shown;
mod shuffles;
mod tally;
mod why;
mod write;

pub use opening::OpeningTrick;

use super::routes::TrickPage;
use leptos::prelude::*;

/// Nothing for Write, which has a bundle to itself.
pub fn view(page: TrickPage) -> Option<AnyView> {
    Some(match page {
        TrickPage::Shelf => view! { <shelf::ShelfPage /> }.into_any(),
        TrickPage::Play => view! { <play::PlayPage /> }.into_any(),
        TrickPage::Learn => view! { <learn::LearnPage /> }.into_any(),
        TrickPage::Table => view! { <shuffles::ShufflesPage /> }.into_any(),
        TrickPage::Write => return None,
    })
}

pub fn workshop() -> AnyView {
    view! { <write::WritePage /> }.into_any()
}

pub fn baby_hummer() -> AnyView {
    view! { <play::BabyPage /> }.into_any()
}
