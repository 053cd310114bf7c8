//! What is too large for an address: a long text, or a deck's images. The address has its number, and each
//! replacement gets a new one, so Back, Undo and other tabs still find theirs.

use super::{draft, format_one, fresh_number};
use crate::jobs::Image;
use crate::ui::parameters::Parameter;
use crate::ui::platform::database::{self, Records};
use crate::ui::platform::storage::{self, StorageError, UNSAVED};
use crate::ui::platform::{host, optional};
use crate::ui::{query::Query, visit::LONGEST_LINK};
use leptos::task::spawn_local;
use serde::{Serialize, de::DeserializeOwned};
use std::{cell::RefCell, collections::BTreeSet};

/// How many of each kind are kept: as many as fit, if the others are as large as the latest.
const KEPT: (usize, usize) = (4, 40);
const ROOM: usize = 400 << 20;

fn key(kind: Parameter, number: u64) -> String {
    format!("{}#{number}", kind.name())
}

async fn load<T: DeserializeOwned>(
    key: &str,
    in_format_one: impl AsyncFnOnce(&Records) -> Result<Option<T>, StorageError>,
) -> Result<Option<T>, StorageError> {
    let unsaved = UNSAVED.with(|records| records.get(&storage::unsaved_key(key)));
    if !unsaved.is_undefined() {
        return database::decode(unsaved).map(Some);
    }
    let read = async |records: &Records| match records.get(key).await? {
        None => in_format_one(records).await,
        found => Ok(found),
    };
    if storage::uses_device() { database::transact(read).await } else { Ok(None) }
}

/// `kind` is the parameter that would hold it if it were short.
async fn load_text(kind: Parameter, number: u64) -> Result<Option<String>, StorageError> {
    // A number of format 2 is far too large to be one of format 1, whose slots then say nothing about it.
    let is_old = u32::try_from(number).is_ok_and(|number| number > 0);
    let old =
        async |records: &Records| if is_old { format_one::text(records, kind.name(), number).await } else { Ok(None) };
    load(&key(kind, number), old).await
}

pub fn is_long(text: &str) -> bool {
    text.len() > LONGEST_LINK
}

/// The query that opens a page on `text`, which is attached if it is long.
pub fn carrying(kind: Parameter, text: &str) -> Query {
    if !is_long(text) {
        return Query::default().with(kind.name(), text);
    }
    let number = fresh_number();
    save_text(kind, number, text);
    Query::default().with(Parameter::Kept.name(), &number.to_string())
}

/// The text that `work` names, if it names one and that is on this device.
pub async fn text_of(kind: Parameter, work: Query) -> Result<Option<String>, StorageError> {
    match (work.get(kind.name()), work.get(Parameter::Kept.name()).and_then(|number| number.parse().ok())) {
        (None, Some(number)) => load_text(kind, number).await,
        (text, _) => Ok(text.map(String::from)),
    }
}

pub async fn load_images(number: u64) -> Result<Option<Vec<Image>>, StorageError> {
    load(&key(Parameter::Images, number), async |records| format_one::images(records, number).await).await
}

pub fn save_text(kind: Parameter, number: u64, text: &str) {
    save(kind, number, &text, text.len(), draft::number_in(kind, Parameter::Kept));
}

pub fn save_images(number: u64, images: &[Image]) {
    let bytes = images.iter().map(|image| image.url.len()).sum();
    save(Parameter::Images, number, &images, bytes, draft::number_in(Parameter::Words, Parameter::Images));
}

/// The page holds it until the device does. Changes that come while one is being written are written as one.
fn save(kind: Parameter, number: u64, value: &impl Serialize, bytes: usize, drafted: Option<u64>) {
    thread_local! {
        static BEING_WRITTEN: RefCell<BTreeSet<u64>> = const { RefCell::new(BTreeSet::new()) };
    }
    let held_as = storage::unsaved_key(&key(kind, number));
    UNSAVED.with(|records| records.set(&held_as, &database::encode(value)));
    if !storage::uses_device() || !BEING_WRITTEN.with_borrow_mut(|numbers| numbers.insert(number)) {
        return;
    }
    optional::ask_to_persist();
    let (writing, most) = (host::Writing::start(), (ROOM / bytes.max(1)).clamp(KEPT.0, KEPT.1));
    spawn_local(async move {
        let held = || UNSAVED.with(|records| records.get(&held_as));
        let outcome = loop {
            let encoded = held();
            let outcome = database::transact(async |records| {
                records.put(&key(kind, number), &encoded).await?;
                make_room(records, kind, most, &[Some(number), drafted]).await
            });
            match outcome.await {
                Ok(()) if held() != encoded => {}
                outcome => break outcome,
            }
        };
        storage::note_outcome(kind.name(), outcome);
        UNSAVED.with(|records| outcome.is_ok() && records.delete(&held_as));
        BEING_WRITTEN.with_borrow_mut(|numbers| numbers.remove(&number));
        drop(writing);
    });
}

/// Deletes all but the latest `most` of a kind, and those that are `spared`.
async fn make_room(
    records: &Records,
    kind: Parameter,
    most: usize,
    spared: &[Option<u64>],
) -> Result<(), StorageError> {
    let keys = records.keys_after(&format!("{}#", kind.name())).await?;
    let numbers: BTreeSet<u64> = keys.iter().filter_map(|number| number.parse().ok()).collect();
    for &old in numbers.iter().rev().skip(most).filter(|&&old| !spared.contains(&Some(old))) {
        records.delete(&key(kind, old)).await?;
    }
    Ok(())
}
