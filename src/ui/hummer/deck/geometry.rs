//! Where each position of a deck lies, in pixels.

/// Room for a position's number.
const LABEL: i32 = 22;
const WIDEST_CARD: i32 = 92;
/// On a wide table, a few cards grow to be seen from the back of a room.
const WIDEST_OF_A_FEW: i32 = 150;

/// A card's centre is `radius` above (`x`, `y`), swung round that point by `angle` degrees.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
    pub angle: i32,
    pub radius: i32,
}

#[derive(Clone)]
pub struct Geometry {
    pub width: i32,
    pub height: i32,
    pub card_width: i32,
    pub spots: Vec<Spot>,
}

/// Whether this is a large deck on a phone.
fn is_packed(size: usize, width: i32) -> bool {
    size >= 25 && width < 500
}

impl Geometry {
    pub fn is_packed(&self) -> bool {
        is_packed(self.spots.len(), self.width)
    }

    /// Even rows, as few as leave each card wide enough to touch, or on a wide screen to read from afar.
    pub fn rows(size: usize, width: i32, extra_label: bool) -> Geometry {
        let count = size as i32;
        let narrowest = match (size, width) {
            _ if is_packed(size, width) => 36,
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
        let spot = |at: i32| Spot {
            x: left + at % columns * step,
            y: at / columns * row_height + card_height / 2 + 4,
            angle: 0,
            radius: 0,
        };
        Geometry {
            width,
            height: (count + columns - 1) / columns * row_height + 2,
            card_width,
            spots: (0..count).map(spot).collect(),
        }
    }

    pub fn circle(size: usize, width: i32) -> Geometry {
        let count = size as i32;
        let height = width.min(260 + 14 * count).min(560);
        let card_width = (height * 2 / (count + 5)).clamp(height / 11, height / 5);
        let radius = height / 2 - card_width * 7 / 10 - LABEL - 2;
        let spot = |at: i32| Spot { x: width / 2, y: height / 2, angle: at * 360 / count, radius };
        Geometry { width, height, card_width, spots: (0..count).map(spot).collect() }
    }

    /// The spot for the number of the position at index `at`: under its card, or outside the circle.
    pub fn label(&self, at: usize) -> Spot {
        let (spot, clear) = (self.spots[at], self.card_width * 7 / 10 + LABEL / 2 + 2);
        if spot.radius == 0 { Spot { y: spot.y + clear, ..spot } } else { Spot { radius: spot.radius + clear, ..spot } }
    }

    /// The spot for its τ: under its number, or inside the circle, on two rings where that is crowded.
    pub fn tau_label(&self, at: usize) -> Spot {
        let (spot, label) = (self.spots[at], self.label(at));
        let ring = if self.spots.len() > 20 && at % 2 == 1 { LABEL } else { 0 };
        if spot.radius == 0 {
            Spot { y: label.y + LABEL - 2, ..spot }
        } else {
            Spot { radius: 2 * spot.radius - label.radius - ring, ..spot }
        }
    }

    /// Sizes and places a card. Plain lengths are several times quicker to style than `calc()` of a variable.
    pub fn card_style(&self, at: usize) -> String {
        let (width, spot) = (self.card_width, self.spots[at]);
        format!("width:{width}px;height:{}e-1px;{}", 14 * width, spot.style((5 * width, 7 * width), 0))
    }

    /// The index of the position in a row that is nearest to a point.
    pub fn nearest(&self, x: i32, y: i32) -> usize {
        (0..self.spots.len()).min_by_key(|&at| (self.spots[at].x - x).abs() + (self.spots[at].y - y).abs()).unwrap_or(0)
    }
}

impl Spot {
    /// Places a box whose centre is `half` from its corner, in tenths of a pixel, and turns it back by `unturn` degrees.
    /// In a row it has no transform, since each one adds to the cost of every later frame.
    pub fn style(self, half: (i32, i32), unturn: i32) -> String {
        let corner = format!("left:{}e-1px;top:{}e-1px", 10 * self.x - half.0, 10 * self.y - half.1);
        if self.radius == 0 { corner } else { format!("{corner};transform:{}", self.seen_from(self, unturn)) }
    }

    /// The transform that brings a box laid at `base` to this spot.
    pub fn seen_from(self, base: Spot, unturn: i32) -> String {
        let (x, y) = (self.x - base.x, self.y - base.y);
        format!(
            "translate({x}px,{y}px) rotate({}deg) translateY({}px) rotate({}deg)",
            self.angle, -self.radius, -unturn
        )
    }
}
