//! A type for every URL parameter, which states its values, default and label. `docs/links.md` lists them.

pub mod common;
mod declare;
pub mod esme;
pub mod hummer;
pub mod key;
pub mod packet;
mod param;
pub mod parts;
pub mod pi;
pub mod reading;
pub mod spot;
pub mod teach;
pub mod trick;

pub use param::{Choice, Param, Setting, codes, not_among, whole_number};
