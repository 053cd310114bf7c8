//! A script as it is written. Each kind of thing has a type, so a tree that can be built has no mistake of kind.
//!
//! Where a pile is `None`, it is the one that the statement is about.

use super::lexer::Span;
use super::{Face, Name, Quality, Value};
use crate::cards::Suit;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Number {
    Literal(i32),
    Named(Name),
    /// As a count, 1.
    Top,
    /// As a count, the size of the pile; or for `noted J`, the last place.
    Bottom,
    All,
    Size(Option<Name>),
    Value(Box<Which>),
    Position(Box<Which>),
    Count(Trait, Option<Name>),
    Sum(Box<Number>, Arithmetic, Box<Number>),
}

/// A card.
#[derive(Clone, Debug, PartialEq)]
pub enum Which {
    Top(Option<Name>),
    Bottom(Option<Name>),
    At(Number, Option<Name>),
    /// `noted`, or a name from `note`.
    Noted(Name),
    Literal(Face),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trait {
    Red,
    Black,
    Suit(Suit),
    Up,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    /// The two are of one kind, and are numbers unless it asks whether they are equal.
    Compare(Term, Comparison, Term),
    Has(Which, Trait),
    Is(Which, Which),
    Matches(Which, Which),
    At(Which, Number),
    Not(Box<Condition>),
    And(Box<Condition>, Box<Condition>),
    Or(Box<Condition>, Box<Condition>),
}

/// Anything that has a value.
#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Number(Number),
    Card(Which),
    Truth(Box<Condition>),
    SuitOf(Which),
    ColourOf(Which),
    PileOf(Which),
    /// A suit, a colour or a pile, by its name.
    Plain(Value),
}

/// What is told of each of several cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    Cards,
    CardsInAnyOrder,
    Colours,
    Order,
    Groups,
}

/// What is asked, revealed or tallied.
#[derive(Clone, Debug, PartialEq)]
pub enum Told {
    Term(Term),
    Top(Aspect, Number, Option<Name>),
}

/// A count, which may leave the spectator a choice.
#[derive(Clone, Debug, PartialEq)]
pub enum Amount {
    Exactly(Number),
    Between(Number, Number),
    Any,
    AnyEven,
}

/// How piles are picked up.
#[derive(Clone, Debug, PartialEq)]
pub enum Stacking {
    Forwards,
    Backwards,
    AnyOrder,
    Noted(Number),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Places {
    Odds,
    Evens,
    All,
    At(Vec<Number>),
}

/// A move, before its numbers have been worked out.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Cut(Amount),
    Turn(Amount),
    Reverse(Amount),
    Note(Amount, Name),
    Riffle(Amount),
    Gilbreath(Amount),
    Piles(Amount, Stacking),
    Flip(Places),
    FaroOut,
    FaroIn,
    Monge,
    Milk,
    DownUnder,
    Find(usize),
    Deal {
        count: Amount,
        face_up: bool,
        to: Arc<[Name]>,
    },
    Put {
        count: Amount,
        under: bool,
        pile: Name,
    },
    Gather(Arc<[Name]>, Stacking),
    Bury(Amount),
    Discard(Amount),
    Shuffle,
    Pick(Name, Amount),
    /// Undoes a shuffle that leaves no choice.
    Backwards(Box<Action>),
}

/// A claim, before its numbers have been worked out.
#[derive(Clone, Debug, PartialEq)]
pub enum Assertion {
    Up(Number),
    NotedAlone,
    NotedAt(Number),
    /// The cards as written, and the number of each card that has one of those names.
    Apart(Vec<Face>, Vec<u8>),
    Each(Number, Quality),
    AsDealt,
    That(Condition),
}

/// How often a `repeat` goes round.
#[derive(Clone, Debug, PartialEq)]
pub enum Rounds {
    Any,
    Times(Arc<Number>),
    Until(Arc<Condition>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Title(Arc<str>),
    Say(Arc<str>),
    Cards(Vec<Face>),
    Move(Arc<Action>),
    Claim(Arc<Assertion>),
    Ask(Arc<Told>),
    Reveal(Arc<Told>),
    Tally(Arc<Told>),
    Let(Name, Arc<Number>),
    Repeat(Rounds),
    If(Arc<Condition>),
    Else,
    Either,
    Or,
    End,
}

/// One statement of a script. It displays as source.
#[derive(Clone, Debug)]
pub struct Statement {
    pub(super) line: usize,
    pub(super) span: Span,
    pub(crate) pile: Name,
    pub(crate) form: Form,
}

impl Statement {
    /// From 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Its bytes in the script's text.
    pub fn span(&self) -> Span {
        self.span.clone()
    }
}

/// However they were spaced.
impl PartialEq for Statement {
    fn eq(&self, other: &Statement) -> bool {
        (self.line, &self.pile, &self.form) == (other.line, &other.pile, &other.form)
    }
}
