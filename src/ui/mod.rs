//! The browser app. It is built twice, as two [`Part`]s, so that no visitor downloads every page.

mod esme;
mod home;
mod hummer;
mod key;
mod markup;
mod params;
mod pi;
mod platform;
mod rehearsal;
mod routes;
mod share;
mod shell;
mod spot;
mod visit;
mod widgets;

pub use platform::host::report_panics;
pub use routes::Part;

use leptos::{mount::UnmountHandle, prelude::*, tachys::view::any_view::AnyViewState};
use routes::Page;
use std::cell::RefCell;
use visit::Visit;
use wasm_bindgen::prelude::*;

/// What nearly every page needs.
mod prelude {
    pub(super) use super::params;
    pub use super::platform::{dom::announce, timer::Timer};
    pub use super::widgets::{controls::*, entry::*, layout::*, live::*, trailing::trailing};
    pub use super::{routes::Page, visit::Visit};
    pub use leptos::prelude::*;
}

thread_local! {
    static MOUNTED: RefCell<Option<UnmountHandle<AnyViewState>>> = const { RefCell::new(None) };
}

/// Mounts this part. `taking_over` is true when a link in the other part led here.
#[wasm_bindgen]
pub fn start(taking_over: bool) {
    if let Some(root) = platform::dom::by_id("app") {
        MOUNTED.set(Some(leptos::mount::mount_to(root, move || shell::shell(taking_over))));
    }
}

/// Unmounts this part, keeping what it remembers.
#[wasm_bindgen]
pub fn stop() {
    MOUNTED.take();
}

/// The constant test keeps the other part's pages out of this binary.
fn page_view(page: Page, visit: Visit) -> AnyView {
    if const { matches!(crate::PART, Part::Cards) } {
        match page {
            Page::Home => home::page(visit),
            Page::Esme => esme::stage::page(visit),
            Page::EsmeDecode => esme::decode::page(visit),
            Page::EsmeHow => esme::how::page(visit),
            Page::EsmePractice => esme::practice::page(visit),
            Page::Esme124 => esme::kleber::page(visit),
            Page::Hummer => hummer::explore::page(visit),
            Page::HummerBaby => hummer::baby::page(visit),
            Page::HummerTen => hummer::ten::page(visit),
            Page::HummerRoyal => hummer::royal::page(visit),
            Page::HummerGame => hummer::game::page(visit),
            Page::HummerSolve => hummer::solve::page(visit),
            Page::HummerWhy => hummer::why::page(visit),
            _ => widgets::layout::nothing(),
        }
    } else {
        match page {
            Page::Spot => spot::pairs::page(visit),
            Page::SpotCheck => spot::check::page(visit),
            Page::SpotMake => spot::make::page(visit),
            Page::SpotPlay => spot::play::page(visit),
            Page::SpotPlane => spot::plane::page(visit),
            Page::Pi => pi::page::page(visit),
            Page::Key => key::page::page(visit),
            _ => widgets::layout::nothing(),
        }
    }
}
