//! Puts facts into words. The words themselves are in `locales/`.

mod cards;
mod catalog;
mod digits;
mod esme;
mod hummer;
mod intl;
mod pages;
mod spoken;
mod spot;
mod tables;
mod text;
mod trick;

pub use cards::{card_label, cards_to_type, letter_caution, spoken_cards, typed_cards};
pub(crate) use catalog::t;
pub use catalog::{CATALOG, Worded, use_messages_of};
pub use esme::{comparison, suit_signs};
pub use intl::{alternatives, big_number, decimal, folded, list, number, percent, plain_decimal, series};
pub use spoken::language;
pub use spot::{picture_called, picture_name};
pub use text::{lines, quoted, seconds};
pub use trick::{claim_words, move_words};
