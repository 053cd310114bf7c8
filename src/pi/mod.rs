//! The digits of π and of other numbers, and what can be counted in them.
//!
//! Both engines give ASCII digits, starting with the 3, truncated and never rounded.
//!
//! ```
//! use parlour::pi::{Digits, fast_digits, small_digits};
//!
//! assert_eq!(small_digits(6), b"314159");
//! let mut digits = Digits::default();
//! digits.extend(&fast_digits(1000, &mut |_| {})?);
//! assert_eq!(digits.matches("999999", 0..1000).next(), Some(762));
//! assert_eq!(digits.histogram(0..10).counts(), [0, 2, 1, 2, 1, 2, 1, 0, 0, 1]);
//! # Ok::<(), parlour::pi::PiError>(())
//! ```

mod chudnovsky;
mod constant;
mod digits;
mod fast;
mod histogram;
mod lineup;
mod number;
mod patterns;
#[cfg(any(test, feature = "worker"))]
#[doc(hidden)]
pub mod sharing;
mod small;
mod truncate;
mod typed;

#[cfg(feature = "app")]
pub(crate) mod giveaway;

pub use digits::{Digits, LONGEST_PATTERN, PatternError, read_pattern};
pub use fast::{MAX_DECIMALS, PiError};
pub use histogram::{Histogram, chance_band, chance_limits};
pub use lineup::{Maker, lineup};
pub use number::{Fraction, Number, fast_digits};
pub use patterns::{DigitRun, Patterns, chance_of_a_run, expected_runs, usual_longest_run};
pub use small::small_digits;
pub use typed::{MAX_TYPED, Typed, TypedFault, read_typed};

/// The earlier name of [`DigitRun`].
#[deprecated = "it is now called `DigitRun`"]
pub type Run = DigitRun;
