//! Long floating-point numbers, with division and square root by Newton's method.
//!
//! A `precision` of p asks for a relative error of about 10⁻⁵ᵖ.

use super::PiError;
use super::limbs::{BASE, LIMB_DIGITS, Limbs, add, add_at, divide};
use super::multiply::Multiplier;

/// The top limb may be as small as 1, so it cannot be counted on.
const SPARE_LIMBS: usize = 2;
/// What an `f64` can be trusted for.
const FLOAT_PRECISION: usize = 2;

/// The limbs times 10⁵ to the power of `exponent`.
pub struct Real {
    /// Lowest first.
    pub limbs: Limbs,
    /// Of the lowest.
    pub exponent: isize,
}

impl Real {
    pub(crate) fn whole(limbs: Limbs) -> Real {
        Real { limbs, exponent: 0 }
    }

    /// `value`, which must be within 10⁻⁶ to 10, times 10⁵ to the power of `exponent`.
    fn from_float(mut value: f64, mut exponent: isize) -> Real {
        while value.abs() < 1e13 {
            (value, exponent) = (value * BASE as f64, exponent - 1);
        }
        let mut limbs = Limbs::new();
        add_at(&mut limbs, 0, value as i64);
        Real { limbs, exponent }
    }

    /// The limbs that matter at `precision`, and their exponent.
    fn top(&self, precision: usize) -> (&[i32], isize) {
        let dropped = self.limbs.len().saturating_sub(precision + SPARE_LIMBS);
        (&self.limbs[dropped..], self.exponent + dropped as isize)
    }

    fn rounded(self, precision: usize) -> Real {
        let (limbs, exponent) = self.top(precision);
        Real { limbs: limbs.to_vec(), exponent }
    }

    pub(crate) fn times(&self, other: &Real, precision: usize, multiplier: &mut Multiplier) -> Result<Real, PiError> {
        let ((a, a_exponent), (b, b_exponent)) = (self.top(precision), other.top(precision));
        let limbs = match (a, b) {
            ([1], other) | (other, [1]) => other.to_vec(),
            _ => multiplier.product(a, b)?,
        };
        Ok(Real { limbs, exponent: a_exponent + b_exponent }.rounded(precision))
    }

    pub(crate) fn scaled(mut self, factor: u64) -> Real {
        let mut carry = 0;
        for limb in &mut self.limbs {
            (*limb, carry) = divide(i64::from(*limb) * factor as i64 + carry);
        }
        let top = self.limbs.len();
        add_at(&mut self.limbs, top, carry);
        self
    }

    /// `self + sign × other`, exactly.
    pub(crate) fn plus(&self, sign: i32, other: &Real) -> Real {
        let exponent = self.exponent.min(other.exponent);
        let start = |real: &Real| (real.exponent - exponent) as usize;
        let mut limbs = vec![0; (start(self) + self.limbs.len()).max(start(other) + other.limbs.len()) + 1];
        limbs[start(self)..][..self.limbs.len()].copy_from_slice(&self.limbs);
        add(&mut limbs, start(other), sign, &other.limbs);
        Real { limbs, exponent }
    }

    pub(crate) fn one() -> Real {
        Real::whole(vec![1])
    }

    pub(crate) fn reciprocal(&self, precision: usize, multiplier: &mut Multiplier) -> Result<Real, PiError> {
        if precision <= FLOAT_PRECISION {
            let (limbs, exponent) = self.top(precision);
            let leading = limbs.iter().fold(0.0, |lower, &limb| lower / BASE as f64 + f64::from(limb));
            return Ok(Real::from_float(1.0 / leading, 1 - exponent - limbs.len() as isize));
        }
        let half = precision / 2 + 1;
        let guess = self.reciprocal(half, multiplier)?;
        let error = Real::one().plus(-1, &self.times(&guess, precision, multiplier)?);
        Ok(guess.plus(1, &guess.times(&error, half, multiplier)?).rounded(precision))
    }

    /// Karp and Markstein's division, which needs the reciprocal to only half the precision.
    pub(crate) fn over(&self, divisor: &Real, precision: usize, multiplier: &mut Multiplier) -> Result<Real, PiError> {
        let half = precision / 2 + 1;
        let reciprocal = divisor.reciprocal(half, multiplier)?;
        let guess = self.times(&reciprocal, half, multiplier)?;
        let remainder = self.plus(-1, &divisor.times(&guess, precision, multiplier)?);
        Ok(guess.plus(1, &remainder.times(&reciprocal, half, multiplier)?))
    }

    pub(crate) fn inverse_root(radicand: u64, precision: usize, multiplier: &mut Multiplier) -> Result<Real, PiError> {
        if precision <= FLOAT_PRECISION {
            return Ok(Real::from_float(1.0 / (radicand as f64).sqrt(), 0));
        }
        let half = precision / 2 + 1;
        let guess = Real::inverse_root(radicand, half, multiplier)?;
        let error = Real::one().plus(-1, &guess.times(&guess, precision, multiplier)?.scaled(radicand));
        let mut half_error = error.rounded(half).scaled(BASE as u64 / 2);
        half_error.exponent -= 1;
        Ok(guess.plus(1, &guess.times(&half_error, half, multiplier)?).rounded(precision))
    }

    /// The first `count` significant digits of a positive number, in ASCII.
    pub(crate) fn leading_digits(&self, count: usize) -> Vec<u8> {
        let mut digits = vec![b'0'; self.limbs.len() * LIMB_DIGITS];
        let mut borrow = 0;
        for (&limb, place) in self.limbs.iter().zip(digits.rchunks_exact_mut(LIMB_DIGITS)) {
            let owed = limb - borrow;
            borrow = i32::from(owed < 0);
            let mut value = (owed + borrow * BASE as i32) as u32;
            for digit in place.iter_mut().rev() {
                (*digit, value) = (b'0' + (value % 10) as u8, value / 10);
            }
        }
        digits.drain(..digits.iter().take_while(|&&digit| digit == b'0').count());
        digits.truncate(count);
        digits
    }
}
