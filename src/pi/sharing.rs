//! One worker's part in the digits of π or e. This serves the site, and is no part of the library's promise.
//!
//! Each of several shares [sums](Share::sum) a stretch of the series, and neighbours [absorb](Share::absorb) one
//! another's sums until two are left. Those two are never merged. Their shares swap copies, and each works out one side
//! of the fraction: the quicker one the [numerator](Share::numerator), and the other
//! [one over the denominator](Share::reciprocal). That one then [finishes](Share::finish) with their product.
#![allow(missing_docs)]

pub use super::fast::{real::Real, series::PartialSum};

use super::constant::Constant;
use super::fast::{self, PiError, multiply::Multiplier, series::Series};
use super::number::Number;
use super::truncate::{GUARD_DIGITS, certain};
use std::mem::take;

pub struct Share {
    constant: Constant,
    count: usize,
    series: Series,
    multiplier: Multiplier,
    pub sum: PartialSum,
    /// The root in one of the last two shares, and the reciprocal in the other.
    factor: Real,
}

impl Share {
    /// A share in the first `count` digits. There is none in a number that has no series.
    pub fn of(number: Number, count: usize) -> Option<Share> {
        let constant = number.constant().filter(|&constant| constant != Constant::RootTwo)?;
        let (series, multiplier) = (Series::new(constant, count + GUARD_DIGITS), Multiplier::new());
        Some(Share { constant, count, series, multiplier, sum: PartialSum::default(), factor: Real::one() })
    }

    /// Sums stretch `index` of so many `shares`. `progress` hears how much of that is done.
    pub fn sum(&mut self, index: usize, shares: usize, progress: &mut dyn FnMut(f64)) -> Result<(), PiError> {
        self.sum = self.series.sum(index, shares, &mut self.multiplier, progress)?;
        Ok(())
    }

    /// Takes in the sum of the stretch that follows its own.
    pub fn absorb(&mut self, next: PartialSum) -> Result<(), PiError> {
        self.sum = self.series.joined(take(&mut self.sum), next, &mut self.multiplier)?;
        Ok(())
    }

    /// The numerator needs this first. It needs no sum, so it need not wait for the other share.
    pub fn take_root(&mut self) -> Result<(), PiError> {
        self.factor = fast::root(self.constant, self.series.precision, &mut self.multiplier)?;
        Ok(())
    }

    pub fn numerator(&mut self, other: PartialSum) -> Result<Real, PiError> {
        let halves = self.halves(other);
        let top = if self.constant == Constant::Pi { self.q(halves) } else { self.t(halves) }?;
        top.times(&self.factor, self.series.precision, &mut self.multiplier)
    }

    pub fn reciprocal(&mut self, other: PartialSum) -> Result<(), PiError> {
        let halves = self.halves(other);
        let bottom = if self.constant == Constant::Pi { self.t(halves) } else { self.q(halves) }?;
        self.factor = bottom.reciprocal(self.series.precision, &mut self.multiplier)?;
        Ok(())
    }

    /// If the guard digits leave the last digit in doubt, this starts again alone with more of them.
    pub fn finish(&mut self, numerator: &Real) -> Result<Vec<u8>, PiError> {
        let value = numerator.times(&self.factor, self.series.precision, &mut self.multiplier)?;
        let mut first = Some(value);
        certain(self.count, GUARD_DIGITS, |length| match first.take() {
            Some(value) => Ok(value.leading_digits(length)),
            None => fast::approximate(self.constant, length, &mut |_| {}),
        })
    }

    /// Its own sum and the other share's, in the order of the series.
    fn halves(&mut self, other: PartialSum) -> [PartialSum; 2] {
        let mut halves = [take(&mut self.sum), other];
        halves.sort_by_key(|half| (half.terms.start, half.terms.end));
        halves
    }

    /// The whole series' Q.
    fn q(&mut self, [earlier, later]: [PartialSum; 2]) -> Result<Real, PiError> {
        self.product(earlier.q, later.q)
    }

    /// The whole series' T.
    fn t(&mut self, [earlier, later]: [PartialSum; 2]) -> Result<Real, PiError> {
        Ok(self.product(earlier.t, later.q)?.plus(1, &self.product(earlier.p, later.t)?))
    }

    fn product(&mut self, one: Vec<i32>, other: Vec<i32>) -> Result<Real, PiError> {
        Real::whole(one).times(&Real::whole(other), self.series.precision, &mut self.multiplier)
    }
}

#[test]
fn any_number_of_shares_give_the_digits_of_plain_arithmetic() {
    fn gathered(number: Number, count: usize, indexes: std::ops::Range<usize>, shares: usize) -> Share {
        if indexes.len() == 1 {
            let mut share = Share::of(number, count).unwrap();
            share.sum(indexes.start, shares, &mut |_| {}).unwrap();
            return share;
        }
        let middle = indexes.start.midpoint(indexes.end);
        let mut first = gathered(number, count, indexes.start..middle, shares);
        first.absorb(gathered(number, count, middle..indexes.end, shares).sum).unwrap();
        first
    }
    for number in [Number::Pi, Number::E] {
        let exact = number.small_digits(50_001);
        let counts = (1..60).chain([762, 767, 9000, 50_001]);
        for (shares, count) in counts.flat_map(|count| (2..=8).map(move |shares| (shares, count))) {
            let halves = [0..shares / 2, shares / 2..shares];
            for quicker in [0, 1] {
                let [mut quick, mut slow] =
                    [quicker, 1 - quicker].map(|half| gathered(number, count, halves[half].clone(), shares));
                let (quick_sum, slow_sum) = (quick.sum.clone(), slow.sum.clone());
                quick.take_root().unwrap();
                slow.reciprocal(quick_sum).unwrap();
                let digits = slow.finish(&quick.numerator(slow_sum).unwrap()).unwrap();
                assert!(digits == exact[..count], "{number:?} {shares} {count} {quicker}");
            }
        }
    }
}
