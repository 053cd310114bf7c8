//! What the magician has heard, as one number, and what each `reveal` has come to after hearing it.

use super::Value;
use super::budget::Stop;
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

/// A value can hold a whole pack.
const MOST_VALUES: usize = 100_000;
/// Past this many reveals, a short memory stops counting them.
const MOST_COUNTED: u32 = 64;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Event {
    /// By its index among the values.
    Answer(usize),
    /// The magician knows how many times they have named something.
    Reveal,
}

/// How much the magician remembers. What is proved with less memory holds with more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Recall {
    Everything,
    SinceLastReveal,
}

pub struct Answers {
    recall: Recall,
    values: IndexSet<Value, FxBuildHasher>,
    /// Each history but the empty one, which is 0, is an earlier one and an event.
    histories: IndexSet<(u32, Event), FxBuildHasher>,
    /// For a statement and a history, the secret, and who first came to it.
    secrets: FxHashMap<(usize, u32), (usize, usize)>,
}

impl Answers {
    pub fn new(recall: Recall) -> Answers {
        Answers { recall, values: IndexSet::default(), histories: IndexSet::default(), secrets: FxHashMap::default() }
    }

    pub fn index_of(&mut self, value: Value) -> Result<usize, Stop> {
        Some(self.values.insert_full(value).0).filter(|&index| index < MOST_VALUES).ok_or(Stop::Exhausted)
    }

    fn then(&mut self, heard: u32, event: Event) -> u32 {
        1 + self.histories.insert_full((heard, event)).0 as u32
    }

    pub fn after_answer(&mut self, heard: u32, answer: Value) -> Result<u32, Stop> {
        let answer = Event::Answer(self.index_of(answer)?);
        Ok(self.then(heard, answer))
    }

    pub fn after_reveal(&mut self, mut heard: u32) -> u32 {
        if self.recall == Recall::SinceLastReveal {
            let event = |heard: u32| Some(self.histories[heard.checked_sub(1)? as usize]);
            while let Some((before, Event::Answer(_))) = event(heard) {
                heard = before;
            }
            if std::iter::successors(event(heard), |&(before, _)| event(before)).count() as u32 == MOST_COUNTED {
                return heard;
            }
        }
        self.then(heard, Event::Reveal)
    }

    /// For each way to come to a `reveal`: its statement, the answers that are remembered there, and the secret.
    #[cfg(feature = "jobs")]
    pub fn into_table(self) -> Vec<(usize, Vec<Value>, Value)> {
        let event = |heard: u32| Some(self.histories[heard.checked_sub(1)? as usize]);
        let row = |(&(statement, heard), &(secret, _)): (&(usize, u32), &(usize, usize))| {
            let events = std::iter::successors(event(heard), |&(before, _)| event(before));
            let answer =
                |(_, event)| if let Event::Answer(index) = event { Some(self.values[index].clone()) } else { None };
            let mut answers = Vec::from_iter(events.filter_map(answer));
            answers.reverse();
            (statement, answers, self.values[secret].clone())
        };
        self.secrets.iter().map(row).collect()
    }

    /// Notes that `who` came to this secret. Gives whoever came to another, with its index, after the same answers.
    pub fn rival(&mut self, statement: usize, heard: u32, secret: usize, who: usize) -> Option<(usize, usize)> {
        Some(*self.secrets.entry((statement, heard)).or_insert((secret, who))).filter(|&(other, _)| other != secret)
    }
}
