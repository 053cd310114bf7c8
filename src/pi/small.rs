//! π, e and √2 on `num-bigint`: short and plainly right, but slow past some tens of thousands of digits.

use super::chudnovsky::{A, B, FACTOR, Q_FACTORS, RADICAND, p_factors, terms_for};
use super::constant::{Constant, terms_of_e};
use super::truncate::{GUARD_DIGITS, certain};
use num_bigint::BigUint;
use std::convert::Infallible;

/// The first `count` digits of π, in ASCII.
pub fn small_digits(count: usize) -> Vec<u8> {
    small_constant_digits(Constant::Pi, count)
}

pub(super) fn small_constant_digits(constant: Constant, count: usize) -> Vec<u8> {
    let Ok(digits) = certain::<Infallible>(count, GUARD_DIGITS, |length| Ok(approximate(constant, length)));
    digits
}

fn approximate(constant: Constant, length: usize) -> Vec<u8> {
    let precision = length + 10;
    let unit = BigUint::from(10u8).pow(precision as u32);
    let scaled = match constant {
        Constant::Pi => {
            let [_, q, t] = split(0, terms_for(precision));
            let spare = q.bits().saturating_sub(unit.bits());
            root(RADICAND, [4001, 40], &unit) * FACTOR * (q >> spare) / (t >> spare)
        }
        Constant::E => {
            let [q, t] = split_e(0, terms_of_e(precision));
            unit * t / q
        }
        Constant::RootTwo => root(2, [3, 2], &unit),
    };
    let mut digits = scaled.to_string().into_bytes();
    digits.truncate(length);
    digits
}

/// √radicand times `unit`. From one solution of x² − radicand·y² = 1, larger ones give it with no long square root.
fn root(radicand: u64, solution: [u32; 2], unit: &BigUint) -> BigUint {
    let [mut x, mut y] = solution.map(BigUint::from);
    while 2 * y.bits() < unit.bits() + 2 {
        (x, y) = (&x * &x + &y * &y * radicand, x * y * 2u32);
    }
    unit * x / y
}

/// Q and T for the terms `from..to` of e.
fn split_e(from: u64, to: u64) -> [BigUint; 2] {
    if to - from == 1 {
        return [from.max(1).into(), 1u8.into()];
    }
    let middle = from.midpoint(to);
    let ([q1, t1], [q2, t2]) = (split_e(from, middle), split_e(middle, to));
    [q1 * &q2, t1 * q2 + t2]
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
