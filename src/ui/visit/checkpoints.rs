//! The way back from a control that replaces the page's work.

use super::Visit;
use crate::ui::query::Query;
use leptos::prelude::*;

impl Visit {
    /// Call this before replacing work that the address holds, so that Undo can bring it back.
    pub fn checkpoint(self) {
        self.checkpoints.write().push(self.address.get_untracked());
    }

    pub fn has_checkpoint(self) -> bool {
        !self.checkpoints.read().is_empty()
    }

    pub fn restore_checkpoint(self) {
        if let Some(address) = self.checkpoints.write().pop() {
            self.reopen(address.query);
        }
    }

    /// Builds the page anew from `query`.
    pub fn reopen(self, query: Query) {
        // First, so that the page is built anew before its old effects can answer the change.
        self.restored.notify();
        self.set_query(query);
        self.flush();
    }

    /// For when there is newer work, which going back would destroy.
    pub fn forget_checkpoints(self) {
        self.checkpoints.write().clear();
    }
}
