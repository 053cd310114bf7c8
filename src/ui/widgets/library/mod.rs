//! Saving things by name, and the list of those that are saved or were recently removed.

mod list;
mod save_as;
mod state;

pub use list::LibraryList;
pub use save_as::SaveAs;
pub use state::{InHand, Library};
