//! Two floats worked on at once: wasm SIMD in the π worker, and plain pairs elsewhere.
//!
//! Loops over these are marked `target_feature(enable = "simd128")`, or the calls here would not be inlined.

use std::ops::{Add, Mul, Sub};

#[cfg(all(target_arch = "wasm32", feature = "worker"))]
use std::arch::wasm32::*;

#[cfg(all(target_arch = "wasm32", feature = "worker"))]
#[derive(Clone, Copy)]
pub struct Lanes(v128);

#[cfg(not(all(target_arch = "wasm32", feature = "worker")))]
#[derive(Clone, Copy)]
pub struct Lanes([f64; 2]);

/// Each method's SIMD body, then its plain one.
macro_rules! methods {
    ($($(#[$doc:meta])* fn $name:ident($($arguments:tt)*) -> $result:ty { $simd:expr, $plain:expr })*) => {
        impl Lanes {$(
            $(#[$doc])*
            #[inline(always)]
            pub fn $name($($arguments)*) -> $result {
                #[cfg(all(target_arch = "wasm32", feature = "worker"))]
                return $simd;
                #[cfg(not(all(target_arch = "wasm32", feature = "worker")))]
                return $plain;
            }
        )*}
    };
}

methods! {
    fn new(low: f64, high: f64) -> Lanes { Lanes(f64x2(low, high)), Lanes([low, high]) }
    fn both(value: f64) -> Lanes { Lanes(f64x2_splat(value)), Lanes([value; 2]) }
    fn both_whole(value: i32) -> Lanes { Lanes(f64x2_convert_low_i32x4(i32x4_splat(value))), Lanes([value.into(); 2]) }
    fn low(self) -> f64 { f64x2_extract_lane::<0>(self.0), self.0[0] }
    fn high(self) -> f64 { f64x2_extract_lane::<1>(self.0), self.0[1] }
    /// The last 32 bits of each float.
    fn last_bits(self) -> (i32, i32) {
        (i32x4_extract_lane::<0>(self.0), i32x4_extract_lane::<2>(self.0)),
        (self.0[0].to_bits() as i32, self.0[1].to_bits() as i32)
    }
    fn rounded(self) -> Lanes { Lanes(f64x2_nearest(self.0)), Lanes(self.0.map(f64::round_ties_even)) }
    fn max(self, other: Lanes) -> Lanes { Lanes(f64x2_pmax(self.0, other.0)), Lanes([0, 1].map(|at| self.0[at].max(other.0[at]))) }
    fn plus(self, other: Lanes) -> Lanes { Lanes(f64x2_add(self.0, other.0)), Lanes([0, 1].map(|at| self.0[at] + other.0[at])) }
    fn minus(self, other: Lanes) -> Lanes { Lanes(f64x2_sub(self.0, other.0)), Lanes([0, 1].map(|at| self.0[at] - other.0[at])) }
    fn times(self, other: Lanes) -> Lanes { Lanes(f64x2_mul(self.0, other.0)), Lanes([0, 1].map(|at| self.0[at] * other.0[at])) }
}

/// A complex number in each lane.
#[derive(Clone, Copy)]
pub struct Complex {
    pub re: Lanes,
    pub im: Lanes,
}

macro_rules! operator {
    ($trait:ident $method:ident for $type:ident, |$a:ident, $b:ident| $result:expr) => {
        impl $trait for $type {
            type Output = $type;

            #[inline(always)]
            fn $method(self, $b: $type) -> $type {
                let $a = self;
                $result
            }
        }
    };
}

operator!(Add add for Lanes, |a, b| a.plus(b));
operator!(Sub sub for Lanes, |a, b| a.minus(b));
operator!(Mul mul for Lanes, |a, b| a.times(b));
operator!(Add add for Complex, |a, b| Complex { re: a.re + b.re, im: a.im + b.im });
operator!(Sub sub for Complex, |a, b| Complex { re: a.re - b.re, im: a.im - b.im });
operator!(Mul mul for Complex, |a, b| Complex { re: a.re * b.re - a.im * b.im, im: a.re * b.im + a.im * b.re });

impl Complex {
    #[inline(always)]
    pub fn zero() -> Complex {
        Complex { re: Lanes::both(0.0), im: Lanes::both(0.0) }
    }

    /// Division by a number on the unit circle.
    #[inline(always)]
    pub fn over_root(self, root: Complex) -> Complex {
        Complex { re: self.re * root.re + self.im * root.im, im: self.im * root.re - self.re * root.im }
    }

    /// `self + i·other` and `self − i·other`.
    #[inline(always)]
    pub fn plus_minus_i(self, other: Complex) -> (Complex, Complex) {
        (
            Complex { re: self.re - other.im, im: self.im + other.re },
            Complex { re: self.re + other.im, im: self.im - other.re },
        )
    }
}
