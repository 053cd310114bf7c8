//! A drag, from press to release.

use super::geometry::{Geometry, Place};
use crate::hummer::Action;
use std::ops::Range;

/// A press that moves less than this is a tap.
const SLOP: i32 = 8;
/// Cards let go nearer than this to where they began go back.
const COMMIT: i32 = 20;

/// A finger or a mouse, and where it is in the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: i32,
    pub x: i32,
    pub y: i32,
}

/// How far a drag has come, in pixels. It changes at every frame, so it is kept apart from the packet's state.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Offset(i32, i32);

impl Offset {
    fn distance(self) -> i32 {
        self.0.abs().max(self.1.abs())
    }

    /// Whether it is too far to be a tap.
    pub fn lifts(self) -> bool {
        self.distance() > SLOP
    }

    pub fn carried(self, place: Place) -> Place {
        Place { x: place.x + self.0, y: place.y + self.1, ..place }
    }
}

/// What a drag picks up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    /// The card pressed, to carry anywhere.
    OneCard,
    /// That card and all above it, to cut to the bottom.
    FromTheTop,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    /// The index of the card pressed.
    pub index: usize,
    grip: Grip,
    origin: Pointer,
    /// Whether it has ever moved too far to be a tap.
    pub is_lifted: bool,
}

impl Drag {
    pub fn start(index: usize, grip: Grip, origin: Pointer) -> Drag {
        Drag { index, grip, origin, is_lifted: false }
    }

    /// Nothing for another finger.
    pub fn offset_of(&self, pointer: Pointer) -> Option<Offset> {
        (self.origin.id == pointer.id).then_some(Offset(pointer.x - self.origin.x, pointer.y - self.origin.y))
    }

    pub fn held(&self) -> Range<usize> {
        match self.grip {
            Grip::OneCard => self.index..self.index + 1,
            Grip::FromTheTop => 0..self.index + 1,
        }
    }

    /// Where the held cards would land if let go now.
    pub fn landing(&self, offset: Offset, geometry: &Geometry) -> Range<usize> {
        let size = geometry.places.len();
        match self.grip {
            _ if offset.distance() < COMMIT => self.held(),
            Grip::OneCard => {
                let Place { x, y, .. } = offset.carried(geometry.place(self.index));
                geometry.nearest(x, y)..geometry.nearest(x, y) + 1
            }
            Grip::FromTheTop => size - self.held().len()..size,
        }
    }

    /// What letting go now would do.
    pub fn action(&self, offset: Offset, geometry: &Geometry) -> Option<Action> {
        let landing = self.landing(offset, geometry);
        (landing != self.held()).then_some(match self.grip {
            Grip::OneCard => Action::Carry(self.index + 1, landing.end),
            Grip::FromTheTop => Action::Cut(self.index + 1),
        })
    }

    /// Where each card is meanwhile: held ones are carried from where they lay, and the rest make room at `landing`.
    pub fn places(&self, landing: Range<usize>, geometry: &Geometry) -> Vec<Place> {
        let held = self.held();
        let mut free = (0..geometry.places.len()).filter(|index| !landing.contains(index));
        let place = |index: usize| match held.contains(&index) {
            true => geometry.place(index),
            false => geometry.place(free.next().unwrap_or(index)),
        };
        (0..geometry.places.len()).map(place).collect()
    }
}
