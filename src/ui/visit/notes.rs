//! State that is too small or too private for a link, such as half-typed text or the card that is pointed at.

use super::use_visit;
use js_sys::JSON;
use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};

fn encode(value: &impl Serialize) -> String {
    // A seed too large for JSON can only have come in the address, so nothing is lost if it is not noted.
    let json = serde_wasm_bindgen::to_value(value).ok().and_then(|value| JSON::stringify(&value).ok()?.as_string());
    json.unwrap_or_default()
}

fn decode<T: DeserializeOwned>(json: &str) -> Option<T> {
    serde_wasm_bindgen::from_value(JSON::parse(json).ok()?).ok()
}

/// The note called `name`, if the page was left with one. Only the first to ask gets it, so that a component which is
/// built again later starts afresh.
pub fn take_note<T: DeserializeOwned>(name: &str) -> Option<T> {
    let unread = use_visit().bar.memory.unread;
    let json = unread.read_value().get(name).map(String::from)?;
    unread.write_value().remove(name);
    decode(&json)
}

/// Keeps the note called `name` in step with `value`.
pub fn keep_note<T: Serialize>(name: &'static str, value: impl Fn() -> T + 'static) {
    let bar = use_visit().bar;
    bar.memory.notes.write_value().set(name, &encode(&untrack(&value)));
    Effect::new(move || {
        let json = encode(&value());
        if bar.memory.notes.read_value().get(name) != Some(&json) {
            bar.memory.notes.write_value().set(name, &json);
            bar.remember();
        }
    });
}

/// A signal that outlasts a reload, Back and a visit to another page, and that Undo restores.
pub fn use_note<T>(name: &'static str, at_first: impl FnOnce() -> T) -> RwSignal<T>
where
    T: Serialize + DeserializeOwned + Clone + Send + Sync + 'static,
{
    let note = RwSignal::new(take_note(name).unwrap_or_else(at_first));
    keep_note(name, move || note.get());
    note
}
