//! The text of each kind that the user last changed, with its settings. It is what a link that names no text opens.
//!
//! A draft is a query, like any other work. `kind` is the parameter that holds its text.

use super::format_one;
use crate::ui::parameters::{Parameter, Scope};
use crate::ui::platform::storage;
use crate::ui::query::Query;

const KEPT: &str = Parameter::Kept.name();
pub(super) const IMAGES: &str = Parameter::Images.name();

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
