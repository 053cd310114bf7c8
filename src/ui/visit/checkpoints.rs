//! The way back from a control that replaces the page's work.

use super::params::Params;
use crate::ui::query::Query;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Checkpoints {
    params: Params,
    /// The query as it was before each replacement.
    earlier: RwSignal<Vec<Query>>,
    /// Fires when the page must be built again from its address.
    pub reopened: Trigger,
}

impl Checkpoints {
    pub(super) fn new(params: Params) -> Checkpoints {
        Checkpoints { params, earlier: RwSignal::default(), reopened: Trigger::new() }
    }

    /// Call this before replacing work that the address holds, so that Undo can bring it back.
    pub fn add(self) {
        self.earlier.write().push(self.params.query());
    }

    pub fn has_any(self) -> bool {
        !self.earlier.read().is_empty()
    }

    pub fn restore(self) {
        if let Some(query) = self.earlier.write().pop() {
            self.reopen(query);
        }
    }

    /// Builds the page anew from `query`.
    pub fn reopen(self, query: Query) {
        // First, so that the page is built anew before its old effects can answer the change.
        self.reopened.notify();
        self.params.set_query(query);
        self.params.bar.flush();
    }

    /// For when there is newer work, which going back would destroy.
    pub fn forget(self) {
        self.earlier.write().clear();
    }
}
