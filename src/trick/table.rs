//! The cards on the table and the numbers in play: all that a run needs besides its place in the script.

use super::Script;
use crate::hummer::Placed;
use std::ops::Range;

/// A card as it lies, in bit fields. The first byte is all that most scripts need.
pub type Cell = u32;

/// Its place in the packet as dealt, from 0.
pub const CARD: Cell = 0b0011_1111;
pub const FACE_UP: Cell = 1 << 6;
/// The first of a bit for each name that `note` can give.
pub const NOTED: Cell = 1 << 7;
pub const MARKS: Cell = NOTED * ((1 << Script::MOST_NOTED) - 1);
/// The rest are for `undecided.rs`. A cell that has any of them may yet change cards with another.
pub const UNDECIDED: Cell = !(CARD | FACE_UP | MARKS);

pub const MOST_CARDS: usize = 52;
const NUMBERS: usize = Script::MOST_NUMBERS + Script::DEEPEST;

pub fn placed(cell: Cell) -> Placed {
    Placed { number: (cell & CARD) as u8 + 1, face_up: cell & FACE_UP != 0 }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    /// Pile after pile, each top first, and then the cards that have left the trick.
    cells: [Cell; MOST_CARDS],
    size: u8,
    piles: u8,
    /// Where each pile ends.
    ends: [u8; Script::MOST_PILES],
    pub numbers: [i32; NUMBERS],
    /// Stands for the answers so far, in a search.
    pub heard: u32,
}

impl Table {
    pub fn dealt(script: &Script) -> Table {
        let (size, piles) = (script.size() as u8, script.piles.len());
        Table {
            cells: std::array::from_fn(|place| if place < script.size() { place as Cell } else { 0 }),
            size,
            piles: piles as u8,
            ends: std::array::from_fn(|pile| if pile < piles { size } else { 0 }),
            numbers: [0; NUMBERS],
            heard: 0,
        }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.size.into()]
    }

    pub fn cells_mut(&mut self) -> &mut [Cell] {
        &mut self.cells[..self.size.into()]
    }

    /// The slot of the cards that have left the trick, which comes after the piles'.
    pub fn gone(&self) -> usize {
        self.piles.into()
    }

    pub fn range(&self, pile: usize) -> Range<usize> {
        let end = |pile: usize| usize::from(if pile == self.gone() { self.size } else { self.ends[pile] });
        pile.checked_sub(1).map_or(0, end)..end(pile)
    }

    pub fn pile(&self, pile: usize) -> &[Cell] {
        &self.cells[self.range(pile)]
    }

    pub fn pile_mut(&mut self, pile: usize) -> &mut [Cell] {
        let range = self.range(pile);
        &mut self.cells[range]
    }

    /// The pile that holds a cell.
    pub fn holder(&self, index: usize) -> usize {
        self.ends[..self.gone()].iter().take_while(|&&end| usize::from(end) <= index).count()
    }

    /// Moves the top `count` of one pile, as a block, onto or under another.
    pub fn transfer(&mut self, count: usize, from: usize, to: usize, under: bool) {
        let (start, target) = (self.range(from).start, if under { self.range(to).end } else { self.range(to).start });
        if from < to || from == to && under {
            self.cells[start..target].rotate_left(count);
            self.ends[from..to].iter_mut().for_each(|end| *end -= count as u8);
        } else if to < from {
            self.cells[target..start + count].rotate_right(count);
            self.ends[to..from].iter_mut().for_each(|end| *end += count as u8);
        }
    }
}

/// How a search packs one script's tables into bytes, since it holds up to a million.
#[derive(Clone, Copy)]
pub struct Packing {
    empty: Table,
    numbers: usize,
    is_wide: bool,
    hears: bool,
}

impl Packing {
    /// `is_wide` if a cell needs more than its first byte.
    pub fn new(script: &Script, is_wide: bool) -> Packing {
        Packing { empty: Table::dealt(script), numbers: script.numbers, is_wide, hears: script.survey.reveals }
    }

    pub fn width(&self) -> usize {
        let words = self.numbers + usize::from(self.hears);
        2 + self.empty.cells().len() * if self.is_wide { 4 } else { 1 } + self.empty.gone() + 4 * words
    }

    pub fn pack(&self, at: usize, table: &Table, bytes: &mut Vec<u8>) {
        bytes.extend((at as u16).to_le_bytes());
        if self.is_wide {
            bytes.extend(table.cells().iter().flat_map(|cell| cell.to_le_bytes()));
        } else {
            bytes.extend(table.cells().iter().map(|&cell| cell as u8));
        }
        bytes.extend(&table.ends[..table.gone()]);
        bytes.extend(table.numbers[..self.numbers].iter().flat_map(|number| number.to_le_bytes()));
        if self.hears {
            bytes.extend(table.heard.to_le_bytes());
        }
    }

    pub fn unpack(&self, bytes: &[u8]) -> (usize, Table) {
        let (mut table, word) =
            (self.empty, |bytes: &[u8]| u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]));
        let (cells, rest) = bytes[2..].split_at(table.cells().len() * if self.is_wide { 4 } else { 1 });
        if self.is_wide {
            table.cells.iter_mut().zip(cells.chunks(4)).for_each(|(cell, bytes)| *cell = word(bytes));
        } else {
            table.cells.iter_mut().zip(cells).for_each(|(cell, &byte)| *cell = byte.into());
        }
        let (ends, rest) = rest.split_at(table.gone());
        table.ends[..ends.len()].copy_from_slice(ends);
        let mut words = rest.chunks(4).map(word);
        table.numbers[..self.numbers].iter_mut().zip(&mut words).for_each(|(number, word)| *number = word as i32);
        table.heard = words.next().unwrap_or(0);
        (usize::from(u16::from_le_bytes([bytes[0], bytes[1]])), table)
    }
}
