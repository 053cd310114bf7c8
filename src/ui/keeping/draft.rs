//! The text of each kind that the user last changed, with its settings. It is what a link that names no text opens.
//!
//! A draft is a query, like any other work. `kind` is the parameter that holds its text.

use super::{attachments, catalogue::LONGEST_NAME, format_one, fresh_number, library::Kind, thing::Thing};
use crate::ui::parameters::{Parameter, Scope};
use crate::ui::platform::storage::{self, StorageError};
use crate::ui::query::Query;
use crate::ui::visit::LONGEST_LINK;

const KEPT: &str = Parameter::Kept.name();
const IMAGES: &str = Parameter::Images.name();

fn record(kind: Parameter) -> String {
    format!("text.{}", kind.name())
}

pub fn load(kind: Parameter) -> Query {
    let stored = storage::load(&record(kind));
    let mut draft = match stored.get("settings") {
        Some(settings) => Query::parse(settings),
        None if kind == Parameter::Words => Query::default().with(IMAGES, &format_one::IMAGES_IN_HAND.to_string()),
        None => Query::default(),
    };
    match (stored.get("long").filter(|number| !number.is_empty()), stored.get("text")) {
        (Some(number), _) => draft.set(KEPT, number),
        (None, Some(text)) => draft.set(kind.name(), text),
        (None, None) => {}
    }
    draft
}

pub fn save(kind: Parameter, draft: &Query) {
    let fields = Query::default()
        .with("long", draft.get(KEPT).unwrap_or_default())
        .with("text", draft.get(kind.name()).unwrap_or_default())
        .with("settings", &settings_in(kind, draft).merged(&draft.only([IMAGES])).to_string());
    storage::save(&record(kind), &fields);
}

/// The number of one of the draft's attachments.
pub fn number_in(kind: Parameter, attachment: Parameter) -> Option<u64> {
    load(kind).get(attachment.name())?.parse().ok()
}

/// The parameters that say which text and images `work` has.
pub fn contents_of(kind: Parameter, work: &Query) -> Query {
    work.only([kind.name(), KEPT, IMAGES])
}

/// All the others.
pub fn settings_in(kind: Parameter, work: &Query) -> Query {
    let mut settings = work.clone();
    settings.remove_all(Scope::Presentation.names().chain([kind.name(), KEPT, IMAGES]));
    settings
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
    attachments::save_text(kind, number, text);
    Query::default().with(KEPT, &number.to_string())
}

/// The text that `work` names, if it names one and that is on this device.
pub async fn text_of(kind: Parameter, work: Query) -> Result<Option<String>, StorageError> {
    match (work.get(kind.name()), work.get(KEPT).and_then(|number| number.parse().ok())) {
        (None, Some(number)) => attachments::load_text(kind, number).await,
        (text, _) => Ok(text.map(String::from)),
    }
}

async fn whole(kind: Parameter, work: &Query) -> Result<Thing, StorageError> {
    let images = match work.get(IMAGES).and_then(|number| number.parse().ok()) {
        Some(number) => attachments::load_images(number).await?.unwrap_or_default(),
        None => Vec::new(),
    };
    let text = text_of(kind, work.clone()).await?.unwrap_or_default();
    Ok(Thing { settings: settings_in(kind, work).to_string(), text, images })
}

/// Lists `replaced` under Recently removed, if its kind has a library, unless `by` is the same work.
pub fn set_aside(kind: Parameter, replaced: Query, by: Query) {
    let library = match kind {
        Parameter::Words => Kind::Decks,
        Parameter::Script => Kind::Tricks,
        _ => return,
    };
    let contents = contents_of(kind, &replaced);
    if !storage::uses_device() || contents == Query::default() || contents == contents_of(kind, &by) {
        return;
    }
    let set_aside = async move {
        let thing = whole(kind, &replaced).await?;
        if !thing.is_only_settings() && thing.digest() != whole(kind, &by).await?.digest() {
            library.set_aside(&label(&thing), &thing).await?;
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
