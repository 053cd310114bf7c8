//! Small records kept on the device, or for one tab. Where the browser refuses, they last until the page closes.

use crate::ui::query::Query;
use leptos::prelude::*;
use std::{cell::Cell, sync::LazyLock};
use wasm_bindgen::prelude::*;

const FORMAT: &str = "1";

#[wasm_bindgen]
extern "C" {
    /// Records that are not on the device. The page holds them, so that every bundle sees them.
    #[wasm_bindgen(thread_local_v2, js_namespace = parlour, js_name = unsaved)]
    pub static UNSAVED: js_sys::Map;
}

thread_local! {
    static USE_DEVICE: Cell<bool> = const { Cell::new(false) };
}

/// Embeds leave the device alone, so that every reader of the notes sees the same thing.
pub fn use_device(allowed: bool) {
    USE_DEVICE.set(allowed);
}

pub fn uses_device() -> bool {
    USE_DEVICE.get()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StorageError {
    /// The storage is full or turned off.
    Refused,
    /// A record is damaged, or in a later format. It is left as it is.
    Unreadable,
}

/// The records that are in trouble.
static TROUBLES: LazyLock<ArcRwSignal<Vec<(String, StorageError)>>> = LazyLock::new(ArcRwSignal::default);

pub fn trouble() -> Option<StorageError> {
    TROUBLES.read().last().map(|&(_, error)| error)
}

/// Has the page own up to a record's trouble, for as long as it lasts.
pub fn note_outcome(name: &str, outcome: Result<(), StorageError>) {
    let known = TROUBLES.read_untracked().iter().find(|(other, _)| other == name).map(|&(_, error)| error);
    if uses_device() && known != outcome.err() {
        let mut troubles = TROUBLES.write();
        troubles.retain(|(other, _)| other != name);
        troubles.extend(outcome.err().map(|error| (name.into(), error)));
    }
}

/// An embed's records are held apart, or the full page in the same tab would take them for the user's.
pub fn unsaved_key(name: &str) -> JsValue {
    if uses_device() { name.into() } else { format!("embed:{name}").into() }
}

/// How long a record lasts.
#[derive(Clone, Copy)]
pub enum Store {
    Device,
    /// Through reloads, until the tab is closed.
    Tab,
}

impl Store {
    fn browsers(self) -> Option<web_sys::Storage> {
        let open = || match self {
            Store::Device => window().local_storage(),
            Store::Tab => window().session_storage(),
        };
        uses_device().then(open)?.ok()?
    }

    fn unsaved_key(self, name: &str) -> JsValue {
        match self {
            Store::Device => unsaved_key(name),
            Store::Tab => unsaved_key(&format!("tab:{name}")),
        }
    }

    fn stored(self, name: &str) -> Result<Query, StorageError> {
        let text = self.browsers().and_then(|records| records.get_item(&format!("parlour.{name}")).ok()?);
        let Some(record) = text.as_deref().map(Query::parse) else { return Ok(Query::default()) };
        if record.get("v") == Some(FORMAT) { Ok(record) } else { Err(StorageError::Unreadable) }
    }

    /// A record's fields. There are none if it is absent, or if it cannot be read, which the page then says.
    pub fn load(self, name: &str) -> Query {
        let unsaved = UNSAVED.with(|records| records.get(&self.unsaved_key(name)).as_string());
        let record = unsaved.map_or_else(|| self.stored(name), |text| Ok(Query::parse(&text)));
        record.inspect_err(|&error| note_outcome(name, Err(error))).unwrap_or_default()
    }

    /// Sets some of a record's fields, and keeps the rest.
    pub fn save(self, name: &str, fields: &Query) -> Result<(), StorageError> {
        let mut record = self.load(name).with("v", FORMAT);
        record.merge(fields);
        let (key, text) = (self.unsaved_key(name), record.to_string());
        let outcome = self.stored(name).and_then(|_| {
            let records = self.browsers().ok_or(StorageError::Refused)?;
            records.set_item(&format!("parlour.{name}"), &text).map_err(|_| StorageError::Refused)
        });
        UNSAVED.with(|records| match outcome {
            Ok(()) => drop(records.delete(&key)),
            Err(_) => drop(records.set(&key, &text.into())),
        });
        outcome
    }
}

pub fn load(name: &str) -> Query {
    Store::Device.load(name)
}

/// Saves on the device, or else has the page say why not.
pub fn save(name: &str, fields: &Query) {
    note_outcome(name, Store::Device.save(name, fields));
}

pub fn load_number(name: &str, field: &str) -> Option<u32> {
    load(name).get(field)?.parse().ok()
}

pub fn save_number(name: &str, field: &str, number: u32) {
    save(name, &Query::default().with(field, &number.to_string()));
}
