//! The five-card trick's pages.

mod clock;
mod code_table;
mod convention;
mod convention_dialog;
mod crack;
mod crib;
mod decode;
mod drill;
mod how;
mod kleber;
mod model;
mod perform;
mod practice;
mod reasoning;
mod round;
mod showing;
mod stage;
mod to_the_show;
mod tried;
mod typing;
mod watch;

pub use {crack::mark as mark_cracking, round::mark as mark_practice};

use super::{routes::EsmePage, visit::use_visit};
use leptos::prelude::*;

/// Nothing for a lesson.
pub fn show(page: EsmePage) -> Option<AnyView> {
    Some(match page {
        EsmePage::Perform if use_visit().is_staged => view! { <stage::AssistantShow /> }.into_any(),
        EsmePage::Perform => view! { <perform::PerformPage /> }.into_any(),
        EsmePage::Mind => view! { <stage::MindPage /> }.into_any(),
        _ => return None,
    })
}

/// Nothing for a page of the show, which has a bundle to itself.
pub fn lesson(page: EsmePage) -> Option<AnyView> {
    Some(match page {
        EsmePage::Perform | EsmePage::Mind => return None,
        EsmePage::Watch => view! { <watch::WatchPage /> }.into_any(),
        EsmePage::Crack => view! { <crack::CrackPage /> }.into_any(),
        EsmePage::Decode => view! { <decode::DecodePage /> }.into_any(),
        EsmePage::How => view! { <how::HowPage /> }.into_any(),
        EsmePage::Practice => view! { <practice::PracticePage /> }.into_any(),
        EsmePage::Kleber => view! { <kleber::KleberPage /> }.into_any(),
    })
}
