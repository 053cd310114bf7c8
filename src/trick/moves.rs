//! Moves, with their numbers worked out.

use super::eval::Reader;
use super::mishap::{Mishap, Worked};
use super::syntax::{Action, Amount, Number, Places, Stacking};
use super::{Choice, Name};
use std::sync::Arc;

/// The numbers that a move may take. Where there are several, the spectator chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub(super) least: usize,
    pub(super) most: usize,
    pub(super) stride: usize,
}

impl Count {
    fn has(self, count: usize) -> bool {
        (self.least..=self.most).contains(&count) && (count - self.least).is_multiple_of(self.stride)
    }

    /// From the least. There is always one.
    pub fn options(self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
        (self.least..self.most + 1).step_by(self.stride)
    }

    /// The number, if there is no choice.
    pub fn fixed(self) -> Option<usize> {
        (self.options().len() == 1).then_some(self.least)
    }
}

/// The positions that a flip is of.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flips {
    /// 1, 3, 5 and so on.
    Odds,
    /// 2, 4, 6 and so on.
    Evens,
    /// Every card, in its place.
    All,
    /// These, counted from 1.
    At(Vec<usize>),
}

/// How dealt piles are picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gather {
    /// The first on top.
    Forwards,
    /// The last on top.
    Backwards,
    /// The noted card's pile goes this far from the top, from 1. One past the last means the last.
    Noted(usize),
    /// In whatever order the spectator likes.
    AnyOrder,
}

/// A statement that does something to a pile, or has the spectator choose.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Moves cards from the top to the bottom.
    Cut(Count),
    /// Turns cards over as one block.
    Turn(Count),
    /// Counts cards off and puts them back.
    Reverse(Count),
    /// Makes the card at a position the one noted card.
    Note(Count),
    /// Cuts cards off and riffles them in.
    Riffle(Count),
    /// Deals cards into a pile and riffles them in.
    Gilbreath(Count),
    /// Deals into piles and gathers them.
    Piles(Count, Gather),
    /// Flips cards where they lie.
    Flip(Flips),
    /// The perfect shuffle that keeps the top card on top.
    FaroOut,
    /// The perfect shuffle that makes it second.
    FaroIn,
    /// Takes cards alternately over and under.
    Monge,
    /// Draws top and bottom off together.
    Milk,
    /// Deals one down and puts one under.
    DownUnder,
    /// Moves that are still to be invented. Until then it does nothing.
    Find,
    /// Gives the card at a position a name.
    NoteAs(Count, Name),
    /// Deals cards one at a time, round some piles.
    Deal {
        /// How many in all.
        count: Count,
        /// Whether each is turned over.
        face_up: bool,
        /// The piles.
        to: Arc<[Name]>,
    },
    /// Moves cards to a pile as a block.
    Put {
        /// How many.
        count: Count,
        /// Whether they go beneath it, and not on top.
        under: bool,
        /// The pile.
        pile: Name,
    },
    /// Stacks these piles, and puts them on top.
    Gather(Arc<[Name]>, Gather),
    /// Puts cards from the top into the middle, as a block.
    Bury(Count),
    /// Takes cards out of the trick.
    Discard(Count),
    /// Leaves the cards in any order at all.
    Shuffle,
    /// Has the spectator choose a number.
    Pick(Count, Name),
    /// Undoes a faro, a Monge, a milk or a down-under shuffle.
    Backwards(Box<Move>),
}

/// What the spectator chooses in a move, besides any count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Freedom {
    Nothing,
    /// How two halves interleave.
    Riffle,
    /// How deep a block goes.
    Depth,
    /// The order of this many cards or piles.
    Order(usize),
}

