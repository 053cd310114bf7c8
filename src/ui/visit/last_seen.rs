//! Each page's query as the user left it, for the links that lead back to it.

use crate::ui::parameters::Scope;
use crate::ui::platform::storage;
use crate::ui::query::{Address, Query};

const RECORD: &str = "pages";

/// Each is under its page's path.
pub fn load() -> Query {
    storage::load(RECORD)
}

pub fn note(mut address: Address) {
    if let Some(page) = address.page().filter(|page| page.holds_work()) {
        address.query.remove_all(Scope::Presentation.names());
        storage::try_to_save(RECORD, &Query::default().with(page.path(), &address.query.to_string()));
    }
}
