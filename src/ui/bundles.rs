//! What each of the app's binaries holds. The home page is in them all.

use super::routes::{Bundle, Page};
use super::{
    esme,
    home::HomePage,
    hummer, pi,
    shell::{launch, offer_composer},
    spot,
    teach::TeachPage,
    trick,
};
use leptos::prelude::*;

fn home() -> AnyView {
    view! { <HomePage /> }.into_any()
}

fn esme_page(page: Page) -> AnyView {
    if let Page::Esme(page) = page { esme::show(page).unwrap_or_else(home) } else { home() }
}

fn lessons_page(page: Page) -> AnyView {
    match page {
        Page::Teach => view! { <TeachPage /> }.into_any(),
        Page::Esme(page) => esme::lesson(page).unwrap_or_else(home),
        _ => home(),
    }
}

fn hummer_page(page: Page) -> AnyView {
    if let Page::Hummer(page) = page { hummer::view(page) } else { home() }
}

fn spot_page(page: Page) -> AnyView {
    if let Page::Spot(page) = page { spot::view(page) } else { home() }
}

fn pi_page(page: Page) -> AnyView {
    if let Page::Pi(page) = page { pi::view(page) } else { home() }
}

fn trick_page(page: Page) -> AnyView {
    if let Page::Trick(page) = page { trick::view(page) } else { home() }
}

fn launch_with_composer(bundle: Bundle, page_view: fn(Page) -> AnyView) {
    offer_composer(bundle);
    launch(bundle, page_view);
}

/// What a performer needs, and no more. Its Share button borrows the composer from [`lessons`].
pub fn esme() {
    launch(Bundle::Esme, esme_page);
}

/// The rest of the five-card trick, and the teachers' page.
pub fn lessons() {
    launch_with_composer(Bundle::Lessons, lessons_page);
}

/// The Hummer shuffle.
pub fn hummer() {
    launch_with_composer(Bundle::Hummer, hummer_page);
}

/// Spot It.
pub fn spot() {
    launch_with_composer(Bundle::Spot, spot_page);
}

/// π and key.
pub fn pi() {
    launch_with_composer(Bundle::Pi, pi_page);
}

/// The trick workshop.
pub fn trick() {
    launch_with_composer(Bundle::Trick, trick_page);
}

/// Every page. The others share most of their code, so this is far smaller than all of them.
pub fn whole() {
    launch_with_composer(Bundle::Whole, |page| match page.bundle() {
        Some(Bundle::Esme) => esme_page(page),
        Some(Bundle::Lessons) => lessons_page(page),
        Some(Bundle::Hummer) => hummer_page(page),
        Some(Bundle::Spot) => spot_page(page),
        Some(Bundle::Pi) => pi_page(page),
        Some(Bundle::Trick) => trick_page(page),
        Some(Bundle::Whole) | None => home(),
    });
}