impl Move {
    /// The numbers that it may take, if it takes one.
    pub fn count(&self) -> Option<Count> {
        match *self {
            Move::Cut(count) | Move::Turn(count) | Move::Reverse(count) | Move::Note(count) => Some(count),
            Move::Riffle(count) | Move::Gilbreath(count) | Move::Piles(count, _) | Move::NoteAs(count, _) => {
                Some(count)
            }
            Move::Deal { count, .. } | Move::Put { count, .. } | Move::Bury(count) | Move::Discard(count) => {
                Some(count)
            }
            Move::Pick(count, _) => Some(count),
            Move::Flip(_) | Move::FaroOut | Move::FaroIn | Move::Monge | Move::Milk | Move::DownUnder => None,
            Move::Find | Move::Gather(..) | Move::Shuffle | Move::Backwards(_) => None,
        }
    }

    /// Whether the spectator also chooses how the cards interleave.
    pub fn is_riffle(&self) -> bool {
        self.freedom(0) == Freedom::Riffle
    }

    /// On a pile of `size`.
    pub(crate) fn freedom(&self, size: usize) -> Freedom {
        match self {
            Move::Riffle(_) | Move::Gilbreath(_) => Freedom::Riffle,
            Move::Bury(_) => Freedom::Depth,
            Move::Backwards(_) => Freedom::Nothing,
            Move::Shuffle => Freedom::Order(size),
            Move::Gather(piles, Gather::AnyOrder) => Freedom::Order(piles.len()),
            Move::Gather(_, Gather::Forwards | Gather::Backwards | Gather::Noted(_)) => Freedom::Nothing,
            Move::Cut(_) | Move::Turn(_) | Move::Reverse(_) | Move::Note(_) | Move::NoteAs(..) | Move::Piles(..) => {
                Freedom::Nothing
            }
            Move::Flip(_) | Move::FaroOut | Move::FaroIn | Move::Monge | Move::Milk | Move::DownUnder => {
                Freedom::Nothing
            }
            Move::Find | Move::Deal { .. } | Move::Put { .. } | Move::Discard(_) | Move::Pick(..) => Freedom::Nothing,
        }
    }

    /// How many cards may lie above a block of `count` that is buried in a pile of `size`. Where it cannot be buried,
    /// or need not be, there is just 0.
    pub(crate) fn depths(count: usize, size: usize) -> std::ops::RangeInclusive<usize> {
        if count == 0 || size < count + 2 { 0..=0 } else { 1..=size - count - 1 }
    }

    /// Whether `choice` is a way to make it, on a pile of `size`. There may still be too few cards for it.
    pub(super) fn allows(&self, choice: Choice, size: usize) -> bool {
        let has = |count: usize| self.count().is_some_and(|own| own.has(count));
        match (self.freedom(size), choice) {
            (Freedom::Nothing, Choice::Next) => self.count().is_none(),
            (Freedom::Nothing, Choice::Count(count)) => has(count),
            (Freedom::Riffle, Choice::Count(count)) => has(count) && count > size,
            (Freedom::Riffle, Choice::Riffle(pattern)) => has(pattern.count_ones() as usize) && pattern >> size == 0,
            (Freedom::Depth, Choice::Bury { count, depth }) => has(count) && Move::depths(count, size).contains(&depth),
            (Freedom::Order(items), Choice::Order(order)) => order.is_of(items),
            _ => false,
        }
    }
}

impl Action {
    /// Whether cards are handled one by one.
    pub(super) fn is_deal(&self) -> bool {
        match self {
            Action::Riffle(_) | Action::Gilbreath(_) | Action::Piles(..) | Action::Deal { .. } => true,
            Action::Backwards(_)
            | Action::FaroOut
            | Action::FaroIn
            | Action::Monge
            | Action::Milk
            | Action::DownUnder => true,
            Action::Cut(_)
            | Action::Turn(_)
            | Action::Reverse(_)
            | Action::Note(..)
            | Action::Flip(_)
            | Action::Find(_) => false,
            Action::Put { .. }
            | Action::Gather(..)
            | Action::Bury(_)
            | Action::Discard(_)
            | Action::Shuffle
            | Action::Pick(..) => false,
        }
    }
}

