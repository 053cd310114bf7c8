//! What the moves cannot change, and so what they can reach.

use super::Deck;
use num_bigint::BigUint;
use std::fmt;

/// How many cards are face up at odd and at even positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Balance {
    /// At positions 1, 3, 5, …
    pub odd: usize,
    /// At positions 2, 4, 6, …
    pub even: usize,
}

impl Balance {
    /// How far apart the counts are. In an even deck no move changes this.
    pub fn gap(self) -> usize {
        self.odd.abs_diff(self.even)
    }
}

impl Deck {
    /// The face-up cards at odd and at even positions.
    pub fn balance(&self) -> Balance {
        let odd = self.0.iter().step_by(2).filter(|card| card.face_up).count();
        Balance { odd, even: self.face_up() - odd }
    }

    /// The positions, from 1, at which τ is odd.
    pub fn odd_tau_positions(&self) -> Vec<usize> {
        self.tau().into_iter().zip(1..).filter(|(tau, _)| tau % 2 == 1).map(|(_, position)| position).collect()
    }

    /// For each position from the top: τ = position + card + 1 if face up.
    pub fn tau(&self) -> Vec<usize> {
        self.0
            .iter()
            .zip(1..)
            .map(|(card, position)| position + usize::from(card.number) + usize::from(card.face_up))
            .collect()
    }
}

/// One card's position plus 1 if it is face up, in two decks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Evidence {
    /// The card.
    pub card: u8,
    /// Its value in the start.
    pub start: usize,
    /// Its value in the target.
    pub target: usize,
}

impl Evidence {
    /// An even deck can reach the target exactly when these sums all share a parity.
    pub fn sum(self) -> usize {
        self.start + self.target
    }

    /// The card's τ in the target.
    pub fn tau(self) -> usize {
        self.target + usize::from(self.card)
    }
}

/// The evidence for each card that both decks hold, in the target's order.
pub fn evidence(start: &Deck, target: &Deck) -> Vec<Evidence> {
    let value = |deck: &Deck, card| {
        let (at, face_up) = deck.find(card);
        at + 1 + usize::from(face_up)
    };
    let shared = target.0.iter().map(|card| card.number).filter(|&card| usize::from(card) <= start.size());
    shared.map(|card| Evidence { card, start: value(start, card), target: value(target, card) }).collect()
}

/// Why no moves lead from a start to a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// The start and the target have these different sizes.
    Sizes(usize, usize),
    /// In an even deck, two cards whose sums differ in parity.
    Parity(Evidence, Evidence),
    /// In an odd deck, the face-up counts of the start and the target, which differ in parity.
    FaceUpCounts(usize, usize),
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sizes(start, target) => {
                write!(f, "The decks are different sizes: the start has {start} cards and the target has {target}.")
            }
            Self::Parity(one, other) => write!(
                f,
                "No moves reach this target. For each card, add its position and 1 if it is face up, in the start and in \
                 the target. These sums must be all odd or all even, but card {} gives {} and card {} gives {}.",
                one.card,
                one.sum(),
                other.card,
                other.sum()
            ),
            Self::FaceUpCounts(start, target) => write!(
                f,
                "No moves reach this target. A move changes the number of face-up cards by 0 or 2, \
                 so it cannot go from {start} to {target}."
            ),
        }
    }
}

impl std::error::Error for Obstacle {}

/// What stands between `start` and `target`, if anything does.
pub fn obstacle(start: &Deck, target: &Deck) -> Option<Obstacle> {
    if start.size() != target.size() {
        return Some(Obstacle::Sizes(start.size(), target.size()));
    }
    if start.size() % 2 == 1 {
        let (from, to) = (start.face_up(), target.face_up());
        return (from % 2 != to % 2).then_some(Obstacle::FaceUpCounts(from, to));
    }
    let cards = evidence(start, target);
    cards.iter().find(|card| card.sum() % 2 != cards[0].sum() % 2).map(|&other| Obstacle::Parity(cards[0], other))
}

/// For `size` cards, from 2 up: how many patterns any start can reach, and how many there are.
pub fn pattern_counts(size: u8) -> (BigUint, BigUint) {
    let mut orders = BigUint::from(1u8);
    for factor in 1..=size {
        orders *= u32::from(factor);
    }
    let doublings = if size.is_multiple_of(2) { 1 } else { size - 1 };
    (&orders << doublings, &orders << size)
}
