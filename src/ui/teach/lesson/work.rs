//! What a pupil has done in a lesson, which is all that a link holds, and what that comes to.

use super::lessons::{Check, Lesson, Step};
use crate::ui::hand_in::{Marked, Outcome};
use crate::ui::parameters::{Parameter, Scope};
use crate::ui::query::{Address, Query};
use crate::ui::settings::Param;
use crate::ui::teach::replay;
use crate::ui::words::t;

/// Under each step's name: the choices that were tried, a digit each, or else the query of the demo's hand-in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Work(Query);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Open,
    Done { earns_a_mark: bool },
}

impl Param for Work {
    const PARAMETER: Parameter = Parameter::Work;

    fn parse(text: &str) -> Result<Self, String> {
        Ok(Work(Query::parse(text)))
    }

    fn encode(&self) -> String {
        self.0.to_string()
    }
}

impl Work {
    pub fn tries(&self, step: &Step) -> Vec<usize> {
        self.0
            .get(step.name)
            .unwrap_or_default()
            .chars()
            .filter_map(|digit| Some(digit.to_digit(10)? as usize))
            .collect()
    }

    pub fn choose(&mut self, step: &Step, choice: usize) {
        if self.standing(step) == Standing::Open && !self.tries(step).contains(&choice) {
            self.0.set(step.name, &format!("{}{choice}", self.0.get(step.name).unwrap_or_default()));
        }
    }

    /// The first result stands, so that a round cannot be played again once its answers are known.
    pub fn record(&mut self, step: &Step, mut query: Query) {
        query.remove_all(Scope::Presentation.names());
        if self.standing(step) == Standing::Open {
            self.0.set(step.name, &query.to_string());
        }
    }

    /// Nothing unless it is for the step's own task.
    pub fn result(&self, step: &Step) -> Option<Outcome> {
        let set = Address::parse(step.demo);
        let done = replay::mark(&Address { query: Query::parse(self.0.get(step.name)?), ..set.clone() }).ok()?;
        (done.task == replay::mark(&set).ok()?.task).then_some(done.outcome)
    }

    pub fn standing(&self, step: &Step) -> Standing {
        let done = match step.check {
            Check::Guess => (!self.tries(step).is_empty()).then_some(false),
            Check::Choice(right) => self.tries(step).iter().position(|&choice| choice == right).map(|at| at == 0),
            Check::Result => {
                self.result(step).map(Outcome::score).and_then(|(score, most)| Some(score? >= most.unwrap_or(0)))
            }
        };
        done.map_or(Standing::Open, |earns_a_mark| Standing::Done { earns_a_mark })
    }

    pub fn outcome(&self, lesson: Lesson) -> Outcome {
        let standings = Vec::from_iter(lesson.steps.iter().map(|step| self.standing(step)));
        let count = |wanted: Standing| standings.iter().filter(|&&standing| standing == wanted).count();
        Outcome::Followed {
            right: count(Standing::Done { earns_a_mark: true }),
            checks: lesson.steps.iter().filter(|step| step.check != Check::Guess).count(),
            open: count(Standing::Open),
        }
    }

    /// It opens on the lesson's last screen.
    pub fn hand_in(&self, lesson: Lesson) -> Address {
        let last = (lesson.steps.len() + 1).to_string();
        Address {
            query: lesson.query().with(Parameter::Step.name(), &last).with(Work::NAME, &self.encode()),
            ..lesson.address()
        }
    }
}

/// Replays a hand-in.
pub fn mark(query: &Query) -> Result<Marked, String> {
    let lesson = Lesson::of(query)?.unwrap_or(Lesson::WHOLE[0]);
    Ok(Marked {
        task: t!("lesson-title", name = lesson.name),
        outcome: Work::of(query)?.unwrap_or_default().outcome(lesson),
    })
}

#[test]
fn only_a_right_first_try_earns_a_mark_and_the_link_keeps_every_try() {
    let (steps, mut work) = (Lesson::WHOLE[0].steps, Work::default());
    for (step, choice) in [(0, 1), (1, 0), (1, 0), (1, 2), (1, 3), (2, 0), (3, 0)] {
        work.choose(&steps[step], choice);
    }
    let work = Work::of(&work.hand_in(Lesson::WHOLE[0]).query).unwrap().unwrap();
    assert_eq!(work.tries(&steps[1]), [0, 2]);
    assert_eq!(work.outcome(Lesson::WHOLE[0]), Outcome::Followed { right: 1, checks: 6, open: 4 });
}
