//! A library as one page sees it, and what it last said.

use crate::text::tidy;
use crate::ui::keeping::{Catalogue, Clash, Entry, Kind, LIBRARY_CHANGED, LONGEST_NAME, LibraryError, Listing, Thing};
use crate::ui::platform::{dom::use_window_event, storage::StorageError};
use crate::ui::visit::use_visit;
use crate::ui::words::{quoted, t};
use leptos::{ev, prelude::*, task::spawn_local};

/// Takes a thing in hand, with its name. A draft has none.
pub type OnOpen = Callback<(Option<String>, Thing)>;

/// The thing that a page has open.
#[derive(Clone, Copy)]
pub struct InHand {
    /// The name that it was saved under, or is to be.
    pub name: Signal<String>,
    pub on_name: Callback<String>,
    pub thing: Callback<(), Thing>,
}

#[derive(Clone, PartialEq)]
pub(super) struct News {
    pub words: String,
    /// The entry of Recently removed that Undo brings back.
    pub removed: Option<u64>,
}

/// The state behind a [`LibraryList`](super::LibraryList).
#[derive(Clone, Copy)]
pub struct Library {
    pub(super) kind: Kind,
    /// Nothing until it has been read.
    listing: RwSignal<Option<Result<Listing, StorageError>>>,
    pub(super) news: RwSignal<Option<Result<News, String>>>,
    is_on_device: bool,
}

fn failure(error: LibraryError) -> String {
    match error {
        LibraryError::Storage(StorageError::Refused) => t!("library-refused"),
        LibraryError::Storage(StorageError::Unreadable) => t!("library-unreadable"),
        LibraryError::Gone => t!("library-gone"),
        LibraryError::NameTaken(name) => t!("library-name-taken", name = quoted(&name)),
    }
}

impl Library {
    pub fn new(kind: Kind) -> Library {
        // An embed keeps nothing on the device.
        let is_on_device = !use_visit().is_embedded;
        let library = Library { kind, listing: RwSignal::new(None), news: RwSignal::new(None), is_on_device };
        if is_on_device {
            Effect::watch(|| LIBRARY_CHANGED.track(), move |(), _, _| spawn_local(library.refresh()), true);
            // Another tab may have been at work.
            use_window_event(ev::focus, move |_| spawn_local(library.refresh()));
        }
        library
    }

    async fn refresh(self) {
        let listing = Some(self.kind.list().await);
        self.listing.try_maybe_update(|old| (std::mem::replace(old, listing.clone()) != listing, ()));
    }

    pub fn read<T>(self, read: impl FnOnce(&Catalogue) -> T) -> T {
        match &*self.listing.read() {
            Some(Ok(listing)) => read(&listing.catalogue),
            _ => read(&Catalogue::default()),
        }
    }

    /// For the heading of a fold that holds the list.
    pub fn count_in_words(self) -> Option<String> {
        let count = self.read(|catalogue| catalogue.saved.len());
        (count > 0).then(|| t!("library-count", count = count))
    }

    pub(super) fn has_unreadable(self) -> bool {
        matches!(*self.listing.read(), Some(Ok(Listing { has_unreadable: true, .. }) | Err(StorageError::Unreadable)))
    }

    pub(super) fn is_loading(self) -> bool {
        self.is_on_device && self.listing.read().is_none()
    }

    /// A name as it would be saved, or what is wrong with it.
    pub(super) fn checked(self, typed: &str) -> Result<String, String> {
        let name = tidy(typed).to_string();
        match name.chars().count() {
            0 => Err(t!("library-no-name")),
            1..=LONGEST_NAME => Ok(name),
            _ if self.read(|catalogue| catalogue.named(&name).is_some()) => Ok(name),
            _ => Err(t!("name-too-long", most = LONGEST_NAME)),
        }
    }

    pub fn complain(self, cause: String) {
        self.news.try_set(Some(Err(cause)));
    }

    /// Says what came of a change, once that is on the device and in the list.
    fn report(self, change: impl Future<Output = Result<Option<News>, LibraryError>> + 'static) {
        self.news.set(None);
        spawn_local(async move {
            let outcome = change.await;
            self.refresh().await;
            self.news.try_set(outcome.map_err(failure).transpose());
        });
    }

    pub(super) fn save(self, name: String, thing: Thing) {
        self.report(async move {
            let (name, removed) = self.kind.save(&name, &thing, Clash::Overwrite).await?;
            let name = quoted(&name);
            let words = if removed.is_some() { t!("saved-replaced", name = name) } else { t!("saved", name = name) };
            Ok(Some(News { words, removed }))
        });
    }

    /// Lists unsaved work as removed, and offers it back.
    pub fn set_aside(self, label: String, thing: Thing) {
        if !self.is_on_device {
            return;
        }
        self.report(async move {
            let removed = self.kind.set_aside(&label, &thing).await?;
            Ok(removed.map(|_| News { words: t!("library-set-aside"), removed }))
        });
    }

    pub(super) fn open(self, id: u64, name: Option<String>, on_open: OnOpen) {
        self.news.set(None);
        spawn_local(async move {
            match self.kind.load(id).await {
                Ok(thing) => drop(on_open.try_run((name, thing))),
                Err(error) => self.complain(failure(error)),
            }
            self.refresh().await;
        });
    }

    pub(super) fn copy(self, entry: Entry) {
        self.report(async move {
            let copy = self.kind.copy(&entry).await?;
            let words = t!("library-copied", name = quoted(&entry.name), copy = quoted(&copy));
            Ok(Some(News { words, removed: None }))
        });
    }

    pub(super) fn rename(self, entry: Entry, new: String, in_hand: Option<InHand>) {
        self.report(async move {
            self.kind.rename(entry.id, &new).await?;
            let words = t!("library-renamed", name = quoted(&entry.name), new = quoted(&new));
            if let Some(open) = in_hand.filter(|open| open.name.try_get_untracked() == Some(entry.name)) {
                open.on_name.run(new);
            }
            Ok(Some(News { words, removed: None }))
        });
    }

    pub(super) fn delete(self, entry: Entry) {
        self.report(async move {
            self.kind.delete(entry.id).await?;
            Ok(Some(News { words: t!("saved-deleted", name = quoted(&entry.name)), removed: Some(entry.id) }))
        });
    }

    pub(super) fn restore(self, id: u64, clash: Clash) {
        self.report(async move {
            let name = self.kind.restore(id, clash).await?;
            Ok(Some(News { words: t!("library-restored", name = quoted(&name)), removed: None }))
        });
    }
}
