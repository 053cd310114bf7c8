//! A script that has been read: a flat list of statements, with its fixed repeats written out.

use super::stack::Stack;
use super::{Claim, Move};
use crate::cards::Card;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Op {
    Move(Move),
    Claim(Claim),
    Say(Arc<str>),
    /// `repeat any`, with the index of what follows its `end`.
    Repeat(usize),
    /// The index of each branch.
    Either(Vec<usize>),
    Jump(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Node {
    pub line: usize,
    pub op: Op,
}

/// A trick. Parse one from text: `docs/tricks.md` describes the language.
#[derive(Clone, Debug, PartialEq)]
pub struct Script {
    pub(super) title: Option<String>,
    pub(super) size: usize,
    pub(super) cards: Vec<Card>,
    pub(super) nodes: Vec<Node>,
    pub(super) stops: Vec<usize>,
    /// The line of its `find`, and how many moves that may take.
    pub(super) gap: Option<(usize, usize)>,
    /// What the `find` does to the packet as dealt, while a way to fill it is being tried.
    pub(super) filling: Option<Stack>,
}

impl Script {
    /// The longest text.
    pub const MOST_BYTES: usize = 20_000;
    /// How many of `repeat` and `either` can be inside one another.
    pub const DEEPEST: usize = 8;
    /// The largest count of a `repeat`.
    pub const MOST_REPEATS: usize = 1000;
    /// How many statements there can be, once each `repeat` with a count is written out.
    pub const MOST_STATEMENTS: usize = 10_000;
    /// The largest count of a `find`.
    pub const LONGEST_FIND: usize = 12;

    /// What its `title` says.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// How many cards there are.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The playing cards as dealt, top first. There are none if the cards are numbered.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// Whether it has a `find`.
    pub fn has_gap(&self) -> bool {
        self.gap.is_some()
    }

    /// Whether it claims anything.
    pub fn has_claim(&self) -> bool {
        self.claims().next().is_some()
    }

    /// Whether any of its moves handles the cards one by one, as a deal or a riffle does.
    pub fn has_deal(&self) -> bool {
        self.nodes.iter().any(|node| matches!(&node.op, Op::Move(statement) if statement.is_deal()))
    }

    pub(super) fn claims(&self) -> impl Iterator<Item = &Claim> {
        self.nodes.iter().filter_map(|node| if let Op::Claim(claim) = &node.op { Some(claim) } else { None })
    }

    /// `None` at the end.
    pub(super) fn op(&self, at: usize) -> Option<&Op> {
        self.nodes.get(at).map(|node| &node.op)
    }

    /// The first statement from `at` that does, claims or asks something.
    pub(super) fn skip(&self, at: usize) -> usize {
        self.stops[at]
    }

    /// Works out [`Script::skip`]. A jump back is always to a `repeat any`, which is a stop itself.
    pub(super) fn find_stops(&mut self) {
        self.stops = (0..=self.nodes.len()).collect();
        for (at, node) in self.nodes.iter().enumerate().rev() {
            match node.op {
                Op::Say(_) => self.stops[at] = self.stops[at + 1],
                Op::Jump(to) => self.stops[at] = self.stops[to],
                _ => {}
            }
        }
    }

    pub(super) fn apply(&self, statement: &Move, stack: Stack, count: usize, pattern: u64) -> Stack {
        match (statement, &self.filling) {
            (Move::Find, Some(filling)) => stack.arranged_like(filling),
            _ => statement.apply(stack, count, pattern, &mut |_| {}),
        }
    }
}
