//! Every URL parameter, each a type that states its name, values, default and label. `docs/links.md` lists them.

pub mod common;
pub mod esme;
pub mod hummer;
pub mod key;
pub mod lessons;
mod param;
pub mod parts;
pub mod pi;
pub mod reading;
pub mod spot;
pub mod teach;
pub mod trick;

pub use param::{Choice, Param, Setting, whole_number};
