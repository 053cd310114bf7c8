//! Small records kept on the device. Where it refuses, they last until the page closes.

use crate::ui::params::Query;
use leptos::prelude::window;
use std::cell::{Cell, RefCell};

const FORMAT: &str = "1";

thread_local! {
    static USE_DEVICE: Cell<bool> = const { Cell::new(false) };
    /// Records that could not be put on the device.
    static UNSAVED: RefCell<Query> = RefCell::default();
}

/// Embeds leave the device alone, so that every reader of the notes sees the same thing.
pub fn use_device(allowed: bool) {
    USE_DEVICE.set(allowed);
}

fn device() -> Option<web_sys::Storage> {
    USE_DEVICE.get().then(|| window().local_storage().ok()?)?
}

pub fn load(name: &str) -> Option<Query> {
    let unsaved = UNSAVED.with_borrow(|records| records.get(name).map(String::from));
    let text = unsaved.or_else(|| device()?.get_item(&format!("parlour.{name}")).ok()?)?;
    Some(Query::parse(&text)).filter(|record| record.get("v") == Some(FORMAT))
}

pub fn save(name: &str, fields: Query) {
    let mut record = Query::default().with("v", FORMAT);
    record.merge(&fields);
    let text = record.encode();
    let saved = device().is_some_and(|device| device.set_item(&format!("parlour.{name}"), &text).is_ok());
    UNSAVED.with_borrow_mut(|records| if saved { records.remove(name) } else { records.set(name, &text) });
}

pub fn load_number(name: &str, field: &str) -> Option<u32> {
    load(name)?.get(field)?.parse().ok()
}

pub fn save_number(name: &str, field: &str, number: u32) {
    save(name, load(name).unwrap_or_default().with(field, &number.to_string()));
}
