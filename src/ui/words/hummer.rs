//! Words for the Hummer shuffle's facts.

use super::catalog::{Worded, t};
use super::text::quoted;
use crate::hummer::{Action, Break, DeckError, Obstacle};

impl Worded for Break {
    fn words(&self) -> String {
        let Break { action, step, before, after } = *self;
        let cause = match action {
            Action::Cut(_) => t!("broken-by-cut"),
            Action::Turn(2..) => t!("broken-by-block"),
            _ => t!("broken-by-flip"),
        };
        t!("broken", step = step, action = action.words(), before = before, after = after, cause = cause)
    }
}

impl Worded for DeckError {
    fn words(&self) -> String {
        match self {
            Self::Size(size) => t!("deck-size", size = size),
            Self::NotACard { token, position } => t!("deck-not-a-card", text = quoted(token), position = position),
            Self::Repeated { card, absent } => t!("deck-repeated", card = card, absent = absent),
            Self::Stranger { card, absent, size } => t!("deck-stranger", card = card, absent = absent, size = size),
        }
    }
}

impl Worded for Obstacle {
    fn words(&self) -> String {
        match *self {
            Self::Sizes(start, target) => t!("obstacle-sizes", start = start, target = target),
            Self::Parity(one, other) => {
                t!("obstacle-parity", one = one.card, one_sum = one.sum(), other = other.card, other_sum = other.sum())
            }
            Self::FaceUpCounts(start, target) => t!("obstacle-face-up", start = start, target = target),
        }
    }
}
