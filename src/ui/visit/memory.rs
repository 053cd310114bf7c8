//! What a tab remembers of a page besides its address: its notes, and its steps for Undo and Redo.

use super::timeline::{Moment, Timeline};
use crate::ui::parameters::Scope;
use crate::ui::platform::storage::Store;
use crate::ui::query::{Address, Query};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Memory {
    pub notes: StoredValue<Query>,
    /// The notes that the page opened with, until each is taken up.
    pub unread: StoredValue<Query>,
    pub timeline: RwSignal<Timeline>,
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
        Memory { notes: StoredValue::default(), unread: StoredValue::default(), timeline: RwSignal::default() }
    }

    /// Nothing, unless `address` is the one at which the tab left the page.
    pub fn recall(address: &Address) -> Option<Memory> {
        let stored = Store::Tab.load(&record(address));
        let now = stored.get("now").map(Moment::parse).filter(|now| now.query == work_in(address))?;
        let steps = |name| stored.get(name).unwrap_or_default().split_whitespace().map(String::from).collect();
        let memory = Memory::blank();
        memory.timeline.set(Timeline { earlier: steps("earlier"), later: steps("later") });
        memory.set_notes(now.notes);
        Some(memory)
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
