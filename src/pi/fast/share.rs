//! One worker's part in a number's digits. This serves the site, and is no part of the library's promise.
//!
//! Each of several shares [sums](Share::sum) a stretch of the series. Neighbours then [give](Share::give) and
//! [absorb](Share::absorb) their sums until the first has them all. It [divides](Share::divide) while another takes the
//! [root](Share::root), and then [finishes](Share::finish).
#![allow(missing_docs)]

use super::limbs::LIMB_DIGITS;
use super::multiply::Multiplier;
use super::real::Real;
use super::series::{Run, Series};
use super::{Constant, PiError};
use crate::pi::chudnovsky::{FACTOR, RADICAND};

pub struct Share {
    constant: Constant,
    /// How many digits are wanted, the last to within one unit.
    length: usize,
    series: Series,
    multiplier: Multiplier,
    run: Run,
    quotient: Real,
}

impl Share {
    pub(super) fn new(constant: Constant, length: usize) -> Share {
        let precision = length / LIMB_DIGITS + 3;
        let (series, multiplier) = (Series::new(constant, precision), Multiplier::new());
        Share { constant, length, series, multiplier, run: Run::default(), quotient: Real::whole(vec![1]) }
    }

    /// Sums stretch `index` of so many `shares`. `progress` hears how much of that is done.
    pub fn sum(&mut self, index: usize, shares: usize, progress: &mut dyn FnMut(f64)) -> Result<(), PiError> {
        self.run = self.series.sum(index, shares, &mut self.multiplier, progress)?;
        Ok(())
    }

    pub fn give(&mut self) -> Run {
        std::mem::take(&mut self.run)
    }

    pub fn divide(&mut self) -> Result<(), PiError> {
        let Run { q, t, .. } = self.give();
        let (top, bottom) = match self.constant {
            Constant::Pi => (q, t),
            Constant::E => (t, q),
            Constant::RootTwo => return Ok(()),
        };
        self.quotient = Real::whole(top).over(&Real::whole(bottom), self.series.precision, &mut self.multiplier)?;
        Ok(())
    }

    /// What the quotient is to be multiplied by.
    pub fn root(&mut self) -> Result<Real, PiError> {
        let (factor, radicand) = match self.constant {
            Constant::Pi => (FACTOR, RADICAND),
            Constant::E => return Ok(Real::whole(vec![1])),
            Constant::RootTwo => (1, 2),
        };
        Ok(Real::inverse_root(radicand, self.series.precision, &mut self.multiplier)?.scaled(factor * radicand))
    }

    pub(super) fn approximation(&mut self, root: &Real) -> Result<Vec<u8>, PiError> {
        Ok(self.quotient.times(root, self.series.precision, &mut self.multiplier)?.leading_digits(self.length))
    }
}

#[cfg(any(test, feature = "worker"))]
impl Share {
    /// A share in the first `count` digits. There is none in a number that needs no series or root.
    pub fn of(number: crate::pi::Number, count: usize) -> Option<Share> {
        Some(Share::new(number.constant()?, count + super::GUARD_DIGITS))
    }

    /// Takes in the sum of the stretch that follows its own.
    pub fn absorb(&mut self, next: Run) -> Result<(), PiError> {
        let own = self.give();
        self.run = self.series.joined(own, next, &mut self.multiplier)?;
        Ok(())
    }

    /// If the guard digits leave the last digit in doubt, this starts again alone with more of them.
    pub fn finish(&mut self, root: &Real) -> Result<Vec<u8>, PiError> {
        let (constant, mut first) = (self.constant, Some(self.approximation(root)));
        super::certain(self.length - super::GUARD_DIGITS, super::GUARD_DIGITS, |length| {
            first.take().unwrap_or_else(|| super::approximate(constant, length, &mut |_| {}))
        })
    }
}

#[test]
fn any_number_of_shares_give_the_digits_of_plain_arithmetic() {
    use crate::pi::Number;
    fn gathered(number: Number, count: usize, indexes: std::ops::Range<usize>, shares: usize) -> Share {
        if indexes.len() == 1 {
            let mut share = Share::of(number, count).unwrap();
            share.sum(indexes.start, shares, &mut |_| {}).unwrap();
            return share;
        }
        let middle = indexes.start.midpoint(indexes.end);
        let mut first = gathered(number, count, indexes.start..middle, shares);
        first.absorb(gathered(number, count, middle..indexes.end, shares).give()).unwrap();
        first
    }
    for number in [Number::Pi, Number::E, Number::RootTwo] {
        let exact = number.small_digits(50_001);
        for (shares, count) in (1..=8).flat_map(|shares| [1, 40, 762, 767, 9000, 50_001].map(|count| (shares, count))) {
            let (mut first, root) =
                (gathered(number, count, 0..shares, shares), Share::of(number, count).unwrap().root());
            first.divide().unwrap();
            assert!(first.finish(&root.unwrap()).unwrap() == exact[..count], "{number:?} {shares} {count}");
        }
    }
}
