//! The digits that have been computed, and the stretch of them that is on show.

use crate::pi::{Digits, Histogram};
use crate::ui::words::{percent, t};
use std::{cell::RefCell, ops::Range};

thread_local! {
    /// They outlast the page, so that coming back to it computes nothing.
    pub static DIGITS: RefCell<Digits> = RefCell::default();
}

#[derive(Clone, Copy, PartialEq)]
pub struct Shown {
    pub with_three: bool,
    pub count: usize,
}

impl Shown {
    pub fn positions(self) -> Range<usize> {
        let first = usize::from(!self.with_three);
        first..first + self.count
    }

    pub fn histogram(self) -> Histogram {
        DIGITS.with_borrow(|digits| digits.histogram(self.positions()))
    }

    /// `the first 1,000 digits`
    pub fn described(self) -> String {
        if self.with_three { t!("first-digits", count = self.count) } else { t!("first-decimals", count = self.count) }
    }

    /// Percentages get more decimals as they crowd round ten.
    pub fn percent_places(self) -> usize {
        match self.count {
            ..=3000 => 0,
            3001..=30_000 => 1,
            _ => 2,
        }
    }

    /// Each digit's share, rounded by the core's exact rule.
    pub fn percentages(self, places: usize) -> [String; 10] {
        let whole = 100 * 10u64.pow(places as u32);
        self.histogram().shares(whole).map(|parts| percent(parts as f64 / whole as f64, places))
    }
}
