//! Follows the address, and hands the page over when it leads into another bundle or language.

use super::screen::Screen;
use crate::ui::platform::{dom, focus, history, host};
use crate::ui::query::Address;
use crate::ui::routes::{Bundle, Page};
use crate::ui::words::use_messages_of;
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
            use_messages_of(bundle);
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
        let needed = Address::parse(&history::fragment()).page().and_then(Page::bundle);
        let wanted = needed.filter(|_| bundle != Bundle::Whole).unwrap_or(bundle);
        // Asking for this bundle too calls off a handover that is still loading.
        host::enter(wanted.name(), &history::standing());
        wanted == bundle && host::is_in_language()
    };
    // The old page stays up while another bundle loads.
    let navigation = RwSignal::new(is_here().then_some(u32::from(taking_over)));
    history::on_navigate(move || {
        if is_here() {
            navigation.update(|count| *count = Some(count.unwrap_or(0) + 1));
        }
    });
    focus::keep_after_updates();
    view! {
        <For each=move || navigation.get() key=|&count| count let:count>
            <Screen address=Address::parse(&history::arrive()) page_view was_followed=count != 0 />
        </For>
    }
}
