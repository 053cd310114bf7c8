//! Copies a draft that other work has replaced into its library's Recently removed.

use super::attachments::{self, text_of};
use super::catalogue::LONGEST_NAME;
use super::draft::{IMAGES, contents_of, settings_in};
use super::thing::{Kind, Thing};
use crate::ui::parameters::Parameter;
use crate::ui::platform::storage::{self, StorageError};
use crate::ui::query::Query;

async fn whole(kind: Parameter, work: &Query) -> Result<Thing, StorageError> {
    let images = match work.get(IMAGES).and_then(|number| number.parse().ok()) {
        Some(number) => attachments::load_images(number).await?.unwrap_or_default(),
        None => Vec::new(),
    };
    let text = text_of(kind, work.clone()).await?.unwrap_or_default();
    Ok(Thing { settings: settings_in(kind, work).to_string(), text, images })
}

/// Lists `replaced` under Recently removed, unless `by` is the same work.
pub fn set_aside(kind: Parameter, replaced: Query, by: Query) {
    let contents = contents_of(kind, &replaced);
    if !storage::uses_device() || contents == Query::default() || contents == contents_of(kind, &by) {
        return;
    }
    let set_aside = async move {
        let thing = whole(kind, &replaced).await?;
        if !thing.is_only_settings() && thing.digest() != whole(kind, &by).await?.digest() {
            Kind::of(kind).set_aside(&label(&thing), &thing).await?;
        }
        Ok(())
    };
    leptos::task::spawn_local(async move { storage::note_outcome("draft", set_aside.await) });
}

/// How a draft starts, since it has no name.
fn label(thing: &Thing) -> String {
    let lines = thing.text.lines().map(str::trim).map(|line| line.strip_prefix("title ").unwrap_or(line));
    let parts = lines.chain(thing.images.iter().map(|image| &*image.name)).filter(|part| !part.is_empty());
    Vec::from_iter(parts.take(3)).join(", ").chars().take(LONGEST_NAME).collect()
}
