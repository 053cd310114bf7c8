//! Time, and callbacks that never outlive their view.

use super::dom::{is_anything_pressed, is_handling_tap};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

// web-sys would cut the handles to 32 bits, and a test's clock gives larger ones.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &JsValue, ms: u32) -> f64;
    #[wasm_bindgen(js_name = clearTimeout)]
    fn clear_timeout(handle: f64);
    #[wasm_bindgen(js_name = requestAnimationFrame)]
    fn request_frame(callback: &JsValue) -> f64;
    #[wasm_bindgen(js_name = cancelAnimationFrame)]
    fn cancel_frame(handle: f64);
}

/// Holds at most one pending callback: setting another replaces it.
#[derive(Clone, Copy)]
pub struct Timer(StoredValue<Option<Pending>, LocalStorage>);

struct Pending {
    handle: f64,
    is_frame: bool,
    _callback: Closure<dyn FnMut()>,
}

impl Drop for Pending {
    fn drop(&mut self) {
        if self.is_frame { cancel_frame(self.handle) } else { clear_timeout(self.handle) }
    }
}

impl Timer {
    pub fn new() -> Timer {
        Timer(StoredValue::new_local(None))
    }

    pub fn after(self, ms: u32, callback: impl FnOnce() + 'static) {
        self.schedule(Some(ms), Box::new(callback));
    }

    pub fn next_frame(self, callback: impl FnOnce() + 'static) {
        self.schedule(None, Box::new(callback));
    }

    pub fn after_paint(self, callback: impl FnOnce() + 'static) {
        let callback: Box<dyn FnOnce()> = Box::new(callback);
        self.next_frame(move || self.schedule(Some(0), callback));
    }

    /// Calls `callback` now or, during a tap, once that has been painted.
    pub fn after_tap(self, callback: impl FnOnce() + 'static) {
        self.cancel();
        if is_handling_tap() { self.after_paint(callback) } else { callback() }
    }

    /// Calls `step` every `ms` for as long as it returns true.
    pub fn repeat(self, ms: u32, mut step: impl FnMut() -> bool + 'static) {
        self.after(ms, move || {
            if step() {
                self.repeat(ms, step);
            }
        });
    }

    /// Calls `step` until it returns false, as often as it can, but never while a tap is under way.
    pub fn work(self, mut step: impl FnMut() -> bool + 'static) {
        self.repeat(0, move || is_anything_pressed() || step());
    }

    /// Like [`Timer::work`], for steps that are seen: each is painted, and `rest_ms` pass, before the next.
    pub fn play(self, rest_ms: u32, mut step: impl FnMut() -> bool + 'static) {
        self.after_paint(move || {
            self.after(rest_ms, move || {
                if is_anything_pressed() || step() {
                    self.play(rest_ms, step);
                }
            });
        });
    }

    pub fn cancel(self) {
        self.0.try_set_value(None);
    }

    fn schedule(self, ms: Option<u32>, callback: Box<dyn FnOnce()>) {
        let callback = Closure::once(callback);
        let handle = ms.map_or_else(|| request_frame(callback.as_ref()), |ms| set_timeout(callback.as_ref(), ms));
        let pending = Pending { handle, is_frame: ms.is_none(), _callback: callback };
        self.0.try_set_value(Some(pending));
    }
}

/// Milliseconds since the page loaded.
pub fn now() -> u32 {
    window().performance().map_or(0, |performance| performance.now() as u32)
}
