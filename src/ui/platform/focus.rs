//! Keeps the keyboard's place.

use super::dom::{closest, use_window_event};
use super::{history, timer::Timer};
use leptos::{ev, prelude::*};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, FocusOptions, HtmlElement, MutationObserver, MutationObserverInit};

const FOCUSABLE: &str = "button:enabled, input, select, textarea, summary, a[href], [tabindex='0']";

/// Moves the focus without scrolling.
pub fn give_to(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
}

/// After a navigation. A frame takes no focus that it does not have already, and brings its top into view.
pub fn start_of_page(main: &Element) {
    window().scroll_to_with_x_and_y(0.0, 0.0);
    if history::is_framed() && !document().has_focus().unwrap_or(false) {
        return;
    }
    give_to(main.query_selector("h1").ok().flatten().as_ref().unwrap_or(main));
    if let Some(top) = document().query_selector(".way-back, main > *").ok().flatten().filter(|_| history::is_framed())
    {
        super::dom::bring_into_view(&top);
    }
}

/// When using a control removes it, at once or when a worker answers, moves the focus to the nearest one
/// that is left.
pub fn keep_after_updates() {
    let last_used = StoredValue::new_local(None);
    let watch = move |event: &Event| {
        let used = closest(event, "button, input, select, [tabindex='0']");
        last_used.set_value(used.map(|used| (used, event.composed_path())));
    };
    use_window_event(ev::click, move |event| watch(&event));
    use_window_event(ev::change, move |event| watch(&event));
    use_window_event(ev::keydown, move |event| watch(&event));
    use_window_event(ev::blur, move |_| last_used.set_value(None));

    let timer = Timer::new();
    let check = move || {
        if let Some((used, path)) = last_used.get_value() {
            restore(&used, &path);
        }
    };
    let on_change = Closure::<dyn Fn()>::new(move || timer.after(0, check));
    let changes = MutationObserverInit::new();
    changes.set_subtree(true);
    changes.set_child_list(true);
    changes.set_attribute_filter(&js_sys::Array::of1(&"disabled".into()));
    if let (Ok(observer), Some(body)) = (MutationObserver::new(on_change.as_ref().unchecked_ref()), document().body()) {
        let _ = observer.observe_with_options(&body, &changes);
        StoredValue::new_local(Watching { observer, _on_change: on_change });
    }
}

struct Watching {
    observer: MutationObserver,
    _on_change: Closure<dyn Fn()>,
}

impl Drop for Watching {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

fn restore(used: &Element, event_path: &js_sys::Array) {
    let is_lost = document().active_element().is_none_or(|held| held.matches("body, :disabled").unwrap_or(false));
    if !is_lost || used.is_connected() && used.matches(FOCUSABLE).unwrap_or(false) {
        return;
    }
    if let Some(row) = used.parent_element().filter(|_| used.is_connected() && used.has_attribute("disabled")) {
        // A neighbour would be pressed by the next Enter, so the focus rests on what holds them both.
        let _ = row.set_attribute("tabindex", "-1");
        return give_to(&row);
    }
    let around = event_path.iter().filter_map(|node| node.dyn_into::<Element>().ok());
    if let Some(heir) = around.filter(|area| area.is_connected()).find_map(|area| heir_to(used, &area)) {
        give_to(&heir);
    }
}

/// The control in `area` that was rebuilt from `used`, else the main one or a card to pick, else the first.
fn heir_to(used: &Element, area: &Element) -> Option<Element> {
    let name = |element: &Element| {
        let labelled = element.closest("label").ok().flatten();
        element.get_attribute("aria-label").or_else(|| labelled.as_ref().unwrap_or(element).text_content())
    };
    let found = area.query_selector_all(FOCUSABLE).ok()?;
    let controls = || (0..found.length()).filter_map(|at| Some(found.get(at)?.unchecked_into::<Element>()));
    controls()
        .find(|control| name(control) == name(used))
        .or_else(|| controls().find(|control| control.matches(".primary, [data-testid^=pick-]").unwrap_or(false)))
        .or_else(|| controls().next())
}
