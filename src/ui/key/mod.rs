//! The key page.

mod examples;
pub mod page;
mod settings;
mod sorter;
