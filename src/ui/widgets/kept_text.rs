//! Where a user's text is kept: in the address if it is short, and on the device as well.

use crate::ui::platform::{database, storage};
use crate::ui::query::Query;
use crate::ui::settings::{Param, common::Kept};
use crate::ui::visit::{LONGEST_LINK, Visit};

/// How many long texts of each kind are kept, for Back and other tabs to find.
const SLOTS: u32 = 4;

/// Where the page's first text is to come from.
pub enum FirstText {
    Linked(String),
    /// The one that was last changed on this device.
    Short(String),
    Long(Kept),
    Example,
}

fn record<P: Param>() -> String {
    format!("text.{}", P::NAME)
}

fn slot<P: Param>(Kept(number): Kept) -> String {
    format!("{}.{}", P::NAME, number % SLOTS)
}

/// A link with settings and no text means the page's example, if it has one.
pub fn first<P: Param>(visit: Visit, has_example: bool) -> FirstText {
    let last = if has_example && !visit.params.is_bare() { Query::default() } else { storage::load(&record::<P>()) };
    let long = visit.params.read().or_else(|| Kept::parse(last.get("long")?).ok());
    match (visit.params.text::<P>(), long, last.get("text")) {
        (Some(linked), ..) => FirstText::Linked(linked),
        (None, Some(kept), _) => FirstText::Long(kept),
        (None, None, Some(text)) => FirstText::Short(text.into()),
        (None, None, None) => FirstText::Example,
    }
}

/// Nothing if a later text has taken its slot.
pub async fn load_long<P: Param>(kept: Kept) -> Option<String> {
    let (number, text): (u32, String) = database::load(&slot::<P>(kept)).await?;
    (number == kept.0).then_some(text)
}

pub fn is_long(text: &str) -> bool {
    text.len() > LONGEST_LINK
}

pub fn put_in_address<P: Param>(visit: Visit, short: &str) {
    if let Ok(value) = P::parse(short) {
        visit.params.write(&value);
    }
    visit.params.erase::<Kept>();
}

/// It passes over the slot of the text that was last changed.
fn next_number<P: Param>() -> Kept {
    let record = record::<P>();
    let taken = storage::load_number(&record, "long").map(|number| number % SLOTS);
    let next = storage::load_number(&record, "count").unwrap_or(0).saturating_add(1);
    let number = next.saturating_add(u32::from(taken == Some(next % SLOTS)));
    storage::save_number(&record, "count", number);
    Kept(number)
}

/// The query that opens another page on `text`. What the user last wrote there stays on the device.
pub fn hand_over<P: Param>(text: &str) -> Query {
    if !is_long(text) {
        return Query::default().with(P::NAME, text);
    }
    let kept = next_number::<P>();
    database::save(&slot::<P>(kept), &(kept.0, text));
    Query::default().with(Kept::NAME, &kept.encode())
}

/// `own` is the number under which this visit keeps a long text, once it has had one.
pub fn keep<P: Param>(visit: Visit, text: &str, own: &mut Option<Kept>) {
    let record = record::<P>();
    if !is_long(text) {
        storage::save(&record, &Query::default().with("long", "").with("text", text));
        return put_in_address::<P>(visit, text);
    }
    let kept = *own.get_or_insert_with(next_number::<P>);
    storage::save(&record, &Query::default().with("long", &kept.encode()).with("text", ""));
    database::save(&slot::<P>(kept), &(kept.0, text));
    visit.params.erase::<P>();
    visit.params.write(&kept);
}
