//! Fitch Cheney's five-card trick.
//!
//! Two of any five cards share a suit, and on a clock of 13 ranks one of them is 1 to 6 steps after
//! the other. The assistant hides that one and shows the other, the *key*. The order of the
//! remaining three cards tells the magician the steps.

mod coach;
mod convention;
mod hand;
pub mod kleber;
mod method;

pub use coach::Mistake;
pub use convention::{Ace, Convention, KeyPosition, Order, SuitOrder, SuitOrderError};
pub use hand::{Hand, Shown};
pub use method::{Impossible, Reasoning, STEP_ORDERS, Showing};
