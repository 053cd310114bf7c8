//! The five-card trick's pages.

mod clock;
mod convention;
mod convention_dialog;
mod crib;
mod decode;
mod drill;
mod how;
mod kleber;
mod model;
mod perform;
mod picker;
mod practice;
mod reasoning;
mod round;
mod showing;

pub use round::mark;

use super::routes::EsmePage;
use leptos::prelude::*;

pub fn show() -> AnyView {
    view! { <perform::PerformPage /> }.into_any()
}

/// Nothing for a page of the show, which has a bundle to itself.
pub fn lesson(page: EsmePage) -> Option<AnyView> {
    Some(match page {
        EsmePage::Perform => return None,
        EsmePage::Decode => view! { <decode::DecodePage /> }.into_any(),
        EsmePage::How => view! { <how::HowPage /> }.into_any(),
        EsmePage::Practice => view! { <practice::PracticePage /> }.into_any(),
        EsmePage::Kleber => view! { <kleber::KleberPage /> }.into_any(),
    })
}
