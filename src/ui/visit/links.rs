//! Links to other pages.

use super::{last_seen::LastSeen, parts::Parts};
use crate::ui::parameters::{Parameter, Scope};
use crate::ui::query::{Address, Query};
use crate::ui::routes::Page;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Links {
    address: ReadSignal<Address>,
    parts: Parts,
    last_seen: RwSignal<LastSeen>,
}

impl Links {
    pub(super) fn new(address: ReadSignal<Address>, parts: Parts) -> Links {
        Links { address, parts, last_seen: RwSignal::new(LastSeen::load()) }
    }

    /// A link to a page as the user left it, presented as this one is.
    pub fn href(self, page: Page) -> String {
        if self.is_at(page) {
            return self.address.read().to_string();
        }
        self.href_with(page, self.last_seen.read().seen_from(&self.address.read(), page))
    }

    /// A link to a page in the state that `query` gives, presented as this one is.
    pub fn href_with(self, page: Page, mut query: Query) -> String {
        query.copy(&self.address.read().query, Scope::Presentation.names());
        // A question is about one subject.
        if !self.is_at(page)
            && (page.demo().is_none() || page.demo() != self.address.read().page().and_then(Page::demo))
        {
            query.remove(Parameter::Task.name());
        }
        let selection = self.parts.selection();
        if self.is_at(page) { selection } else { selection.carried_to(page) }.write_to(&mut query);
        Address { query, ..Address::of(page) }.to_string()
    }

    /// Has the links to `page` open it on this work. If it was left on the same, they still lead to it as it was left.
    pub fn lead_to(self, page: Page, work: Query) {
        let left = self.last_seen.read_untracked().of(page);
        if work.pairs().any(|(name, value)| left.get(name) != Some(value)) {
            self.last_seen.write().set(page, work);
        }
    }

    fn is_at(self, page: Page) -> bool {
        self.address.read_untracked().path.eq_ignore_ascii_case(page.path())
    }
}
