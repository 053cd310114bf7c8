//! The Spot It pages.

mod album;
mod art;
mod card;
mod check;
mod columns;
mod diagram;
mod export;
mod faces;
mod findings;
mod gallery;
mod images;
mod lettering;
mod made;
mod make;
mod missing;
mod model;
mod pairs;
mod paper;
mod pdf;
mod pieces;
mod plane;
mod play;
mod reading;
mod recipe;
mod rows;
mod saving;
mod seat;
mod sheets;
mod shelf;
mod size;
mod verdict;

use super::routes::SpotPage;
use leptos::prelude::*;

pub fn view(page: SpotPage) -> AnyView {
    match page {
        SpotPage::Pairs => view! { <pairs::PairsPage /> }.into_any(),
        SpotPage::Check => view! { <check::CheckPage /> }.into_any(),
        SpotPage::Make => view! { <make::MakePage /> }.into_any(),
        SpotPage::Play => view! { <play::PlayPage /> }.into_any(),
        SpotPage::Plane => view! { <plane::PlanePage /> }.into_any(),
    }
}
