//! Large things kept on the device, in IndexedDB.

use super::storage::{self, StorageError};
use idb::{Database, ObjectStore, Transaction, TransactionMode};
use js_sys::Uint8Array;
use leptos::{ev, prelude::window_event_listener};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

const STORE: &str = "kept";
const FORMAT: u8 = 2;

/// Its fields have names, so a later release can add more.
#[derive(Serialize, Deserialize)]
struct Record<T> {
    format: u8,
    value: T,
}

/// A value as it is stored.
pub fn encode(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(&Record { format: FORMAT, value }).expect("it is all text and safe integers")
}

pub fn decode<T: DeserializeOwned>(stored: JsValue) -> Result<T, StorageError> {
    let record = serde_wasm_bindgen::from_value::<Record<T>>(stored).ok();
    record.filter(|record| record.format == FORMAT).map(|record| record.value).ok_or(StorageError::Unreadable)
}

impl From<idb::Error> for StorageError {
    fn from(_: idb::Error) -> StorageError {
        StorageError::Refused
    }
}

/// The database, within one transaction.
pub struct Records(ObjectStore);

impl Records {
    pub async fn get<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, StorageError> {
        self.0.get(JsValue::from(key))?.await?.map(decode).transpose()
    }

    /// A record of format 1, which is postcard bytes after the format's number.
    pub async fn get_format_one<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, StorageError> {
        let read = |stored: JsValue| match postcard::from_bytes(&stored.dyn_into::<Uint8Array>().ok()?.to_vec()) {
            Ok((1u8, value)) => Some(value),
            _ => None,
        };
        self.0.get(JsValue::from(key))?.await?.map(|stored| read(stored).ok_or(StorageError::Unreadable)).transpose()
    }

    pub async fn put(&self, key: &str, encoded: &JsValue) -> Result<(), StorageError> {
        self.0.put(encoded, Some(&key.into()))?.await?;
        Ok(())
    }

    pub async fn delete(&self, key: &str) -> Result<(), StorageError> {
        Ok(self.0.delete(JsValue::from(key))?.await?)
    }

    /// What follows `prefix`, in each key that starts with it.
    pub async fn keys_after(&self, prefix: &str) -> Result<Vec<String>, StorageError> {
        let keys = self.0.get_all_keys(None, None)?.await?;
        Ok(keys.iter().filter_map(|key| Some(key.as_string()?.strip_prefix(prefix)?.to_owned())).collect())
    }
}

/// Does all of `work` or none of it, with no other tab in between, and returns once that is on the device.
/// `work` may wait for nothing but its records, or the browser ends the transaction. Nor may this be dropped
/// part-way, since the browser would go on to call handlers that had gone.
pub async fn transact<T>(work: impl AsyncFnOnce(&Records) -> Result<T, StorageError>) -> Result<T, StorageError> {
    if !storage::uses_device() {
        return Err(StorageError::Refused);
    }
    let database =
        Database::builder("parlour").version(1).add_object_store(ObjectStore::builder(STORE)).build().await?;
    let transaction = database.transaction(&[STORE], TransactionMode::ReadWrite);
    // It closes as the transaction ends. One left open would block a later release's upgrade.
    database.close();
    let store = transaction?.object_store(STORE)?;
    // WebKit keeps a page that was left for Back, and its transaction would hold up every other page's.
    let leaving = window_event_listener(ev::pagehide, {
        let store = store.clone();
        move |event| {
            if event.persisted() {
                drop(store.transaction().abort());
            }
        }
    });
    let outcome = finish(work(&Records(store.clone())).await, store.transaction()).await;
    leaving.remove();
    outcome
}

async fn finish<T>(outcome: Result<T, StorageError>, transaction: Transaction) -> Result<T, StorageError> {
    match outcome {
        // A full disk shows only at the end.
        Ok(value) => transaction.await?.is_committed().then_some(value).ok_or(StorageError::Refused),
        Err(error) => {
            drop(transaction.abort());
            Err(error)
        }
    }
}
