//! Visits every packet that can lie at every statement, in order of the moves that it takes.

use super::script::Op;
use super::stack::Stack;
use super::{Choice, Move, Script};
use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;
use std::rc::Rc;

/// What a search may still spend. A step is about the work of one cut, and of looking up its result.
#[derive(Clone, Copy)]
pub struct Budget {
    pub steps: usize,
    /// How many packets may be held at once.
    pub packets: usize,
}

impl Budget {
    pub fn spend(&mut self, steps: usize) -> Result<(), Stop> {
        self.steps = self.steps.checked_sub(steps).ok_or(Stop::Exhausted)?;
        Ok(())
    }

    /// Lets `work` spend no more than `most`, out of this.
    pub fn lend<T>(&mut self, most: Budget, work: impl FnOnce(&mut Budget) -> T) -> T {
        let mut loan = Budget { steps: most.steps.min(self.steps), packets: most.packets.min(self.packets) };
        self.steps -= loan.steps;
        let result = work(&mut loan);
        self.steps += loan.steps;
        result
    }
}

pub enum Stop {
    Exhausted,
    Broken(Failure),
}

/// The moves that lead to a broken claim, each with the index of its statement.
#[derive(Clone)]
pub struct Failure {
    pub moves: Vec<(usize, Choice)>,
    pub claim: usize,
}

/// Takes each packet that a move can give.
pub type Found<'a> = dyn FnMut(Choice, Stack, &mut Budget) -> Result<(), Stop> + 'a;

/// What can come next from some statement, before any card is moved.
#[derive(Default)]
pub struct Ahead {
    pub moves: Vec<usize>,
    pub claims: Vec<usize>,
    pub can_repeat: bool,
    pub can_end: bool,
}

/// Each statement that can be reached from `from` with no move, with the one before it and the choice made there.
fn routes(script: &Script, from: usize) -> IndexMap<usize, Option<(usize, Choice)>> {
    let mut routes = IndexMap::from([(script.skip(from), None)]);
    let mut next = 0;
    while let Some((&at, _)) = routes.get_index(next) {
        let onward = match script.op(at) {
            Some(Op::Claim(_)) => vec![(at + 1, Choice::Next)],
            Some(&Op::Repeat(after)) => vec![(after, Choice::Enough), (at + 1, Choice::Again)],
            Some(Op::Either(branches)) => {
                branches.iter().enumerate().map(|(index, &to)| (to, Choice::Branch(index))).collect()
            }
            _ => Vec::new(),
        };
        for (to, choice) in onward {
            routes.entry(script.skip(to)).or_insert(Some((at, choice)));
        }
        next += 1;
    }
    routes
}

impl Ahead {
    pub fn of(script: &Script, from: usize, budget: &mut Budget) -> Result<Ahead, Stop> {
        let mut ahead = Ahead::default();
        for at in routes(script, from).into_keys() {
            budget.spend(4)?;
            match script.op(at) {
                Some(Op::Move(_)) => ahead.moves.push(at),
                Some(Op::Claim(_)) => ahead.claims.push(at),
                Some(Op::Repeat(_)) => ahead.can_repeat = true,
                Some(_) => {}
                None => ahead.can_end = true,
            }
        }
        Ok(ahead)
    }
}

impl Failure {
    /// Every choice on the way, up to the claim.
    pub fn choices(&self, script: &Script) -> Vec<Choice> {
        let (mut from, mut choices) = (0, Vec::new());
        let stops = self.moves.iter().map(|&(at, choice)| (at, Some(choice))).chain([(self.claim, None)]);
        for (stop, choice) in stops {
            let routes = routes(script, from);
            let backwards = Vec::from_iter(std::iter::successors(routes[&stop], |(before, _)| routes[before]));
            choices.extend(backwards.into_iter().rev().map(|(_, choice)| choice).chain(choice));
            from = stop + 1;
        }
        choices
    }
}

/// How a packet was first reached.
struct Link {
    before: u32,
    statement: u16,
    choice: Choice,
}

pub struct Search<'a> {
    script: &'a Script,
    /// Each packet, with the statement that it waits at.
    seen: IndexSet<(u16, Stack), FxBuildHasher>,
    /// One for each packet but the first.
    links: Vec<Link>,
    ahead: Vec<Option<Rc<Ahead>>>,
}

impl<'a> Search<'a> {
    /// Ends well if no claim is broken. `results` gives what the move at some index can make of a packet.
    pub fn run(
        script: &'a Script,
        start: Stack,
        budget: &mut Budget,
        mut results: impl FnMut(usize, &Move, Stack, &mut Budget, &mut Found) -> Result<(), Stop>,
    ) -> Result<Search<'a>, Stop> {
        let mut search =
            Search { script, seen: IndexSet::default(), links: Vec::new(), ahead: vec![None; script.nodes.len() + 1] };
        search.arrive(script.skip(0), start, None, budget)?;
        let mut next = 0;
        while let Some(&(at, stack)) = search.seen.get_index(next) {
            for &index in &search.ahead(at.into(), budget)?.moves {
                let Some(Op::Move(statement)) = script.op(index) else { continue };
                let then = script.skip(index + 1);
                results(index, statement, stack, budget, &mut |choice, result, budget| {
                    search.arrive(
                        then,
                        result,
                        Some(Link { before: next as u32, statement: index as u16, choice }),
                        budget,
                    )
                })?;
            }
            next += 1;
        }
        Ok(search)
    }

    fn ahead(&mut self, at: usize, budget: &mut Budget) -> Result<Rc<Ahead>, Stop> {
        Ok(match &self.ahead[at] {
            Some(known) => known.clone(),
            None => self.ahead[at].insert(Rc::new(Ahead::of(self.script, at, budget)?)).clone(),
        })
    }

    fn arrive(&mut self, at: usize, stack: Stack, link: Option<Link>, budget: &mut Budget) -> Result<(), Stop> {
        budget.spend(1)?;
        if !self.seen.insert((at as u16, stack)) {
            return Ok(());
        }
        self.links.extend(link);
        for &index in &self.ahead(at, budget)?.claims {
            budget.spend(1 + stack.len() / 8)?;
            if matches!(self.script.op(index), Some(Op::Claim(claim)) if !claim.holds(&stack, &self.script.cards)) {
                return Err(Stop::Broken(self.failure(index)));
            }
        }
        if self.seen.len() < budget.packets { Ok(()) } else { Err(Stop::Exhausted) }
    }

    /// How the latest packet was reached.
    fn failure(&self, claim: usize) -> Failure {
        let earlier = |link: &&Link| self.links.get((link.before as usize).checked_sub(1)?);
        let mut moves = Vec::from_iter(
            std::iter::successors(self.links.last(), earlier).map(|link| (link.statement.into(), link.choice)),
        );
        moves.reverse();
        Failure { moves, claim }
    }

    /// How many packets were visited, counting one again for each statement that it waits at.
    pub fn visited(&self) -> usize {
        self.seen.len()
    }

    /// The packets that lie where `is_wanted` likes what is ahead. Some may be given twice.
    pub fn packets(&self, is_wanted: fn(&Ahead) -> bool) -> impl Iterator<Item = &Stack> {
        let is_there = move |at: u16| self.ahead[usize::from(at)].as_deref().is_some_and(is_wanted);
        self.seen.iter().filter(move |&&(at, _)| is_there(at)).map(|(_, stack)| stack)
    }
}
