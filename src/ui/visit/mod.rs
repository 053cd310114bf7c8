//! A page's view of its own address. Each navigation starts a new visit and builds the page afresh.

mod checkpoints;
mod links;
mod setting;

pub use links::LONGEST_LINK;
pub use setting::{Linked, use_setting};

use super::language::Language;
use super::parts::{Group, PartName};
use super::platform::{history, host, storage, timer::Timer};
use super::query::{Address, Query};
use super::routes::Page;
use super::settings::common::{Embed, PRESENTATION, Seed};
use super::settings::{Param, esme::Stage, parts::Selection};
use super::words::t;
use crate::Random;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Visit {
    address: RwSignal<Address>,
    /// State that a shared link carries but the address bar does not.
    attached: RwSignal<Query>,
    /// The link's parameters that could not be used, each with the cause.
    refusals: RwSignal<Vec<(&'static str, String)>>,
    /// The address as it was before each replacement of the page's work.
    checkpoints: RwSignal<Vec<Address>>,
    /// Fires when the page must be built again from its address.
    pub restored: Trigger,
    address_timer: Timer,
    is_flush_due: StoredValue<bool>,
    /// Parameters that a shared link must leave out.
    withheld: RwSignal<Vec<&'static str>>,
    /// The other pages' queries, as the user left them.
    last_seen: RwSignal<Query>,
    selection: StoredValue<Selection>,
    parts_complaint: StoredValue<Option<String>>,
    /// Nothing if the address names none.
    pub page: Option<Page>,
    pub is_embedded: bool,
    /// Whether only what an audience may see is shown.
    pub is_staged: bool,
}

/// The visit that the shell provides to the page.
pub fn use_visit() -> Visit {
    expect_context()
}

impl Visit {
    pub fn new(address: Address) -> Visit {
        let is_embedded = Embed::of(&address.query) == Ok(Some(Embed(true)));
        storage::use_device(!is_embedded);
        let (page, asked) = (address.page(), Selection::of(&address.query));
        let visit = Visit {
            address: RwSignal::new(address),
            attached: RwSignal::default(),
            refusals: RwSignal::default(),
            checkpoints: RwSignal::default(),
            restored: Trigger::new(),
            address_timer: Timer::new(),
            is_flush_due: StoredValue::new(false),
            withheld: RwSignal::default(),
            last_seen: RwSignal::new(storage::load(links::LAST_SEEN)),
            parts_complaint: StoredValue::new(page.and_then(|page| asked.complaint(page))),
            selection: StoredValue::new(page.map(|page| asked.on(page)).unwrap_or_default()),
            page,
            is_embedded,
            is_staged: false,
        };
        visit.read::<Embed>();
        visit.read::<Language>();
        Visit { is_staged: page.is_some_and(Page::is_a_show) && visit.read() == Some(Stage(true)), ..visit }
    }

    pub fn shows(self, part: PartName) -> bool {
        self.selection.read_value().shows(part)
    }

    pub fn hides(self, group: Group) -> bool {
        self.selection.read_value().hides(group)
    }

    pub fn selection(self) -> Selection {
        self.selection.get_value()
    }

    /// A parameter as the link spells it.
    pub fn text<T: Param>(self) -> Option<String> {
        self.address.read_untracked().query.get(T::NAME).map(String::from)
    }

    /// A parameter's value. A bad one is reported at the top of the page until it is written or erased.
    pub fn read<T: Param>(self) -> Option<T> {
        T::parse(&self.text::<T>()?).map_err(|cause| self.refuse::<T>(cause)).ok()
    }

    pub fn refuse<T: Param>(self, cause: String) {
        self.excuse::<T>();
        self.refusals.write().push((T::NAME, cause));
    }

    /// Withdraws the message about a parameter.
    pub fn excuse<T: Param>(self) {
        self.refusals.write().retain(|(name, _)| *name != T::NAME);
    }

    /// What to tell the user about the link, if anything.
    pub fn complaint(self) -> Option<String> {
        let refusals = self.refusals.read();
        let sentences = refusals.iter().map(|(name, cause)| t!("link-refused", name = *name, cause = cause));
        let sentences: Vec<String> = sentences.chain(self.parts_complaint.get_value()).collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    /// Notes some of the page's state in the address, without a step in the history.
    pub fn write<T: Param>(self, value: &T) {
        self.excuse::<T>();
        self.edit(T::NAME, Some(value.encode()));
    }

    pub fn erase<T: Param>(self) {
        self.erase_named(T::NAME);
    }

    pub fn erase_named(self, name: &str) {
        self.refusals.write().retain(|(refused, _)| *refused != name);
        self.edit(name, None);
    }

    /// Takes a parameter out of the address bar at once. A message about it stays.
    pub fn conceal<T: Param>(self) {
        self.edit(T::NAME, None);
        self.flush();
    }

    fn edit(self, name: &str, value: Option<String>) {
        if self.address.read_untracked().query.get(name) == value.as_deref() {
            return;
        }
        match value {
            Some(value) => self.address.write().query.set(name, &value),
            None => self.address.write().query.remove(name),
        }
        self.flush_soon();
    }

    /// Later changes do not put it off, or steady typing would never reach the address.
    fn flush_soon(self) {
        if !self.is_flush_due.get_value() {
            self.is_flush_due.set_value(true);
            self.address_timer.after(history::delay_ms(), move || self.flush());
        }
    }

    /// For when the page is going, and it is too late to change the address that a reload will use.
    pub fn leave(self) {
        if self.is_flush_due.get_value() && !self.is_embedded {
            history::leave_for_reload(&self.address.read_untracked().to_string());
        }
    }

    pub fn query(self) -> Query {
        self.address.read_untracked().query.clone()
    }

    pub fn address(self) -> Address {
        self.address.get_untracked()
    }

    /// Replaces the page's own state, and leaves how it is presented.
    pub fn set_query(self, mut query: Query) {
        query.copy(&self.query(), &PRESENTATION);
        self.address.write().query = query;
        self.flush_soon();
    }

    /// Whether the link says nothing about the page's own state.
    pub fn is_bare(self) -> bool {
        let mut query = self.query();
        PRESENTATION.iter().chain(&[Seed::NAME]).for_each(|name| query.remove(name));
        query == Query::default()
    }

    /// Brings the address bar up to date.
    pub fn flush(self) {
        self.address_timer.cancel();
        self.is_flush_due.set_value(false);
        history::rewrite(&self.address.read_untracked().to_string());
        self.remember();
    }

    /// The link's seed, or a fresh one that a shared link will carry.
    pub fn seed(self) -> u64 {
        self.read().map(|Seed(seed)| seed).unwrap_or_else(|| {
            let seed = Seed::fresh();
            self.edit(Seed::NAME, Some(seed.encode()));
            seed.0
        })
    }

    pub fn reseed(self) -> u64 {
        let seed = Seed::fresh();
        self.write(&seed);
        seed.0
    }

    /// Chance that follows the link's seed if it has one, and otherwise leaves the address alone.
    pub fn random(self) -> StoredValue<Random> {
        StoredValue::new(Random::from_seed(self.read().map_or_else(host::entropy, |Seed(seed)| seed)))
    }
}
