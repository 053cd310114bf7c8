//! A deck, and what can be done to it.

use super::DeckError;
use crate::Random;
use std::ops::RangeInclusive;

/// A card as it lies in a deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placed {
    /// Which card it is, from 1.
    pub number: u8,
    /// Which way it faces.
    pub face_up: bool,
}

/// Something done to a deck. A count or position past the end does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Action {
    /// Moves this many cards from the top to the bottom.
    Cut(usize),
    /// Turns this many cards over as one block: their order reverses and each flips.
    Turn(usize),
    /// Flips the card at this position.
    Flip(usize),
    /// Flips the cards at even positions.
    FlipEverySecond,
    /// Carries the card at the first position to the second.
    Carry(usize, usize),
}

/// The cards 1 to n in some order, top first, each face up or face down.
///
/// ```
/// use parlour::hummer::{Action, Deck};
/// let deck = Deck::ordered(4, false)?.after(Action::Cut(1)).after(Action::Turn(2));
/// assert_eq!(deck.to_string(), "3u,2u,4d,1d");
/// # Ok::<(), parlour::hummer::DeckError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deck(pub(super) Vec<Placed>);

impl Deck {
    /// How many cards a deck can have.
    pub const SIZES: RangeInclusive<usize> = 2..=52;

    /// Cards 1 to `size`, all facing one way.
    pub fn ordered(size: usize, face_up: bool) -> Result<Deck, DeckError> {
        if Self::SIZES.contains(&size) { Ok(Self::in_order(size, face_up)) } else { Err(DeckError::Size(size)) }
    }

    /// The caller sees to it that these are the cards 1 to n.
    pub(crate) fn of(cards: Vec<Placed>) -> Deck {
        Deck(cards)
    }

    pub(super) fn in_order(size: usize, face_up: bool) -> Deck {
        Deck((1..=size as u8).map(|number| Placed { number, face_up }).collect())
    }

    /// The same cards in order, all facing one way.
    pub fn sorted(&self, face_up: bool) -> Deck {
        Self::in_order(self.size(), face_up)
    }

    /// The cards, top first.
    pub fn cards(&self) -> &[Placed] {
        &self.0
    }

    /// How many cards there are.
    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// How many are face up.
    pub fn face_up(&self) -> usize {
        self.0.iter().filter(|card| card.face_up).count()
    }

    /// The numbers of the cards that are face up, top first.
    pub fn face_up_numbers(&self) -> Vec<u8> {
        self.0.iter().filter(|card| card.face_up).map(|card| card.number).collect()
    }

    /// The deck after `action`.
    #[must_use]
    pub fn after(mut self, action: Action) -> Deck {
        let cards = &mut self.0;
        let within = |position: usize| (1..=cards.len()).contains(&position);
        match action {
            Action::Cut(count) if within(count) => cards.rotate_left(count),
            Action::Turn(count) if within(count) => turn_over(&mut cards[..count]),
            Action::Flip(position) if within(position) => cards[position - 1].face_up ^= true,
            Action::FlipEverySecond => cards.iter_mut().skip(1).step_by(2).for_each(|card| card.face_up ^= true),
            Action::Carry(from, to) if within(from) && within(to) => {
                let card = cards.remove(from - 1);
                cards.insert(to - 1, card);
            }
            _ => {}
        }
        self
    }

    /// The deck after one move: a cut of `cut` cards, then a turn of two.
    #[must_use]
    pub fn after_move(self, cut: usize) -> Deck {
        self.after(Action::Cut(cut)).after(Action::Turn(2))
    }

    /// A spectator's mixing: `moves` random cuts, each followed by a turn of two.
    pub fn random_moves(&self, moves: usize, random: &mut Random) -> Vec<Action> {
        (0..moves).flat_map(|_| [Action::Cut(1 + random.below(self.size() - 1)), Action::Turn(2)]).collect()
    }

    /// Where a card is, from 0, and whether it is face up.
    pub(super) fn find(&self, number: u8) -> (usize, bool) {
        let at = self.0.iter().take_while(|card| card.number != number).count();
        (at, self.0[at].face_up)
    }
}

/// Ten cards face down, as most of the tricks begin.
impl Default for Deck {
    fn default() -> Deck {
        Deck::in_order(10, false)
    }
}

pub(super) fn turn_over(block: &mut [Placed]) {
    block.reverse();
    block.iter_mut().for_each(|card| card.face_up ^= true);
}
