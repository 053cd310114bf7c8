//! The convention in force: where it comes from, how it is kept, and what it is called.

use crate::esme::{Ace, Code, Convention, Order, Scheme, SuitOrder};
use crate::ui::parameters::Scope;
use crate::ui::platform::storage;
use crate::ui::query::Query;
use crate::ui::settings::esme::{Answers, KeyPlace, RoundNumber};
use crate::ui::settings::{Param, Setting};
use crate::ui::visit::{Linked, Visit, use_setting, use_visit};
use crate::ui::words::t;
use leptos::prelude::*;

const RECORD: &str = "esme.convention";
/// The field of that record for the name that it was saved under.
const NAME: &str = "name";

pub fn presets() -> Vec<(Scheme, String)> {
    vec![
        (Convention::ESME.into(), t!("preset-esme")),
        (Convention::ESME_J.into(), t!("preset-esme-j")),
        (Convention::TEXTBOOK.into(), t!("preset-textbook")),
    ]
}

pub fn contest_presets() -> Vec<(Scheme, String)> {
    vec![(Scheme::POJ, t!("preset-poj")), (Scheme::CHECKIO, t!("preset-checkio"))]
}

pub fn preset_name(scheme: &Scheme) -> Option<String> {
    presets()
        .into_iter()
        .chain(contest_presets())
        .find(|(preset, _)| *preset == scheme.in_round(1))
        .map(|(_, name)| name)
}

pub fn convention_name(scheme: &Scheme) -> String {
    preset_name(scheme).unwrap_or_else(|| t!("convention-custom"))
}

pub fn to_query(scheme: &Scheme) -> Query {
    Query::default()
        .with(KeyPlace::NAME, &KeyPlace::in_scheme(scheme).encode())
        .with(Order::NAME, &scheme.convention.order.encode())
        .with(SuitOrder::NAME, &scheme.convention.suits.encode())
        .with(Ace::NAME, &scheme.convention.ace.encode())
        .with(Code::NAME, &scheme.code.encode())
}

fn assembled(key: KeyPlace, order: Order, suits: SuitOrder, ace: Ace, code: Code) -> Scheme {
    key.applied_to(Scheme { code, ..Scheme::from(Convention { order, suits, ace, ..Convention::ESME }) })
}

/// The default for whatever `query` does not name.
pub fn from_query(query: &Query) -> Result<Scheme, String> {
    fn field<T: Setting>(query: &Query) -> Result<T, String> {
        Ok(T::of(query)?.unwrap_or_else(T::usual))
    }
    Ok(assembled(field(query)?, field(query)?, field(query)?, field(query)?, field(query)?))
}

/// The convention that this device uses when a link names none.
pub fn saved() -> Scheme {
    from_query(&storage::load(RECORD)).unwrap_or_default()
}

/// A link that names any part of a convention means the default for the rest, on every device.
fn linked(visit: Visit) -> Option<Scheme> {
    fn field<T: Setting>(visit: Visit) -> T {
        visit.params.read().unwrap_or_else(T::usual)
    }
    let is_named = Scope::Convention.names().any(|name| visit.params.query().get(name).is_some());
    is_named.then(|| assembled(field(visit), field(visit), field(visit), field(visit), field(visit)))
}

/// What the partners have agreed, and which round they are in.
#[derive(Clone, Copy)]
pub struct Agreement {
    visit: Visit,
    /// As it is in round 1.
    pub agreed: RwSignal<Scheme>,
    pub round: Linked<RoundNumber>,
    /// Whether the link has put a convention in force that this device would not use without it.
    pub is_unsaved: RwSignal<bool>,
    /// The name that the device's convention was saved under, or is to be.
    pub name: RwSignal<String>,
    before_change: Option<Callback<()>>,
}

/// The link's convention, else the saved one. A shared link carries it.
pub fn use_agreement() -> Agreement {
    let visit = use_visit();
    let linked = linked(visit);
    let agreed = RwSignal::new(linked.unwrap_or_else(saved));
    Effect::new(move || visit.sharing.attach(to_query(&agreed.read())));
    let is_unsaved = RwSignal::new(!visit.is_embedded && linked.is_some_and(|linked| linked != saved()));
    let name = storage::load(RECORD).get(NAME).filter(|_| !is_unsaved.get_untracked()).unwrap_or_default().into();
    Agreement { visit, agreed, round: use_setting(), is_unsaved, name: RwSignal::new(name), before_change: None }
}

impl Agreement {
    /// The scheme for the present round.
    pub fn get(self) -> Scheme {
        self.agreed.get().in_round(self.round.get().0)
    }

    /// Moves a key that moves, by some rounds either way.
    pub fn advance(self, rounds: isize) {
        if self.agreed.get_untracked().key_moves {
            self.round.set(self.round.get_untracked().after(rounds));
        }
    }

    /// The same agreement, which calls `before_change` before it changes.
    pub fn warning(self, before_change: Callback<()>) -> Agreement {
        Agreement { before_change: Some(before_change), ..self }
    }

    pub fn name_in_address(self) {
        for (name, value) in to_query(&self.agreed.get_untracked()).pairs() {
            self.visit.params.edit(name, Some(value.into()));
        }
    }

    pub fn set_name(self, name: String) {
        if !self.is_unsaved.get_untracked() {
            storage::save(RECORD, &Query::default().with(NAME, &name));
        }
        self.name.set(name);
    }

    /// Makes `scheme` this device's own, in place of the link's.
    pub fn keep(self, scheme: Scheme) {
        let is_new = scheme != self.agreed.get_untracked();
        if let Some(before_change) = self.before_change.filter(|_| is_new) {
            before_change.run(());
        }
        self.agreed.set(scheme);
        self.is_unsaved.set(false);
        storage::save(RECORD, &to_query(&scheme).with(NAME, &self.name.get_untracked()));
        // Answers go on needing the convention that they were given in.
        if is_new || self.visit.params.text::<Answers>().is_none() {
            self.visit.params.erase_all(Scope::Convention.names());
        }
        self.visit.bar.flush();
    }
}

#[test]
fn a_convention_stored_before_there_were_tables_opens_whole() {
    let stored = from_query(&Query::parse("v=1&key=1&order=suit&suits=CHSD&ace=high")).unwrap();
    let Convention { key, order, suits, ace } = stored.convention;
    assert_eq!((key.index(), order, suits.to_string().as_str(), ace), (0, Order::SuitFirst, "CHSD", Ace::High));
    assert_eq!((stored.code, stored.key_moves), (Code::USUAL, false));
    assert_eq!(from_query(&to_query(&Scheme::CHECKIO.in_round(3))), Ok(Scheme::CHECKIO));
}
