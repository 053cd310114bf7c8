//! π by binary splitting on FFT multiplication. `docs/performance.md` explains the method.

mod lanes;
mod limbs;
mod multiply;
mod real;
mod series;
mod transform;

use super::chudnovsky::{FACTOR, RADICAND};
use super::truncate::{GUARD_DIGITS, certain};
use crate::text::grouped;
use limbs::LIMB_DIGITS;
use multiply::Multiplier;
use real::Real;
use std::fmt;

/// The most digits after the 3 that [`fast_digits`] gives.
pub const MAX_DECIMALS: usize = 10_000_000;

/// The share of the time that the series takes.
const SERIES_SHARE: f64 = 0.82;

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

/// The first `count` digits, in ASCII. `progress` hears the share of the work done, from 0 to 1.
pub fn fast_digits(count: usize, progress: &mut dyn FnMut(f64)) -> Result<Vec<u8>, PiError> {
    if count > MAX_DECIMALS + 1 {
        return Err(PiError::TooMany);
    }
    certain(count, GUARD_DIGITS, |length| approximate(length, progress))
}

fn approximate(length: usize, progress: &mut dyn FnMut(f64)) -> Result<Vec<u8>, PiError> {
    let precision = length / LIMB_DIGITS + 3;
    let multiplier = &mut Multiplier::with_room(precision);
    let (q, t) = series::sum(precision, multiplier, &mut |share| progress(share * SERIES_SHARE))?;
    let mut finished = |share: f64| progress(SERIES_SHARE + share * (1.0 - SERIES_SHARE));
    let ratio = Real::whole(q).over(&Real::whole(t), precision, multiplier)?;
    finished(0.5);
    let inverse_root = Real::inverse_root(RADICAND, precision, multiplier)?;
    finished(0.8);
    let pi = ratio.times(&inverse_root, precision, multiplier)?.scaled(FACTOR * RADICAND);
    finished(1.0);
    Ok(pi.leading_digits(length))
}
