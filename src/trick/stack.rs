//! A packet in a few bytes, since a search holds up to a million.

use crate::hummer::{Deck, Placed};
use std::ops::{Deref, DerefMut};

/// A card as it lies: its place in the packet as dealt, from 0, and two flags.
pub type Cell = u8;

pub const CARD: Cell = 0b0011_1111;
pub const FACE_UP: Cell = 0b0100_0000;
pub const NOTED: Cell = 0b1000_0000;

/// Top first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stack {
    size: u8,
    cells: [Cell; 52],
}

impl Stack {
    pub fn dealt(size: usize) -> Stack {
        (0..size as Cell).collect()
    }

    pub fn map(&self, change: impl Fn(Cell) -> Cell) -> Stack {
        self.iter().copied().map(change).collect()
    }

    /// These cards, moved and flipped as the packet as dealt was to become `pattern`.
    pub fn arranged_like(&self, pattern: &Stack) -> Stack {
        pattern.map(|cell| self[usize::from(cell & CARD)] ^ (cell & FACE_UP))
    }

    pub fn deck(&self) -> Deck {
        Deck::of(self.iter().copied().map(placed).collect())
    }
}

pub fn placed(cell: Cell) -> Placed {
    Placed { number: (cell & CARD) + 1, face_up: cell & FACE_UP != 0 }
}

impl FromIterator<Cell> for Stack {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Stack {
        let mut stack = Stack { size: 0, cells: [0; 52] };
        for (place, cell) in stack.cells.iter_mut().zip(cells) {
            *place = cell;
            stack.size += 1;
        }
        stack
    }
}

impl Deref for Stack {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        &self.cells[..self.size.into()]
    }
}

impl DerefMut for Stack {
    fn deref_mut(&mut self) -> &mut [Cell] {
        &mut self.cells[..self.size.into()]
    }
}
