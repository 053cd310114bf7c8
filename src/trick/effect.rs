//! What some cuts and turns do to a pile, in a few bytes, since the inventor holds half a million.

use super::table::{CARD, Cell, FACE_UP, MOST_CARDS};

/// For each place, the place that its card came from, and whether it was turned over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Effect {
    size: u8,
    cells: [u8; MOST_CARDS],
}

impl Effect {
    pub fn nothing(size: usize) -> Effect {
        Effect { size: size as u8, cells: std::array::from_fn(|place| if place < size { place as u8 } else { 0 }) }
    }

    pub fn size(&self) -> usize {
        self.size.into()
    }

    pub fn cut(mut self, count: usize) -> Effect {
        self.cells[..self.size.into()].rotate_left(count);
        self
    }

    pub fn turned(mut self, count: usize) -> Effect {
        self.cells[..count].reverse();
        self.cells[..count].iter_mut().for_each(|cell| *cell ^= FACE_UP as u8);
        self
    }

    /// A pile of another size is left alone. A search gives up if it meets one.
    pub fn apply(&self, pile: &mut [Cell]) {
        if pile.len() == self.size() {
            let mut before = [0; MOST_CARDS];
            before[..pile.len()].copy_from_slice(pile);
            for (cell, &from) in pile.iter_mut().zip(&self.cells) {
                *cell = before[(Cell::from(from) & CARD) as usize] ^ (Cell::from(from) & FACE_UP);
            }
        }
    }
}
