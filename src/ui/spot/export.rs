//! Saving a deck as a file.

use crate::jobs::ExportDeck;
use crate::spot::{Deck, Format};
use crate::ui::widgets::{Exports, Work, WorkStatus};
use crate::ui::{
    platform::files,
    words::{csv_dialect, t},
};
use leptos::prelude::*;
use std::sync::Arc;

#[component]
pub fn ExportButtons(
    /// The deck to save.
    deck: Arc<Deck>,
    /// More ways to save it.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let work = Work::new();
    let button = move |(label, name, format): (String, &'static str, Format)| {
        let deck = deck.clone();
        let save =
            move |_| work.run(ExportDeck(deck.clone(), format, csv_dialect()), move |text| files::save(name, &[&text]));
        view! { <button on:click=save>{label}</button> }
    };
    let formats = [
        (t!("save-text"), "deck.txt", Format::Text),
        (t!("save-csv"), "deck.csv", Format::Csv),
        (t!("save-json"), "deck.json", Format::Json),
    ];
    view! {
        <Exports>
            <div class="row">{children.map(|children| children())} {formats.map(button)}</div>
        </Exports>
        <WorkStatus work label=t!("saving") />
    }
}