impl Reader<'_> {
    fn options(self, amount: &Amount, floor: i32) -> Worked<Count> {
        let (least, most, stride) = match amount {
            Amount::Exactly(count) => self.number(count).map(|count| (count, count, 1))?,
            Amount::Between(least, most) => (self.number(least)?, self.number(most)?, 1),
            Amount::Any => (1, self.size() as i32, 1),
            Amount::AnyEven => (2, self.size() as i32, 2),
        };
        match (least <= most, least >= floor) {
            (false, _) => Err(Mishap::EmptyRange(least, most).into()),
            (_, false) => Err(Mishap::TooSmall(least, floor).into()),
            _ => Ok(Count { least: least as usize, most: most as usize, stride }),
        }
    }

    /// `fewest` is the least number of piles that there can be.
    fn stacking(self, stacking: &Stacking, fewest: usize) -> Worked<Gather> {
        Ok(match stacking {
            Stacking::Forwards => Gather::Forwards,
            Stacking::Backwards => Gather::Backwards,
            Stacking::AnyOrder => Gather::AnyOrder,
            Stacking::Noted(Number::Bottom) => Gather::Noted(self.script.size().max(fewest)),
            Stacking::Noted(place) => match self.at_least(1, place)? {
                place if place > fewest => return Err(Mishap::NoSuchPlace(place, fewest).into()),
                place => Gather::Noted(place),
            },
        })
    }

    /// The move, with its numbers worked out.
    pub fn a_move(self, action: &Action) -> Worked<Move> {
        let count = |amount| self.options(amount, 0);
        Ok(match action {
            Action::Cut(amount) => Move::Cut(count(amount)?),
            Action::Turn(amount) => Move::Turn(count(amount)?),
            Action::Reverse(amount) => Move::Reverse(count(amount)?),
            Action::Note(amount, name) if name.slot == 0 => Move::Note(self.options(amount, 1)?),
            Action::Note(amount, name) => Move::NoteAs(self.options(amount, 1)?, name.clone()),
            Action::Riffle(amount) => Move::Riffle(count(amount)?),
            Action::Gilbreath(amount) => Move::Gilbreath(count(amount)?),
            Action::Piles(amount, stacking) => {
                let count = self.options(amount, 1)?;
                Move::Piles(count, self.stacking(stacking, count.least)?)
            }
            Action::Flip(Places::Odds) => Move::Flip(Flips::Odds),
            Action::Flip(Places::Evens) => Move::Flip(Flips::Evens),
            Action::Flip(Places::All) => Move::Flip(Flips::All),
            Action::Flip(Places::At(places)) => {
                Move::Flip(Flips::At(places.iter().map(|place| self.at_least(1, place)).collect::<Worked<_>>()?))
            }
            Action::FaroOut => Move::FaroOut,
            Action::FaroIn => Move::FaroIn,
            Action::Monge => Move::Monge,
            Action::Milk => Move::Milk,
            Action::DownUnder => Move::DownUnder,
            Action::Find(_) => Move::Find,
            Action::Deal { count: amount, face_up, to } => {
                Move::Deal { count: count(amount)?, face_up: *face_up, to: to.clone() }
            }
            Action::Put { count: amount, under, pile } => {
                Move::Put { count: count(amount)?, under: *under, pile: pile.clone() }
            }
            Action::Gather(piles, stacking) => Move::Gather(piles.clone(), self.stacking(stacking, piles.len())?),
            Action::Bury(amount) => Move::Bury(count(amount)?),
            Action::Discard(amount) => Move::Discard(count(amount)?),
            Action::Shuffle => Move::Shuffle,
            Action::Backwards(shuffle) => Move::Backwards(self.a_move(shuffle)?.into()),
            Action::Pick(name, amount) => Move::Pick(count(amount)?, name.clone()),
        })
    }
}
