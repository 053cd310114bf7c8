//! A script that has been read: its statements, and the flat list of steps that they come to.

use super::syntax::{Action, Assertion, Condition, Form, Number, Statement, Told};
use super::{Face, Name, effect::Effect};
use crate::cards::Card;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub(super) enum Op {
    Move(Arc<Action>),
    Claim(Arc<Assertion>),
    Ask(Arc<Told>),
    Reveal(Arc<Told>),
    Tally(Arc<Told>),
    Say,
    /// Sets the number in this slot.
    Let(usize, Arc<Number>),
    /// The same, for the rounds of a `repeat`.
    CountRounds(usize, Arc<Number>),
    /// Counts one of those rounds off, or else goes to what follows the `end`.
    Round(usize, usize),
    /// Where to go if it holds, and where if not.
    Branch(Arc<Condition>, usize, usize),
    /// `repeat any`, with the index of what follows its `end`.
    Repeat(usize),
    /// The index of each branch.
    Either(Vec<usize>),
    Jump(usize),
}

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub line: usize,
    /// The index of the statement that it comes from.
    pub statement: usize,
    /// The slot of the pile that it is about.
    pub pile: usize,
    /// What working it out costs, in steps, beyond the first.
    pub weight: usize,
    pub op: Op,
}

/// What may still be looked at: a bit for each pile and each number, and whether the answers so far matter.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Live {
    pub piles: u32,
    pub numbers: u32,
    pub answers: bool,
}

impl Live {
    pub fn or(self, other: Live) -> Live {
        Live {
            piles: self.piles | other.piles,
            numbers: self.numbers | other.numbers,
            answers: self.answers || other.answers,
        }
    }
}

/// What the prover's methods need to know of a script. `survey.rs` works it out.
#[derive(Clone, Debug, Default)]
pub(super) struct Survey {
    /// For each card, the first that no statement tells it apart from.
    pub stand_ins: Vec<u8>,
    pub sees_facing: bool,
    /// For each step, and for the end.
    pub live: Vec<Live>,
    pub reveals: bool,
    /// Whether one `reveal` can follow another.
    pub reveals_again: bool,
    pub may_not_end: bool,
    pub is_one_packet: bool,
    pub can_be_counted: bool,
    /// Whether it has a riffle or a shuffle.
    pub mixes: bool,
}

/// A trick. Parse one from text: `docs/tricks.md` describes the language. It displays as source.
#[derive(Clone, Debug)]
pub struct Script {
    pub(super) statements: Vec<Statement>,
    pub(super) faces: Vec<Face>,
    pub(super) cards: Vec<Card>,
    /// For each card, the index of the first that has its name.
    pub(super) first_alike: Vec<u8>,
    /// Whether two cards have one name.
    pub(super) has_twins: bool,
    pub(super) piles: Vec<Name>,
    /// How many numbers a run holds.
    pub(super) numbers: usize,
    pub(super) has_named_cards: bool,
    pub(super) nodes: Vec<Node>,
    pub(super) stops: Vec<usize>,
    pub(super) survey: Survey,
    /// How many moves its `find` may take.
    pub(super) gap: Option<usize>,
    /// What the `find` does, while a way to fill it is being tried.
    pub(super) filling: Option<Effect>,
}

impl PartialEq for Script {
    fn eq(&self, other: &Script) -> bool {
        self.statements == other.statements
    }
}

impl Script {
    /// The longest text.
    pub const MOST_BYTES: usize = 20_000;
    /// How many of `repeat`, `if` and `either` can be inside one another.
    pub const DEEPEST: usize = 8;
    /// The largest count of a `repeat`.
    pub const MOST_REPEATS: usize = 1000;
    /// How many statements there can be, once each `repeat` with a figure is written out.
    pub const MOST_STATEMENTS: usize = 10_000;
    /// The largest count of a `find`.
    pub const LONGEST_FIND: usize = 12;
    /// How many words and signs a statement can have, unless it is patter or the cards.
    pub const MOST_WORDS: usize = 150;
    /// How many piles there can be, with `hand`.
    pub const MOST_PILES: usize = 20;
    /// How many numbers can have names.
    pub const MOST_NUMBERS: usize = 16;
    /// How many cards can have names, with `noted`.
    pub const MOST_NOTED: usize = 12;
    /// No number, nor any step of a sum, can be further from 0.
    pub const LARGEST_NUMBER: i32 = 1_000_000;
    /// How many statements one run can go through.
    pub const LONGEST_RUN: usize = 2_000_000;

    /// What its `title` says.
    pub fn title(&self) -> Option<&str> {
        self.statements
            .iter()
            .find_map(|statement| if let Form::Title(title) = &statement.form { Some(&**title) } else { None })
    }

    /// How many cards there are.
    pub fn size(&self) -> usize {
        self.faces.len()
    }

    /// The playing cards as dealt, top first. There are none if the cards are numbered, or if one is a joker.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The cards as dealt, top first.
    pub fn faces(&self) -> &[Face] {
        &self.faces
    }

    /// Its piles: `hand`, and then the others as they are first named.
    pub fn piles(&self) -> &[Name] {
        &self.piles
    }

    /// Its statements, as they are written.
    pub fn statements(&self) -> &[Statement] {
        &self.statements
    }

    /// Whether it has a `find`.
    pub fn has_gap(&self) -> bool {
        self.gap.is_some()
    }

    /// Whether it claims or reveals anything.
    pub fn has_claim(&self) -> bool {
        self.statements.iter().any(Statement::is_a_claim)
    }

    /// Whether it has a `tally`.
    pub fn has_tally(&self) -> bool {
        self.statements.iter().any(|statement| matches!(statement.form, Form::Tally(_)))
    }

    /// Whether any of its moves handles the cards one by one, as a deal or a riffle does.
    pub fn has_deal(&self) -> bool {
        self.actions().any(Action::is_deal)
    }

    pub(super) fn actions(&self) -> impl Iterator<Item = &Action> {
        self.statements
            .iter()
            .filter_map(|statement| if let Form::Move(action) = &statement.form { Some(&**action) } else { None })
    }

    /// `None` at the end.
    pub(super) fn op(&self, at: usize) -> Option<&Op> {
        self.nodes.get(at).map(|node| &node.op)
    }

    /// The first step from `at` that is neither patter nor a jump.
    pub(super) fn skip(&self, at: usize) -> usize {
        self.stops[at]
    }
}

impl Statement {
    pub(super) fn is_a_claim(&self) -> bool {
        matches!(self.form, Form::Claim(_) | Form::Reveal(_))
    }
}
