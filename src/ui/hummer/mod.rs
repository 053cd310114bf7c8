//! The Hummer pages.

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

/// Baby Hummer is a script, and so is among the tricks.
pub fn view(page: HummerPage) -> Option<AnyView> {
    Some(match page {
        HummerPage::Explore => view! { <explore::ExplorePage /> }.into_any(),
        HummerPage::Baby => return None,
        HummerPage::Ten => view! { <ten::TenPage /> }.into_any(),
        HummerPage::Royal => view! { <royal::RoyalPage /> }.into_any(),
        HummerPage::Game => view! { <game::GamePage /> }.into_any(),
        HummerPage::Solve => view! { <solve::SolvePage /> }.into_any(),
        HummerPage::Why => view! { <why::WhyPage /> }.into_any(),
    })
}
