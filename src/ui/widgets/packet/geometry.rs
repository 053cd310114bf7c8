//! Where each position of a packet lies, in pixels.

/// A card's centre is `radius` above (`x`, `y`), swung round that point by `angle` degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub x: i32,
    pub y: i32,
    pub angle: i32,
    pub radius: i32,
    /// How much smaller than usual it is, in per cent.
    pub shrink: i32,
    /// How much of its left side the card above it covers.
    pub covered: i32,
}

impl Place {
    /// The CSS transform that brings a card from the table's top left corner to here.
    pub fn transform(self) -> String {
        let Place { x, y, angle, radius, shrink, .. } = self;
        format!("translate({x}px, {y}px) rotate({angle}deg) translateY({}px) scale({}e-2)", -radius, 100 - shrink)
    }

    /// The same, for a label that stays upright.
    pub fn upright_transform(self) -> String {
        format!("{} rotate({}deg)", self.transform(), -self.angle)
    }

    /// This place, with the angle from which `other` is the short way round, so that a cut turns a circle one way.
    pub fn facing(self, other: Place) -> Place {
        Place { angle: other.angle + (self.angle - other.angle + 185).rem_euclid(360) - 185, ..self }
    }
}

/// What the cards have to lie in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    pub width: i32,
    /// The height to fill, on a projector. Otherwise the cards take what they need.
    pub height: Option<i32>,
    /// Room for a position's number.
    pub label: i32,
}

impl Room {
    pub fn in_a_page(width: i32) -> Room {
        Room { width, height: None, label: 22 }
    }
}

/// The part of the table that one pile has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Patch {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
    /// Top first.
    pub places: Vec<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Geometry {
    pub room: Room,
    pub height: i32,
    pub card_width: i32,
    /// The packet's, top first.
    pub places: Vec<Place>,
    /// Those of any piles beside it.
    pub piles: Vec<Patch>,
}

impl Geometry {
    pub fn circle(size: usize, room: Room) -> Geometry {
        let count = size as i32;
        let height = room.height.unwrap_or((260 + 14 * count).min(560)).min(room.width);
        let card_width = (height * 2 / (count + 5)).clamp(height / 11, height / 5);
        let radius = height / 2 - card_width * 7 / 10 - room.label - 2;
        let place =
            |at: i32| Place { x: room.width / 2, y: height / 2, angle: at * 360 / count, radius, ..Place::default() };
        Geometry { room, height, card_width, places: (0..count).map(place).collect(), piles: Vec::new() }
    }

    pub fn place(&self, index: usize) -> Place {
        self.places.get(index).copied().unwrap_or_default()
    }

    /// The place for the number of a position: under its card, or outside the circle.
    pub fn label(&self, index: usize) -> Place {
        let (place, clear) = (self.place(index), self.card_width * 7 / 10 + self.room.label / 2 + 2);
        if place.radius == 0 {
            Place { x: place.x + place.covered / 2, y: place.y + clear, ..place }
        } else {
            Place { radius: place.radius + clear, ..place }
        }
    }

    /// The place for its τ: under its number, or inside the circle, on two rings where that is crowded.
    pub fn tau_label(&self, index: usize) -> Place {
        let (place, label) = (self.place(index), self.label(index));
        let ring = if self.places.len() > 20 && index % 2 == 1 { self.room.label } else { 0 };
        if place.radius == 0 {
            Place { y: label.y + self.room.label - 2, ..label }
        } else {
            Place { radius: 2 * place.radius - label.radius - ring, ..place }
        }
    }

    /// Whether the numbers of all the positions would run into each other.
    pub fn is_crowded(&self) -> bool {
        const IN_A_CIRCLE: usize = 30;
        let Place { radius, covered, .. } = self.place(1);
        if radius == 0 { self.card_width - covered < self.room.label } else { self.places.len() > IN_A_CIRCLE }
    }

    /// The index of the position in a row that is nearest to a point.
    pub fn nearest(&self, x: i32, y: i32) -> usize {
        let distance = |&index: &usize| (self.places[index].x - x).abs() + (self.places[index].y - y).abs();
        (0..self.places.len()).min_by_key(distance).unwrap_or(0)
    }
}
