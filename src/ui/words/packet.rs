//! Words for the moves that any packet can make.

use super::catalog::{Worded, t};
use crate::hummer::Action;

impl Worded for Action {
    fn words(&self) -> String {
        match *self {
            Self::Cut(count) => t!("cut", count = count),
            Self::Turn(count) => t!("turn", count = count),
            Self::Flip(position) => t!("flip-position", position = position),
            Self::FlipEverySecond => t!("flip-every-second"),
            Self::Carry(from, to) => t!("carry", from = from, to = to),
        }
    }
}
