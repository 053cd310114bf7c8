//! A script being performed, a choice at a time.

use super::script::Op;
use super::stack::{NOTED, Stack, placed};
use super::{Claim, Move, Script};
use crate::Random;
use crate::hummer::{Deck, Placed};
use std::{fmt, str::FromStr, sync::Arc};

/// An answer to a [`Prompt`]. It reads and displays as a short word: `n`, `3`, `r101100`, `a`, `e` or `b2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Choice {
    /// Goes on past a claim, or a move that takes no number.
    Next,
    /// The number for a move.
    Count(usize),
    /// Bit i is set if card i of the riffled packet, from 0 at the top, is one of those that were cut off.
    Riffle(u64),
    /// Goes into a `repeat any`.
    Again,
    /// Leaves it.
    Enough,
    /// Takes a branch of an `either`, from 0.
    Branch(usize),
}

impl Choice {
    /// The move's number and its pattern.
    pub(super) fn parts(self) -> (usize, u64) {
        match self {
            Choice::Count(count) => (count, 0),
            Choice::Riffle(pattern) => (pattern.count_ones() as usize, pattern),
            _ => (0, 0),
        }
    }

    /// The number that it gives a move, if any.
    pub fn count(self) -> Option<usize> {
        Some(self.parts().0).filter(|&count| count > 0)
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Choice::Next => write!(f, "n"),
            Choice::Count(count) => write!(f, "{count}"),
            Choice::Riffle(pattern) => write!(f, "r{pattern:b}"),
            Choice::Again => write!(f, "a"),
            Choice::Enough => write!(f, "e"),
            Choice::Branch(index) => write!(f, "b{index}"),
        }
    }
}

impl FromStr for Choice {
    type Err = std::num::ParseIntError;

    fn from_str(word: &str) -> Result<Choice, Self::Err> {
        match word.to_ascii_lowercase().split_at_checked(1) {
            Some(("n", "")) => Ok(Choice::Next),
            Some(("a", "")) => Ok(Choice::Again),
            Some(("e", "")) => Ok(Choice::Enough),
            Some(("r", pattern)) => u64::from_str_radix(pattern, 2).map(Choice::Riffle),
            Some(("b", index)) => index.parse().map(Choice::Branch),
            _ => word.parse().map(Choice::Count),
        }
    }
}

/// What a run is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Prompt {
    /// A move is to be made.
    Move(Move),
    /// A claim is made, and this is whether it holds.
    Claim(Claim, bool),
    /// The spectator may go round again.
    Repeat,
    /// The spectator picks one of this many branches.
    Either(usize),
    /// The trick is over.
    End,
}

/// A performance, at some point of its script.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    script: Arc<Script>,
    /// The index of the statement after the last one done.
    from: usize,
    stack: Stack,
}

impl Run {
    /// At the start.
    pub fn new(script: Arc<Script>) -> Run {
        Run { from: 0, stack: Stack::dealt(script.size), script }
    }

    /// What is being performed.
    pub fn script(&self) -> &Arc<Script> {
        &self.script
    }

    fn at(&self) -> usize {
        self.script.skip(self.from)
    }

    /// The packet. Its cards are numbered from 1, as they were dealt.
    pub fn deck(&self) -> Deck {
        self.stack.deck()
    }

    /// The noted card's number, once there is one.
    pub fn noted(&self) -> Option<u8> {
        self.stack.iter().find(|&cell| cell & NOTED != 0).map(|&cell| placed(cell).number)
    }

    /// The line of the prompt, unless the trick is over.
    pub fn line(&self) -> Option<usize> {
        self.script.nodes.get(self.at()).map(|node| node.line)
    }

    /// What is said on the way to the prompt.
    pub fn patter(&self) -> Vec<&str> {
        let (mut at, mut said) = (self.from, Vec::new());
        loop {
            at = match self.script.op(at) {
                Some(Op::Say(words)) => {
                    said.push(&**words);
                    at + 1
                }
                Some(&Op::Jump(to)) => to,
                _ => return said,
            }
        }
    }

    /// What comes next.
    pub fn prompt(&self) -> Prompt {
        match self.script.op(self.at()) {
            Some(Op::Move(statement)) => Prompt::Move(statement.clone()),
            Some(Op::Claim(claim)) => Prompt::Claim(claim.clone(), claim.holds(&self.stack, &self.script.cards)),
            Some(Op::Repeat(_)) => Prompt::Repeat,
            Some(Op::Either(branches)) => Prompt::Either(branches.len()),
            _ => Prompt::End,
        }
    }

