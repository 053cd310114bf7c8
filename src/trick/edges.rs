//! Every way on from a table that waits at some step.

use super::answers::Answers;
use super::budget::{Budget, Stop};
use super::lens::{Found, Lens, Outcome};
use super::machine::Step;
use super::routes::Hop;
use super::script::Op;
use super::syntax::Assertion;
use super::table::Table;
use super::{Choice, Move, Value};
use std::cell::RefCell;

pub enum Then<'a> {
    /// The run waits at this step.
    Waits(usize, &'a Table),
    /// A `reveal` comes to the secret with this index.
    Reveals(usize),
    /// A claim does not hold, or the run cannot go on.
    Breaks,
    Ends,
}

pub struct Edge<'a> {
    pub route: &'a [Hop],
    /// The index of the hop at which something happens.
    pub hop: usize,
    /// The table there, with whatever had to be decided.
    pub before: &'a Table,
    pub choice: Option<Choice>,
    pub then: Then<'a>,
}

pub type Follow<'a> = dyn FnMut(Edge, &mut Budget) -> Result<(), Stop> + 'a;

/// Covers every way to make the move at some step.
pub type Outcomes<'a> = dyn Fn(usize, &Move, &Table, &mut Budget, &mut Found) -> Result<(), Stop> + 'a;

pub struct Edges<'a> {
    pub lens: &'a Lens<'a>,
    pub outcomes: &'a Outcomes<'a>,
    pub answers: RefCell<Answers>,
}

impl Edges<'_> {
    /// Those that make no move.
    pub fn free(&self, at: usize, table: &Table, budget: &mut Budget, follow: &mut Follow) -> Result<(), Stop> {
        let (script, route) = (self.lens.script, self.lens.routes.from(at, table, budget)?);
        for (hop, at) in
            route.iter().enumerate().filter(|(_, hop)| hop.is_pending).map(|(index, hop)| (index, hop.at()))
        {
            let mut follow = |before: &Table, choice, then: Then, budget: &mut Budget| {
                follow(Edge { route: &route, hop, before, choice, then }, budget)
            };
            match script.op(at) {
                None => follow(table, None, Then::Ends, budget)?,
                Some(Op::Repeat(_) | Op::Either(_) | Op::Say | Op::Jump(_)) => {}
                // Its counts are fixed, so they need no check here.
                Some(Op::Move(_)) if script.survey.is_one_packet => {}
                Some(Op::Claim(assertion)) => {
                    self.check(at, assertion, table, budget, &mut |before, budget| {
                        follow(before, None, Then::Breaks, budget)
                    })?;
                }
                Some(Op::Move(_) | Op::Ask(_) | Op::Reveal(_) | Op::Tally(_))
                | Some(Op::Let(..) | Op::CountRounds(..) | Op::Round(..) | Op::Branch(..)) => {
                    self.lens.each_way(
                        table,
                        budget,
                        &|table| script.step(at, table),
                        &mut |before, step, budget| {
                            budget.spend(1 + script.nodes[at].weight)?;
                            let (mut after, mut next, mut choice) = (*before, at + 1, None);
                            match step {
                                Err(_) => return follow(before, None, Then::Breaks, budget),
                                Ok(Step::Go(to)) => next = to,
                                Ok(Step::Set(slot, number)) => after.numbers[slot] = number,
                                Ok(Step::Ask(answer)) => {
                                    self.hear(at, &mut after, answer)?;
                                    choice = Some(Choice::Next);
                                }
                                Ok(Step::Reveal(secret)) => {
                                    let secret = self.answers.borrow_mut().index_of(secret)?;
                                    follow(before, None, Then::Reveals(secret), budget)?;
                                    (after.heard, choice) =
                                        (self.answers.borrow_mut().after_reveal(after.heard), Some(Choice::Next));
                                }
                                Ok(Step::Move(_) | Step::Tally(_) | Step::Claim(_) | Step::Say) => return Ok(()),
                                Ok(Step::Repeat(_) | Step::Either(_) | Step::End) => return Ok(()),
                            }
                            follow(before, choice, Then::Waits(script.skip(next), &after), budget)
                        },
                    )?;
                }
            }
        }
        Ok(())
    }

    /// Those that make one.
    pub fn moves(&self, at: usize, table: &Table, budget: &mut Budget, follow: &mut Follow) -> Result<(), Stop> {
        let (script, route) = (self.lens.script, self.lens.routes.from(at, table, budget)?);
        let is_a_move = |&(_, at): &(usize, usize)| matches!(script.op(at), Some(Op::Move(_)));
        for (hop, at) in route.iter().map(|hop| hop.at()).enumerate().filter(is_a_move) {
            self.lens.each_way(table, budget, &|table| script.step(at, table), &mut |table, step, budget| {
                let Ok(Step::Move(statement)) = step else {
                    return follow(
                        Edge { route: &route, hop, before: table, choice: None, then: Then::Breaks },
                        budget,
                    );
                };
                (self.outcomes)(at, &statement, table, budget, &mut |Outcome { before, choice, mut made }, budget| {
                    let then = match &mut made {
                        Ok((after, answer)) => {
                            answer.take().map_or(Ok(()), |answer| self.hear(at, after, answer))?;
                            Then::Waits(script.skip(at + 1), after)
                        }
                        Err(_) => Then::Breaks,
                    };
                    follow(Edge { route: &route, hop, before, choice: Some(choice), then }, budget)
                })
            })?;
        }
        Ok(())
    }

    fn hear(&self, at: usize, table: &mut Table, answer: Value) -> Result<(), Stop> {
        if self.lens.script.survey.live[at + 1].answers {
            table.heard = self.answers.borrow_mut().after_answer(table.heard, answer)?;
        }
        Ok(())
    }

    /// A claim that holds however the cards are decided leaves them undecided.
    fn check(
        &self,
        at: usize,
        assertion: &Assertion,
        table: &Table,
        budget: &mut Budget,
        broken: &mut dyn FnMut(&Table, &mut Budget) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let (lens, script) = (self.lens, self.lens.script);
        budget.spend(1 + table.cells().len() / 8 + script.nodes[at].weight)?;
        let mut judge = |table: &Table, holds: Result<bool, _>, budget: &mut Budget| match holds {
            Ok(true) => Ok(()),
            _ => broken(table, budget),
        };
        if !lens.defers() {
            return lens.each_way(table, budget, &|table| script.reader(at, table).is_true(assertion), &mut judge);
        }
        lens.each_way(table, budget, &|table| script.reader(at, table).parts(assertion), &mut |table, parts, budget| {
            match parts {
                Ok(parts) => (0..parts).try_for_each(|part| {
                    lens.each_way(
                        table,
                        budget,
                        &|table| script.reader(at, table).part_holds(assertion, part),
                        &mut judge,
                    )
                }),
                Err(mishap) => judge(table, Err(mishap), budget),
            }
        })
    }
}
