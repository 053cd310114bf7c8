//! Whole numbers as limbs in base 10⁵, lowest first, and their passage into and out of floats.
//!
//! A decimal base needs no conversion at the end. Limbs are balanced, from −50,000 to 50,000, so that
//! their products mostly cancel and the FFT's rounding error stays small.

use super::PiError;
use super::lanes::{Complex, Lanes};
use super::transform::quarters;
use std::f64::consts::FRAC_1_SQRT_2;

pub const LIMB_DIGITS: usize = 5;
pub const BASE: i64 = 100_000;

pub type Limbs = Vec<i32>;

/// Adding this leaves a float's nearest whole number in its low bits.
const ROUNDER: f64 = (3u64 << 51) as f64;
/// A wrong coefficient would need an error of 7/8 or more while every error looked smaller than this.
const WORST_ERROR: f64 = 0.125;
/// Below this, a float has enough bits after the point for its error to show.
const LARGEST: f64 = (1u64 << 47) as f64;

/// A value's lowest limb, balanced, and what it carries.
pub fn divide(value: i64) -> (i32, i64) {
    let carry = (value + BASE / 2).div_euclid(BASE);
    ((value - carry * BASE) as i32, carry)
}

/// Adds `carry` at the limb `at`.
pub fn add_at(limbs: &mut Limbs, mut at: usize, mut carry: i64) {
    while carry != 0 {
        if at == limbs.len() {
            limbs.push(0);
        }
        (limbs[at], carry) = divide(carry + i64::from(limbs[at]));
        at += 1;
    }
}

/// Adds `sign × other` from the limb `at` up.
pub fn add(limbs: &mut Limbs, at: usize, sign: i32, other: &[i32]) {
    limbs.resize(limbs.len().max(at + other.len()), 0);
    let mut carry = 0;
    for (limb, more) in limbs[at..].iter_mut().zip(other) {
        (*limb, carry) = divide(i64::from(*limb + sign * more) + carry);
    }
    add_at(limbs, at + other.len(), carry);
    trim(limbs);
}

pub fn trim(limbs: &mut Limbs) {
    limbs.truncate(limbs.iter().rposition(|&limb| limb != 0).map_or(0, |top| top + 1));
}

/// Packs four limbs into each point. The upper half of the limbs become imaginary parts, which is
/// working modulo xⁿ − i, and the two halves of that modulus go to the two lanes.
#[cfg_attr(all(target_arch = "wasm32", feature = "worker"), target_feature(enable = "simd128"))]
pub fn pack(limbs: &[i32], points: &mut [Complex]) {
    let (count, root) = (points.len(), Lanes::new(FRAC_1_SQRT_2, -FRAC_1_SQRT_2));
    let quarter = |at: usize| limbs.get(at * count..).unwrap_or_default();
    // Most operands fill only the lower half, and get quicker loops.
    let (full, rest) = points.split_at_mut(quarter(2).len().min(count));
    let (halves, rest) = rest.split_at_mut(quarter(1).len().min(count) - full.len());
    let (singles, empty) = rest.split_at_mut(limbs.len().min(count) - full.len() - halves.len());
    for (at, point) in full.iter_mut().enumerate() {
        let (second, fourth) = (limbs[at + count], limbs.get(at + 3 * count).copied().unwrap_or(0));
        point.re = Lanes::both_whole(limbs[at]) + Lanes::both_whole(second - fourth) * root;
        point.im = Lanes::both_whole(limbs[at + 2 * count]) + Lanes::both_whole(second + fourth) * root;
    }
    for ((point, &first), &second) in halves.iter_mut().zip(&limbs[full.len()..]).zip(&quarter(1)[full.len()..]) {
        let turned = Lanes::both_whole(second) * root;
        *point = Complex { re: Lanes::both_whole(first) + turned, im: turned };
    }
    for (point, &first) in singles.iter_mut().zip(&limbs[full.len() + halves.len()..]) {
        *point = Complex { re: Lanes::both_whole(first), im: Lanes::both(0.0) };
    }
    empty.fill(Complex::zero());
}

