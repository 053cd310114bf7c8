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

/// What a drag picks up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    /// The card pressed, to carry anywhere.
    OneCard,
    /// That card and all above it, to cut to the bottom.
    FromTheTop,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Drag {
    /// The index of the card pressed.
    pub index: usize,
    grip: Grip,
    origin: Pointer,
    offset: (i32, i32),
    /// Whether it has ever moved too far to be a tap.
    pub is_lifted: bool,
}

impl Drag {
    pub fn start(index: usize, grip: Grip, origin: Pointer) -> Drag {
        Drag { index, grip, origin, offset: (0, 0), is_lifted: false }
    }

    pub fn belongs_to(&self, pointer: Pointer) -> bool {
        self.origin.id == pointer.id
    }

    pub fn move_to(&mut self, pointer: Pointer) {
        self.offset = (pointer.x - self.origin.x, pointer.y - self.origin.y);
        self.is_lifted |= self.distance() > SLOP;
    }

    fn distance(&self) -> i32 {
        self.offset.0.abs().max(self.offset.1.abs())
    }

    pub fn held(&self) -> Range<usize> {
        match self.grip {
            Grip::OneCard => self.index..self.index + 1,
            Grip::FromTheTop => 0..self.index + 1,
        }
    }

    fn carried(&self, place: Place) -> Place {
        Place { x: place.x + self.offset.0, y: place.y + self.offset.1, ..place }
    }

    /// Where the held cards would land if let go now.
    pub fn landing(&self, geometry: &Geometry) -> Range<usize> {
        let size = geometry.places.len();
        match self.grip {
            _ if self.distance() < COMMIT => self.held(),
            Grip::OneCard => {
                let Place { x, y, .. } = self.carried(geometry.place(self.index));
                geometry.nearest(x, y)..geometry.nearest(x, y) + 1
            }
            Grip::FromTheTop => size - self.held().len()..size,
        }
    }

    /// What letting go now would do.
    pub fn action(&self, geometry: &Geometry) -> Option<Action> {
        let landing = self.landing(geometry);
        (landing != self.held()).then_some(match self.grip {
            Grip::OneCard => Action::Carry(self.index + 1, landing.end),
            Grip::FromTheTop => Action::Cut(self.index + 1),
        })
    }

    /// Where each card is meanwhile: held ones follow the pointer, and the rest make room.
    pub fn places(&self, geometry: &Geometry) -> Vec<Place> {
        let (held, landing) = (self.held(), self.landing(geometry));
        let mut free = (0..geometry.places.len()).filter(|index| !landing.contains(index));
        let place = |index: usize| match held.contains(&index) {
            true => self.carried(geometry.place(index)),
            false => geometry.place(free.next().unwrap_or(index)),
        };
        (0..geometry.places.len()).map(place).collect()
    }
}
