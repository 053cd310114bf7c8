//! Finds the shortest ways to fill a script's `find`.

use super::listing::cost;
use super::prove::{LIMIT, settle};
use super::script::Op;
use super::search::{Budget, Failure, Stop};
use super::stack::Stack;
use super::{Count, Move, Script, compile, statement};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use std::fmt;

/// No more ways than this are listed.
const MOST_LISTED: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
enum Step {
    Cut(usize),
    Turn(usize),
}

impl Step {
    fn apply(self, stack: Stack) -> Stack {
        let (statement, count) = match self {
            Step::Cut(count) => (Move::Cut(Count::exactly(count)), count),
            Step::Turn(count) => (Move::Turn(Count::exactly(count)), count),
        };
        statement.apply(stack, count, 0, &mut |_| {})
    }

    fn undo(self, stack: Stack) -> Stack {
        if let Step::Cut(count) = self { Step::Cut(stack.len() - count).apply(stack) } else { self.apply(stack) }
    }
}

/// Moves that make a trick work. They display as statements: `turn 1; cut 2; turn 1`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Filling(Vec<Step>);

impl Filling {
    /// How many moves there are. There are none if the trick works as it is.
    pub fn moves(&self) -> usize {
        self.0.len()
    }

    /// The text of a script, with these moves in place of its `find`.
    pub fn written_into(&self, text: &str) -> String {
        let pieces = compile::lines(text).flat_map(|(line, _)| statement::split(line));
        let Some(find) = pieces.map(str::trim).find(|piece| statement::opener(piece) == "find") else {
            return text.into();
        };
        let start = find.as_ptr().addr() - text.as_ptr().addr();
        format!("{}{self}{}", &text[..start], &text[start + find.len()..])
    }
}

impl fmt::Display for Filling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let statement = |step: &Step| match step {
            Step::Cut(count) => format!("cut {count}"),
            Step::Turn(count) => format!("turn {count}"),
        };
        f.write_str(&Vec::from_iter(self.0.iter().map(statement)).join("; "))
    }
}

/// What the search for a `find` came to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Invention {
    /// The shortest ways, each of which has been proved.
    Found {
        /// At most 200.
        ways: Vec<Filling>,
        /// False if there are, or may be, more of the same length.
        is_all: bool,
    },
    /// No moves, up to the number allowed, make the trick work.
    Impossible,
    /// The search reached its limit, having ruled out anything of fewer moves than this.
    Undecided(usize),
}

/// Tries every sequence of cuts and turns, shortest first. With no `find`, only the empty one is tried.
pub fn invent(script: &Script) -> Invention {
    let size = script.size;
    let mut inventor = Inventor {
        script: script.clone(),
        steps: (1..size).map(Step::Cut).chain((1..=size).map(Step::Turn)).collect(),
        reached: IndexMap::default(),
        failures: Vec::new(),
        working: Vec::new(),
        // The effects and a proof's packets are held at the same time.
        budget: Budget { packets: LIMIT.packets / 2, ..LIMIT },
    };
    for length in 0..=script.gap.map_or(0, |(_, most)| most) {
        let is_finished = inventor.try_length(length).is_ok();
        let mut ways = Vec::new();
        inventor.working.iter().for_each(|&effect| inventor.list(effect, length, &mut Vec::new(), &mut ways));
        ways.sort_unstable();
        let is_all = is_finished && ways.len() <= MOST_LISTED;
        ways.truncate(MOST_LISTED);
        match (ways.is_empty(), is_finished) {
            (false, _) => return Invention::Found { ways, is_all },
            (true, false) => return Invention::Undecided(length),
            (true, true) => {}
        }
    }
    Invention::Impossible
}

/// A sequence of moves is known by its effect on the packet as dealt, since many have the same one.
struct Inventor {
    script: Script,
    steps: Vec<Step>,
    /// Each effect, with the fewest moves that have it.
    reached: IndexMap<Stack, usize, FxBuildHasher>,
    /// Runs that have ruled out earlier effects. Replaying them rules out nearly all the rest, with no proof.
    failures: Vec<Failure>,
    working: Vec<Stack>,
    budget: Budget,
}

impl Inventor {
    fn try_length(&mut self, length: usize) -> Result<(), Stop> {
        if length == 0 {
            return self.try_effect(Stack::dealt(self.script.size), 0);
        }
        let shorter =
            Vec::from_iter(self.reached.iter().filter(|&(_, &own)| own + 1 == length).map(|(&effect, _)| effect));
        let steps = self.steps.clone();
        shorter
            .into_iter()
            .try_for_each(|effect| steps.iter().try_for_each(|step| self.try_effect(step.apply(effect), length)))
    }

    fn try_effect(&mut self, effect: Stack, length: usize) -> Result<(), Stop> {
        self.budget.spend(1)?;
        if self.reached.contains_key(&effect) {
            return Ok(());
        }
        if self.reached.len() == self.budget.packets || self.working.len() > MOST_LISTED {
            return Err(Stop::Exhausted);
        }
        self.reached.insert(effect, length);
        self.script.filling = Some(effect);
        for index in (0..self.failures.len()).rev() {
            if still_fails(&self.script, &self.failures[index], &mut self.budget)? {
                // It is likely to rule out the next one too.
                self.failures[index..].rotate_left(1);
                return Ok(());
            }
        }
        match settle(&self.script, &mut self.budget) {
            Ok(_) => self.working.push(effect),
            Err(Stop::Broken(failure)) => self.failures.push(failure),
            Err(exhausted) => return Err(exhausted),
        }
        Ok(())
    }

    /// Adds each way to have `effect` in `length` moves, followed by those of `last` backwards.
    fn list(&self, effect: Stack, length: usize, last: &mut Vec<Step>, ways: &mut Vec<Filling>) {
        if length == 0 {
            return ways.push(Filling(last.iter().rev().copied().collect()));
        }
        for &step in &self.steps {
            if ways.len() <= MOST_LISTED && self.reached.get(&step.undo(effect)) == Some(&(length - 1)) {
                last.push(step);
                self.list(step.undo(effect), length - 1, last, ways);
                last.pop();
            }
        }
    }
}

fn still_fails(script: &Script, failure: &Failure, budget: &mut Budget) -> Result<bool, Stop> {
    let mut stack = Stack::dealt(script.size);
    for &(index, choice) in &failure.moves {
        let (count, pattern) = choice.parts();
        if let Some(Op::Move(statement)) = script.op(index) {
            budget.spend(1 + cost(statement, count, stack.len()))?;
            stack = script.apply(statement, stack, count, pattern);
        }
    }
    budget.spend(1 + stack.len() / 8)?;
    Ok(matches!(script.op(failure.claim), Some(Op::Claim(claim)) if !claim.holds(&stack, &script.cards)))
}
