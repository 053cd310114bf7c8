//! Digits that have been computed, indexed so that any stretch can be counted at once.

use super::Histogram;
use crate::key::by_key;
use crate::text::{is_invisible, quoted};
use std::{fmt, ops::Range};

/// Running counts are kept at every multiple of this.
const STRIDE: usize = 2048;
/// The most digits that can be searched for.
pub const LONGEST_PATTERN: usize = 40;

/// The leading digits of a number. The first is at position 0, and ranges are cut short to what is here.
#[derive(Clone, Debug, Default)]
pub struct Digits {
    text: String,
    /// The counts of the first `STRIDE`, the first `2 × STRIDE`, and so on.
    running: Vec<[usize; 10]>,
}

impl Digits {
    /// Appends ASCII digits, up to the first byte that is not one.
    pub fn extend(&mut self, digits: &[u8]) {
        let sound = digits.iter().position(|byte| !byte.is_ascii_digit()).unwrap_or(digits.len());
        self.text += str::from_utf8(&digits[..sound]).unwrap_or_default();
        for stride in self.running.len()..self.count() / STRIDE {
            self.running.push(self.counts_from(stride, (stride + 1) * STRIDE));
        }
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.text.len()
    }

    /// The digits at some positions.
    pub fn text(&self, positions: Range<usize>) -> &str {
        self.text.get(positions.start..positions.end.min(self.count())).unwrap_or_default()
    }

    /// How often each digit occurs at some positions.
    pub fn histogram(&self, positions: Range<usize>) -> Histogram {
        let end = positions.end.min(self.count());
        let [before, through] = [positions.start.min(end), end].map(|end| self.counts_from(end / STRIDE, end));
        Histogram::new(std::array::from_fn(|digit| through[digit] - before[digit]))
    }

    /// The counts before `end`, going on from the start of a stride.
    fn counts_from(&self, stride: usize, end: usize) -> [usize; 10] {
        let mut counts = stride.checked_sub(1).map_or([0; 10], |last| self.running[last]);
        let keyed = self.text(stride * STRIDE..end).bytes().map(|digit| (usize::from(digit - b'0'), ()));
        by_key(&mut counts, keyed, |count, ()| *count += 1);
        counts
    }

    /// Where `pattern` starts, wholly within some positions. Matches may overlap.
    pub fn matches(&self, pattern: &str, positions: Range<usize>) -> impl Iterator<Item = usize> {
        let (start, text, pattern) = (positions.start, self.text(positions).as_bytes(), pattern.as_bytes());
        let starts = if pattern.is_empty() { 0 } else { (text.len() + 1).saturating_sub(pattern.len()) };
        (0..starts)
            .filter(move |&at| text[at] == pattern[0] && text[at..].starts_with(pattern))
            .map(move |at| start + at)
    }
}

/// Text that cannot be searched for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PatternError {
    /// It holds this character.
    NotADigit(char),
    /// It has more than 40 digits.
    TooLong,
}

impl fmt::Display for PatternError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotADigit(c) => write!(f, "{} is not a digit. Search with 0 to 9.", quoted(&c.to_string())),
            Self::TooLong => write!(f, "Search for at most {LONGEST_PATTERN} digits."),
        }
    }
}

impl std::error::Error for PatternError {}

/// The digits of a typed search, without the punctuation of a date or a phone number.
pub fn read_pattern(text: &str) -> Result<String, PatternError> {
    let mut pattern = String::new();
    for c in text.chars().filter(|&c| !(c.is_whitespace() || is_invisible(c) || "/-–.,:()+".contains(c))) {
        match c {
            '0'..='9' if pattern.len() == LONGEST_PATTERN => return Err(PatternError::TooLong),
            '0'..='9' => pattern.push(c),
            _ => return Err(PatternError::NotADigit(c)),
        }
    }
    Ok(pattern)
}
