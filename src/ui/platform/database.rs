//! Large things kept on the device, in IndexedDB. Where it refuses, they last until the page closes.

use super::{optional, storage};
use js_sys::Uint8Array;
use rexie::{ObjectStore, Rexie, Transaction, TransactionMode};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

const STORE: &str = "kept";
const FORMAT: u8 = 1;

/// The connection closes as the transaction ends. One left open would be kept, with its listener, until the page closed.
async fn begin(mode: TransactionMode) -> rexie::Result<Transaction> {
    let database = Rexie::builder("parlour").version(1).add_object_store(ObjectStore::new(STORE)).build().await?;
    let transaction = database.transaction(&[STORE], mode);
    database.close();
    transaction
}

async fn get(name: &JsValue) -> rexie::Result<Option<JsValue>> {
    begin(TransactionMode::ReadOnly).await?.store(STORE)?.get(name.clone()).await
}

/// Writes each record, or with no bytes removes it: all of them, or none. A full disk shows only at the end.
async fn put(records: &[(JsValue, Option<JsValue>)]) -> rexie::Result<bool> {
    let transaction = begin(TransactionMode::ReadWrite).await?;
    let store = transaction.store(STORE)?;
    for (name, bytes) in records {
        match bytes {
            Some(bytes) => drop(store.put(bytes, Some(name)).await?),
            None => store.delete(name.clone()).await?,
        }
    }
    Ok(transaction.done().await?.is_committed())
}

/// A value as it is stored.
pub fn record(value: &impl Serialize) -> JsValue {
    Uint8Array::from(&crate::jobs::encode(&(FORMAT, value))[..]).into()
}

/// Makes all of these changes, and gives true, or makes none. Nothing is held over for a device that refuses.
pub async fn commit(changes: Vec<(String, Option<JsValue>)>) -> bool {
    optional::ask_to_persist();
    let records: Vec<_> = changes.into_iter().map(|(name, bytes)| (name.into(), bytes)).collect();
    storage::uses_device() && put(&records).await.unwrap_or(false)
}

/// Nothing if it is absent or cannot be read.
pub async fn load<T: DeserializeOwned>(name: &str) -> Option<T> {
    try_to_load(name).await.ok()?
}

/// Like [`load`], for a caller that must not take a failure for an absence.
pub async fn try_to_load<T: DeserializeOwned>(name: &str) -> rexie::Result<Option<T>> {
    let name = storage::unsaved_key(name);
    let bytes = match storage::UNSAVED.with(|unsaved| unsaved.get(&name)) {
        unsaved if !unsaved.is_undefined() => Some(unsaved),
        _ if storage::uses_device() => get(&name).await?,
        _ => None,
    };
    let read = |bytes: JsValue| postcard::from_bytes::<(u8, T)>(&bytes.dyn_into::<Uint8Array>().ok()?.to_vec()).ok();
    Ok(bytes.and_then(read).filter(|(format, _)| *format == FORMAT).map(|(_, value)| value))
}

pub fn save(name: &str, value: &impl Serialize) {
    let (name, bytes) = (storage::unsaved_key(name), record(value));
    storage::UNSAVED.with(|unsaved| unsaved.set(&name, &bytes));
    if !storage::uses_device() {
        return;
    }
    optional::ask_to_persist();
    leptos::task::spawn_local(async move {
        let is_saved = put(&[(name.clone(), Some(bytes.clone()))]).await.unwrap_or(false);
        storage::note_outcome(&name.as_string().unwrap_or_default(), is_saved);
        storage::UNSAVED.with(|unsaved| is_saved && unsaved.get(&name) == bytes && unsaved.delete(&name));
    });
}
