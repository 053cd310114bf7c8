//! The key page.

mod controls;
mod examples;
mod outcome;
mod page;
mod sorter;

pub use page::KeyPage;
