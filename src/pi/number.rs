//! The numbers whose digits can be counted.

use super::constant::Constant;
use super::fast::{MAX_DECIMALS, PiError, constant_digits};
use super::small::small_constant_digits;
use crate::Random;
use std::{fmt, iter};

/// Something with endless digits. They are given in ASCII, from the whole part on, truncated and never rounded.
///
/// ```
/// use parlour::pi::{Fraction, Number};
///
/// assert_eq!(Number::E.small_digits(5), b"27182");
/// let seventh = Number::Fraction(Fraction::new(100, 7).expect("it does not divide by zero"));
/// assert_eq!((seventh.whole_digits(), seventh.digits(5, &mut |_| {})?), (2, b"14285".to_vec()));
/// # Ok::<(), parlour::pi::PiError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Number {
    /// 3.14159…
    Pi,
    /// 2.71828…
    E,
    /// 1.41421…
    RootTwo,
    /// One that ends goes on with zeros.
    Fraction(Fraction),
    /// The digits of this seed, which have no whole part.
    Random(u64),
}

/// A whole number over another that is not zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Fraction {
    top: u64,
    bottom: u64,
}

impl Fraction {
    /// The most digits above or below the line. Ten times a remainder then fits 64 bits.
    pub const LONGEST: usize = 18;

    /// Nothing if `bottom` is zero, or either is too long.
    pub fn new(top: u64, bottom: u64) -> Option<Fraction> {
        (bottom > 0 && top.max(bottom) < 10u64.pow(Self::LONGEST as u32)).then_some(Fraction { top, bottom })
    }

    fn whole_part(self) -> Vec<u8> {
        (self.top / self.bottom).to_string().into_bytes()
    }

    pub(super) fn digits(self) -> impl Iterator<Item = u8> {
        let mut remainder = self.top % self.bottom;
        let decimals = iter::repeat_with(move || {
            let digit = remainder * 10 / self.bottom;
            remainder = remainder * 10 - digit * self.bottom;
            b'0' + digit as u8
        });
        self.whole_part().into_iter().chain(decimals)
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.top, self.bottom)
    }
}

impl Number {
    /// How many of its digits come before the point.
    pub fn whole_digits(self) -> usize {
        match self {
            Number::Pi | Number::E | Number::RootTwo => 1,
            Number::Fraction(fraction) => fraction.whole_part().len(),
            Number::Random(_) => 0,
        }
    }

    /// The first `count` digits, to [`MAX_DECIMALS`] after the point. `progress` hears the share done, from 0 to 1.
    pub fn digits(self, count: usize, progress: &mut dyn FnMut(f64)) -> Result<Vec<u8>, PiError> {
        if count > MAX_DECIMALS + self.whole_digits() {
            return Err(PiError::TooMany);
        }
        match self.constant() {
            Some(constant) => constant_digits(constant, count, progress),
            None => Ok(self.plain_digits(count)),
        }
    }

    /// The same digits by plain arithmetic, which is slow past some tens of thousands.
    pub fn small_digits(self, count: usize) -> Vec<u8> {
        self.constant().map_or_else(|| self.plain_digits(count), |constant| small_constant_digits(constant, count))
    }

    /// The ones that take long multiplication.
    pub(super) fn constant(self) -> Option<Constant> {
        match self {
            Number::Pi => Some(Constant::Pi),
            Number::E => Some(Constant::E),
            Number::RootTwo => Some(Constant::RootTwo),
            Number::Fraction(_) | Number::Random(_) => None,
        }
    }

    fn plain_digits(self, count: usize) -> Vec<u8> {
        match self {
            Number::Fraction(fraction) => fraction.digits().take(count).collect(),
            Number::Random(seed) => {
                let mut random = Random::from_seed(seed);
                (0..count).map(|_| b'0' + random.below(10) as u8).collect()
            }
            Number::Pi | Number::E | Number::RootTwo => Vec::new(),
        }
    }
}

/// The first `count` digits of π, in ASCII. `progress` hears the share of the work done, from 0 to 1.
pub fn fast_digits(count: usize, progress: &mut dyn FnMut(f64)) -> Result<Vec<u8>, PiError> {
    Number::Pi.digits(count, progress)
}
