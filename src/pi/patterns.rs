//! The order of digits: which follows which, and runs of one digit, beside what chance would give.

use super::Histogram;
use std::cmp::Reverse;

/// Runs of this length and more are counted together.
const LONG: usize = 12;

/// One digit, over and over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DigitRun {
    /// From 0 to 9.
    pub digit: usize,
    /// How many digits come before it.
    pub start: usize,
    /// How many times the digit occurs.
    pub length: usize,
}

/// What has been seen of some digits, in order.
///
/// ```
/// let mut patterns = parlour::pi::Patterns::default();
/// patterns.extend("1223332");
/// assert_eq!((patterns.followers()[2][3], patterns.repeats(), patterns.runs_of_at_least(2)), (1, 3, 2));
/// assert_eq!(patterns.longest_runs()[0].start, 3);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Patterns {
    followers: [[usize; 10]; 10],
    /// How many runs have reached each length.
    reached: [usize; LONG + 1],
    longest: [DigitRun; 10],
    current: DigitRun,
}

impl Patterns {
    /// Goes on with more digits. Other characters are passed over.
    pub fn extend(&mut self, digits: &str) {
        for digit in digits.bytes().map(|byte| usize::from(byte.wrapping_sub(b'0'))).filter(|&digit| digit < 10) {
            let DigitRun { digit: last, start, length } = self.current;
            self.followers[last][digit] += usize::from(length > 0);
            if digit != last {
                self.current = DigitRun { digit, start: start + length, length: 0 };
            }
            self.current.length += 1;
            if let Some(reached) = self.reached.get_mut(self.current.length) {
                *reached += 1;
            }
            if self.current.length > self.longest[digit].length {
                self.longest[digit] = self.current;
            }
        }
    }

    /// How many digits it has seen.
    pub fn count(&self) -> usize {
        self.current.start + self.current.length
    }

    /// For each digit, how often each digit comes next.
    pub fn followers(&self) -> [[usize; 10]; 10] {
        self.followers
    }

    /// How often the next digit is 0, 1, 2… further on, counting round from 9 to 0. These are the diagonals of
    /// [`Patterns::followers`]. For random digits they are random digits too, so χ² tests them exactly as it does counts.
    pub fn steps(&self) -> Histogram {
        Histogram::new(std::array::from_fn(|step| {
            (0..10).map(|digit| self.followers[digit][(digit + step) % 10]).sum()
        }))
    }

    /// By how many standard deviations, roughly, one pair's `count` among so many `pairs` is above what chance gives.
    pub fn surprise(count: usize, pairs: usize) -> f64 {
        let expected = pairs.max(1) as f64 / 100.0;
        if pairs == 0 { 0.0 } else { (count as f64 - expected) / (0.99 * expected).sqrt() }
    }

    /// How often a digit is followed by itself.
    pub fn repeats(&self) -> usize {
        self.steps().counts()[0]
    }

    /// How many runs are `length` or longer, for a length from 1 to 12.
    pub fn runs_of_at_least(&self, length: usize) -> usize {
        self.reached.get(length).copied().unwrap_or(0)
    }

    /// The first longest run of each digit that occurs, the longest first.
    pub fn longest_runs(&self) -> Vec<DigitRun> {
        let mut runs: Vec<DigitRun> = self.longest.into_iter().filter(|run| run.length > 0).collect();
        runs.sort_by_key(|run| (Reverse(run.length), run.start));
        runs
    }
}

/// How many runs of `length` or longer there are, on average, in `count` random digits.
pub fn expected_runs(count: usize, length: usize) -> f64 {
    count.checked_sub(length).map_or(0.0, |later| (1.0 + 0.9 * later as f64) * 0.1f64.powi(length as i32 - 1))
}

/// How often `count` random digits have a run of `length` or longer.
pub fn chance_of_a_run(count: usize, length: usize) -> f64 {
    if length <= 1 || length > count {
        return f64::from(u8::from(length <= count));
    }
    // Feller's formula for no r successes in a row, a success being a repeat. It needs the root x = 1 + ε, just
    // over 1, of x = 1 + 0.9 · 0.1ʳ · xʳ⁺¹.
    let r = length.min(300) as i32 - 1;
    let epsilon = (0..60).fold(0.0, |epsilon: f64, _| 0.9 * 0.1f64.powi(r) * (1.0 + epsilon).powi(r + 1));
    let factor = (1.0 - epsilon / 9.0) / (1.0 - f64::from(r) * epsilon);
    (1.0 - factor * (-(count as f64) * epsilon.ln_1p()).exp()).clamp(0.0, 1.0)
}

/// The least and greatest length of the longest run in `count` random digits, at least 19 times in 20.
pub fn usual_longest_run(count: usize) -> [usize; 2] {
    [0.975, 0.025].map(|chance| (1..).take_while(|&length| chance_of_a_run(count, length) > chance).count())
}
