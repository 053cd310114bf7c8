//! Saving a deck as a file.

use crate::spot::{Deck, Format};
use crate::ui::{platform::files, words::t};
use leptos::prelude::*;
use std::sync::Arc;

#[component]
pub fn ExportButtons(
    /// The deck to save.
    deck: Arc<Deck>,
) -> impl IntoView {
    let button = move |(label, name, format): (String, &'static str, Format)| {
        let deck = deck.clone();
        view! { <button on:click=move |_| files::save(name, &[&deck.export(format)])>{label}</button> }
    };
    let formats = [
        (t!("save-text"), "deck.txt", Format::Text),
        (t!("save-csv"), "deck.csv", Format::Csv),
        (t!("save-json"), "deck.json", Format::Json),
    ];
    view! { <div class="row">{formats.map(button)}</div> }
}
