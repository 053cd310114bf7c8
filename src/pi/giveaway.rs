//! What shows that some digits were typed by a person.

use super::{Patterns, chance_of_a_run, usual_longest_run};

/// Each test wrongly accuses about this share of random digits.
const RARE: f64 = 0.01;
/// So many standard deviations below the mean is that rare.
const FAR: f64 = 2.33;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Giveaway {
    FewRepeats,
    LongRun(usize),
    /// The same step from one digit to the next, again and again.
    Habit,
}

impl Patterns {
    pub(crate) fn giveaway(&self) -> Option<Giveaway> {
        let pairs = self.count().saturating_sub(1) as f64;
        let longest = self.longest_runs().first().map_or(0, |run| run.length);
        if (self.repeats() as f64) < 0.1 * pairs - FAR * (0.09 * pairs).sqrt() {
            Some(Giveaway::FewRepeats)
        } else if longest > usual_longest_run(self.count())[1] && chance_of_a_run(self.count(), longest) < RARE {
            Some(Giveaway::LongRun(longest))
        } else {
            (self.steps().p_value() < RARE).then_some(Giveaway::Habit)
        }
    }
}

#[test]
fn people_are_caught_and_chance_seldom_is() {
    let of = |digits: &str| {
        let mut patterns = Patterns::default();
        patterns.extend(digits);
        patterns.giveaway()
    };
    assert_eq!(of(&"1739502846".repeat(10)), Some(Giveaway::FewRepeats));
    assert_eq!(of(&"1123456789".repeat(10)), Some(Giveaway::Habit));
    assert_eq!(of(&"7".repeat(100)), Some(Giveaway::LongRun(100)));
    let random = &mut crate::Random::from_seed(1);
    let accused =
        (0..1000).filter(|_| of(&String::from_iter((0..100).map(|_| random.below(10).to_string()))).is_some());
    assert!(accused.count() < 35);
}
