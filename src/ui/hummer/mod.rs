//! The Hummer pages.

mod baby;
mod distances;
mod explore;
mod game;
mod linked_moves;
mod model;
mod readouts;
mod routine;
mod royal;
mod solve;
mod switches;
mod ten;
mod why;

pub use model::game::mark;

use super::routes::HummerPage;
use leptos::prelude::*;

pub fn view(page: HummerPage) -> AnyView {
    match page {
        HummerPage::Explore => view! { <explore::ExplorePage /> }.into_any(),
        HummerPage::Baby => view! { <baby::BabyPage /> }.into_any(),
        HummerPage::Ten => view! { <ten::TenPage /> }.into_any(),
        HummerPage::Royal => view! { <royal::RoyalPage /> }.into_any(),
        HummerPage::Game => view! { <game::GamePage /> }.into_any(),
        HummerPage::Solve => view! { <solve::SolvePage /> }.into_any(),
        HummerPage::Why => view! { <why::WhyPage /> }.into_any(),
    }
}
