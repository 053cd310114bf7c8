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

    /// A link to a page as the user left it, presented as this one is.
    pub fn href(self, page: Page) -> String {
        let (here, mut there) = (self.address.read(), Address::of(page));
        if here.page() == Some(page) && (holds_work(page) || self.is_embedded) {
            return here.to_string();
        }
        there.query = Query::parse(self.last_seen.read_value().get(page.path()).unwrap_or_default());
        there.query.copy(&here.query, &PRESENTATION);
        if page.demo() == Some(Demo::Esme) {
            there.query.copy(&here.query, CONVENTION.iter().chain(&[RoundNumber::NAME]));
        }
        self.selection.read_value().carried_to(page).write_to(&mut there.query);
        there.to_string()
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
