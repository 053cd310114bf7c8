//! The parameters of any page that steps through moves on a packet.

use super::declare::{number, switch};
use crate::hummer::Deck;
use crate::ui::words::t;

number! {
    /// How many of a worked example's moves have been made. The rest wait to be stepped through.
    StepsTaken { name: Step, range: 0..=Self::MOST }
}

impl StepsTaken {
    pub const MOST: usize = 30_000;
}

switch! {
    /// Whether the backs say which cards they are.
    Xray { name: Xray, usual: false, label: t!("xray") }
}

switch! {
    /// Whether the cards lie in a circle.
    Circle { name: Circle, usual: false, label: t!("circle") }
}

number! {
    /// How many cards there are: always one of [`Deck::SIZES`].
    PacketSize { name: N, range: Deck::SIZES }
}
