//! The interpreter. The player, the sampler and every search take their steps from here.

use super::eval::Reader;
use super::handling::Watch;
use super::mishap::{Halt, Mishap, Worked};
use super::moves::Freedom;
use super::script::{Node, Op};
use super::syntax::Assertion;
use super::table::Table;
use super::{Choice, Move, Script, Value};
use crate::Random;

/// What one step of a script comes to, as the cards lie.
pub enum Step<'a> {
    Go(usize),
    /// Sets the number in a slot, and goes on.
    Set(usize, i32),
    Say,
    Tally(Value),
    Move(Move),
    Claim(&'a Assertion),
    Ask(Value),
    Reveal(Value),
    /// The spectator goes on, or else here.
    Repeat(usize),
    Either(&'a [usize]),
    End,
}

impl Script {
    pub(super) fn reader<'a>(&'a self, at: usize, table: &'a Table) -> Reader<'a> {
        Reader { script: self, table, pile: self.nodes.get(at).map_or(0, |node| node.pile) }
    }

    pub(super) fn step<'a>(&'a self, at: usize, table: &Table) -> Worked<Step<'a>> {
        let (Some(op), reader) = (self.op(at), self.reader(at, table)) else { return Ok(Step::End) };
        Ok(match op {
            Op::Move(action) => Step::Move(reader.a_move(action)?),
            Op::Claim(assertion) => Step::Claim(assertion),
            Op::Ask(told) => Step::Ask(reader.told(told)?),
            Op::Reveal(told) => Step::Reveal(reader.told(told)?),
            Op::Tally(told) => Step::Tally(reader.told(told)?),
            Op::Say => Step::Say,
            Op::Let(slot, number) => Step::Set(*slot, reader.number(number)?),
            Op::CountRounds(slot, number) => match reader.at_least(0, number)? {
                rounds if rounds > Script::MOST_REPEATS => return Err(Mishap::TooManyRounds(rounds).into()),
                rounds => Step::Set(*slot, rounds as i32),
            },
            &Op::Round(slot, after) if table.numbers[slot] == 0 => Step::Go(after),
            &Op::Round(slot, _) => Step::Set(slot, table.numbers[slot] - 1),
            Op::Branch(condition, if_so, if_not) => Step::Go(if reader.holds(condition)? { *if_so } else { *if_not }),
            &Op::Repeat(after) => Step::Repeat(after),
            Op::Either(branches) => Step::Either(branches),
            &Op::Jump(to) => Step::Go(to),
        })
    }
}

/// A real run has no undecided card.
pub fn real<T>(worked: Worked<T>) -> Result<T, Mishap> {
    worked.map_err(|halt| match halt {
        Halt::Mishap(mishap) => mishap,
        Halt::Need(need) => unreachable!("{need:?} in a real run"),
    })
}

/// Hears each `say` that is passed, and each `tally` with its value.
pub type Passed<'a> = dyn FnMut(&Node, Option<Value>) + 'a;

/// A real run, waiting for the spectator.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub at: usize,
    pub table: Table,
    /// How many steps it has taken.
    pub spent: usize,
    pub stuck: Option<Mishap>,
}

impl State {
    pub fn start(script: &Script, passed: &mut Passed) -> State {
        let mut state = State { at: 0, table: Table::dealt(script), spent: 0, stuck: None };
        state.settle(script, passed);
        state
    }

    /// Goes on until the spectator has a part to play.
    fn settle(&mut self, script: &Script, passed: &mut Passed) {
        while let (Some(node), None) = (script.nodes.get(self.at), &self.stuck) {
            self.spent += 1 + node.weight;
            let step = if self.spent > Script::LONGEST_RUN {
                Err(Mishap::Endless)
            } else {
                real(script.step(self.at, &self.table))
            };
            match step {
                Err(mishap) => return self.stuck = Some(mishap),
                Ok(Step::Go(to)) => {
                    self.at = to;
                    continue;
                }
                Ok(Step::Set(slot, number)) => self.table.numbers[slot] = number,
                Ok(Step::Say) => passed(node, None),
                Ok(Step::Tally(value)) => passed(node, Some(value)),
                Ok(Step::Claim(assertion)) => return self.stuck = real(self.reader(script).is_true(assertion)).err(),
                Ok(Step::Move(_) | Step::Ask(_) | Step::Reveal(_) | Step::Repeat(_) | Step::Either(_) | Step::End) => {
                    return;
                }
            }
            self.at += 1;
        }
    }

