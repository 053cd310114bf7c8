//! Links from a page: to itself, for another person, and to other pages.

use super::Visit;
use crate::ui::platform::storage;
use crate::ui::query::{Address, Query};
use crate::ui::routes::{Demo, EsmePage, Page, SpotPage};
use crate::ui::settings::common::{Big, Embed, Kept, PRESENTATION};
use crate::ui::settings::{
    Param,
    esme::{CONVENTION, RoundNumber},
};
use leptos::prelude::*;

/// Each page's last query, under its path.
pub(super) const LAST_SEEN: &str = "pages";
/// Mail programs and learning platforms cut longer links.
pub const LONGEST_LINK: usize = 8000;

impl Visit {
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

    /// The page as it stands, for another person, and whether pasted text was too long to go with it.
    pub fn shared(self) -> (Address, bool) {
        let mut address = self.address.get();
        address.query.merge(&self.attached.read());
        if address.query.get(Kept::NAME).is_some() {
            address.query.set(Kept::NAME, &Kept::ELSEWHERE.encode());
        }
        [Embed::NAME, Big::NAME].iter().chain(self.withheld.read().iter()).for_each(|name| address.query.remove(name));
        let left_out = address.query.shorten_to(LONGEST_LINK);
        (address, left_out)
    }

    /// The page as it stands, with the user's own work too, for another tab.
    pub fn own_link(self) -> Address {
        let (mut address, _) = self.shared();
        address.query.copy(&self.address.read().query, self.withheld.read().iter());
        address
    }

    /// A link to a page as the user left it, presented as this one is.
    pub fn href(self, page: Page) -> String {
        if self.page == Some(page) && (holds_work(page) || self.is_embedded) {
            return self.address.read().to_string();
        }
        self.href_with(page, Query::parse(self.last_seen.read().get(page.path()).unwrap_or_default()))
    }

    /// Has the links to `page` open it in this state, and not as the user left it.
    pub fn lead_to(self, page: Page, query: &Query) {
        self.last_seen.write().set(page.path(), &query.to_string());
    }

    /// A link to a page in the state that `query` gives, presented as this one is.
    pub fn href_with(self, page: Page, mut query: Query) -> String {
        let here = self.address.read();
        query.copy(&here.query, &PRESENTATION);
        if page.demo() == Some(Demo::Esme) {
            query.copy(&here.query, CONVENTION.iter().chain(&[RoundNumber::NAME]));
        }
        let selection = self.selection.read_value();
        if self.page == Some(page) { selection.clone() } else { selection.carried_to(page) }.write_to(&mut query);
        Address { query, ..Address::of(page) }.to_string()
    }

    /// Notes the page's state for the links that lead back to it.
    pub(super) fn remember(self) {
        let mut address = self.address.get_untracked();
        if let Some(page) = address.page().filter(|&page| holds_work(page)) {
            let refused: Vec<&str> = self.refusals.read_untracked().iter().map(|&(name, _)| name).collect();
            PRESENTATION.iter().chain(&refused).for_each(|name| address.query.remove(name));
            storage::try_to_save(LAST_SEEN, &Query::default().with(page.path(), &address.query.to_string()));
        }
    }
}

/// Esme's other pages must not bring back a hand, and the page of pairs follows the checker.
fn holds_work(page: Page) -> bool {
    let is_crack = page == Page::Esme(EsmePage::Crack);
    page.demo().is_some_and(|demo| demo != Demo::Esme || is_crack) && page != Page::Spot(SpotPage::Pairs)
}
