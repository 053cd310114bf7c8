//! π, e and √2 by binary splitting on FFT multiplication. `docs/performance.md` explains the method.

mod lanes;
mod limbs;
pub(super) mod multiply;
pub(super) mod real;
pub(super) mod series;
mod transform;

use super::chudnovsky::{FACTOR, RADICAND};
use super::constant::Constant;
use super::truncate::{GUARD_DIGITS, certain};
use crate::text::grouped;
use multiply::Multiplier;
use real::Real;
use series::{PartialSum, Series};
use std::fmt;

/// The most digits after the point that [`fast_digits`](super::fast_digits) gives.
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

pub(super) fn constant_digits(
    constant: Constant,
    count: usize,
    progress: &mut dyn FnMut(f64),
) -> Result<Vec<u8>, PiError> {
    certain(count, GUARD_DIGITS, |length| approximate(constant, length, progress))
}

/// So many digits, the last to within one unit.
pub(super) fn approximate(
    constant: Constant,
    length: usize,
    progress: &mut dyn FnMut(f64),
) -> Result<Vec<u8>, PiError> {
    let (series, multiplier) = (Series::new(constant, length), &mut Multiplier::new());
    let PartialSum { q, t, .. } = series.sum(0, 1, multiplier, &mut |done| progress(done * SERIES_SHARE))?;
    let mut finished = |done: f64| progress(SERIES_SHARE + done * (1.0 - SERIES_SHARE));
    let quotient = match constant {
        Constant::Pi => Real::whole(q).over(&Real::whole(t), series.precision, multiplier)?,
        Constant::E => Real::whole(t).over(&Real::whole(q), series.precision, multiplier)?,
        Constant::RootTwo => Real::one(),
    };
    finished(0.5);
    let root = root(constant, series.precision, multiplier)?;
    finished(0.8);
    let digits = quotient.times(&root, series.precision, multiplier)?.leading_digits(length);
    finished(1.0);
    Ok(digits)
}

/// What the series' quotient is to be multiplied by.
pub(super) fn root(constant: Constant, precision: usize, multiplier: &mut Multiplier) -> Result<Real, PiError> {
    let (factor, radicand) = match constant {
        Constant::Pi => (FACTOR, RADICAND),
        Constant::E => return Ok(Real::one()),
        Constant::RootTwo => (1, 2),
    };
    Ok(Real::inverse_root(radicand, precision, multiplier)?.scaled(factor * radicand))
}
