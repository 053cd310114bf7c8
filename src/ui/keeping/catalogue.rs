//! The names in a library, and what has been removed from it. The things themselves are records of their own.

use super::{NUMBERS_PER_MS, unused};
use serde::{Deserialize, Serialize};

pub const LONGEST_NAME: usize = 60;
/// Drafts are counted apart, so that they cannot push out what was once saved.
const MOST_REMOVED: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Entry {
    /// The number of the thing's record.
    pub id: u64,
    pub name: String,
    pub digest: String,
}

impl Entry {
    /// When it was stored, in milliseconds since 1970.
    pub fn stored_at(&self) -> u64 {
        self.id / NUMBERS_PER_MS
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Removal {
    Deleted,
    Overwritten,
    /// It was never saved, and other work took its place.
    Draft,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Removed {
    pub entry: Entry,
    pub why: Removal,
}

/// What to do when a name is taken.
#[derive(Clone, Copy, PartialEq)]
pub enum Clash {
    Overwrite,
    KeepBoth,
}

/// This is also how it is stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Catalogue {
    /// In the order of their names.
    pub saved: Vec<Entry>,
    /// The latest first.
    pub removed: Vec<Removed>,
}

impl Catalogue {
    pub fn named(&self, name: &str) -> Option<&Entry> {
        self.saved.iter().find(|entry| entry.name == name)
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.saved.iter().chain(self.removed.iter().map(|removed| &removed.entry))
    }

    /// `name` or a numbered form of it, within the limit.
    pub fn free_name(&self, name: &str) -> String {
        let room = LONGEST_NAME - if self.named(name).is_some() { " (99)".len() } else { 0 };
        let short: String = name.chars().take(room).collect();
        unused(short.trim_end(), |other| self.named(other).is_some())
    }

    /// Gives the name that it now has, and the id of any entry that it overwrote.
    pub fn save(&mut self, mut entry: Entry, clash: Clash) -> (String, Option<u64>) {
        let holder = self.named(&entry.name).map(|holder| holder.id);
        let overwritten = holder.filter(|_| clash == Clash::Overwrite);
        if let Some(id) = overwritten {
            self.remove(id, Removal::Overwritten);
        } else if holder.is_some() {
            entry.name = self.free_name(&entry.name);
        }
        self.removed.retain(|removed| removed.why != Removal::Draft || removed.entry.digest != entry.digest);
        let name = entry.name.clone();
        self.saved.push(entry);
        self.saved.sort_by_key(|entry| entry.name.to_lowercase());
        (name, overwritten)
    }

    /// Takes a saved entry out, with no trace.
    pub fn take(&mut self, id: u64) -> Option<Entry> {
        Some(self.saved.remove(self.saved.iter().position(|entry| entry.id == id)?))
    }

    pub fn remove(&mut self, id: u64, why: Removal) -> Option<String> {
        let entry = self.take(id)?;
        let name = entry.name.clone();
        self.note_removed(Removed { entry, why });
        Some(name)
    }

    /// Lists a draft, unless the same work is here already. Gives the id under which it can be found, if not saved.
    pub fn set_aside(&mut self, entry: Entry) -> Option<u64> {
        if self.saved.iter().any(|saved| saved.digest == entry.digest) {
            return None;
        }
        let known = self.removed.iter().position(|removed| removed.entry.digest == entry.digest);
        let removed = known.map_or(Removed { entry, why: Removal::Draft }, |at| self.removed.remove(at));
        let id = removed.entry.id;
        self.note_removed(removed);
        Some(id)
    }

    /// Saves a removed entry again, and gives its name.
    pub fn restore(&mut self, id: u64, clash: Clash) -> Option<String> {
        let at = self.removed.iter().position(|removed| removed.entry.id == id)?;
        let Removed { entry, .. } = self.removed.remove(at);
        Some(self.save(entry, clash).0)
    }

    fn note_removed(&mut self, removed: Removed) {
        self.removed.insert(0, removed);
        let mut counts = [0; 2];
        self.removed.retain(|removed| {
            let count = &mut counts[usize::from(removed.why == Removal::Draft)];
            *count += 1;
            *count <= MOST_REMOVED
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(id: u64, name: &str) -> Entry {
        Entry { id, name: name.into(), digest: id.to_string() }
    }

    fn saved(catalogue: &Catalogue) -> Vec<(u64, &str)> {
        catalogue.saved.iter().map(|entry| (entry.id, &*entry.name)).collect()
    }

    #[test]
    fn what_was_overwritten_comes_back_in_its_place_or_beside_it() {
        let mut catalogue = Catalogue::default();
        catalogue.save(entry(1, "a"), Clash::Overwrite);
        assert_eq!(catalogue.save(entry(2, "a"), Clash::Overwrite), ("a".into(), Some(1)));
        catalogue.restore(1, Clash::Overwrite);
        assert_eq!(saved(&catalogue), [(1, "a")]);
        catalogue.restore(2, Clash::KeepBoth);
        assert_eq!((saved(&catalogue), catalogue.removed.len()), (vec![(1, "a"), (2, "a (2)")], 0));
    }

    #[test]
    fn a_draft_is_listed_once_and_only_until_it_is_saved() {
        let mut catalogue = Catalogue::default();
        let same_work = |id| Entry { id, ..entry(1, "a") };
        assert_eq!([catalogue.set_aside(same_work(1)), catalogue.set_aside(same_work(2))], [Some(1); 2]);
        catalogue.save(same_work(3), Clash::Overwrite);
        assert_eq!((catalogue.set_aside(same_work(4)), catalogue.removed.len()), (None, 0));
    }

    #[test]
    fn drafts_never_push_out_what_was_deleted() {
        let mut catalogue = Catalogue::default();
        catalogue.save(entry(0, "a"), Clash::Overwrite);
        assert_eq!([0, 0].map(|id| catalogue.remove(id, Removal::Deleted)), [Some("a".into()), None]);
        (1..=50).for_each(|id| _ = catalogue.set_aside(entry(id, "b")));
        assert_eq!(
            Vec::from_iter(catalogue.entries().map(|entry| entry.id)),
            Vec::from_iter((31..=50).rev().chain([0]))
        );
    }

    #[test]
    fn a_numbered_name_stays_within_the_limit() {
        let (mut catalogue, long) = (Catalogue::default(), "é".repeat(LONGEST_NAME));
        (1..=12).for_each(|id| _ = catalogue.save(entry(id, &long), Clash::KeepBoth));
        let names = std::collections::BTreeSet::from_iter(catalogue.saved.iter().map(|entry| &entry.name));
        assert!(names.len() == 12 && names.iter().all(|name| name.chars().count() <= LONGEST_NAME));
    }
}
