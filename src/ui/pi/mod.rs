//! The π page.

mod bars;
mod chance;
mod convergence;
mod engine;
mod model;
mod page;
mod scale;
mod scrubber;
mod search;
mod shown;
mod viewer;

use super::key::KeyPage;
use super::routes::{Demo, Page, PiPage};
use super::shell::Bundle;
use leptos::prelude::*;

impl Bundle for PiPage {
    const DEMO: Demo = Demo::Pi;

    fn own(page: Page) -> Option<Self> {
        if let Page::Pi(page) = page { Some(page) } else { None }
    }

    fn view(self) -> AnyView {
        match self {
            Self::Digits => view! { <page::DigitsPage /> }.into_any(),
            Self::Key => view! { <KeyPage /> }.into_any(),
        }
    }
}
