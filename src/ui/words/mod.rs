//! Puts facts into words. The words themselves are in `locales/`.

mod cards;
mod catalog;
mod check;
pub mod esme;
mod hummer;
mod intl;
mod key;
mod packet;
mod pages;
mod pi;
mod spoken;
pub mod spot;
mod text;
pub mod trick;

pub use cards::{card_label, cards_to_type, face_label, letter_caution, spoken_cards, typed_cards};
pub(crate) use catalog::t;
pub use catalog::{Worded, say, take_up_messages};
pub use check::check_message;
pub use intl::{alternatives, big_number, csv_dialect, day_and_time, decimal, folded, language_name, list, number};
pub use intl::{percent, plain_decimal, plain_percent, series};
pub use spoken::language;
pub use text::{lines, quoted, seconds};
