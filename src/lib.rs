//! The mathematics of card tricks and games. Plain Rust, with no browser in it.
//!
//! Whatever is random takes a [`Random`], so any run can be replayed from its seed.
//!
//! ```
//! use parlour::{Random, esme::{Convention, Hand}};
//!
//! let hand: Hand = "5C 9D AD TH 2C".parse()?;
//! let showing = Convention::ESME.encode(&hand, &mut Random::from_seed(1));
//! assert_eq!(Convention::ESME.decode(&showing.shown)?, showing.hidden);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod cards;
pub mod esme;
pub mod hummer;
#[cfg(feature = "jobs")]
#[doc(hidden)]
pub mod jobs;
pub mod key;
mod order;
pub mod pi;
mod random;
pub mod spot;
pub mod text;
pub mod trick;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod ui;

pub use random::Random;
