//! An embed has no Back button, so a link that leads off its demo leaves a way to return.

use crate::ui::platform::storage;
use crate::ui::query::{Address, Query};
use crate::ui::visit::{Visit, use_visit};
use crate::ui::words::t;
use leptos::prelude::*;

const RECORD: &str = "demo";

fn demo() -> Option<Address> {
    storage::load(RECORD).get("address").map(Address::parse)
}

/// Call this as a link is followed.
pub fn note_demo(visit: Visit) {
    if demo().is_none_or(|demo| demo.page() == visit.page) {
        storage::save(RECORD, &Query::default().with("address", &visit.bar.address().get_untracked().to_string()));
    }
}

#[component]
pub fn WayBack() -> impl IntoView {
    let demo = demo().filter(|demo| demo.page() != use_visit().page)?;
    Some(view! {
        <a class="way-back" href=demo.to_string()>
            {t!("way-back", title = demo.page()?.title())}
        </a>
    })
}
