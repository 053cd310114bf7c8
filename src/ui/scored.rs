//! The deals that have been scored on this device, so that none counts twice.

use super::{platform::storage, query::Query};

const REMEMBERED: usize = 500;

fn deals(record: &str) -> Vec<String> {
    storage::load(record).get("deals").unwrap_or_default().split_whitespace().map(String::from).collect()
}

/// Whether `deal`, a name with no spaces, has not been scored.
pub fn is_new(record: &str, deal: &str) -> bool {
    !deals(record).iter().any(|scored| scored == deal)
}

pub fn note(record: &str, deal: &str) {
    let latest: Vec<String> = [deal.into()].into_iter().chain(deals(record)).take(REMEMBERED).collect();
    storage::save(record, &Query::default().with("deals", &latest.join(" ")));
}
