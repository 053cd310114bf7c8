//! The five-card trick's pages.

mod clock;
mod convention;
mod convention_dialog;
mod crib;
mod decode;
mod how;
mod kleber;
mod model;
mod perform;
mod picker;
mod practice;
mod reasoning;
mod showing;

use super::routes::{Demo, EsmePage, Page};
use super::shell::Bundle;
use leptos::prelude::*;

impl Bundle for EsmePage {
    const DEMO: Demo = Demo::Esme;

    fn own(page: Page) -> Option<Self> {
        if let Page::Esme(page) = page { Some(page) } else { None }
    }

    fn view(self) -> AnyView {
        match self {
            Self::Perform => view! { <perform::PerformPage /> }.into_any(),
            Self::Decode => view! { <decode::DecodePage /> }.into_any(),
            Self::How => view! { <how::HowPage /> }.into_any(),
            Self::Practice => view! { <practice::PracticePage /> }.into_any(),
            Self::Kleber => view! { <kleber::KleberPage /> }.into_any(),
        }
    }
}
