//! The decks that are saved on the device: a list of their names, and a record for each.

use crate::jobs::SavedDeck;
use crate::ui::platform::database;

const NAMES: &str = "decks";

/// A name, and the deck that it is to have. With none, it is deleted.
pub type Change = (String, Option<SavedDeck>);

fn record(name: &str) -> String {
    format!("deck.{name}")
}

/// Nothing if the storage cannot be read. They are read afresh, since another tab may have saved one.
pub async fn names() -> Option<Vec<String>> {
    database::try_to_load(NAMES).await.ok().map(Option::unwrap_or_default)
}

pub async fn load(name: &str) -> Option<SavedDeck> {
    database::load(&record(name)).await
}

/// Makes every change and gives those that would undo them, or else makes none.
pub async fn apply(changes: Vec<Change>) -> Option<Vec<Change>> {
    let (mut names, mut undoing, mut records) = (names().await?, Vec::new(), Vec::new());
    for (name, deck) in changes {
        undoing.push((name.clone(), database::try_to_load(&record(&name)).await.ok()?));
        names.retain(|other| *other != name);
        names.extend(deck.is_some().then(|| name.clone()));
        records.push((record(&name), deck.map(|deck| database::record(&SavedDeck { name, ..deck }))));
    }
    names.sort_by_key(|name| name.to_lowercase());
    records.push((NAMES.into(), Some(database::record(&names))));
    database::commit(records).await.then_some(undoing)
}
