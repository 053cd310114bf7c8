//! What the magician claims. A claim about a whole pile reads it card by card, so that a riffle can be walked beside it.

use super::eval::Reader;
use super::mishap::Worked;
use super::syntax::Assertion;
use super::table::{CARD, Cell, FACE_UP, NOTED};
use super::{Face, Script};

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
    pub(super) fn of(self, face: Face) -> u8 {
        match self {
            Quality::Colour => face.colour() as u8,
            Quality::Suit => face.suit().map_or(4, |suit| suit as u8),
            Quality::Rank => face.value(),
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
    /// A condition holds. This is its source.
    That(String),
}

/// All that a claim needs to remember of the cards that it has read. It starts as 0.
pub(super) type Memory = u16;

impl Claim {
    /// Reads the card at `place`, from 0, of `size`. Nothing if that breaks the claim.
    pub(super) fn read(
        &self,
        memory: Memory,
        place: usize,
        size: usize,
        cell: Cell,
        script: &Script,
    ) -> Option<Memory> {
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
                    1 << quality.of(script.faces[(cell & CARD) as usize]),
                );
                (seen & this == 0).then_some(seen | this)
            }
            Claim::AsDealt => {
                (!is_up && script.first_alike[(cell & CARD) as usize] == script.first_alike[place]).then_some(0)
            }
            Claim::That(_) => None,
        }
    }

    pub(super) fn holds(&self, pile: &[Cell], script: &Script) -> bool {
        let read = |memory, (place, &cell)| self.read(memory, place, pile.len(), cell, script);
        let singled_out = || pile.iter().filter(|&&cell| self.singles_out(cell)).count();
        let has_its_cards = match self {
            Claim::Up(count) => *count <= pile.len(),
            Claim::NotedAlone => singled_out() == 1,
            Claim::NotedAt(position) => (1..=pile.len()).contains(position),
            Claim::Apart(numbers) => singled_out() == numbers.len(),
            Claim::Each(..) => true,
            Claim::AsDealt => pile.len() == script.size(),
            Claim::That(_) => false,
        };
        has_its_cards && pile.iter().enumerate().try_fold(0, read).is_some()
    }

    /// Whether this is one of the cards that should face the other way from the rest.
    pub(super) fn singles_out(&self, cell: Cell) -> bool {
        match self {
            Claim::NotedAlone => cell & NOTED != 0,
            Claim::Apart(numbers) => numbers.contains(&((cell & CARD) as u8 + 1)),
            Claim::Up(_) | Claim::NotedAt(_) | Claim::Each(..) | Claim::AsDealt | Claim::That(_) => false,
        }
    }
}

impl Reader<'_> {
    /// The claim, with its numbers worked out.
    pub fn claim(self, assertion: &Assertion) -> Worked<Claim> {
        Ok(match assertion {
            Assertion::Up(count) => Claim::Up(self.at_least(0, count)?),
            Assertion::NotedAlone => Claim::NotedAlone,
            Assertion::NotedAt(place) => Claim::NotedAt(self.at_least(0, place)?),
            Assertion::Apart(_, numbers) => Claim::Apart(numbers.clone()),
            Assertion::Each(group, quality) => Claim::Each(self.at_least(1, group)?, *quality),
            Assertion::AsDealt => Claim::AsDealt,
            Assertion::That(condition) => Claim::That(condition.to_string()),
        })
    }

    /// A claim holds if each of its parts does. A search checks them apart, and so has few cards to decide at once.
    pub fn parts(self, assertion: &Assertion) -> Worked<usize> {
        match assertion {
            Assertion::Each(group, _) => Ok((self.size() / self.at_least(1, group)?).max(1)),
            Assertion::AsDealt => Ok(self.size().max(1)),
            Assertion::Up(_)
            | Assertion::NotedAlone
            | Assertion::NotedAt(_)
            | Assertion::Apart(..)
            | Assertion::That(_) => Ok(1),
        }
    }

    pub fn part_holds(self, assertion: &Assertion, part: usize) -> Worked<bool> {
        if let Assertion::That(condition) = assertion {
            return self.holds(condition);
        }
        let (claim, range) = (self.claim(assertion)?, self.table.range(self.pile));
        let read = |memory: Memory, place: usize| -> Worked<Option<Memory>> {
            Ok(claim.read(memory, place, range.len(), self.decided(range.start + place)?, self.script))
        };
        let reads_well = |places: std::ops::Range<usize>| -> Worked<bool> {
            let mut memory = Some(0);
            for place in places {
                memory = memory.map_or(Ok(None), |memory| read(memory, place))?;
            }
            Ok(memory.is_some())
        };
        match claim {
            Claim::Each(group, _) => Ok(group > range.len() || reads_well(part * group..(part + 1) * group)?),
            Claim::AsDealt => Ok(range.len() == self.script.size() && reads_well(part..part + 1)?),
            Claim::Apart(_) => self.all_decided().map(|pile| claim.holds(pile, self.script)),
            Claim::NotedAlone | Claim::NotedAt(_) => {
                range.filter(|_| claim == Claim::NotedAlone).try_for_each(|index| self.facing(index).map(drop))?;
                self.marked(NOTED).map(|_| claim.holds(self.table.pile(self.pile), self.script))
            }
            Claim::Up(count) => Ok(self.face_up(self.pile)? == count),
            Claim::That(_) => Ok(false),
        }
    }

    /// For a table on which nothing is undecided.
    pub fn is_true(self, assertion: &Assertion) -> Worked<bool> {
        match assertion {
            Assertion::That(condition) => self.holds(condition),
            _ => Ok(self.claim(assertion)?.holds(self.table.pile(self.pile), self.script)),
        }
    }
}
