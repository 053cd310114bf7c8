//! Work that is kept on the device. `docs/architecture.md` has the model.

pub mod attachments;
mod catalogue;
pub mod draft;
mod format_one;
mod keeper;
mod library;
mod replaced;
mod thing;

pub use catalogue::{Catalogue, Clash, Entry, LONGEST_NAME, Removal, Removed};
pub use keeper::Keeper;
pub use library::{LIBRARY_CHANGED, LibraryError, Listing};
pub use thing::{Kind, Thing};

use super::platform::{host, timer::wall_clock};
use leptos::{prelude::*, task::spawn_local};
use std::cell::Cell;

const NUMBERS_PER_MS: u64 = 1000;

/// A number for a new record. It is greater than this tab's earlier ones, and another tab is unlikely to draw it.
pub fn fresh_number() -> u64 {
    thread_local! {
        static LAST: Cell<u64> = const { Cell::new(0) };
    }
    LAST.set((wall_clock() * NUMBERS_PER_MS + host::entropy() % NUMBERS_PER_MS).max(LAST.get() + 1));
    LAST.get()
}

/// Gives `then` what `loading` comes to, unless the calling component has gone. The loading always runs to its end.
pub fn once_loaded<T>(loading: impl Future<Output = T> + 'static, then: impl FnOnce(T) + 'static) {
    let alive = StoredValue::new(());
    spawn_local(async move {
        let loaded = loading.await;
        if !alive.is_disposed() {
            then(loaded);
        }
    });
}

/// `name`, or else the first of `name (2)`, `name (3)`… that is not taken.
pub fn unused(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut names = std::iter::once(name.into()).chain((2..).map(|count| format!("{name} ({count})")));
    names.find(|name| !is_taken(name)).unwrap_or_default()
}
