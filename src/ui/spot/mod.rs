//! The Spot It pages.

mod art;
pub mod check;
mod findings;
mod gallery;
mod images;
pub mod make;
mod missing;
pub mod pairs;
pub mod plane;
pub mod play;
mod reading;
mod sheets;
mod size;
mod still;

use crate::ui::platform::slow;
use crate::ui::prelude::*;
use parlour::spot::{Deck, Format};

const CLASSIC_NOTE: &str = "The built-in deck has the shop deck’s symbols and lacks the same two cards, but most of it \
    is filled in from the geometry: it is not a card-for-card copy.";

fn export_buttons(deck: impl Fn() -> Deck + Copy + 'static) -> AnyView {
    let formats = [
        ("Save as text", "deck.txt", Format::Text),
        ("Save as CSV", "deck.csv", Format::Csv),
        ("Save as JSON", "deck.json", Format::Json),
    ];
    row(formats.map(|(label, name, format)| button(label, move || slow::save(name, &[&deck().export(format)]))))
}
