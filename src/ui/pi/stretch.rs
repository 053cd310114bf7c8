//! The stretch of a number's digits that is on show.

use super::store::{self, DigitSource};
use crate::pi::{Digits, Histogram, Number};
use crate::ui::words::{Worded, percent, t};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub struct Stretch {
    pub source: DigitSource,
    /// Whether the digits before the point are counted.
    pub with_whole: bool,
    pub count: usize,
}

impl Stretch {
    pub fn positions(self) -> Range<usize> {
        let first = if self.with_whole { 0 } else { self.source.whole_digits() };
        first..first + self.count
    }

    pub fn read<T>(self, read: impl FnOnce(&Digits) -> T) -> T {
        store::read(self.source, read)
    }

    pub fn histogram(self) -> Histogram {
        self.read(|digits| digits.histogram(self.positions()))
    }

    /// `the first 1,000 digits of π`
    pub fn described(self) -> String {
        let count = self.count;
        match self.source {
            DigitSource::Typed { .. } => t!("typed-digits", count = count),
            DigitSource::Number(Number::Random(_)) => t!("random-digits", count = count),
            DigitSource::Number(number) if self.with_whole => {
                t!("first-digits", count = count, number = number.words())
            }
            DigitSource::Number(number) => t!("first-decimals", count = count, number = number.words()),
        }
    }
}

/// Percentages get more decimals as they crowd round ten.
pub fn percent_places(histogram: Histogram) -> usize {
    match histogram.total() {
        ..=3000 => 0,
        3001..=30_000 => 1,
        _ => 2,
    }
}

/// Each digit's share, rounded by the core's exact rule.
pub fn percentages(histogram: Histogram, places: usize) -> [String; 10] {
    let whole = 100 * 10u64.pow(places as u32);
    histogram.shares(whole).map(|parts| percent(parts as f64 / whole as f64, places))
}
