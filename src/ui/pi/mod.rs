//! The pages of digits.

mod bars;
mod chance;
mod convergence;
mod engine;
mod export;
mod guess;
mod model;
mod order;
mod page;
mod scale;
mod scrubber;
mod search;
mod sources;
mod store;
mod stretch;
mod verdict;
mod viewer;

use super::key::KeyPage;
use super::routes::PiPage;
use leptos::prelude::*;

pub fn view(page: PiPage) -> AnyView {
    match page {
        PiPage::Digits => view! { <page::DigitsPage /> }.into_any(),
        PiPage::Guess => view! { <guess::GuessPage /> }.into_any(),
        PiPage::Key => view! { <KeyPage /> }.into_any(),
    }
}