    pub fn reader<'a>(&'a self, script: &'a Script) -> Reader<'a> {
        script.reader(self.at, &self.table)
    }

    /// What it is waiting at.
    pub fn step<'a>(&self, script: &'a Script) -> Result<Step<'a>, Mishap> {
        self.stuck.clone().map_or_else(|| real(script.step(self.at, &self.table)), Err)
    }

    /// Whether it is stuck, or at a claim that does not hold.
    pub fn is_broken(&self, script: &Script) -> bool {
        match self.step(script) {
            Ok(Step::Claim(assertion)) => real(self.reader(script).is_true(assertion)) != Ok(true),
            step => step.is_err(),
        }
    }

    /// Goes on by `choice`, and gives what the spectator told, if anything. It gives nothing, and changes nothing, if
    /// that does not answer the step.
    pub fn take(
        &mut self,
        script: &Script,
        choice: Choice,
        watch: &mut Watch,
        passed: &mut Passed,
    ) -> Option<Option<Value>> {
        let (reader, mut answer) = (self.reader(script), None);
        self.at = match (self.step(script).ok()?, choice) {
            (Step::Move(statement), _) if statement.allows(choice, reader.size()) => {
                match real(reader.make(&statement, choice, watch)) {
                    Ok(made) => {
                        (self.table, answer) = made;
                        self.at + 1
                    }
                    Err(mishap) => {
                        self.stuck = Some(mishap);
                        self.at
                    }
                }
            }
            (Step::Ask(value), Choice::Next) => {
                answer = Some(value);
                self.at + 1
            }
            (Step::Claim(_) | Step::Reveal(_), Choice::Next) | (Step::Repeat(_), Choice::Again) => self.at + 1,
            (Step::Repeat(after), Choice::Enough) => after,
            (Step::Either(branches), Choice::Branch(index)) => *branches.get(index)?,
            _ => return None,
        };
        self.settle(script, passed);
        Some(answer)
    }

    /// A choice that answers the step, uniform among its options, but that a `repeat any` is left one time in `stay`.
    pub fn any_choice(&self, script: &Script, stay: usize, random: &mut Random) -> Option<Choice> {
        let size = self.reader(script).size();
        Some(match self.step(script).ok()? {
            Step::Move(statement) => {
                let count =
                    statement.count().and_then(|count| count.options().nth(random.below(count.options().len())));
                match (statement.freedom(size), count) {
                    (Freedom::Order(items), _) => Choice::Order(random.permutation(items).into_iter().collect()),
                    (Freedom::Riffle, Some(count)) if count <= size => any_riffle(size, count, &[], random),
                    (Freedom::Depth, Some(count)) => {
                        let depths = Move::depths(count, size);
                        Choice::Bury { count, depth: *depths.start() + random.below(depths.count()) }
                    }
                    (Freedom::Nothing | Freedom::Riffle | Freedom::Depth, count) => {
                        count.map_or(Choice::Next, Choice::Count)
                    }
                }
            }
            Step::Claim(_) | Step::Ask(_) | Step::Reveal(_) => Choice::Next,
            Step::Repeat(_) if random.below(stay) == 0 => Choice::Enough,
            Step::Repeat(_) => Choice::Again,
            Step::Either(branches) => Choice::Branch(random.below(branches.len())),
            Step::End | Step::Go(_) | Step::Set(..) | Step::Say | Step::Tally(_) => return None,
        })
    }

    /// Whether the step leaves the spectator any freedom.
    pub fn has_a_choice(&self, script: &Script) -> bool {
        match self.step(script) {
            Ok(Step::Move(statement)) => {
                statement.count().is_some_and(|count| count.fixed().is_none())
                    || statement.freedom(0) != Freedom::Nothing
            }
            step => matches!(step, Ok(Step::Repeat(_) | Step::Either(_))),
        }
    }
}

/// A riffle of `count` cards, among `size`, that starts as `dropped` does.
pub fn any_riffle(size: usize, count: usize, dropped: &[bool], random: &mut Random) -> Choice {
    let left = count.saturating_sub(dropped.iter().filter(|&&is_cut_off| is_cut_off).count());
    let mut rest = Vec::from_iter((0..size.saturating_sub(dropped.len())).map(|at| at < left));
    random.shuffle(&mut rest);
    Choice::Riffle(
        dropped.iter().chain(&rest).rev().fold(0, |pattern, &is_cut_off| pattern << 1 | u64::from(is_cut_off)),
    )
}