/// Undoes [`pack`] for points that are `excess` times too large, then rounds, checks and carries. `limbs` must
/// have four places for each point.
#[cfg_attr(all(target_arch = "wasm32", feature = "worker"), target_feature(enable = "simd128"))]
pub fn unpack(points: &[Complex], excess: usize, limbs: &mut Limbs) -> Result<(), PiError> {
    let count = points.len();
    let [first, second, third, fourth] = quarters(limbs);
    let scale = Lanes::both(0.5 / excess as f64);
    let odd_scale = scale * Lanes::both(FRAC_1_SQRT_2);
    let mut carrier = Carrier::new();
    // The four quarters are carried at once, two in each of these.
    let (mut even, mut odd) = (Lanes::both(0.0), Lanes::both(0.0));
    for (((point, first), second), (third, fourth)) in
        points.iter().zip(first).zip(second).zip(third.iter_mut().zip(fourth))
    {
        let (sum, difference) = (point.re + point.im, point.im - point.re);
        let lows = |a: Lanes, b: Lanes| Lanes::new(a.low(), b.low());
        let highs = |a: Lanes, b: Lanes| Lanes::new(a.high(), b.high());
        (*first, *third) = carrier.next((lows(point.re, point.im) + highs(point.re, point.im)) * scale, &mut even);
        (*second, *fourth) = carrier.next((lows(sum, difference) - highs(sum, difference)) * odd_scale, &mut odd);
    }
    if !carrier.is_trusted() {
        return Err(PiError::Rounding);
    }
    for (carry, quarter) in [even.low(), odd.low(), even.high(), odd.high()].into_iter().zip(1..) {
        add_at(limbs, quarter * count, carry as i64);
    }
    trim(limbs);
    Ok(())
}

/// Turns coefficients into limbs, and watches their rounding.
struct Carrier {
    base: Lanes,
    reciprocal: Lanes,
    rounder: Lanes,
    worst_error_squared: Lanes,
    largest_squared: Lanes,
}

impl Carrier {
    #[inline(always)]
    fn new() -> Carrier {
        // V8 rebuilds a visible vector constant at every use.
        let [base, reciprocal, rounder, zero] = std::hint::black_box([BASE as f64, 1.0 / BASE as f64, ROUNDER, 0.0]);
        let (base, reciprocal, rounder, zero) =
            (Lanes::both(base), Lanes::both(reciprocal), Lanes::both(rounder), Lanes::both(zero));
        Carrier { base, reciprocal, rounder, worst_error_squared: zero, largest_squared: zero }
    }

    #[inline(always)]
    fn next(&mut self, coefficient: Lanes, carry: &mut Lanes) -> (i32, i32) {
        let whole = coefficient.rounded();
        let error = coefficient - whole;
        self.worst_error_squared = self.worst_error_squared.max(error * error);
        self.largest_squared = self.largest_squared.max(whole * whole);
        let total = whole + *carry;
        *carry = (total * self.reciprocal).rounded();
        (total - *carry * self.base + self.rounder).last_bits()
    }

    #[inline(always)]
    fn is_trusted(&self) -> bool {
        let within = |squares: Lanes, limit: f64| squares.low() < limit * limit && squares.high() < limit * limit;
        within(self.worst_error_squared, WORST_ERROR) && within(self.largest_squared, LARGEST)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_coefficient_that_is_not_whole_is_refused() {
        let mut points = [Complex::zero(); 4];
        pack(&[7, -3, 0, 0, 9], &mut points);
        let mut limbs = vec![0; 16];
        assert_eq!((unpack(&points, 1, &mut limbs), limbs), (Ok(()), vec![7, -3, 0, 0, 9]));
        points[2].im = points[2].im + Lanes::both(0.2);
        assert_eq!(unpack(&points, 1, &mut vec![0; 16]), Err(PiError::Rounding));
    }
}
