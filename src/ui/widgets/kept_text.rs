//! Where a user's text is kept: in the address if it is short, and on the device as well.

use crate::ui::platform::{database, storage};
use crate::ui::query::Query;
use crate::ui::settings::{Param, common::Kept};
use crate::ui::visit::{LONGEST_LINK, Visit};

/// Where the page's first text is to come from.
pub enum FirstText {
    AtHand(String),
    InDatabase,
    Example,
}

fn record<P: Param>() -> String {
    format!("text.{}", P::NAME)
}

/// The link's text, else the one that was last changed on this device.
pub fn first<P: Param>(visit: Visit) -> FirstText {
    let last = storage::load(&record::<P>());
    match (visit.text::<P>(), visit.read(), last.get("text")) {
        (Some(linked), ..) => FirstText::AtHand(linked),
        (None, Some(Kept), _) => FirstText::InDatabase,
        (None, None, _) if last.get("long") == Some("1") => FirstText::InDatabase,
        (None, None, Some(text)) => FirstText::AtHand(text.into()),
        (None, None, None) => FirstText::Example,
    }
}

pub fn is_long(text: &str) -> bool {
    text.len() > LONGEST_LINK
}

/// A short text leaves the last long one in place, for Back and Forward to find.
pub fn keep<P: Param>(visit: Visit, text: &str) {
    let (long, short) = if is_long(text) { ("1", "") } else { ("0", text) };
    storage::save(&record::<P>(), &Query::default().with("long", long).with("text", short));
    match P::parse(short) {
        Ok(value) if !short.is_empty() => visit.write(&value),
        _ => visit.erase::<P>(),
    }
    if is_long(text) {
        database::save(P::NAME, &text);
        visit.write(&Kept);
    } else {
        visit.erase::<Kept>();
    }
}
