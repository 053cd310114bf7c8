//! Keeps the keyboard's place.

use super::{address, dom, timer::Timer};
use leptos::prelude::*;
use std::cell::Cell;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlDialogElement, HtmlElement, KeyboardEvent};

const FOCUSABLE: &str = "button:enabled, input, select, textarea, summary, a[href], [tabindex='0']";

thread_local! {
    static OPENER: Cell<Option<Element>> = const { Cell::new(None) };
}

pub fn give_to(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
}

pub fn give_to_first(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        give_to(&element);
    }
}

/// After a navigation. A frame takes no focus that it does not have already.
pub fn start_of_page() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
    if !address::is_framed() || document().has_focus().unwrap_or(false) {
        give_to_first("h1[tabindex]");
    }
}

/// When using a control removes or disables it, moves the focus to the nearest one that is left.
pub fn keep_after_updates() {
    let timer = Timer::new();
    for name in ["click", "change", "keydown"] {
        dom::on_window(name, move |event| {
            if let Some(used) = dom::closest(&event, "button, input, select, [tabindex='0']") {
                let path = event.composed_path();
                // By then trailing regions have been rebuilt too.
                timer.after_paint(move || restore(&used, &path));
            }
        });
    }
}

fn restore(used: &Element, event_path: &js_sys::Array) {
    let is_lost = document().active_element().is_none_or(|held| held.matches("body, :disabled").unwrap_or(false));
    if !is_lost || used.is_connected() && used.matches(FOCUSABLE).unwrap_or(false) {
        return;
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
    let controls = || stops_in(area).into_iter();
    controls()
        .find(|control| name(control) == name(used))
        .or_else(|| controls().find(|control| control.matches(".primary, [data-testid^=pick-]").unwrap_or(false)))
        .or_else(|| controls().next())
}

/// What Tab can reach in `area`.
fn stops_in(area: &Element) -> Vec<Element> {
    let Ok(controls) = area.query_selector_all(FOCUSABLE) else { return Vec::new() };
    (0..controls.length()).filter_map(|at| Some(controls.get(at)?.unchecked_into())).collect()
}

/// Notes where the focus is, before a dialog takes it.
pub fn note_opener() {
    OPENER.set(document().active_element());
}

/// A dialog that closes in full screen cannot give the focus back until that has ended.
pub fn return_after_full_screen() {
    dom::on_window("fullscreenchange", |_| {
        if document().query_selector("dialog[open]").is_ok_and(|open| open.is_none()) {
            OPENER.take().inspect(give_to);
        }
    });
}

/// Keeps the keyboard inside `dialog`, and lets Escape shut it, for as long as the calling view lives.
pub fn keep_inside(dialog: HtmlDialogElement) {
    let keyed = dialog.clone();
    dom::on_window("keydown", move |event| key_in_dialog(&keyed, event.unchecked_ref()));
    dom::on_window("focusin", move |_| {
        if dialog.open() && !dialog.contains(document().active_element().as_deref()) {
            stops_in(&dialog).first().inspect(|first| give_to(first));
        }
    });
}

fn key_in_dialog(dialog: &HtmlDialogElement, event: &KeyboardEvent) {
    match event.key().as_str() {
        "Escape" => dialog.close(),
        // A key still held from opening the dialog would press Close.
        "Enter" | " " if event.repeat() => event.prevent_default(),
        "Tab" => {
            let (stops, held) = (stops_in(dialog), document().active_element());
            let (edge, other) =
                if event.shift_key() { (stops.first(), stops.last()) } else { (stops.last(), stops.first()) };
            if let Some(other) = other.filter(|_| held.as_ref() == edge || held.as_ref() == Some(dialog.as_ref())) {
                event.prevent_default();
                let _ = other.unchecked_ref::<HtmlElement>().focus();
            }
        }
        _ => {}
    }
}
