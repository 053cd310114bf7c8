//! What the magician claims. A claim reads the packet card by card, so that a riffle can be walked beside it.

use super::stack::{CARD, Cell, FACE_UP, NOTED};
use crate::cards::Card;

/// What the cards of a group must differ in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Quality {
    /// Red or black.
    Colour,
    /// One of four.
    Suit,
    /// One of thirteen.
    Rank,
}

impl Quality {
    fn of(self, card: Card) -> u8 {
        match self {
            Quality::Colour => card.suit.is_red().into(),
            Quality::Suit => card.suit as u8,
            Quality::Rank => card.rank.number(),
        }
    }
}

/// Something said about the packet as it lies.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Claim {
    /// Exactly this many cards are face up.
    Up(usize),
    /// The noted card faces the other way from all the rest.
    NotedAlone,
    /// The noted card is at this position, from 1.
    NotedAt(usize),
    /// The cards with these numbers face one way, and the rest the other. Cards are numbered from 1, as dealt.
    Apart(Vec<u8>),
    /// No full group of this size, from the top, has two alike.
    Each(usize, Quality),
    /// The packet is in its first order, face down.
    AsDealt,
}

/// All that a claim needs to remember of the cards that it has read. It starts as 0.
pub(super) type Memory = u16;

impl Claim {
    /// Reads the card at `place`, from 0, of `size`. Nothing if that breaks the claim. `cards` are as dealt.
    pub(super) fn read(&self, memory: Memory, place: usize, size: usize, cell: Cell, cards: &[Card]) -> Option<Memory> {
        let is_up = cell & FACE_UP != 0;
        match *self {
            Claim::Up(count) => {
                Some(memory + Memory::from(is_up)).filter(|&up| place + 1 < size || usize::from(up) == count)
            }
            Claim::NotedAlone | Claim::Apart(_) => {
                let way = 1 << u8::from(is_up == self.singles_out(cell));
                (memory | way == way).then_some(way)
            }
            Claim::NotedAt(position) => ((cell & NOTED != 0) == (place + 1 == position)).then_some(0),
            Claim::Each(group, _) if place >= size / group * group => Some(0),
            Claim::Each(group, quality) => {
                let (seen, this) = (
                    if place.is_multiple_of(group) { 0 } else { memory },
                    1 << quality.of(cards[usize::from(cell & CARD)]),
                );
                (seen & this == 0).then_some(seen | this)
            }
            Claim::AsDealt => (usize::from(cell & !NOTED) == place).then_some(0),
        }
    }

    pub(super) fn holds(&self, packet: &[Cell], cards: &[Card]) -> bool {
        let read = |memory, (place, &cell)| self.read(memory, place, packet.len(), cell, cards);
        packet.iter().enumerate().try_fold(0, read).is_some()
    }

    /// Whether this is one of the cards that should face the other way from the rest.
    pub(super) fn singles_out(&self, cell: Cell) -> bool {
        match self {
            Claim::NotedAlone => cell & NOTED != 0,
            Claim::Apart(numbers) => numbers.contains(&((cell & CARD) + 1)),
            _ => false,
        }
    }

    /// It cannot tell apart two cards for which this is the same.
    pub(super) fn sees(&self, card: Cell, cards: &[Card]) -> u8 {
        match *self {
            Claim::Up(_) | Claim::NotedAlone | Claim::NotedAt(_) => 0,
            Claim::Apart(_) => self.singles_out(card).into(),
            Claim::Each(_, quality) => quality.of(cards[usize::from(card)]),
            Claim::AsDealt => card,
        }
    }

    pub(super) fn sees_faces(&self) -> bool {
        !matches!(self, Claim::NotedAt(_) | Claim::Each(..))
    }

    pub(super) fn sees_order(&self) -> bool {
        matches!(self, Claim::NotedAt(_) | Claim::Each(..) | Claim::AsDealt)
    }
}
