//! The trick workshop's pages.

mod builder;
mod cues;
mod examination;
mod links;
mod model;
mod play;
mod saved;
mod shelf;
mod table;
mod write;

use super::routes::TrickPage;
use leptos::prelude::*;

pub fn view(page: TrickPage) -> AnyView {
    match page {
        TrickPage::Shelf => view! { <shelf::ShelfPage /> }.into_any(),
        TrickPage::Play => view! { <play::PlayPage /> }.into_any(),
        TrickPage::Write => view! { <write::WritePage /> }.into_any(),
    }
}
