//! Sums Chudnovsky's series for π, or the reciprocals of the factorials for e, by binary splitting.

use super::PiError;
use super::limbs::{BASE, LIMB_DIGITS, Limbs, trim};
use super::multiply::Multiplier;
use crate::pi::chudnovsky::{A, B, DIGITS_A_TERM, Q_FACTORS, p_factors, terms_for};
use crate::pi::constant::{Constant, terms_of_e};
use std::ops::Range;

/// Up to this many terms are summed without the FFT. Every run starts on an even, positive term.
const LEAF_TERMS: u64 = 8;
/// Limbs kept beyond what a run needs, so that errors stay far below the precision as they add up.
const SPARE_LIMBS: usize = 4;
/// Shorter runs are over too soon to be worth a report.
const REPORTED_TERMS: u64 = 512;

/// A run of terms: T/Q is its sum, and P/Q scales whatever follows it.
#[derive(Clone, Default)]
#[allow(missing_docs)]
pub struct PartialSum {
    pub terms: Range<u64>,
    pub p: Limbs,
    pub q: Limbs,
    pub t: Limbs,
}

pub struct Series {
    constant: Constant,
    terms: u64,
    /// In limbs, of the whole sum.
    pub precision: usize,
}

/// The work of summing a stretch, and how far it has come.
struct Summing<'a> {
    series: &'a Series,
    multiplier: &'a mut Multiplier,
    progress: &'a mut dyn FnMut(f64),
    done: f64,
    whole: f64,
}

/// Roughly what a run costs, everything below it included.
fn work(terms: u64) -> f64 {
    let levels = (terms as f64).log2();
    terms as f64 * levels * (levels + 20.0)
}

impl Summing<'_> {
    fn run(&mut self, from: u64, to: u64) -> Result<PartialSum, PiError> {
        if to - from <= LEAF_TERMS {
            return Ok(if self.series.constant == Constant::Pi { leaf(from, to) } else { leaf_of_e(from, to) });
        }
        let before = self.done;
        let middle = from + (to - from).div_ceil(4) * 2;
        let (left, right) = (self.run(from, middle)?, self.run(middle, to)?);
        let run = self.series.joined(left, right, self.multiplier)?;
        if to - from >= REPORTED_TERMS {
            self.done = before + work(to - from);
            (self.progress)(self.done / self.whole);
        }
        Ok(run)
    }
}

impl Series {
    /// Enough of it for `length` digits, the last to within one unit.
    pub fn new(constant: Constant, length: usize) -> Series {
        let precision = length / LIMB_DIGITS + 3;
        let terms = match constant {
            Constant::Pi => terms_for(precision * LIMB_DIGITS),
            Constant::E => terms_of_e(precision * LIMB_DIGITS),
            Constant::RootTwo => 0,
        };
        Series { constant, terms, precision }
    }

    /// The sum of stretch `index` of so many equal `shares`.
    pub fn sum(
        &self,
        index: usize,
        shares: usize,
        multiplier: &mut Multiplier,
        progress: &mut dyn FnMut(f64),
    ) -> Result<PartialSum, PiError> {
        let [from, to] = [index, index + 1]
            .map(|index| (self.terms * index as u64 / shares as u64).next_multiple_of(2).min(self.terms));
        Summing { series: self, multiplier, progress, done: 0.0, whole: work(to - from) }.run(from, to)
    }

    /// The run of two that are neighbours.
    pub fn joined(
        &self,
        left: PartialSum,
        right: PartialSum,
        multiplier: &mut Multiplier,
    ) -> Result<PartialSum, PiError> {
        let terms = left.terms.start..right.terms.end;
        let [q, t] = multiplier.merge([&left.q, &left.t, &right.q, &left.p, &right.t])?;
        let p = if terms.end < self.terms { multiplier.product(&left.p, &right.p)? } else { Limbs::new() };
        let run = PartialSum { terms, p, q, t };
        // The Q of e is never longer than is needed.
        Ok(if self.constant == Constant::Pi { self.shortened(run) } else { run })
    }

    /// Only the ratios matter, and the later a run starts the fewer of their limbs reach the answer.
    fn shortened(&self, mut run: PartialSum) -> PartialSum {
        let settled = (run.terms.start.saturating_sub(1) as f64 * DIGITS_A_TERM) as usize / LIMB_DIGITS;
        let needed = self.precision.saturating_sub(settled) + SPARE_LIMBS;
        if let Some(excess) = run.q.len().checked_sub(needed) {
            for limbs in [&mut run.p, &mut run.q, &mut run.t] {
                limbs.drain(..excess.min(limbs.len()));
            }
        }
        run
    }
}

/// Horner's rule, from the last term back. These limbs are never negative; the first merge balances them.
fn leaf(from: u64, to: u64) -> PartialSum {
    let start = |value: i32| {
        let mut limbs = Limbs::with_capacity(8 * LEAF_TERMS as usize);
        limbs.push(value);
        limbs
    };
    let (mut p, mut q, mut t) = (start(1), start(1), start(0));
    for k in (from..to).rev() {
        // T becomes (A + Bk)Q − T. That factor could overflow, so its two parts go in one at a time.
        t.resize(t.len().max(q.len() + 5), 0);
        let (mut carry, mut q_carry) = (0, 0);
        for (at, limb) in t.iter_mut().enumerate() {
            let q_limb = q.get(at).map_or(0, |&limb| limb as u64);
            let kq = q_limb * k + q_carry;
            q_carry = kq / BASE as u64;
            let total = (A * q_limb + B * (kq % BASE as u64)) as i64 - i64::from(*limb) + carry;
            (*limb, carry) = (total.rem_euclid(BASE) as i32, total.div_euclid(BASE));
        }
        trim(&mut t);
        if k > 0 {
            scale(&mut t, p_factors(k));
            scale(&mut p, p_factors(k));
            scale(&mut q, [k, k * Q_FACTORS[0], k * Q_FACTORS[1]]);
        }
    }
    PartialSum { terms: from..to, p, q, t }
}

/// The same for e, whose kth term is the one before it over k.
fn leaf_of_e(from: u64, to: u64) -> PartialSum {
    let (mut q, mut t) = (vec![1], Limbs::new());
    for k in (from..to).rev() {
        t.resize(t.len().max(q.len()), 0);
        t.iter_mut().zip(&q).for_each(|(limb, more)| *limb += more);
        scale(&mut t, [1]);
        scale(&mut q, [k.max(1)]);
    }
    PartialSum { terms: from..to, p: vec![1], q, t }
}

/// Multiplies by several factors in one pass, so that their carries overlap in the processor.
fn scale<const N: usize>(limbs: &mut Limbs, factors: [u64; N]) {
    let step = |mut limb: u64, carries: &mut [u64; N]| {
        for (factor, carry) in factors.iter().zip(carries) {
            let total = limb * factor + *carry;
            (limb, *carry) = (total % BASE as u64, total / BASE as u64);
        }
        limb as i32
    };
    let mut carries = [0; N];
    limbs.iter_mut().for_each(|limb| *limb = step(*limb as u64, &mut carries));
    while carries.iter().any(|&carry| carry > 0) {
        limbs.push(step(0, &mut carries));
    }
}
