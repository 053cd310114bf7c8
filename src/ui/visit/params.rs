//! Reading and writing the parameters of the page's address.

use super::{bar::AddressBar, refusals::Refusals};
use crate::ui::parameters::Scope;
use crate::ui::query::Query;
use crate::ui::settings::{Param, Setting, common::Seed};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Params {
    pub(super) bar: AddressBar,
    refusals: Refusals,
}

impl Params {
    pub(super) fn new(bar: AddressBar, refusals: Refusals) -> Params {
        Params { bar, refusals }
    }

    /// A parameter as the link spells it.
    pub fn text<T: Param>(self) -> Option<String> {
        untrack(|| self.follow(T::NAME))
    }

    /// The same, for a memo or an effect.
    pub fn follow(self, name: &str) -> Option<String> {
        self.bar.address().read().query.get(name).map(String::from)
    }

    /// A parameter's value. A bad one is refused.
    pub fn read<T: Param>(self) -> Option<T> {
        T::parse(&self.text::<T>()?).map_err(|cause| self.refusals.add::<T>(cause)).ok()
    }

    /// Notes some of the page's state in the address, without a step in the history.
    pub fn write<T: Param>(self, value: &T) {
        self.refusals.withdraw(T::NAME);
        self.edit(T::NAME, Some(value.encode()));
    }

    /// The same for a setting, which is left out while it has its default.
    pub fn set<T: Setting>(self, value: T) {
        if value == T::usual() { self.erase::<T>() } else { self.write(&value) }
    }

    pub fn erase<T: Param>(self) {
        self.erase_all([T::NAME]);
    }

    pub fn erase_all(self, names: impl IntoIterator<Item = &'static str>) {
        for name in names {
            self.refusals.withdraw(name);
            self.edit(name, None);
        }
    }

    /// Takes a parameter out of the address bar at once. A message about it stays.
    pub fn conceal<T: Param>(self) {
        self.edit(T::NAME, None);
        self.bar.flush();
    }

    /// Sets or removes a parameter by its name.
    pub fn edit(self, name: &str, value: Option<String>) {
        if self.bar.address().read_untracked().query.get(name) != value.as_deref() {
            self.bar.change(|query| match value {
                Some(value) => query.set(name, &value),
                None => query.remove(name),
            });
        }
    }

    pub fn query(self) -> Query {
        self.bar.address().read_untracked().query.clone()
    }

    /// Replaces the page's own state, and leaves how it is presented.
    pub fn set_query(self, mut query: Query) {
        query.copy(&self.query(), Scope::Presentation.names());
        self.bar.change(|old| *old = query);
    }

    /// Whether the link says nothing about the page's own state.
    pub fn is_bare(self) -> bool {
        let mut query = self.query();
        query.remove_all(Scope::Presentation.names().chain([Seed::NAME]));
        query == Query::default()
    }
}
