//! Small records kept on the device. Where it refuses, they last until the page closes.

use crate::ui::query::Query;
use leptos::prelude::*;
use std::{cell::Cell, sync::LazyLock};
use wasm_bindgen::prelude::*;

const FORMAT: &str = "1";

#[wasm_bindgen]
extern "C" {
    /// Records that could not be put on the device. The page holds them, so that every bundle sees them.
    #[wasm_bindgen(thread_local_v2, js_namespace = parlour, js_name = unsaved)]
    pub(super) static UNSAVED: js_sys::Map;
}

thread_local! {
    static USE_DEVICE: Cell<bool> = const { Cell::new(false) };
}

/// Embeds leave the device alone, so that every reader of the notes sees the same thing.
pub fn use_device(allowed: bool) {
    USE_DEVICE.set(allowed);
}

pub(super) fn uses_device() -> bool {
    USE_DEVICE.get()
}

/// What the device has refused to keep.
static REFUSED: LazyLock<ArcRwSignal<Vec<String>>> = LazyLock::new(ArcRwSignal::default);

pub fn has_failed() -> bool {
    !REFUSED.read().is_empty()
}

pub(super) fn note_outcome(name: &str, is_saved: bool) {
    if uses_device() {
        let mut refused = REFUSED.write();
        refused.retain(|other| other != name);
        refused.extend((!is_saved).then(|| name.into()));
    }
}

/// An embed's records are held apart, or the full page in the same tab would take them for the user's.
pub(super) fn unsaved_key(name: &str) -> JsValue {
    if uses_device() { name.into() } else { format!("embed:{name}").into() }
}

fn device() -> Option<web_sys::Storage> {
    USE_DEVICE.get().then(|| window().local_storage().ok()?)?
}

/// A record's fields. There are none if it is absent or cannot be read.
pub fn load(name: &str) -> Query {
    let unsaved = UNSAVED.with(|records| records.get(&unsaved_key(name)).as_string());
    let text = unsaved.or_else(|| device()?.get_item(&format!("parlour.{name}")).ok()?);
    text.map(|text| Query::parse(&text)).filter(|record| record.get("v") == Some(FORMAT)).unwrap_or_default()
}

/// Sets some of a record's fields, and keeps the rest.
pub fn save(name: &str, fields: &Query) {
    note_outcome(name, try_to_save(name, fields));
}

/// Like [`save`], for what would not be missed. True if it is now on the device.
pub fn try_to_save(name: &str, fields: &Query) -> bool {
    let mut record = load(name).with("v", FORMAT);
    record.merge(fields);
    let text = record.to_string();
    let is_saved = device().is_some_and(|device| device.set_item(&format!("parlour.{name}"), &text).is_ok());
    if is_saved {
        UNSAVED.with(|records| records.delete(&unsaved_key(name)));
    } else {
        UNSAVED.with(|records| records.set(&unsaved_key(name), &text.into()));
    }
    is_saved
}

pub fn load_number(name: &str, field: &str) -> Option<u32> {
    load(name).get(field)?.parse().ok()
}

pub fn save_number(name: &str, field: &str, number: u32) {
    save(name, &Query::default().with(field, &number.to_string()));
}
