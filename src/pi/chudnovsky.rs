//! The constants of Chudnovsky's series, which both engines sum.
//!
//! π = FACTOR √RADICAND / Σ (−1)ᵏ (A + Bk) Π p(j)/q(j), over j from 1 to k,
//! where p(j) = (6j − 5)(6j − 1)(2j − 1) and q(j) = j³ · 640320³ / 24.

pub const A: u64 = 13_591_409;
pub const B: u64 = 545_140_134;
pub const FACTOR: u64 = 426_880;
pub const RADICAND: u64 = 10_005;
/// 640320³ / 24 as two factors, each small enough to multiply a limb by.
pub const Q_FACTORS: [u64; 2] = [92_092_023, 118_784_000];
/// Each term gives a little more than this.
pub const DIGITS_A_TERM: f64 = 14.181;

/// p(k) as two factors.
pub fn p_factors(k: u64) -> [u64; 2] {
    [(6 * k - 5) * (6 * k - 1), 2 * k - 1]
}

pub fn terms_for(digits: usize) -> u64 {
    (digits as f64 / DIGITS_A_TERM) as u64 + 2
}
