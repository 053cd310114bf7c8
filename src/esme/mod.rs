//! Fitch Cheney's five-card trick.
//!
//! Two of any five cards share a suit, and on a clock of 13 ranks one of them is 1 to 6 steps after
//! the other. The assistant hides that one and shows the other, the *key*. The order of the
//! remaining three cards tells the magician the steps.

mod coach;
mod code;
mod convention;
pub mod crack;
mod hand;
pub mod kleber;
mod method;
mod scheme;

pub use coach::Mistake;
pub use code::{Code, CodeError, STEP_ORDERS};
pub use convention::{Ace, Convention, KeyPosition, Order, SuitOrder, SuitOrderError};
pub use hand::{Hand, Shown};
pub use method::{Impossible, Reasoning, Showing};
pub use scheme::Scheme;
