//! Follows the address, and hands the page over when it leads into another bundle or language.

use super::{current::Current, screen::Screen};
use crate::ui::platform::{dom, focus, history, host};
use crate::ui::query::Address;
use crate::ui::routes::{Bundle, Page};
use crate::ui::words::take_up_messages;
use leptos::prelude::*;
use std::{cell::Cell, rc::Rc};
use wasm_bindgen::prelude::*;

/// Readies a bundle, for `public/page/boot.js` to mount whenever the address leads into it.
pub fn launch(bundle: Bundle, page_view: fn(Page) -> AnyView) {
    std::panic::set_hook(Box::new(|panic| host::crash(&panic.to_string())));
    let mounted = Rc::new(Cell::new(None));
    let mount = Closure::<dyn Fn(bool)>::new({
        let mounted = mounted.clone();
        move |taking_over| {
            take_up_messages(bundle);
            let router = move || view! { <Router bundle page_view taking_over /> };
            mounted.set(dom::by_id("app").map(|root| leptos::mount::mount_to(root, router)));
        }
    });
    let unmount = Closure::<dyn Fn()>::new(move || mounted.set(None));
    host::register(bundle.name(), mount.into_js_value(), unmount.into_js_value());
}

#[component]
fn Router(
    /// The one that is running.
    bundle: Bundle,
    /// Builds one of its pages.
    page_view: fn(Page) -> AnyView,
    /// Whether a link in another bundle led here.
    taking_over: bool,
) -> impl IntoView {
    let is_here = move || {
        let page = Address::parse(&history::fragment()).page();
        let wanted = page.filter(|&page| !bundle.holds(page)).map_or(bundle, Page::bundle);
        // Asking for this bundle too calls off a handover that is still loading.
        host::enter(wanted.name(), &history::standing());
        wanted == bundle && host::is_in_language()
    };
    // The address may have moved on while this bundle loaded. Later, the old page stays up while another loads.
    let current = RwSignal::new(is_here().then(|| Current::new(taking_over)));
    let owner = StoredValue::new(Owner::new());
    history::on_navigate(move || {
        if is_here() {
            owner.get_value().with(|| match current.get_untracked() {
                Some(current) => current.move_on(),
                None => current.set(Some(Current::new(true))),
            });
        }
    });
    focus::keep_after_updates();
    move || current.get().map(|current| untrack(|| view! { <Screen current page_view /> }))
}
