//! The browser app. It is not part of the library's interface: only the binaries in `src/bin` call it.

mod esme;
mod home;
mod hummer;
mod key;
mod pi;
mod platform;
mod query;
mod routes;
mod scored;
mod settings;
mod shell;
mod spot;
mod visit;
mod widgets;
mod words;

pub use routes::{EsmePage, HummerPage, PiPage, SpotPage};
pub use shell::launch;
