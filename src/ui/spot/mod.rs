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

use super::routes::{Demo, Page, SpotPage};
use super::shell::Bundle;
use leptos::prelude::*;

impl Bundle for SpotPage {
    const DEMO: Demo = Demo::Spot;

    fn own(page: Page) -> Option<Self> {
        if let Page::Spot(page) = page { Some(page) } else { None }
    }

    fn view(self) -> AnyView {
        match self {
            Self::Pairs => view! { <pairs::PairsPage /> }.into_any(),
            Self::Check => view! { <check::CheckPage /> }.into_any(),
            Self::Make => view! { <make::MakePage /> }.into_any(),
            Self::Play => view! { <play::PlayPage /> }.into_any(),
            Self::Plane => view! { <plane::PlanePage /> }.into_any(),
        }
    }
}
