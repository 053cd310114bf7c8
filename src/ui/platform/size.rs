//! Follows an element's width.

use super::timer::Timer;
use leptos::{html, prelude::*};
use wasm_bindgen::prelude::*;
use web_sys::ResizeObserver;

/// An element's width in pixels. It is 0 until that is known, and keeps its last value while the element is hidden.
pub fn use_width(node: NodeRef<html::Div>) -> ReadSignal<usize> {
    let (width, set_width) = signal(0);
    let measure = move || {
        let measured = node.get_untracked().map_or(0, |element| element.client_width() as usize);
        if measured > 0 && measured != width.get_untracked() {
            set_width.set(measured);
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
    width
}
