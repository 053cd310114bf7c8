//! Links to other pages.

use super::{last_seen, parts::Parts};
use crate::ui::parameters::Scope;
use crate::ui::query::{Address, Query};
use crate::ui::routes::{Demo, Page};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Links {
    address: ReadSignal<Address>,
    parts: Parts,
    is_embedded: bool,
    last_seen: RwSignal<Query>,
}

impl Links {
    pub(super) fn new(address: ReadSignal<Address>, parts: Parts, is_embedded: bool) -> Links {
        Links { address, parts, is_embedded, last_seen: RwSignal::new(last_seen::load()) }
    }

    /// A link to a page as the user left it, presented as this one is.
    pub fn href(self, page: Page) -> String {
        if self.is_at(page) && (page.holds_work() || self.is_embedded) {
            return self.address.read().to_string();
        }
        self.href_with(page, Query::parse(self.last_seen.read().get(page.path()).unwrap_or_default()))
    }

    /// A link to a page in the state that `query` gives, presented as this one is.
    pub fn href_with(self, page: Page, mut query: Query) -> String {
        for scope in [Scope::Presentation].iter().chain(page.demo().map(Demo::carries).unwrap_or_default()) {
            query.copy(&self.address.read().query, scope.names());
        }
        let selection = self.parts.selection();
        if self.is_at(page) { selection } else { selection.carried_to(page) }.write_to(&mut query);
        Address { query, ..Address::of(page) }.to_string()
    }

    /// Has the links to `page` open it in this state, and not as the user left it.
    pub fn lead_to(self, page: Page, query: &Query) {
        self.last_seen.write().set(page.path(), &query.to_string());
    }

    fn is_at(self, page: Page) -> bool {
        self.address.read_untracked().path.eq_ignore_ascii_case(page.path())
    }
}
