//! Time, and callbacks that never outlive their component.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

/// A second tap that comes this soon is part of a double tap.
pub const SECOND_TAP_MS: u32 = 400;

/// Holds at most one pending callback: setting another replaces it.
#[derive(Clone, Copy)]
pub struct Timer(StoredValue<Option<Timeout>, LocalStorage>);

impl Timer {
    pub fn new() -> Timer {
        Timer(StoredValue::new_local(None))
    }

    pub fn after(self, ms: u32, callback: impl FnOnce() + 'static) {
        self.0.try_set_value(Some(Timeout::new(ms, callback)));
    }

    /// Calls `step` every `ms` for as long as it returns true.
    pub fn repeat(self, ms: u32, mut step: impl FnMut() -> bool + 'static) {
        self.after(ms, move || {
            if step() {
                self.repeat(ms, step);
            }
        });
    }

    pub fn cancel(self) {
        self.0.try_set_value(None);
    }
}

/// Milliseconds since the page loaded.
pub fn now() -> u32 {
    window().performance().map_or(0, |performance| performance.now() as u32)
}

/// Milliseconds since 1970.
pub fn wall_clock() -> u64 {
    js_sys::Date::now() as u64
}
