//! What a tab remembers of a page besides its address: its notes, and its steps for Undo and Redo.

use super::timeline::{Moment, Timeline};
use crate::ui::parameters::Scope;
use crate::ui::platform::storage::Store;
use crate::ui::query::{Address, Query};
use crate::ui::routes::Page;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Memory {
    pub notes: StoredValue<Query>,
    /// The notes that the page opened with, until each is taken up.
    pub unread: StoredValue<Query>,
    pub timeline: RwSignal<Timeline>,
    /// Whether the page is as this tab left it.
    pub is_resumed: bool,
}

fn record(address: &Address) -> String {
    format!("page{}", address.path.to_ascii_lowercase())
}

fn work_in(address: &Address) -> Query {
    let mut query = address.query.clone();
    query.remove_all(Scope::Presentation.names());
    query.sorted()
}

impl Memory {
    pub fn blank() -> Memory {
        let (notes, unread) = (StoredValue::default(), StoredValue::default());
        Memory { notes, unread, timeline: RwSignal::default(), is_resumed: false }
    }

    /// All of it, if `address` is the one at which the tab left the page. If only a document that other pages share
    /// has changed since, the steps remain.
    pub fn recall(address: &Address) -> Memory {
        let stored = Store::Tab.load(&record(address));
        let Some(left) = stored.get("now").map(Moment::parse) else { return Memory::blank() };
        let memory = Memory { is_resumed: left.query == work_in(address), ..Memory::blank() };
        let own_part = |mut work: Query| {
            if let Some(document) = address.page().and_then(Page::shares) {
                work.remove_all(document.names().chain(Scope::Progress.names()));
            }
            work
        };
        if own_part(left.query) == own_part(work_in(address)) {
            let steps = |name| stored.get(name).unwrap_or_default().split_whitespace().map(String::from).collect();
            memory.timeline.set(Timeline { earlier: steps("earlier"), later: steps("later") });
        }
        if memory.is_resumed {
            memory.set_notes(left.notes);
        }
        memory
    }

    pub fn set_notes(self, notes: Query) {
        self.unread.set_value(notes.clone());
        self.notes.set_value(notes);
    }

    pub fn now(self, address: &Address) -> Moment {
        Moment { query: work_in(address), notes: self.notes.get_value() }
    }

    pub fn save(self, address: &Address) {
        let timeline = self.timeline.read_untracked();
        let fields = Query::default()
            .with("now", &self.now(address).to_string())
            .with("earlier", &timeline.earlier.join(" "))
            .with("later", &timeline.later.join(" "));
        // If the browser refuses, it lasts until the page closes, and the address still has the work itself.
        let _ = Store::Tab.save(&record(address), &fields);
    }
}
