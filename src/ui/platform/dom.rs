//! Small services of the document.

use leptos::{ev::EventDescriptor, prelude::*};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement};

pub fn by_id(id: &str) -> Option<HtmlElement> {
    document().get_element_by_id(id).map(JsCast::unchecked_into)
}

/// Has a screen reader say `message`.
pub fn announce(message: &str) {
    if let Some(announcer) = by_id("announcer") {
        announcer.set_text_content(Some(message));
    }
}

/// Listens on the window for as long as the calling component lives.
pub fn use_window_event<E>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor<EventType: JsCast> + 'static,
{
    let listener = window_event_listener(event, handler);
    on_cleanup(move || listener.remove());
}

/// The event's target, or its nearest ancestor, that matches `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

fn prepare_to_print() {
    if let Ok(event) = Event::new("beforeprint") {
        let _ = window().dispatch_event(&event);
    }
}

pub fn print() {
    // Some browsers print without sending the event.
    prepare_to_print();
    let _ = window().print();
}

/// The sheets of cards that the page would print.
pub fn printed_sheets() -> Vec<Element> {
    prepare_to_print();
    all("#print .sheet")
}

pub fn all(selector: &str) -> Vec<Element> {
    let found = document().query_selector_all(selector).ok();
    found.map_or_else(Vec::new, |found| {
        (0..found.length()).filter_map(|at| Some(found.get(at)?.unchecked_into())).collect()
    })
}

/// Presses the first control in view that matches `selector`. False if there is none.
pub fn press_first(selector: &str) -> bool {
    let shown = all(selector).into_iter().find(|control| control.client_width() > 0);
    shown.map(|control| control.unchecked_into::<HtmlElement>().click()).is_some()
}

/// Gives the whole document a class, or takes it away.
pub fn mark_root(class: &str, is_marked: bool) {
    if let Some(root) = document().document_element() {
        let _ = root.class_list().toggle_with_force(class, is_marked);
    }
}

#[wasm_bindgen]
extern "C" {
    // web-sys counts `animate` among its unstable calls.
    type Animatable;
    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &JsValue, timing: &JsValue) -> Animation;

    type Animation;
    #[wasm_bindgen(method)]
    fn cancel(this: &Animation);
}

/// An animation, which ends when this is dropped.
pub struct Motion(Animation);

impl Drop for Motion {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

pub fn prefers_stillness() -> bool {
    window().match_media("(prefers-reduced-motion: reduce)").ok().flatten().is_some_and(|query| query.matches())
}

/// Slides an element through some transforms to the one that it has now, unless the user wants no motion. It first
/// waits at the first of them, in `layer`.
pub fn slide(
    element: &Element,
    through: impl Iterator<Item = String>,
    ms: u32,
    wait: u32,
    layer: usize,
) -> Vec<Motion> {
    if prefers_stillness() {
        return Vec::new();
    }
    let animate = |keyframes: String, timing: String| {
        let [keyframes, timing] = [keyframes, timing].map(|json| js_sys::JSON::parse(&json).unwrap_or_default());
        Motion(element.unchecked_ref::<Animatable>().animate(&keyframes, &timing))
    };
    // It spends most of its time between the second and the third.
    let keyframe = |(transform, offset)| format!(r#"{{"transform": "{transform}", "offset": {offset}}}"#);
    let keyframes = Vec::from_iter(through.zip([0.0, 0.15, 0.85]).map(keyframe)).join(",");
    let timing = format!(r#"{{"duration": {ms}, "delay": {wait}, "fill": "backwards", "easing": "ease-in-out"}}"#);
    // Apart from the slide, which the compositor can then run by itself.
    let delay = format!(r#"{{"delay": {wait}, "fill": "backwards"}}"#);
    let waiting = (wait > 0).then(|| animate(format!(r#"{{"zIndex": [{layer}, {layer}]}}"#), delay));
    waiting.into_iter().chain([animate(format!("[{keyframes}]"), timing)]).collect()
}

/// Replaces part of an area's text as typing would. No other way leaves the browser's own undo whole.
pub fn type_over(area: &web_sys::HtmlTextAreaElement, units: std::ops::Range<u32>, text: &str) {
    let _ = area.set_selection_range(units.start, units.end);
    let _ = document().unchecked_ref::<web_sys::HtmlDocument>().exec_command_with_show_ui_and_value(
        "insertText",
        false,
        text,
    );
}

/// Scrolls no further than it must.
pub fn bring_into_view(element: &Element) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Scrolls `list`, and nothing round it, until its item that matches `selector` is in the middle.
pub fn centre_within(list: &Element, selector: &str) {
    if let Ok(Some(item)) = list.query_selector(selector) {
        let (outer, inner) = (list.get_bounding_client_rect(), item.get_bounding_client_rect());
        list.set_scroll_top(
            list.scroll_top() + (inner.top() - outer.top() - (outer.height() - inner.height()) / 2.0) as i32,
        );
    }
}

/// Keeps `element` as tall as it is for a moment, so that the page does not scroll while its contents are built again.
pub fn hold_height(element: &web_sys::HtmlElement, timer: super::timer::Timer) {
    const MOMENT_MS: u32 = 1000;
    let style = element.style();
    let _ = style.set_property("min-height", &format!("{}px", element.offset_height()));
    timer.after(MOMENT_MS, move || drop(style.remove_property("min-height")));
}
