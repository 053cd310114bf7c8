//! The trick workshop's pages.

mod builder;
mod cues;
mod drafting;
mod editor;
mod examination;
mod failure;
mod help;
mod links;
mod play;
mod player;
mod saved;
mod scene;
mod shelf;
mod table;
mod tally;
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
