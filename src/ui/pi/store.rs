//! The digits that are in hand. They outlast the page, so that coming back to it computes nothing.

use crate::pi::{Digits, Number, Patterns, Typed};
use std::{cell::RefCell, ops::Range};

/// Two on show, two on their way, and the typed ones. Each may take 10 MB.
const MOST_SOURCES: usize = 5;
/// Patterns are noted at every multiple of this, so that any count needs only a short way from the last.
const STRIDE: usize = 1 << 15;
const STRIDES_A_TASK: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DigitSource {
    Number(Number),
    /// Each change of the text is a new edition.
    Typed {
        edition: usize,
        whole_digits: usize,
    },
}

impl DigitSource {
    pub fn whole_digits(self) -> usize {
        match self {
            DigitSource::Number(number) => number.whole_digits(),
            DigitSource::Typed { whole_digits, .. } => whole_digits,
        }
    }
}

#[derive(Default)]
struct Held {
    digits: Digits,
    /// From the first digit, and from the point.
    patterns: [Vec<Patterns>; 2],
}

thread_local! {
    /// The one that was used longest ago comes first.
    static HELD: RefCell<Vec<(DigitSource, Held)>> = RefCell::default();
}

fn with_held<T>(source: DigitSource, act: impl FnOnce(&mut Held) -> T) -> T {
    HELD.with_borrow_mut(|all| {
        let Some(index) = all.iter().position(|(held, _)| *held == source) else { return act(&mut Held::default()) };
        all[index..].rotate_left(1);
        let last = all.len() - 1;
        act(&mut all[last].1)
    })
}

/// A source that is not in hand has no digits.
pub fn read<T>(source: DigitSource, read: impl FnOnce(&Digits) -> T) -> T {
    with_held(source, |held| read(&held.digits))
}

/// Appends to a source's digits.
pub fn extend(source: DigitSource, digits: &[u8]) {
    HELD.with_borrow_mut(|all| {
        if all.iter().all(|(held, _)| *held != source) {
            all.drain(..(all.len() + 1).saturating_sub(MOST_SOURCES));
            all.push((source, Held::default()));
        }
    });
    with_held(source, |held| held.digits.extend(digits));
}

/// Puts these in the place of whatever was typed before.
pub fn keep_typed(typed: &Typed) -> DigitSource {
    let earlier =
        HELD.with_borrow_mut(|all| all.extract_if(.., |(held, _)| matches!(held, DigitSource::Typed { .. })).last());
    let edition = if let Some((DigitSource::Typed { edition, .. }, _)) = earlier { edition + 1 } else { 0 };
    let source = DigitSource::Typed { edition, whole_digits: typed.whole_digits };
    extend(source, typed.digits.as_bytes());
    source
}

/// The patterns at some positions, which start at 0 or at the point. A long stretch gives none until it has been
/// asked for several times, so that no task is long.
pub fn patterns(source: DigitSource, positions: Range<usize>) -> Option<Patterns> {
    with_held(source, |Held { digits, patterns }| {
        let (noted, end) = (&mut patterns[usize::from(positions.start > 0)], positions.end.min(digits.count()));
        let start_of = |stride: usize| positions.start + stride * STRIDE;
        let going_on = |noted: &[Patterns], stride: usize, end: usize| {
            let mut patterns = noted[..stride].last().cloned().unwrap_or_default();
            patterns.extend(digits.text(start_of(stride)..end));
            patterns
        };
        let strides = end.saturating_sub(positions.start) / STRIDE;
        for stride in (noted.len()..strides).take(STRIDES_A_TASK) {
            noted.push(going_on(noted, stride, start_of(stride + 1)));
        }
        (noted.len() >= strides).then(|| going_on(noted, strides, end))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pi::read_typed;

    #[test]
    fn patterns_found_a_little_at_a_time_are_those_found_at_once() {
        let (source, digits) = (DigitSource::Number(Number::Random(1)), Number::Random(1).small_digits(20 * STRIDE));
        extend(source, &digits);
        for positions in [0..digits.len(), 1..digits.len(), 0..STRIDE, 1..3 * STRIDE + 7, 0..0] {
            let mut at_once = Patterns::default();
            at_once.extend(str::from_utf8(&digits[positions.clone()]).unwrap());
            assert_eq!((0..3).find_map(|_| patterns(source, positions.clone())), Some(at_once));
        }
    }

    #[test]
    fn what_is_in_use_stays_while_other_numbers_come_and_go() {
        let (old, typed) = (keep_typed(&read_typed("12")), keep_typed(&read_typed("345")));
        for seed in 0..20 {
            extend(DigitSource::Number(Number::Random(seed)), b"7");
            assert_eq!(read(typed, Digits::count), 3);
        }
        assert_eq!([old, DigitSource::Number(Number::Random(0))].map(|gone| read(gone, Digits::count)), [0, 0]);
    }
}
