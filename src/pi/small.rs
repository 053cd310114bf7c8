//! π on `num-bigint`: short and plainly right, but slow past some tens of thousands of digits.

use super::chudnovsky::{A, B, FACTOR, Q_FACTORS, RADICAND, p_factors, terms_for};
use super::truncate::{GUARD_DIGITS, certain};
use num_bigint::BigUint;
use std::convert::Infallible;

/// The first `count` digits, in ASCII.
pub fn small_digits(count: usize) -> Vec<u8> {
    let Ok(digits) = certain::<Infallible>(count, GUARD_DIGITS, |length| Ok(approximate(length)));
    digits
}

fn approximate(length: usize) -> Vec<u8> {
    let precision = length + 10;
    let [_, q, t] = split(0, terms_for(precision));
    let unit = BigUint::from(10u8).pow(precision as u32);
    let spare = q.bits().saturating_sub(unit.bits());
    let mut digits = (root(&unit) * FACTOR * (q >> spare) / (t >> spare)).to_string().into_bytes();
    digits.truncate(length);
    digits
}

/// √RADICAND times `unit`. A Pell equation's solutions give it with no long square root.
fn root(unit: &BigUint) -> BigUint {
    let (mut x, mut y) = (BigUint::from(4001u32), BigUint::from(40u32));
    while 2 * y.bits() < unit.bits() + 2 {
        (x, y) = (&x * &x + &y * &y * RADICAND, x * y * 2u32);
    }
    unit * x / y
}

/// P, Q and T for the terms `from..to`. T is taken with the first term positive.
fn split(from: u64, to: u64) -> [BigUint; 3] {
    if to - from == 1 {
        let product = |factors: &[u64]| factors.iter().fold(BigUint::from(1u8), |product, &factor| product * factor);
        let (p, q) = match from {
            0 => (product(&[]), product(&[])),
            k => (product(&p_factors(k)), product(&[k, k * Q_FACTORS[0], k * Q_FACTORS[1]])),
        };
        let t = &p * (A + B * from);
        return [p, q, t];
    }
    let middle = from.midpoint(to);
    let ([p1, q1, t1], [p2, q2, t2]) = (split(from, middle), split(middle, to));
    let (head, tail) = (t1 * &q2, &p1 * t2);
    [p1 * p2, q1 * q2, if (middle - from).is_multiple_of(2) { head + tail } else { head - tail }]
}
