//! The key page.

mod chart;
mod controls;
mod examples;
mod outcome;
mod page;
mod sorter;

pub use examples::digits_as_a_table;
pub use page::KeyPage;
