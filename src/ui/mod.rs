//! The browser app. It is not part of the library's interface: only the binaries in `src/bin` call it.

mod built_deck;
pub mod bundles;
mod contents;
mod esme;
mod hand_in;
mod home;
mod hummer;
mod keeping;
mod key;
mod language;
mod memo;
mod parameters;
mod parts;
mod pi;
mod platform;
mod query;
mod routes;
mod scored;
mod settings;
mod shell;
mod spot;
mod teach;
mod trick;
mod visit;
mod widgets;
mod words;
