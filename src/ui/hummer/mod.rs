//! The Hummer pages.

mod baby;
mod distances;
mod explore;
mod game;
mod linked_moves;
mod model;
mod readouts;
mod royal;
mod solve;
mod switches;
mod ten;
mod why;

use super::routes::{Demo, HummerPage, Page};
use super::shell::Bundle;
use leptos::prelude::*;

impl Bundle for HummerPage {
    const DEMO: Demo = Demo::Hummer;

    fn own(page: Page) -> Option<Self> {
        if let Page::Hummer(page) = page { Some(page) } else { None }
    }

    fn view(self) -> AnyView {
        match self {
            Self::Explore => view! { <explore::ExplorePage /> }.into_any(),
            Self::Baby => view! { <baby::BabyPage /> }.into_any(),
            Self::Ten => view! { <ten::TenPage /> }.into_any(),
            Self::Royal => view! { <royal::RoyalPage /> }.into_any(),
            Self::Game => view! { <game::GamePage /> }.into_any(),
            Self::Solve => view! { <solve::SolvePage /> }.into_any(),
            Self::Why => view! { <why::WhyPage /> }.into_any(),
        }
    }
}
