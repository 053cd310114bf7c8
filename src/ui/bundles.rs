//! What each of the app's binaries holds. The contents are in them all.

use super::routes::{Bundle, HummerPage, Page, TrickPage};
use super::{contents::ContentsPage, esme, home::HomePage, hummer, pi, shell::launch, spot, teach, trick};
use leptos::prelude::*;

fn contents() -> AnyView {
    view! { <ContentsPage /> }.into_any()
}

fn esme_page(page: Page) -> AnyView {
    if let Page::Esme(page) = page { esme::show(page).unwrap_or_else(contents) } else { contents() }
}

fn lessons_page(page: Page) -> AnyView {
    match page {
        Page::Teach => view! { <teach::TeachPage /> }.into_any(),
        Page::Lesson => view! { <teach::LessonPage /> }.into_any(),
        Page::Plan => view! { <teach::PlanPage /> }.into_any(),
        Page::Esme(page) => esme::lesson(page).unwrap_or_else(contents),
        _ => contents(),
    }
}

fn hummer_page(page: Page) -> AnyView {
    if let Page::Hummer(page) = page { hummer::view(page).unwrap_or_else(contents) } else { contents() }
}

fn spot_page(page: Page) -> AnyView {
    if let Page::Spot(page) = page { spot::view(page) } else { contents() }
}

fn pi_page(page: Page) -> AnyView {
    if let Page::Pi(page) = page { pi::view(page) } else { contents() }
}

fn trick_page(page: Page) -> AnyView {
    match page {
        Page::Home => view! { <HomePage /> }.into_any(),
        Page::Trick(page) => trick::view(page).unwrap_or_else(contents),
        Page::Hummer(HummerPage::Baby) => trick::baby_hummer(),
        _ => contents(),
    }
}

fn workshop_page(page: Page) -> AnyView {
    if page == Page::Trick(TrickPage::Write) { trick::workshop() } else { contents() }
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

/// The home page, and the tricks to play and learn.
pub fn trick() {
    launch(Bundle::Trick, trick_page);
}

/// Where tricks are written.
pub fn workshop() {
    launch(Bundle::Workshop, workshop_page);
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
        Bundle::Workshop => workshop_page(page),
        Bundle::Whole => contents(),
    });
}
