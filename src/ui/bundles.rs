//! What each of the app's binaries holds. The home page is in them all.

use super::routes::{Bundle, HummerPage, Page};
use super::{esme, home::HomePage, hummer, pi, shell::launch, spot, teach, trick};
use leptos::prelude::*;

fn home() -> AnyView {
    view! { <HomePage /> }.into_any()
}

fn esme_page(page: Page) -> AnyView {
    if let Page::Esme(page) = page { esme::show(page).unwrap_or_else(home) } else { home() }
}

fn lessons_page(page: Page) -> AnyView {
    match page {
        Page::Teach => view! { <teach::TeachPage /> }.into_any(),
        Page::Lesson => view! { <teach::LessonPage /> }.into_any(),
        Page::Plan => view! { <teach::PlanPage /> }.into_any(),
        Page::Esme(page) => esme::lesson(page).unwrap_or_else(home),
        _ => home(),
    }
}

fn hummer_page(page: Page) -> AnyView {
    if let Page::Hummer(page) = page { hummer::view(page).unwrap_or_else(home) } else { home() }
}

fn spot_page(page: Page) -> AnyView {
    if let Page::Spot(page) = page { spot::view(page) } else { home() }
}

fn pi_page(page: Page) -> AnyView {
    if let Page::Pi(page) = page { pi::view(page) } else { home() }
}

fn trick_page(page: Page) -> AnyView {
    match page {
        Page::Trick(page) => trick::view(page),
        Page::Hummer(HummerPage::Baby) => trick::baby_hummer(),
        _ => home(),
    }
}

/// What a performer needs, and no more.
pub fn esme() {
    launch(Bundle::Esme, esme_page);
}

/// The rest of the five-card trick, and the teachers' page.
pub fn lessons() {
    launch(Bundle::Lessons, lessons_page);
}

/// The Hummer shuffle.
pub fn hummer() {
    launch(Bundle::Hummer, hummer_page);
}

/// Spot It.
pub fn spot() {
    launch(Bundle::Spot, spot_page);
}

/// π and key.
pub fn pi() {
    launch(Bundle::Pi, pi_page);
}

/// The trick workshop.
pub fn trick() {
    launch(Bundle::Trick, trick_page);
}

/// Every page. The others share most of their code, so this is far smaller than all of them.
pub fn whole() {
    launch(Bundle::Whole, |page| match page.bundle() {
        Bundle::Esme => esme_page(page),
        Bundle::Lessons => lessons_page(page),
        Bundle::Hummer => hummer_page(page),
        Bundle::Spot => spot_page(page),
        Bundle::Pi => pi_page(page),
        Bundle::Trick => trick_page(page),
        Bundle::Whole => home(),
    });
}
