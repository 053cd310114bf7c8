//! Where each position of a packet lies, in pixels.

/// Room for a position's number.
const LABEL: i32 = 22;
const WIDEST_CARD: i32 = 92;
/// On a wide table, a few cards grow to be seen from the back of a room.
const WIDEST_OF_A_FEW: i32 = 150;

/// A card's centre is `radius` above (`x`, `y`), swung round that point by `angle` degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub x: i32,
    pub y: i32,
    pub angle: i32,
    pub radius: i32,
}

impl Place {
    /// The CSS transform that brings a card from the table's top left corner to here.
    pub fn transform(self) -> String {
        format!("translate({}px, {}px) rotate({}deg) translateY({}px)", self.x, self.y, self.angle, -self.radius)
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Geometry {
    pub width: i32,
    pub height: i32,
    pub card_width: i32,
    /// Top first.
    pub places: Vec<Place>,
}

impl Geometry {
    /// Even rows, as few as leave each card wide enough to touch, or on a wide screen to read from afar.
    pub fn rows(size: usize, width: i32, extra_label: bool) -> Geometry {
        let count = size as i32;
        let narrowest = match (size, width) {
            (25.., ..500) => 36,
            (..25, 800..) => 64,
            _ => 48,
        };
        let rows = size.div_ceil((width / narrowest).max(2) as usize) as i32;
        let columns = (count + rows - 1) / rows;
        let step = (width / columns).min(8 + if size <= 4 && width >= 800 { WIDEST_OF_A_FEW } else { WIDEST_CARD });
        let card_width = step - (step / 12).max(3);
        let card_height = card_width * 7 / 5;
        let row_height = card_height + LABEL * (1 + i32::from(extra_label)) + 4;
        let left = (width - step * (columns - 1)) / 2;
        let place = |at: i32| Place {
            x: left + at % columns * step,
            y: at / columns * row_height + card_height / 2 + 4,
            ..Place::default()
        };
        let height = (count + columns - 1) / columns * row_height + 2;
        Geometry { width, height, card_width, places: (0..count).map(place).collect() }
    }

    pub fn circle(size: usize, width: i32) -> Geometry {
        let count = size as i32;
        let height = width.min(260 + 14 * count).min(560);
        let card_width = (height * 2 / (count + 5)).clamp(height / 11, height / 5);
        let radius = height / 2 - card_width * 7 / 10 - LABEL - 2;
        let place = |at: i32| Place { x: width / 2, y: height / 2, angle: at * 360 / count, radius };
        Geometry { width, height, card_width, places: (0..count).map(place).collect() }
    }

    pub fn place(&self, index: usize) -> Place {
        self.places.get(index).copied().unwrap_or_default()
    }

    /// The place for the number of a position: under its card, or outside the circle.
    pub fn label(&self, index: usize) -> Place {
        let (place, clear) = (self.place(index), self.card_width * 7 / 10 + LABEL / 2 + 2);
        if place.radius == 0 {
            Place { y: place.y + clear, ..place }
        } else {
            Place { radius: place.radius + clear, ..place }
        }
    }

    /// The place for its τ: under its number, or inside the circle, on two rings where that is crowded.
    pub fn tau_label(&self, index: usize) -> Place {
        let (place, label) = (self.place(index), self.label(index));
        let ring = if self.places.len() > 20 && index % 2 == 1 { LABEL } else { 0 };
        if place.radius == 0 {
            Place { y: label.y + LABEL - 2, ..place }
        } else {
            Place { radius: 2 * place.radius - label.radius - ring, ..place }
        }
    }

    /// The index of the position in a row that is nearest to a point.
    pub fn nearest(&self, x: i32, y: i32) -> usize {
        let distance = |&index: &usize| (self.places[index].x - x).abs() + (self.places[index].y - y).abs();
        (0..self.places.len()).min_by_key(distance).unwrap_or(0)
    }
}

#[test]
fn cards_in_rows_stay_on_the_table_and_apart() {
    for (size, width) in (2..=52).flat_map(|size| [260, 354, 640, 1000].map(|width| (size, width))) {
        let Geometry { places, card_width, height, .. } = Geometry::rows(size, width, false);
        let (half_across, half_down) = (card_width / 2, card_width * 7 / 10);
        assert!(places.iter().all(|at| at.x >= half_across && at.x + half_across <= width), "{size} in {width}");
        assert!(places.iter().all(|at| at.y >= half_down && at.y + half_down <= height), "{size} in {width}");
        assert!(places.windows(2).all(|two| two[1].x - two[0].x > card_width || two[1].y - two[0].y > 2 * half_down));
    }
}
