//! Each page's query as the user left it, for the links that lead back to it.

use crate::ui::parameters::{Parameter, Scope};
use crate::ui::platform::storage::Store;
use crate::ui::query::{Address, Query};
use crate::ui::routes::{EsmePage, Page};

const RECORD: &str = "pages";

/// Each page's query, under its path.
#[derive(Clone, Default)]
pub struct LastSeen(Query);

/// A round of Practise that a teacher has set keeps the convention that it was set with.
fn is_a_set_round(page: Page, query: &Query) -> bool {
    page == Page::Esme(EsmePage::Practice) && query.get(Parameter::Seed.name()).is_some()
}

/// The document that the page at `address` has to give to `other`. A round that is under way keeps its convention to
/// itself, since the user may have chosen another since.
fn document_for(other: Page, address: &Address) -> Option<Scope> {
    let is_under_way = address.query.get(Parameter::Answers.name()).is_some();
    address.page()?.shares().filter(|&document| other.shares() == Some(document) && !is_under_way)
}

impl LastSeen {
    /// This tab's, and for the pages that it has not been to, the device's.
    pub fn load() -> LastSeen {
        let mut pages = Store::Device.load(RECORD);
        pages.merge(&Store::Tab.load(RECORD));
        LastSeen(pages)
    }

    pub fn of(&self, page: Page) -> Query {
        Query::parse(self.0.get(page.path()).unwrap_or_default())
    }

    /// The same, with any document that it shares with the page at `here` as it is there.
    pub fn seen_from(&self, here: &Address, page: Page) -> Query {
        let mut query = self.of(page);
        if let Some(document) = document_for(page, here).filter(|_| !is_a_set_round(page, &query))
            && query.only(document.names()) != here.query.only(document.names())
        {
            query.copy(&here.query, document.names());
            query.remove_all(Scope::Progress.names());
        }
        query
    }

    pub fn set(&mut self, page: Page, mut query: Query) {
        self.0.set(page.path(), &query.to_string());
        let save = |store: Store, query: &Query| {
            // If the browser refuses, links still lead there until the page closes.
            let _ = store.save(RECORD, &Query::default().with(page.path(), &query.to_string()));
        };
        save(Store::Tab, &query);
        // Next week's show must be in the user's own convention, and not in one that came with a link.
        if page.shares() == Some(Scope::Performance) && !is_a_set_round(page, &query) {
            query.remove_all(Scope::Performance.names());
        }
        save(Store::Device, &query);
    }
}

/// Notes the page at `address`, and passes on its document.
pub fn note(mut address: Address) {
    let (Some(page), mut last_seen) = (address.page(), LastSeen::load()) else { return };
    address.query.remove_all(Scope::Presentation.names());
    if page == Page::Home {
        // Its trick is dealt afresh for each visit.
        return;
    }
    if page.is_a_show() {
        // A link never leads onto the stage.
        address.query = address.query.only(Scope::Performance.names());
    }
    for &other in Page::ALL {
        let query = if other == page { address.query.clone() } else { last_seen.seen_from(&address, other) };
        if other == page || query != last_seen.of(other) {
            last_seen.set(other, query);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn link(left: &str, here: &str) -> String {
        let Address { path, query } = Address::parse(left);
        let last_seen = LastSeen(Query::default().with(&path, &query.to_string()));
        last_seen.seen_from(&Address::parse(here), Page::at(&path).unwrap()).to_string()
    }

    #[test]
    fn a_shared_deck_travels_and_leaves_each_page_its_own_settings() {
        let play = "/spot/play?art=words&words=a&players=2&game=1,2";
        assert_eq!(link(play, "/spot/make?words=a&mm=50&art=words"), "art=words&words=a&players=2&game=1,2");
        assert_eq!(link(play, "/spot/make?art=words&words=b&mm=50"), "art=words&words=b&players=2");
        assert_eq!(link("/spot/make?words=old&mm=50", play), "words=a&mm=50&art=words");
        assert_eq!(link(play, "/spot/check?cards=a"), "art=words&words=a&players=2&game=1,2");
    }

    #[test]
    fn a_set_round_keeps_its_convention_and_once_answered_does_not_pass_it_on() {
        assert_eq!(link("/esme/practice?seed=7&key=1", "/esme/how?key=2"), "seed=7&key=1");
        assert_eq!(link("/esme/practice?key=1", "/esme/how?key=2"), "key=2");
        assert_eq!(link("/esme/how", "/esme/practice?seed=7&key=1"), "key=1");
        assert_eq!(link("/esme/how?key=2", "/esme/practice?seed=7&key=1&answers=AS"), "key=2");
    }
}
