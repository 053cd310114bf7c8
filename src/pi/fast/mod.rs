//! π, e and √2 by binary splitting on FFT multiplication. `docs/performance.md` explains the method.

mod lanes;
mod limbs;
mod multiply;
mod real;
mod series;
mod share;
mod transform;

use super::Number;
use super::truncate::{GUARD_DIGITS, certain};
use crate::text::grouped;
use share::Share;
use std::fmt;

/// What the site's workers need to share the work. It is no part of the library's promise.
#[cfg(feature = "worker")]
pub mod sharing {
    pub use super::{real::Real, series::Run, share::Share};
}

/// The most digits after the point that [`fast_digits`] gives.
pub const MAX_DECIMALS: usize = 10_000_000;

/// The share of the time that the series takes.
const SERIES_SHARE: f64 = 0.82;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Constant {
    Pi,
    E,
    RootTwo,
}

/// Why no digits were given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PiError {
    /// More than [`MAX_DECIMALS`] decimals were asked for.
    TooMany,
    /// A product came out too far from whole numbers to be trusted.
    Rounding,
}

impl fmt::Display for PiError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooMany => write!(f, "The limit is {} decimals.", grouped(MAX_DECIMALS)),
            Self::Rounding => f.write_str("The check on rounding error failed, so the digits were thrown away."),
        }
    }
}

impl std::error::Error for PiError {}

/// The first `count` digits of π, in ASCII. `progress` hears the share of the work done, from 0 to 1.
pub fn fast_digits(count: usize, progress: &mut dyn FnMut(f64)) -> Result<Vec<u8>, PiError> {
    Number::Pi.digits(count, progress)
}

pub(super) fn constant_digits(
    constant: Constant,
    count: usize,
    progress: &mut dyn FnMut(f64),
) -> Result<Vec<u8>, PiError> {
    certain(count, GUARD_DIGITS, |length| approximate(constant, length, progress))
}

/// Does every part of the work, one after another.
fn approximate(constant: Constant, length: usize, progress: &mut dyn FnMut(f64)) -> Result<Vec<u8>, PiError> {
    let mut share = Share::new(constant, length);
    share.sum(0, 1, &mut |done| progress(done * SERIES_SHARE))?;
    let mut finished = |done: f64| progress(SERIES_SHARE + done * (1.0 - SERIES_SHARE));
    share.divide()?;
    finished(0.5);
    let root = share.root()?;
    finished(0.8);
    let digits = share.approximation(&root)?;
    finished(1.0);
    Ok(digits)
}
