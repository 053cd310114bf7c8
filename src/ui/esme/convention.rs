//! The convention in force: where it comes from, how it is kept, and what it is called.

use crate::esme::{Ace, Convention, KeyPosition, Order, SuitOrder};
use crate::ui::platform::storage;
use crate::ui::query::Query;
use crate::ui::settings::{Param, Setting};
use crate::ui::visit::{Visit, use_visit};
use crate::ui::words::t;
use leptos::prelude::*;

const RECORD: &str = "esme.convention";

pub fn presets() -> Vec<(Convention, String)> {
    vec![
        (Convention::ESME, t!("preset-esme")),
        (Convention::ESME_J, t!("preset-esme-j")),
        (Convention::TEXTBOOK, t!("preset-textbook")),
    ]
}

pub fn preset_name(convention: &Convention) -> Option<String> {
    presets().into_iter().find(|(preset, _)| preset == convention).map(|(_, name)| name)
}

pub fn convention_name(convention: &Convention) -> String {
    preset_name(convention).unwrap_or_else(|| t!("convention-custom"))
}

pub fn to_query(convention: &Convention) -> Query {
    Query::default()
        .with(KeyPosition::NAME, &convention.key.encode())
        .with(Order::NAME, &convention.order.encode())
        .with(SuitOrder::NAME, &convention.suits.encode())
        .with(Ace::NAME, &convention.ace.encode())
}

/// The default for whatever `query` does not name.
pub fn from_query(query: &Query) -> Result<Convention, String> {
    fn field<T: Setting>(query: &Query) -> Result<T, String> {
        Ok(T::of(query)?.unwrap_or_else(T::usual))
    }
    Ok(Convention { key: field(query)?, order: field(query)?, suits: field(query)?, ace: field(query)? })
}

fn saved() -> Option<Convention> {
    from_query(&storage::load(RECORD)).ok()
}

/// A link that names any part of a convention means the default for the rest, on every device.
fn linked(visit: Visit) -> Option<Convention> {
    let texts = [visit.text::<KeyPosition>(), visit.text::<Order>(), visit.text::<SuitOrder>(), visit.text::<Ace>()];
    texts.iter().any(Option::is_some).then(|| Convention {
        key: visit.read().unwrap_or_else(KeyPosition::usual),
        order: visit.read().unwrap_or_else(Order::usual),
        suits: visit.read().unwrap_or_else(SuitOrder::usual),
        ace: visit.read().unwrap_or_else(Ace::usual),
    })
}

/// The link's convention, else the saved one. A shared link carries it.
pub fn use_convention() -> RwSignal<Convention> {
    let visit = use_visit();
    let convention = RwSignal::new(linked(visit).or_else(saved).unwrap_or_default());
    Effect::new(move || visit.attach(to_query(&convention.read())));
    convention
}

/// Whether the link has put a convention in force that this device would not use without it.
pub fn is_only_linked(visit: Visit) -> bool {
    !visit.is_embedded && linked(visit).is_some_and(|linked| linked != saved().unwrap_or_default())
}

/// Makes `convention` this device's own, in place of the link's.
pub fn keep(convention: &Convention, visit: Visit) {
    storage::save(RECORD, &to_query(convention));
    visit.erase::<KeyPosition>();
    visit.erase::<Order>();
    visit.erase::<SuitOrder>();
    visit.erase::<Ace>();
    visit.flush();
}
