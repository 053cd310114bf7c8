//! The link's parameters that could not be used. They are reported at the top of the page.

use crate::ui::settings::Param;
use crate::ui::words::t;
use leptos::prelude::*;

/// Each one's name, and the cause.
#[derive(Clone, Copy)]
pub struct Refusals(RwSignal<Vec<(&'static str, String)>>);

impl Refusals {
    pub(super) fn new() -> Refusals {
        Refusals(RwSignal::default())
    }

    /// The message stays until the parameter is written or erased.
    pub fn add<T: Param>(self, cause: String) {
        self.withdraw(T::NAME);
        self.0.write().push((T::NAME, cause));
    }

    pub fn withdraw(self, name: &str) {
        self.0.write().retain(|&(refused, _)| refused != name);
    }

    pub(super) fn names(self) -> Vec<&'static str> {
        self.0.read_untracked().iter().map(|&(name, _)| name).collect()
    }

    pub(super) fn sentences(self) -> Vec<String> {
        self.0.read().iter().map(|(name, cause)| t!("link-refused", name = *name, cause = cause)).collect()
    }
}