    /// The run after `choice`, unless that does not answer the prompt.
    pub fn after(&self, choice: Choice) -> Option<Run> {
        let (at, mut stack) = (self.at(), self.stack);
        let from = match (self.script.op(at)?, choice) {
            (Op::Move(statement), _) if self.allows(statement, choice) => {
                let (count, pattern) = choice.parts();
                stack = self.script.apply(statement, stack, count, pattern);
                at + 1
            }
            (Op::Claim(_), Choice::Next) | (Op::Repeat(_), Choice::Again) => at + 1,
            (&Op::Repeat(after), Choice::Enough) => after,
            (Op::Either(branches), Choice::Branch(index)) => *branches.get(index)?,
            _ => return None,
        };
        Some(Run { script: self.script.clone(), from, stack })
    }

    fn allows(&self, statement: &Move, choice: Choice) -> bool {
        let has_count =
            statement.count().is_some_and(|count| count.options().any(|option| Some(option) == choice.count()));
        match choice {
            Choice::Next => statement.count().is_none(),
            Choice::Count(_) => has_count && !statement.is_riffle(),
            Choice::Riffle(pattern) => has_count && statement.is_riffle() && pattern >> self.script.size == 0,
            _ => false,
        }
    }

    /// An answer to the prompt, as a spectator might give. There is none once the trick is over.
    pub fn any_choice(&self, random: &mut Random) -> Option<Choice> {
        Some(match self.prompt() {
            Prompt::Move(statement) => {
                match statement.count().and_then(|count| count.options().nth(random.below(count.options().len()))) {
                    Some(count) if statement.is_riffle() => self.any_riffle(count, &[], random),
                    Some(count) => Choice::Count(count),
                    None => Choice::Next,
                }
            }
            Prompt::Claim(..) => Choice::Next,
            Prompt::Repeat if random.below(4) == 0 => Choice::Enough,
            Prompt::Repeat => Choice::Again,
            Prompt::Either(count) => Choice::Branch(random.below(count)),
            Prompt::End => return None,
        })
    }

    /// A riffle of `count` cards that starts as `dropped` does, where true is one of those that were cut off.
    pub fn any_riffle(&self, count: usize, dropped: &[bool], random: &mut Random) -> Choice {
        let left = count.saturating_sub(dropped.iter().filter(|&&is_cut_off| is_cut_off).count());
        let mut rest = Vec::from_iter((0..self.script.size.saturating_sub(dropped.len())).map(|at| at < left));
        random.shuffle(&mut rest);
        Choice::Riffle(
            dropped.iter().chain(&rest).rev().fold(0, |pattern, &is_cut_off| pattern << 1 | u64::from(is_cut_off)),
        )
    }

    /// How the cards lie as `choice` is carried out, card by card: for each moment, the hand and the piles, top first.
    /// There are none for a move that is made all at once.
    pub fn moments(&self, choice: Choice) -> Vec<Vec<Vec<Placed>>> {
        let mut moments = Vec::new();
        if let Some(Op::Move(statement)) = self.script.op(self.at()).filter(|_| self.after(choice).is_some()) {
            let (count, pattern) = choice.parts();
            statement.apply(self.stack, count, pattern, &mut |table| {
                moments.push(table.iter().map(|pile| pile.iter().copied().map(placed).collect()).collect());
            });
        }
        moments
    }

    /// A run that has just done `line`, or the last statement before it. It goes once round each `repeat any`.
    pub fn through_line(script: Arc<Script>, line: usize, random: &mut Random) -> Run {
        let nodes = &script.nodes;
        let line = nodes.iter().map(|node| node.line).filter(|&own| own <= line).max();
        let first = nodes.iter().position(|node| Some(node.line) == line).unwrap_or(0);
        let end = first + nodes[first..].iter().take_while(|node| Some(node.line) == line).count();
        let (mut run, mut furthest) = (Run::new(script.clone()), 0);
        while run.at() < end {
            let at = run.at();
            let choice = match &nodes[at].op {
                Op::Repeat(_) if at < furthest => Some(Choice::Enough),
                Op::Repeat(_) => Some(Choice::Again),
                Op::Either(branches) => {
                    Some(Choice::Branch(branches.iter().rposition(|&branch| branch <= end).unwrap_or(0)))
                }
                _ => run.any_choice(random),
            };
            furthest = furthest.max(at + 1);
            let Some(next) = choice.and_then(|choice| run.after(choice)) else { break };
            run = next;
        }
        run
    }
}
