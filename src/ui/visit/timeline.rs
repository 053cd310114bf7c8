//! The states of a page that Undo and Redo lead to.

use crate::ui::query::Query;
use std::fmt;

/// As many as there are attachments kept, which a step may name.
const MOST_STEPS: usize = 30;
/// A tab's storage has about 5 MB for all of its pages.
const MOST_BYTES: usize = 150_000;

/// All that it takes to show a page again.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Moment {
    pub query: Query,
    pub notes: Query,
}

impl Moment {
    pub fn parse(text: &str) -> Moment {
        let (query, notes) = text.split_once('#').unwrap_or((text, ""));
        Moment { query: Query::parse(query), notes: Query::parse(notes) }
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}#{}", self.query, self.notes)
    }
}

/// Each list has its moments as text, with the nearest last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Timeline {
    pub earlier: Vec<String>,
    pub later: Vec<String>,
}

impl Timeline {
    /// What was undone stays within reach of Undo, so that no step ever drops work.
    pub fn add(&mut self, now: &Moment) {
        self.earlier.append(&mut self.later);
        self.earlier.push(now.to_string());
        self.earlier.dedup();
        let bytes = |steps: &[String]| steps.iter().map(String::len).sum::<usize>();
        while self.earlier.len() > MOST_STEPS || self.earlier.len() > 1 && bytes(&self.earlier) > MOST_BYTES {
            self.earlier.remove(0);
        }
    }

    pub fn undo(&mut self, now: &Moment) -> Option<Moment> {
        let then = self.earlier.pop()?;
        self.later.push(now.to_string());
        Some(Moment::parse(&then))
    }

    pub fn redo(&mut self, now: &Moment) -> Option<Moment> {
        let then = self.later.pop()?;
        self.earlier.push(now.to_string());
        Some(Moment::parse(&then))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(text: &str) -> Moment {
        Moment { query: Query::default().with("cards", text), notes: Query::default().with("typed", "# a\n&") }
    }

    #[test]
    fn what_was_typed_after_a_replacement_outlasts_undo() {
        let mut timeline = Timeline::default();
        timeline.add(&at("old #1"));
        assert_eq!(timeline.undo(&at("new")), Some(at("old #1")));
        assert_eq!(timeline.redo(&at("older")), Some(at("new")));
        assert_eq!((timeline.undo(&at("new")), timeline.undo(&at("older"))), (Some(at("older")), None));
    }

    #[test]
    fn a_replacement_after_undo_drops_nothing() {
        let mut timeline = Timeline::default();
        timeline.add(&at("a"));
        timeline.undo(&at("b"));
        timeline.add(&at("a"));
        assert_eq!([timeline.undo(&at("c")), timeline.undo(&at("a"))], [Some(at("a")), Some(at("b"))]);
    }

    #[test]
    fn only_the_latest_steps_are_kept() {
        let mut timeline = Timeline::default();
        (0..100).for_each(|step| timeline.add(&at(&step.to_string())));
        assert_eq!(Moment::parse(&timeline.earlier[0]), at("70"));
        timeline.add(&at(&"x".repeat(MOST_BYTES)));
        assert_eq!(timeline.earlier.len(), 1);
    }
}
