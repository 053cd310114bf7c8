//! Two floats worked on at once: wasm SIMD in the π worker, and plain pairs elsewhere.
//!
//! Loops over these are marked `target_feature(enable = "simd128")`, or the calls here would not be inlined.

use std::ops::{Add, Mul, Sub};

#[cfg(all(target_arch = "wasm32", feature = "worker"))]
use std::arch::wasm32 as simd;

/// The few SIMD instructions that are needed, one lane at a time.
#[cfg(not(all(target_arch = "wasm32", feature = "worker")))]
mod simd {
    #[expect(non_camel_case_types, reason = "stands in for the type of that name")]
    pub type v128 = [f64; 2];

    pub fn f64x2(low: f64, high: f64) -> v128 {
        [low, high]
    }

    pub fn f64x2_extract_lane<const LANE: usize>(pair: v128) -> f64 {
        pair[LANE]
    }

    pub fn f64x2_add(a: v128, b: v128) -> v128 {
        [a[0] + b[0], a[1] + b[1]]
    }

    pub fn f64x2_sub(a: v128, b: v128) -> v128 {
        [a[0] - b[0], a[1] - b[1]]
    }

    pub fn f64x2_mul(a: v128, b: v128) -> v128 {
        [a[0] * b[0], a[1] * b[1]]
    }

    pub fn f64x2_pmax(a: v128, b: v128) -> v128 {
        [a[0].max(b[0]), a[1].max(b[1])]
    }
}

#[derive(Clone, Copy)]
pub struct Lanes(simd::v128);

impl Lanes {
    #[inline(always)]
    pub fn new(low: f64, high: f64) -> Lanes {
        Lanes(simd::f64x2(low, high))
    }

    #[inline(always)]
    pub fn both(value: f64) -> Lanes {
        Lanes::new(value, value)
    }

    #[inline(always)]
    pub fn low(self) -> f64 {
        simd::f64x2_extract_lane::<0>(self.0)
    }

    #[inline(always)]
    pub fn high(self) -> f64 {
        simd::f64x2_extract_lane::<1>(self.0)
    }

    #[inline(always)]
    pub fn max(self, other: Lanes) -> Lanes {
        Lanes(simd::f64x2_pmax(self.0, other.0))
    }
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

operator!(Add add for Lanes, |a, b| Lanes(simd::f64x2_add(a.0, b.0)));
operator!(Sub sub for Lanes, |a, b| Lanes(simd::f64x2_sub(a.0, b.0)));
operator!(Mul mul for Lanes, |a, b| Lanes(simd::f64x2_mul(a.0, b.0)));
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
