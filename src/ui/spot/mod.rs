//! The Spot It pages.

mod art;
mod card;
mod check;
mod export;
mod findings;
mod gallery;
mod images;
mod lettering;
mod make;
mod missing;
mod model;
mod pairs;
mod pdf;
mod plane;
mod play;
mod reading;
mod sheets;
mod size;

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
