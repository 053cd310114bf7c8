//! Reads what was stored in format 1.

use super::thing::{Kind, Thing};
use crate::jobs::{Image, SavedDeck};
use crate::ui::platform::{database::Records, storage::StorageError};

/// The number that stands for the one set of images which format 1 had in hand.
pub const IMAGES_IN_HAND: u64 = 1;
/// Each kind of long text had this many records, used in turn.
const SLOTS: u64 = 4;

pub async fn text(records: &Records, kind: &str, number: u64) -> Result<Option<String>, StorageError> {
    let slot: Option<(u32, String)> = records.get_format_one(&format!("{kind}.{}", number % SLOTS)).await?;
    Ok(slot.filter(|&(held, _)| u64::from(held) == number).map(|(_, text)| text))
}

pub async fn images(records: &Records, number: u64) -> Result<Option<Vec<Image>>, StorageError> {
    if number == IMAGES_IN_HAND { records.get_format_one("images").await } else { Ok(None) }
}

/// Takes the named things out of format 1, which a tab of an earlier release may still be writing. Also gives whether
/// any could not be read: those stay as they are.
pub async fn take_library(records: &Records, kind: Kind) -> Result<(Vec<(String, Thing)>, bool), StorageError> {
    let (mut things, mut has_unreadable) = (Vec::new(), false);
    let mut unless_unreadable = |error| match error {
        StorageError::Unreadable => {
            has_unreadable = true;
            Ok(())
        }
        StorageError::Refused => Err(error),
    };
    match kind {
        Kind::Decks => {
            // By their keys, since two saves at once could drop a deck from the list of names.
            for name in records.keys_after("deck.").await? {
                match take(records, &format!("deck.{name}")).await {
                    Ok(SavedDeck { settings, list, images, .. }) => {
                        things.push((name, Thing { settings, text: list, images }))
                    }
                    Err(error) => unless_unreadable(error)?,
                }
            }
            take::<Vec<String>>(records, "decks").await.map(drop).or_else(unless_unreadable)?;
        }
        Kind::Tricks => match take::<Vec<(String, String)>>(records, "tricks").await {
            Ok(tricks) => {
                things.extend(tricks.into_iter().map(|(name, text)| (name, Thing { text, ..Thing::default() })))
            }
            Err(error) => unless_unreadable(error)?,
        },
        Kind::Conventions | Kind::Drafts(_) => {}
    }
    Ok((things, has_unreadable))
}

async fn take<T: serde::de::DeserializeOwned + Default>(records: &Records, key: &str) -> Result<T, StorageError> {
    let Some(value) = records.get_format_one(key).await? else { return Ok(T::default()) };
    records.delete(key).await?;
    Ok(value)
}
