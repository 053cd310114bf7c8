//! Where each position of a packet lies, in pixels.

const MOST_ROWS_OF_PILES: i32 = 5;
const NARROWEST: i32 = 24;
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
    /// How much smaller than usual it is, in per cent.
    pub shrink: i32,
}

impl Place {
    /// The CSS transform that brings a card from the table's top left corner to here.
    pub fn transform(self) -> String {
        let Place { x, y, angle, radius, shrink } = self;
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Geometry {
    pub room: Room,
    pub height: i32,
    pub card_width: i32,
    /// Top first.
    pub places: Vec<Place>,
}

/// Even rows, as few as leave each card wide enough to touch, or on a wide screen to read from afar. Gives how many,
/// and the distance from one card to the next.
fn rows_in_a_page(count: i32, width: i32) -> (i32, i32) {
    let narrowest = match (count, width) {
        (25.., ..500) => 36,
        (..25, 800..) => 64,
        _ => 48,
    };
    let rows = share(count, (width / narrowest).max(2));
    let widest = if count <= 4 && width >= 800 { WIDEST_OF_A_FEW } else { WIDEST_CARD };
    (rows, (width / share(count, rows)).min(8 + widest))
}

/// The same, for the largest cards that fit. `beneath` is the room that each row needs for its labels.
fn rows_to_fill(count: i32, width: i32, height: i32, beneath: i32) -> (i32, i32) {
    let step = |rows: i32| (width / share(count, rows)).min(((height - 2) / rows - beneath) * 3 / 4).max(NARROWEST);
    // Another row is harder to follow, so it must make the cards a good deal larger.
    let rows = (1..=count.min(6)).max_by_key(|&rows| step(rows) * 12 / (rows + 2)).unwrap_or(1);
    (rows, step(rows))
}

/// The largest share, when `count` things are shared as evenly as can be.
fn share(count: i32, among: i32) -> i32 {
    (count + among - 1) / among
}

impl Geometry {
    pub fn rows(size: usize, room: Room, extra_label: bool) -> Geometry {
        let (count, width, beneath) = (size as i32, room.width, room.label * (1 + i32::from(extra_label)) + 4);
        let (rows, step) = match room.height {
            Some(height) => rows_to_fill(count, width, height, beneath),
            None => rows_in_a_page(count, width),
        };
        let columns = share(count, rows);
        let card_width = step - (step / 12).max(3);
        let card_height = card_width * 7 / 5;
        let height = share(count, columns) * (card_height + beneath) + 2;
        let (left, top) = ((width - step * (columns - 1)) / 2, (room.height.unwrap_or(height) - height) / 2);
        let place = |at: i32| Place {
            x: left + at % columns * step,
            y: top + at / columns * (card_height + beneath) + card_height / 2 + 4,
            ..Place::default()
        };
        Geometry { room, height, card_width, places: (0..count).map(place).collect() }
    }

    pub fn circle(size: usize, room: Room) -> Geometry {
        let count = size as i32;
        let height = room.height.unwrap_or((260 + 14 * count).min(560)).min(room.width);
        let card_width = (height * 2 / (count + 5)).clamp(height / 11, height / 5);
        let radius = height / 2 - card_width * 7 / 10 - room.label - 2;
        let place = |at: i32| Place { x: room.width / 2, y: height / 2, angle: at * 360 / count, radius, shrink: 0 };
        Geometry { room, height, card_width, places: (0..count).map(place).collect() }
    }

    /// The same cards in the middle of a table at least this high.
    pub fn at_least(mut self, height: i32) -> Geometry {
        let spare = if self.room.height.is_some() { 0 } else { (height - self.height).max(0) };
        self.places.iter_mut().for_each(|place| place.y += spare / 2);
        Geometry { height: self.height + spare, ..self }
    }

    /// Where a card lies while the table holds `piles` piles, each spread in a row: card `index` of pile `pile`, which
    /// has `size` cards.
    pub fn in_pile(&self, piles: usize, pile: usize, size: usize, index: usize) -> Place {
        let [piles, pile, size, index] = [piles, pile, size, index].map(|number| number as i32);
        let rows = share(piles, share(piles, MOST_ROWS_OF_PILES));
        let (across, down) = (self.room.width / share(piles, rows), self.room.height.unwrap_or(self.height) / rows);
        let width = self.card_width.min((down - 4) * 5 / 7).min(across - 2).max(1);
        let span = |cards: i32| ((cards - 1) * (width + 3)).min(across - width - 2);
        let left = pile / rows * across + (across - span(self.places.len() as i32)) / 2;
        let x = left + span(size) * index / (size - 1).max(1);
        Place {
            x,
            y: pile % rows * down + down / 2,
            shrink: 100 - 100 * width / self.card_width.max(1),
            ..Place::default()
        }
    }

    pub fn place(&self, index: usize) -> Place {
        self.places.get(index).copied().unwrap_or_default()
    }

    /// The place for the number of a position: under its card, or outside the circle.
    pub fn label(&self, index: usize) -> Place {
        let (place, clear) = (self.place(index), self.card_width * 7 / 10 + self.room.label / 2 + 2);
        if place.radius == 0 {
            Place { y: place.y + clear, ..place }
        } else {
            Place { radius: place.radius + clear, ..place }
        }
    }

    /// The place for its τ: under its number, or inside the circle, on two rings where that is crowded.
    pub fn tau_label(&self, index: usize) -> Place {
        let (place, label) = (self.place(index), self.label(index));
        let ring = if self.places.len() > 20 && index % 2 == 1 { self.room.label } else { 0 };
        if place.radius == 0 {
            Place { y: label.y + self.room.label - 2, ..place }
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
    let pages = [260, 354, 640, 1000].map(Room::in_a_page);
    let screens = [(1800, 400), (850, 600)].map(|(width, height)| Room { width, height: Some(height), label: 44 });
    for (size, &room) in (2..=52).flat_map(|size| pages.iter().chain(&screens).map(move |room| (size, room))) {
        let Geometry { places, card_width, height, .. } = Geometry::rows(size, room, false);
        let (width, height) = (room.width, room.height.unwrap_or(height));
        let (half_across, half_down) = (card_width / 2, card_width * 7 / 10);
        assert!(places.iter().all(|at| at.x >= half_across && at.x + half_across <= width), "{size} in {width}");
        assert!(places.iter().all(|at| at.y >= half_down && at.y + half_down <= height), "{size} in {width}");
        assert!(places.windows(2).all(|two| two[1].x - two[0].x > card_width || two[1].y - two[0].y > 2 * half_down));
    }
}

#[test]
fn piles_stay_on_the_table() {
    for (size, piles) in [4, 21, 52].into_iter().flat_map(|size| (2..=size + 1).map(move |piles| (size, piles))) {
        let table = Geometry::rows(size, Room::in_a_page(300), false).at_least(210);
        for (pile, index) in (0..piles).flat_map(|pile| [(pile, 0), (pile, size - 1)]) {
            let Place { x, y, shrink, .. } = table.in_pile(piles, pile, size, index);
            assert!(
                (1..300).contains(&x) && (1..table.height).contains(&y) && (0..100).contains(&shrink),
                "{size} in {piles}"
            );
        }
    }
}
