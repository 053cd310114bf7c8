//! What each move does to a packet.

use super::stack::{Cell, FACE_UP, NOTED, Stack};
use std::collections::VecDeque;

/// The numbers that a move may take. Where there are several, the spectator chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub(super) least: usize,
    pub(super) most: usize,
    pub(super) stride: usize,
}

impl Count {
    pub(super) fn exactly(count: usize) -> Count {
        Count { least: count, most: count, stride: 1 }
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
}

/// A statement that does something to the packet.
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
}

/// The cards still in the hand, and then the piles on the table, each top first.
pub(super) type Table = Vec<VecDeque<Cell>>;

impl Move {
    /// The numbers that it may take, if it takes one.
    pub fn count(&self) -> Option<Count> {
        use Move::{Cut, Gilbreath, Note, Piles, Reverse, Riffle, Turn};
        match *self {
            Cut(count)
            | Turn(count)
            | Reverse(count)
            | Note(count)
            | Riffle(count)
            | Gilbreath(count)
            | Piles(count, _) => Some(count),
            _ => None,
        }
    }

    /// Whether the spectator also chooses how the cards interleave.
    pub fn is_riffle(&self) -> bool {
        matches!(self, Move::Riffle(_) | Move::Gilbreath(_))
    }

    /// Whether cards are handled one by one.
    pub(super) fn is_deal(&self) -> bool {
        !matches!(self, Move::Cut(_) | Move::Turn(_) | Move::Reverse(_) | Move::Note(_) | Move::Flip(_) | Move::Find)
    }

    /// The packet afterwards. In a riffle, bit i of `pattern` is set if card i comes from those cut off. `watch` sees
    /// the table as each card is dealt.
    pub(super) fn apply(&self, mut stack: Stack, count: usize, pattern: u64, watch: &mut dyn FnMut(&Table)) -> Stack {
        match self {
            Move::Cut(_) => stack.rotate_left(count),
            Move::Reverse(_) => stack[..count].reverse(),
            Move::Turn(_) => {
                stack[..count].reverse();
                stack[..count].iter_mut().for_each(|cell| *cell ^= FACE_UP);
            }
            Move::Note(_) => {
                stack = stack.map(|cell| cell & !NOTED);
                stack[count - 1] |= NOTED;
            }
            Move::Flip(Flips::At(positions)) => positions.iter().for_each(|position| stack[position - 1] ^= FACE_UP),
            Move::Flip(flips) => {
                let (skip, stride) = (usize::from(*flips == Flips::Evens), if *flips == Flips::All { 1 } else { 2 });
                stack.iter_mut().skip(skip).step_by(stride).for_each(|cell| *cell ^= FACE_UP);
            }
            Move::Find => {}
            &Move::Piles(_, gather) => return gathered(deal_piles(stack, count, watch), gather),
            Move::Riffle(_) | Move::Gilbreath(_) => return weave(self.halves(&stack, count), pattern, watch),
            Move::FaroOut => return weave(self.halves(&stack, stack.len() / 2), EVERY_OTHER, watch),
            Move::FaroIn => return weave(self.halves(&stack, stack.len() / 2), EVERY_OTHER << 1, watch),
            Move::Monge | Move::Milk | Move::DownUnder => return self.deal_one_pile(stack, watch),
        }
        stack
    }

    /// The cards cut off for a riffle, and the rest.
    pub(super) fn halves(&self, stack: &Stack, count: usize) -> [Vec<Cell>; 2] {
        let mut halves = [stack[..count].to_vec(), stack[count..].to_vec()];
        if let Move::Gilbreath(_) = self {
            halves[0].reverse();
        }
        halves
    }

    fn deal_one_pile(&self, stack: Stack, watch: &mut dyn FnMut(&Table)) -> Stack {
        let mut table: Table = vec![stack.to_vec().into(), VecDeque::new()];
        while let [hand, pile] = &mut table[..]
            && let Some(top) = hand.pop_front()
        {
            match self {
                Move::Monge if pile.len() % 2 == 0 => pile.push_back(top),
                Move::Milk => hand.pop_back().into_iter().chain([top]).for_each(|cell| pile.push_front(cell)),
                _ => pile.push_front(top),
            }
            if *self == Move::DownUnder && !hand.is_empty() {
                hand.rotate_left(1);
            }
            watch(&table);
        }
        table.into_iter().flatten().collect()
    }
}

const EVERY_OTHER: u64 = 0x5555_5555_5555_5555;

fn weave(halves: [Vec<Cell>; 2], pattern: u64, watch: &mut dyn FnMut(&Table)) -> Stack {
    let size = halves[0].len() + halves[1].len();
    let mut table: Table = halves.into_iter().map(VecDeque::from).chain([VecDeque::with_capacity(size)]).collect();
    for place in 0..size {
        watch(&table);
        let dropped = table[usize::from(pattern >> place & 1 == 0)].pop_front();
        table[2].extend(dropped);
    }
    table.into_iter().flatten().collect()
}

fn deal_piles(stack: Stack, count: usize, watch: &mut dyn FnMut(&Table)) -> Table {
    let mut table: Table = vec![VecDeque::new(); 1 + count];
    table[0].extend(stack.iter());
    for pile in (1..=count).cycle() {
        let Some(top) = table[0].pop_front() else { break };
        table[pile].push_front(top);
        watch(&table);
    }
    table.split_off(1)
}

fn gathered(mut piles: Table, gather: Gather) -> Stack {
    match gather {
        Gather::Forwards => {}
        Gather::Backwards => piles.reverse(),
        Gather::Noted(place) => {
            let holder = piles.iter().position(|pile| pile.iter().any(|cell| cell & NOTED != 0));
            let noted = piles.remove(holder.unwrap_or(0));
            piles.insert((place - 1).min(piles.len()), noted);
        }
    }
    piles.into_iter().flatten().collect()
}
