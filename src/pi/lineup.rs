//! "Which of these is π?": a stretch of its digits beside two impostors.

use super::{Fraction, small_digits};
use crate::Random;

/// π's stretch starts within this many digits, and past the hundred that some people know.
const STARTS: std::ops::Range<usize> = 100..2800;
/// How likely each step from one digit to the next is, for a typist who shuns repeats and likes neighbouring keys.
const HABITS: [usize; 10] = [1, 22, 10, 7, 6, 6, 6, 8, 12, 22];
/// Their fractions repeat after 16 to 28 digits, with counts that are nearly even.
const DENOMINATORS: [u64; 4] = [17, 19, 23, 29];

/// What made a stretch of digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Maker {
    /// π, from this position.
    Pi(usize),
    /// A model of a person who tries to type at random.
    Habits,
    /// This fraction's decimals.
    Fraction(Fraction),
    /// The ten digits, shuffled again and again.
    Shuffles,
    /// Random digits, which no test can tell from π's.
    Chance,
}

/// Three stretches of 200 digits, in a random order. The impostors get harder over three rounds, counted from 0, and
/// then come round again.
pub fn lineup(seed: u64, round: usize) -> [(Maker, String); 3] {
    const LENGTH: usize = 200;
    let random = &mut Random::from_seed(seed.wrapping_mul(1000).wrapping_add(round as u64));
    let bottom = DENOMINATORS[random.below(DENOMINATORS.len())];
    let fraction = Fraction::new(1 + random.below(bottom as usize - 1) as u64, bottom);
    let rival = [fraction.map_or(Maker::Chance, Maker::Fraction), Maker::Shuffles, Maker::Chance][round % 3];
    let mut makers = [Maker::Pi(STARTS.start + random.below(STARTS.len())), Maker::Habits, rival];
    random.shuffle(&mut makers);
    let steps: Vec<usize> = (0..10).flat_map(|step| [step].repeat(HABITS[step])).collect();
    makers.map(|maker| {
        let ascii = |digit: usize| b'0' + digit as u8;
        let digits: Vec<u8> = match maker {
            Maker::Pi(start) => small_digits(start + LENGTH).split_off(start),
            Maker::Fraction(fraction) => fraction.digits().skip(1).take(LENGTH).collect(),
            Maker::Shuffles => (0..LENGTH / 10).flat_map(|_| random.permutation(10)).map(ascii).collect(),
            Maker::Chance => (0..LENGTH).map(|_| ascii(random.below(10))).collect(),
            Maker::Habits => {
                let first = random.below(10);
                let next = |digit: &usize| Some((digit + steps[random.below(steps.len())]) % 10);
                std::iter::successors(Some(first), next).take(LENGTH).map(ascii).collect()
            }
        };
        (maker, digits.into_iter().map(char::from).collect())
    })
}
