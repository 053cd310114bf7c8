//! The Hummer pages, and the one deck widget that they share.

pub mod baby;
mod deck;
mod distances;
pub mod explore;
pub mod game;
mod readouts;
pub mod royal;
pub mod solve;
pub mod ten;
pub mod why;

use parlour::hummer::Deck;

/// Cards 1 to `size`, for a size that the page has chosen.
fn ordered(size: usize, face_up: bool) -> Deck {
    Deck::ordered(size, face_up).unwrap_or_default()
}
