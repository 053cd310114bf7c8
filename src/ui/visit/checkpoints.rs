//! The way back from a control that replaces the page's work.

use super::Visit;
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
            self.set_query(address.query);
            self.flush();
            self.restored.notify();
        }
    }

    /// For when there is newer work, which going back would destroy.
    pub fn forget_checkpoints(self) {
        self.checkpoints.write().clear();
    }
}
