//! Follows an element's size.

use super::timer::Timer;
use crate::ui::memo::Memo;
use leptos::{html, prelude::*};
use wasm_bindgen::prelude::*;
use web_sys::ResizeObserver;

/// An element's width and height in pixels. There are none until it is in the page, and they keep their values while
/// it is hidden.
pub fn use_size(node: NodeRef<html::Div>) -> ReadSignal<Option<(usize, usize)>> {
    let (size, set_size) = signal(None);
    let measure = move || {
        let Some(element) = node.get_untracked() else { return };
        let measured = (element.client_width() as usize, element.client_height() as usize);
        if size.get_untracked().is_none_or(|known| measured.0 > 0 && measured != known) {
            set_size.set(Some(measured));
        }
    };
    // Resizing from inside the observer's own callback is reported as an error.
    let timer = Timer::new();
    let on_resize = Closure::<dyn Fn()>::new(move || timer.after(0, measure));
    let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).expect("browsers can observe sizes");
    let observing = StoredValue::new_local((observer, on_resize));
    Effect::new(move || {
        if let Some(element) = node.get() {
            observing.read_value().0.observe(&element);
            measure();
        }
    });
    on_cleanup(move || observing.read_value().0.disconnect());
    size
}

pub fn use_width(node: NodeRef<html::Div>) -> Memo<usize> {
    let size = use_size(node);
    Memo::new(move |_| size.get().map_or(0, |(width, _)| width))
}

/// The size of an element's type, in pixels.
pub fn font_size(element: &web_sys::Element) -> Option<f64> {
    let style = window().get_computed_style(element).ok()??;
    style.get_property_value("font-size").ok()?.trim_end_matches("px").parse().ok()
}
