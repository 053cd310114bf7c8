//! The state of a search, and the arithmetic of scrolling through millions of digits.

use crate::pi::Digits;
use std::ops::Range;

/// How many digits are searched in one task.
const A_SLICE: usize = 400_000;

/// A search that runs a slice at a time, and carries on where it can when the stretch changes.
#[derive(Clone, Debug, Default)]
pub struct DigitSearch {
    pub pattern: String,
    /// Where the pattern starts, in order.
    pub matches: Vec<usize>,
    /// The index of the match that the viewer is at.
    pub current: usize,
    /// The positions at which a match could start.
    starts: Range<usize>,
    /// The first of those that has not been tried.
    next: usize,
}

impl DigitSearch {
    pub fn aim(&mut self, pattern: &str, within: Range<usize>) {
        if pattern != self.pattern || within.start != self.starts.start {
            *self = DigitSearch { pattern: pattern.into(), next: within.start, ..DigitSearch::default() };
        }
        let end = if pattern.is_empty() { 0 } else { (within.end + 1).saturating_sub(pattern.len()) };
        self.starts = within.start..end.max(within.start);
        self.next = self.next.min(self.starts.end);
        self.matches.truncate(self.matches.partition_point(|&start| start < self.next));
        if self.current >= self.matches.len() {
            self.current = 0;
        }
    }

    pub fn is_finished(&self) -> bool {
        self.next == self.starts.end
    }

    pub fn advance(&mut self, digits: &Digits) {
        let stop = self.starts.end.min(self.next + A_SLICE);
        self.matches.extend(digits.matches(&self.pattern, self.next..(stop + self.pattern.len()).saturating_sub(1)));
        self.next = stop;
    }

    /// Moves among the matches, round from the last to the first.
    pub fn step(&mut self, by: isize) {
        self.current = (self.current as isize + by).rem_euclid(self.matches.len().max(1) as isize) as usize;
    }

    /// The positions of the current match.
    pub fn marked(&self) -> Range<usize> {
        self.matches.get(self.current).map_or(0..0, |&start| start..start + self.pattern.len())
    }
}

/// Digits in rows, of which a few are in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ViewerRows {
    pub digits: usize,
    pub per_row: usize,
}

impl ViewerRows {
    pub const IN_VIEW: usize = 10;
    /// In pixels, as in `style/pi.css`.
    pub const HEIGHT: usize = 22;
    const GROUP_WIDTH: usize = 88;
    const MARGIN_WIDTH: usize = 92;
    /// Phones cannot lay out a taller element.
    const TALLEST: usize = 8_000_000;

    pub fn fitting(digits: usize, width: usize) -> ViewerRows {
        let fits = width.saturating_sub(Self::MARGIN_WIDTH) / Self::GROUP_WIDTH;
        ViewerRows { digits, per_row: 10 * [10, 5, 4, 2].into_iter().find(|&groups| groups <= fits).unwrap_or(1) }
    }

    pub fn last_top_row(self) -> usize {
        self.digits.div_ceil(self.per_row).saturating_sub(Self::IN_VIEW)
    }

    /// The top row when `position` is as near the top as it can be.
    pub fn top_row(self, position: usize) -> usize {
        (position / self.per_row).min(self.last_top_row())
    }

    /// How many pixels there are to scroll.
    pub fn travel(self) -> usize {
        (self.last_top_row() * Self::HEIGHT).min(Self::TALLEST)
    }

    pub fn row_scrolled_to(self, pixels: i32) -> usize {
        (f64::from(pixels) / self.travel().max(1) as f64 * self.last_top_row() as f64).round() as usize
    }

    pub fn pixels_to(self, row: usize) -> i32 {
        (row as f64 / self.last_top_row().max(1) as f64 * self.travel() as f64) as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn a_search_that_carries_on_finds_what_a_fresh_one_would(
            text in "[01]{60}",
            aims in prop::collection::vec(("0|01|010|", 0..2usize, 2..60usize), 1..8),
        ) {
            let (mut digits, mut search) = (Digits::default(), DigitSearch::default());
            digits.extend(text.as_bytes());
            for (pattern, start, end) in aims {
                search.aim(&pattern, start..end);
                search.advance(&digits);
                let expected = (start..end).filter(|&at| !pattern.is_empty() && text[at..end].starts_with(&pattern));
                prop_assert_eq!(&search.matches, &expected.collect::<Vec<_>>());
                prop_assert!(search.is_finished());
            }
        }
    }

    #[test]
    fn stepping_goes_round() {
        let mut search = DigitSearch { pattern: "99".into(), matches: vec![4, 8, 15], ..DigitSearch::default() };
        search.step(-1);
        assert_eq!(search.marked(), 15..17);
        search.step(1);
        assert_eq!(search.marked(), 4..6);
    }

    #[test]
    fn any_row_of_ten_million_digits_can_be_scrolled_to() {
        let rows = ViewerRows::fitting(10_000_001, 300);
        for row in [0, 1, 123_457, rows.last_top_row()] {
            assert_eq!(rows.row_scrolled_to(rows.pixels_to(row)), row);
        }
    }
}
