//! The steps that a run can get to from some step, before anything on the table changes.

use super::budget::{Budget, Stop};
use super::machine::Step;
use super::script::Op;
use super::table::Table;
use super::{Choice, Script};
use rustc_hash::FxHashSet;
use std::{cell::RefCell, rc::Rc};

#[derive(Clone, Copy)]
pub struct Hop {
    at: u16,
    /// The index of the hop that led to it. The first has its own.
    before: u16,
    /// False for an `if` or a loop's test that the route has already gone through.
    pub is_pending: bool,
}

impl Hop {
    pub fn at(self) -> usize {
        self.at.into()
    }
}

pub struct Routes<'a> {
    script: &'a Script,
    /// Those that are the same however the cards lie.
    known: RefCell<Vec<Option<Rc<[Hop]>>>>,
    /// For each statement, whether a route has come to it.
    pub reached: RefCell<Vec<bool>>,
}

impl<'a> Routes<'a> {
    pub fn new(script: &'a Script) -> Routes<'a> {
        Routes {
            script,
            known: vec![None; script.nodes.len() + 1].into(),
            reached: vec![false; script.statements.len()].into(),
        }
    }

    pub fn from(&self, start: usize, table: &Table, budget: &mut Budget) -> Result<Rc<[Hop]>, Stop> {
        if let Some(known) = &self.known.borrow()[start] {
            return budget.spend(known.len() / 8).map(|()| known.clone());
        }
        let (script, mut is_fixed) = (self.script, true);
        let (mut hops, mut met) =
            (vec![Hop { at: start as u16, before: 0, is_pending: true }], FxHashSet::from_iter([start]));
        let mut next = 0;
        while let Some(at) = hops.get(next).map(|hop| hop.at()) {
            if let Some(node) = script.nodes.get(at) {
                budget.spend(2 + node.weight)?;
                self.reached.borrow_mut()[node.statement] = true;
            }
            let onward: &[usize] = match script.op(at) {
                Some(Op::Claim(_) | Op::Tally(_) | Op::Say) => &[at + 1],
                Some(&Op::Jump(to)) => &[to],
                Some(&Op::Repeat(after)) => &[after, at + 1],
                Some(Op::Either(branches)) => branches,
                Some(Op::Branch(..) | Op::Round(..)) => {
                    is_fixed = false;
                    let Ok(Step::Go(to)) = script.step(at, table) else {
                        next += 1;
                        continue;
                    };
                    hops[next].is_pending = false;
                    &[to]
                }
                Some(Op::Move(_) | Op::Ask(_) | Op::Reveal(_) | Op::Let(..) | Op::CountRounds(..)) | None => &[],
            };
            let new = onward.iter().map(|&to| script.skip(to)).filter(|&to| met.insert(to));
            hops.extend(new.map(|to| Hop { at: to as u16, before: next as u16, is_pending: true }));
            next += 1;
        }
        let hops: Rc<[Hop]> = hops.into();
        self.known.borrow_mut()[start] = is_fixed.then(|| hops.clone());
        Ok(hops)
    }
}

/// The choices that lead along a route to one of its hops.
pub fn choices_to(script: &Script, route: &[Hop], mut index: usize) -> Vec<Choice> {
    let mut choices = Vec::new();
    while index > 0 {
        let (to, before) = (route[index].at(), usize::from(route[index].before));
        choices.extend(match script.op(route[before].at()) {
            Some(Op::Claim(_)) => Some(Choice::Next),
            Some(&Op::Repeat(after)) => Some(if script.skip(after) == to { Choice::Enough } else { Choice::Again }),
            Some(Op::Either(branches)) => {
                branches.iter().position(|&branch| script.skip(branch) == to).map(Choice::Branch)
            }
            _ => None,
        });
        index = before;
    }
    choices.reverse();
    choices
}
