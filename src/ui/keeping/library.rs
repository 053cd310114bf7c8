//! The named things on the device. Each change reads and writes in one transaction, so tabs cannot undo each other.

use super::catalogue::{Catalogue, Clash, Entry, Removal};
use super::thing::{Kind, Thing};
use super::{format_one, fresh_number};
use crate::ui::parameters::Parameter;
use crate::ui::platform::database::{self, Records};
use crate::ui::platform::{optional, storage::StorageError};
use leptos::prelude::*;
use std::sync::LazyLock;

/// Fires when this tab has changed a library.
pub static LIBRARY_CHANGED: LazyLock<ArcTrigger> = LazyLock::new(ArcTrigger::new);

#[derive(Clone, Debug, PartialEq)]
pub enum LibraryError {
    Storage(StorageError),
    /// Another tab has removed it.
    Gone,
    NameTaken(String),
}

impl From<StorageError> for LibraryError {
    fn from(error: StorageError) -> LibraryError {
        LibraryError::Storage(error)
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Listing {
    pub catalogue: Catalogue,
    /// Whether some records from an earlier release could not be read.
    pub has_unreadable: bool,
}

fn record(id: u64) -> String {
    format!("thing#{id}")
}

/// Stores a thing, which the catalogue has yet to list.
async fn put(records: &Records, name: &str, thing: &Thing) -> Result<Entry, StorageError> {
    optional::ask_to_persist();
    let mut id = fresh_number();
    while records.get::<Thing>(&record(id)).await?.is_some() {
        id += 1;
    }
    records.put(&record(id), &database::encode(thing)).await?;
    Ok(Entry { id, name: name.into(), digest: thing.digest() })
}

impl Kind {
    /// The library of the text that `parameter` holds.
    pub fn of(parameter: Parameter) -> Kind {
        match parameter {
            Parameter::Words => Kind::Decks,
            Parameter::Script => Kind::Tricks,
            other => Kind::Drafts(other),
        }
    }

    fn key(self) -> String {
        let name = match self {
            Kind::Decks => "decks",
            Kind::Tricks => "tricks",
            Kind::Conventions => "conventions",
            Kind::Drafts(parameter) => parameter.name(),
        };
        format!("library.{name}")
    }

    /// Lets `work` read and change the catalogue, and deletes the things that it no longer lists.
    async fn edit<T>(
        self,
        work: impl AsyncFnOnce(&mut Listing, &Records) -> Result<T, StorageError>,
    ) -> Result<T, StorageError> {
        let (outcome, has_changed) = database::transact(async |records| {
            let before: Catalogue = records.get(&self.key()).await?.unwrap_or_default();
            let (older, has_unreadable) = format_one::take_library(records, self).await?;
            let mut listing = Listing { catalogue: before.clone(), has_unreadable };
            for (name, thing) in older {
                listing.catalogue.save(put(records, &name, &thing).await?, Clash::KeepBoth);
            }
            let outcome = work(&mut listing, records).await?;
            let after = listing.catalogue;
            for Entry { id, .. } in before.entries().filter(|old| after.entries().all(|entry| entry.id != old.id)) {
                if records.get::<Thing>(&record(*id)).await.is_ok() {
                    records.delete(&record(*id)).await?;
                }
            }
            if after != before {
                records.put(&self.key(), &database::encode(&after)).await?;
            }
            Ok((outcome, after != before))
        })
        .await?;
        if has_changed {
            LIBRARY_CHANGED.notify();
        }
        Ok(outcome)
    }

    pub async fn list(self) -> Result<Listing, StorageError> {
        self.edit(async |listing, _| Ok(listing.clone())).await
    }

    pub async fn load(self, id: u64) -> Result<Thing, LibraryError> {
        database::transact(async |records| records.get(&record(id)).await).await?.ok_or(LibraryError::Gone)
    }

    pub async fn load_named(self, name: &str) -> Result<Thing, LibraryError> {
        self.load(self.list().await?.catalogue.named(name).ok_or(LibraryError::Gone)?.id).await
    }

    /// Gives the name that it was saved under, and the id of anything different that it overwrote.
    pub async fn save(self, name: &str, thing: &Thing, clash: Clash) -> Result<(String, Option<u64>), LibraryError> {
        let save = async |Listing { catalogue, .. }: &mut Listing, records: &Records| {
            if let Some(holder) = catalogue.named(name)
                && records.get(&record(holder.id)).await.is_ok_and(|held: Option<Thing>| held.as_ref() == Some(thing))
            {
                return Ok((name.into(), None));
            }
            Ok(catalogue.save(put(records, name, thing).await?, clash))
        };
        Ok(self.edit(save).await?)
    }

    /// Gives the copy's name.
    pub async fn copy(self, entry: &Entry) -> Result<String, LibraryError> {
        let copy = async |Listing { catalogue, .. }: &mut Listing, records: &Records| {
            let Some(thing) = records.get(&record(entry.id)).await? else { return Ok(None) };
            Ok(Some(catalogue.save(put(records, &entry.name, &thing).await?, Clash::KeepBoth).0))
        };
        self.edit(copy).await?.ok_or(LibraryError::Gone)
    }

    pub async fn rename(self, id: u64, name: &str) -> Result<(), LibraryError> {
        let rename = |catalogue: &mut Catalogue| {
            if catalogue.named(name).is_some_and(|holder| holder.id != id) {
                return Err(LibraryError::NameTaken(name.into()));
            }
            let entry = catalogue.take(id).ok_or(LibraryError::Gone)?;
            catalogue.save(Entry { name: name.into(), ..entry }, Clash::KeepBoth);
            Ok(())
        };
        self.edit(async |listing, _| Ok(rename(&mut listing.catalogue))).await?
    }

    /// Deleting what has gone already is no fault.
    pub async fn delete(self, id: u64) -> Result<(), LibraryError> {
        self.edit(async |listing, _| Ok(listing.catalogue.remove(id, Removal::Deleted))).await?;
        Ok(())
    }

    /// Gives the name that it came back under.
    pub async fn restore(self, id: u64, clash: Clash) -> Result<String, LibraryError> {
        self.edit(async |listing, _| Ok(listing.catalogue.restore(id, clash))).await?.ok_or(LibraryError::Gone)
    }

    /// Lists unsaved work under Recently removed, and gives its id there. Work that is saved is not listed.
    pub async fn set_aside(self, label: &str, thing: &Thing) -> Result<Option<u64>, StorageError> {
        let set_aside = async |Listing { catalogue, .. }: &mut Listing, records: &Records| {
            let digest = thing.digest();
            let known = catalogue.entries().find(|entry| entry.digest == digest).cloned();
            let entry = match known {
                Some(entry) => entry,
                None => put(records, label, thing).await?,
            };
            Ok(catalogue.set_aside(entry))
        };
        self.edit(set_aside).await
    }
}
