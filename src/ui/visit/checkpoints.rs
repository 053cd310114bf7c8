//! Undo and Redo, for whatever replaces a page's work. Each step is the page's address and notes as they were.

use super::params::Params;
use super::timeline::{Moment, Timeline};
use crate::ui::query::Query;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Checkpoints {
    params: Params,
    timeline: RwSignal<Timeline>,
    is_retracing: StoredValue<bool>,
    /// Fires when the page must be built again from its address.
    pub reopened: Trigger,
}

impl Checkpoints {
    pub(super) fn new(params: Params) -> Checkpoints {
        let timeline = params.bar.memory.timeline;
        Checkpoints { params, timeline, is_retracing: StoredValue::new(false), reopened: Trigger::new() }
    }

    /// Call this before replacing work, so that Undo can bring it back.
    pub fn add(self) {
        self.timeline.write().add(&self.now());
    }

    /// Replaces all of the page's work with what `query` gives.
    pub fn open(self, query: Query) {
        self.add();
        self.is_retracing.set_value(false);
        self.reopen(Moment { query, notes: Query::default() });
    }

    pub fn can_undo(self) -> bool {
        !self.timeline.read().earlier.is_empty()
    }

    pub fn can_redo(self) -> bool {
        !self.timeline.read().later.is_empty()
    }

    pub fn undo(self) {
        self.retrace(Timeline::undo);
    }

    pub fn redo(self) {
        self.retrace(Timeline::redo);
    }

    /// Whether it was Undo or Redo that last had the page built.
    pub fn is_retracing(self) -> bool {
        self.is_retracing.get_value()
    }

    /// What `read` makes of the latest step of which it makes anything.
    pub fn latest<T>(self, read: impl Fn(&Query) -> Option<T>) -> Option<T> {
        let timeline = self.timeline.read_untracked();
        timeline.later.iter().chain(timeline.earlier.iter().rev()).find_map(|step| read(&Moment::parse(step).query))
    }

    fn now(self) -> Moment {
        self.params.bar.memory.now(&self.params.bar.address().read_untracked())
    }

    fn retrace(self, step: fn(&mut Timeline, &Moment) -> Option<Moment>) {
        let then = step(&mut self.timeline.write(), &self.now());
        if let Some(then) = then {
            self.is_retracing.set_value(true);
            self.reopen(then);
        }
    }

    fn reopen(self, Moment { query, notes }: Moment) {
        // First, so that the page is built anew before its old effects can answer the change.
        self.reopened.notify();
        self.params.bar.memory.set_notes(notes);
        self.params.set_query(query);
        self.params.bar.flush();
    }
}
