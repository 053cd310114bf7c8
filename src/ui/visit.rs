//! A page's view of its own address. Each navigation starts a new visit and builds the page afresh.

use super::platform::{history, host, storage, timer::Timer};
use super::query::{Address, Query};
use super::routes::{Demo, Page, SpotPage};
use super::settings::common::{Embed, Kept, Seed, Theme};
use super::settings::{Param, Setting, esme::CONVENTION};
use super::words::t;
use crate::Random;
use leptos::prelude::*;
use std::marker::PhantomData;

/// Each page's last query, under its path.
const LAST_SEEN: &str = "pages";
/// Mail programs and learning platforms cut longer links.
pub const LONGEST_LINK: usize = 8000;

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
    pub is_embedded: bool,
}

/// The visit that the shell provides to the page.
pub fn use_visit() -> Visit {
    expect_context()
}

impl Visit {
    pub fn new(address: Address) -> Visit {
        let visit = Visit {
            address: RwSignal::new(address),
            attached: RwSignal::default(),
            refusals: RwSignal::default(),
            checkpoints: RwSignal::default(),
            restored: Trigger::new(),
            address_timer: Timer::new(),
            is_flush_due: StoredValue::new(false),
            withheld: RwSignal::default(),
            is_embedded: false,
        };
        Visit { is_embedded: visit.read() == Some(Embed(true)), ..visit }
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
        (!refusals.is_empty()).then(|| sentences.collect::<Vec<_>>().join(" "))
    }

    /// Notes some of the page's state in the address, without a step in the history.
    pub fn write<T: Param>(self, value: &T) {
        self.excuse::<T>();
        self.edit(T::NAME, Some(value.encode()));
    }

    pub fn erase<T: Param>(self) {
        self.excuse::<T>();
        self.edit(T::NAME, None);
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

    pub fn set_query(self, query: Query) {
        self.address.write().query = query;
        self.flush_soon();
    }

    /// Whether the link says nothing about the page's own state.
    pub fn is_bare(self) -> bool {
        let mut query = self.query();
        [Embed::NAME, Theme::NAME, Seed::NAME].iter().for_each(|name| query.remove(name));
        query == Query::default()
    }

    /// Brings the address bar up to date.
    pub fn flush(self) {
        self.address_timer.cancel();
        self.is_flush_due.set_value(false);
        history::rewrite(&self.address.read_untracked().to_string());
        self.remember();
    }

    /// Notes the page's state for the links that lead back to it.
    fn remember(self) {
        let mut address = self.address.get_untracked();
        if let Some(page) = address.page().filter(|&page| holds_work(page)) {
            let refused: Vec<&str> = self.refusals.read_untracked().iter().map(|&(name, _)| name).collect();
            [Embed::NAME, Theme::NAME].iter().chain(&refused).for_each(|name| address.query.remove(name));
            storage::try_to_save(LAST_SEEN, &Query::default().with(page.path(), &address.query.to_string()));
        }
    }

    /// Call this before replacing work that the address holds, so that Undo can bring it back.
    pub fn checkpoint(self) {
        self.checkpoints.write().push(self.address.get_untracked());
    }

    pub fn has_checkpoint(self) -> bool {
        !self.checkpoints.read().is_empty()
    }

    pub fn restore_checkpoint(self) {
        if let Some(address) = self.checkpoints.write().pop() {
            self.address.set(address);
            self.flush();
            self.restored.notify();
        }
    }

    /// For when there is newer work, which going back would destroy.
    pub fn forget_checkpoints(self) {
        self.checkpoints.write().clear();
    }

    /// Has a shared link carry `query` too.
    pub fn attach(self, query: Query) {
        self.attached.write().merge(&query);
    }

    /// Keeps these parameters, and no others, out of a shared link.
    pub fn withhold(self, names: Vec<&'static str>) {
        self.withheld.set(names);
    }

    pub fn detach_all(self) {
        self.attached.set(Query::default());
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

    /// The page as it stands, for another person, and whether pasted text was too long to go with it.
    pub fn shared(self) -> (Address, bool) {
        let mut address = self.address.get();
        address.query.merge(&self.attached.read());
        if address.query.get(Kept::NAME).is_some() {
            address.query.set(Kept::NAME, &Kept::ELSEWHERE.encode());
        }
        [Embed::NAME].iter().chain(self.withheld.read().iter()).for_each(|name| address.query.remove(name));
        let left_out = address.query.shorten_to(LONGEST_LINK);
        (address, left_out)
    }

    /// A link to a page as the user left it, with the settings that outlast this one.
    pub fn href(self, page: Page) -> String {
        let (here, mut there) = (self.address.read(), Address::of(page));
        if here.page() == Some(page) && holds_work(page) {
            return here.to_string();
        }
        there.query = Query::parse(storage::load(LAST_SEEN).get(page.path()).unwrap_or_default());
        let convention: &[&str] = if page.demo() == Some(Demo::Esme) { &CONVENTION } else { &[] };
        for name in [Embed::NAME, Theme::NAME].iter().chain(convention) {
            if let Some(value) = here.query.get(name) {
                there.query.set(name, value);
            }
        }
        there.to_string()
    }
}

/// Esme's pages must not bring back a hand, and the page of pairs follows the checker.
fn holds_work(page: Page) -> bool {
    page.demo().is_some_and(|demo| demo != Demo::Esme) && page != Page::Spot(SpotPage::Pairs)
}

/// A setting that lives in the address. Read it as a signal; setting it rewrites the link.
pub struct Linked<T> {
    visit: Visit,
    text: Memo<Option<String>>,
    value: PhantomData<T>,
}

pub fn use_setting<T: Setting>() -> Linked<T> {
    let visit = use_visit();
    visit.read::<T>();
    Linked { visit, text: follow(visit, T::NAME), value: PhantomData }
}

fn follow(visit: Visit, name: &'static str) -> Memo<Option<String>> {
    Memo::new(move |_| visit.address.read().query.get(name).map(String::from))
}

impl<T: Setting> Linked<T> {
    pub fn get(self) -> T {
        self.text.read().as_deref().and_then(|text| T::parse(text).ok()).unwrap_or_else(T::usual)
    }

    pub fn get_untracked(self) -> T {
        untrack(|| self.get())
    }

    pub fn set(self, value: T) {
        if value == T::usual() { self.reset() } else { self.visit.write(&value) }
    }

    pub fn reset(self) {
        self.visit.erase::<T>();
    }
}

impl<T> Clone for Linked<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Linked<T> {}
