//! A packet of cards on the table. A [`PacketState`] is its state; pages read and change that, and the cards follow.

mod card;
mod controls;
mod drag;
mod faces;
mod geometry;
mod notes;
mod places;
mod spread;
mod state;
mod view;

pub use card::MOTION_MS;
pub use controls::{EditButtons, MoveButtons, ResetButton};
pub use faces::{CardSide, PacketFaces};
pub use notes::{note_moves, note_place};
pub use state::{PacketState, Pile, Rules};
pub use view::Packet;
