//! Exact decimals of any length. Fixed-width ones round without a word once a sum outgrows them.

use super::MAX_DIGITS;
use num_bigint::{BigInt, Sign};
use std::{cmp::Ordering, fmt, iter::successors, sync::LazyLock};

/// A mean gets this many more decimal places than its items have.
const MEAN_PLACES: u32 = 6;

/// `units` divided by ten to the power of `places`.
#[derive(Clone, Debug, Default)]
pub struct Decimal {
    units: BigInt,
    places: u32,
}

impl Decimal {
    /// `digits`, which are values from 0 to 9, times ten to the power of `exponent`.
    pub fn new(negative: bool, digits: &[u8], exponent: i32) -> Option<Decimal> {
        let units = BigInt::from_radix_be(if negative { Sign::Minus } else { Sign::Plus }, digits, 10)?;
        Some(Decimal { units: shifted(units, exponent.max(0) as u32), places: exponent.min(0).unsigned_abs() })
    }

    fn units_at(&self, places: u32) -> BigInt {
        shifted(self.units.clone(), places - self.places)
    }

    pub fn plus(self, other: Decimal) -> Decimal {
        let places = self.places.max(other.places);
        Decimal {
            units: shifted(self.units, places - self.places) + shifted(other.units, places - other.places),
            places,
        }
    }

    /// Rounded half away from zero.
    pub fn shared_among(&self, count: usize) -> Decimal {
        let places = self.places + MEAN_PLACES;
        let magnitude = (self.units_at(places).magnitude() + count / 2) / count;
        Decimal { units: BigInt::from_biguint(self.units.sign(), magnitude), places }
    }
}

impl Ord for Decimal {
    fn cmp(&self, other: &Decimal) -> Ordering {
        let places = self.places.max(other.places);
        self.units_at(places).cmp(&other.units_at(places))
    }
}

impl PartialOrd for Decimal {
    fn partial_cmp(&self, other: &Decimal) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Decimal {
    fn eq(&self, other: &Decimal) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Decimal {}

fn shifted(units: BigInt, zeros: u32) -> BigInt {
    // Two numbers' exponents differ by up to three times the limit, and each row would work its power out again.
    static POWERS: LazyLock<Vec<BigInt>> =
        LazyLock::new(|| successors(Some(1.into()), |power| Some(power * 10)).take(3 * MAX_DIGITS).collect());
    match zeros {
        0 => units,
        _ => POWERS.get(zeros as usize).map_or_else(|| &units * BigInt::from(10).pow(zeros), |power| &units * power),
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (digits, places) = (self.units.magnitude().to_string(), self.places as usize);
        let padded = "0".repeat((places + 1).saturating_sub(digits.len())) + &digits;
        let (whole, fraction) = padded.split_at(padded.len() - places);
        let fraction = fraction.trim_end_matches('0');
        let sign = if self.units.sign() == Sign::Minus { "-" } else { "" };
        write!(f, "{sign}{whole}{}{fraction}", if fraction.is_empty() { "" } else { "." })
    }
}
