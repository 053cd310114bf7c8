//! Finds the shortest ways to fill a script's `find`.

use super::budget::{Budget, LIMIT, Stop};
use super::effect::Effect;
use super::machine::State;
use super::prove::settle;
use super::script::Op;
use super::syntax::Action;
use super::{Counterexample, Script, Verdict, lexer};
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
    fn apply(self, effect: Effect) -> Effect {
        match self {
            Step::Cut(count) => effect.cut(count),
            Step::Turn(count) => effect.turned(count),
        }
    }

    fn undo(self, effect: Effect) -> Effect {
        if let Step::Cut(count) = self { effect.cut(effect.size() - count) } else { self.apply(effect) }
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
        let opener = |piece: &lexer::Piece| {
            if piece.tokens.get(1).is_some_and(|token| token.text == ":") && piece.tokens[0].text != "find" {
                2
            } else {
                0
            }
        };
        let is_find = |piece: &lexer::Piece| piece.tokens.get(opener(piece)).is_some_and(|token| token.text == "find");
        let Some(find) = lexer::split(text).0.into_iter().find(is_find) else { return text.into() };
        let prefix = &text[find.span.start..find.tokens[opener(&find)].span.start];
        let moves = Vec::from_iter(self.0.iter().map(|step| format!("{prefix}{step}")));
        format!("{}{}{}", &text[..find.span.start], moves.join("; "), &text[find.span.end..])
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Step::Cut(count) => write!(f, "cut {count}"),
            Step::Turn(count) => write!(f, "turn {count}"),
        }
    }
}

impl fmt::Display for Filling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(Step::to_string)).join("; "))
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
/// It is undecided if the pile may have different sizes there.
pub fn invent(script: &Script) -> Invention {
    let size = size_at_gap(script);
    let mut inventor = Inventor {
        script: script.clone(),
        size,
        steps: (1..size).map(Step::Cut).chain((1..=size).map(Step::Turn)).collect(),
        reached: IndexMap::default(),
        failures: Vec::new(),
        working: Vec::new(),
        // The effects and a proof's packets are held at the same time.
        budget: Budget { packets: LIMIT.packets / 2, ..LIMIT },
    };
    for length in 0..=script.gap.unwrap_or(0) {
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

/// The size of the `find`'s pile, in the first random run that gets there.
fn size_at_gap(script: &Script) -> usize {
    let (random, start) = (&mut crate::Random::from_seed(0), State::start(script, &mut |_, _| {}));
    let (mut state, mut spent) = (start.clone(), 0);
    while spent + state.spent < Script::LONGEST_RUN && !script.survey.is_one_packet {
        if matches!(script.op(state.at), Some(Op::Move(action)) if matches!(**action, Action::Find(_))) {
            return state.reader(script).size();
        }
        match state.any_choice(script, 2, random) {
            Some(choice) => drop(state.take(script, choice, &mut |_| {}, &mut |_, _| {})),
            None => spent += 100 + std::mem::replace(&mut state, start.clone()).spent,
        }
    }
    script.size()
}

/// A sequence of moves is known by its effect on the packet as dealt, since many have the same one.
struct Inventor {
    script: Script,
    /// That of the pile that the gap is about.
    size: usize,
    steps: Vec<Step>,
    /// Each effect, with the fewest moves that have it.
    reached: IndexMap<Effect, usize, FxBuildHasher>,
    /// Runs that have ruled out earlier effects. Replaying them rules out nearly all the rest, with no proof.
    failures: Vec<Counterexample>,
    working: Vec<Effect>,
    budget: Budget,
}

impl Inventor {
    fn try_length(&mut self, length: usize) -> Result<(), Stop> {
        if length == 0 {
            return self.try_effect(Effect::nothing(self.size), 0);
        }
        let shorter =
            Vec::from_iter(self.reached.iter().filter(|&(_, &own)| own + 1 == length).map(|(&effect, _)| effect));
        let steps = self.steps.clone();
        shorter
            .into_iter()
            .try_for_each(|effect| steps.iter().try_for_each(|step| self.try_effect(step.apply(effect), length)))
    }

    fn try_effect(&mut self, effect: Effect, length: usize) -> Result<(), Stop> {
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
            if self.failures[index].breaks(&self.script, &mut self.budget)? {
                // It is likely to rule out the next one too.
                self.failures[index..].rotate_left(1);
                return Ok(());
            }
        }
        let report = settle(&self.script, &mut self.budget)?;
        match report.verdict {
            // Moves that keep every run away from a claim are no way to make it hold.
            Verdict::Proved(_) => self.working.extend(report.unreached.is_empty().then_some(effect)),
            Verdict::Fails(failure) => self.failures.push(failure),
            Verdict::Undecided => return Err(Stop::Exhausted),
        }
        Ok(())
    }

    /// Adds each way to have `effect` in `length` moves, followed by those of `last` backwards.
    fn list(&self, effect: Effect, length: usize, last: &mut Vec<Step>, ways: &mut Vec<Filling>) {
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
