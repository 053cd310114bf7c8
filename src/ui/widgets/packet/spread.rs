//! Lays a packet out as one overlapping spread, with any piles beneath it, each a spread of its own.

use super::geometry::{Geometry, Patch, Place, Room};

/// Narrower cards are hard to read, and hard to touch.
const NARROWEST: i32 = 44;
/// On a table that must not grow, they go down to this.
const SMALLEST: i32 = 20;
const WIDEST: i32 = 92;
/// On a wide table, a few cards grow to be seen from the back of a room.
const WIDEST_OF_A_FEW: i32 = 150;
/// How much of a card must show for its corner to be read, in per cent.
const CORNER: i32 = 27;
/// Room above a line of cards, into which a marked one is pushed.
const HEADROOM: i32 = 10;
const GUTTER: i32 = 14;
/// The height that a table with piles keeps within, if it can.
const WITH_PILES: i32 = 230;

/// What is to be laid out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spreads {
    pub packet: i32,
    pub piles: Vec<i32>,
    /// Whether every corner must show. A spread that is too long for that goes on in another line.
    pub is_read: bool,
    /// How many lines of labels each of the packet's positions has.
    pub labels: i32,
}

/// The largest share, when `count` things are shared as evenly as can be.
fn share(count: i32, among: i32) -> i32 {
    (count + among - 1) / among
}

fn side_by_side(card_width: i32) -> i32 {
    card_width + (card_width / 12).max(3)
}

impl Spreads {
    /// With the largest cards that fit.
    pub fn lay(&self, room: Room) -> Geometry {
        let widest = self.widest(room);
        let usual = if self.piles.is_empty() { self.line_height(widest, room) } else { WITH_PILES };
        let (most, least) = room.height.map_or((usual, NARROWEST), |height| (height, SMALLEST));
        let largest_in = |columns: i32| {
            let mut shapes = (least.min(widest)..=widest).rev().map(|width| self.shape(width, columns, room));
            shapes.find(|shape| shape.height <= most && shape.has_room)
        };
        let all_columns = || 1..=(self.piles.len() as i32).max(1);
        // A pile that goes on in another line is harder to follow, so it must make the cards a good deal larger.
        let best =
            all_columns().filter_map(largest_in).max_by_key(|shape| shape.card_width * 12 / (3 + shape.pile_lines));
        let smallest = |columns: i32| self.shape(least.min(widest), columns, room);
        let lowest = || all_columns().map(smallest).filter(|shape| shape.has_room).min_by_key(|shape| shape.height);
        self.arranged(best.or_else(lowest).unwrap_or_else(|| smallest(1)), room)
    }

    fn widest(&self, Room { width, height, .. }: Room) -> i32 {
        let count = (self.packet + self.piles.iter().sum::<i32>()).max(2);
        let (apart, overlapping) = (width / count * 12 / 13 - 1, width * 5 / (2 * count + 3));
        let most = match height {
            Some(_) => width / 3,
            None if count <= 4 && width >= 800 => WIDEST_OF_A_FEW,
            None => WIDEST,
        };
        let least_apart = if height.is_some() { width / 12 } else { 0 }.max(NARROWEST);
        most.min(if apart >= least_apart {
            apart
        } else {
            overlapping.max(width / 8).max(if height.is_some() { 78 } else { 64 })
        })
    }

    fn line_height(&self, card_width: i32, room: Room) -> i32 {
        HEADROOM + card_width * 7 / 5 + 6 + self.labels * room.label
    }

    fn lines(&self, count: i32, card_width: i32, width: i32) -> i32 {
        let in_a_line = 1 + (width - card_width).max(0) * 100 / (card_width * CORNER);
        if self.is_read { share(count, in_a_line).max(1) } else { 1 }
    }

    fn shape(&self, card_width: i32, columns: i32, room: Room) -> Shape {
        let (count, largest) = (self.piles.len() as i32, self.piles.iter().copied().max().unwrap_or(0));
        let lines = i32::from(self.packet > 0 || count == 0) * self.lines(self.packet, card_width, room.width);
        let (packet_height, across) = (lines * self.line_height(card_width, room), room.width / columns - GUTTER);
        let pile_lines = self.lines(largest, card_width, across);
        let pile_height = pile_lines * (HEADROOM + card_width * 7 / 5) + room.label + 4;
        let height = packet_height + share(count, columns) * pile_height;
        Shape {
            card_width,
            packet_height,
            columns,
            pile_lines,
            pile_height,
            height,
            has_room: across >= card_width + (card_width / 4).max(share(largest, pile_lines)),
        }
    }

    fn arranged(
        &self,
        Shape { card_width, packet_height, columns, pile_height, height, .. }: Shape,
        room: Room,
    ) -> Geometry {
        let top = (room.height.unwrap_or(height) - height) / 2;
        let spread = |count: i32, patch: &Patch, line_height: i32| {
            let in_a_line = share(count, self.lines(count, card_width, patch.width)).max(1);
            let step = ((patch.width - card_width) * 100 / (in_a_line - 1).max(1)).min(side_by_side(card_width) * 100);
            let across = |at: i32| at % in_a_line * step / 100;
            let place = |at: i32| Place {
                x: patch.left + (patch.width - across(in_a_line - 1)) / 2 + across(at),
                y: patch.top + at / in_a_line * line_height + HEADROOM + card_width * 7 / 10,
                covered: if at % in_a_line == 0 { 0 } else { (card_width - across(at) + across(at - 1)).max(0) },
                ..Place::default()
            };
            Vec::from_iter((0..count).map(place))
        };
        let pile = |(&count, index): (&i32, i32)| {
            let (across, row) = (room.width / columns, index / columns);
            let in_its_row = (self.piles.len() as i32 - row * columns).min(columns);
            let patch = Patch {
                left: (room.width - in_its_row * across + GUTTER) / 2 + index % columns * across,
                top: top + packet_height + row * pile_height,
                width: across - GUTTER,
                height: pile_height - 2,
                places: Vec::new(),
            };
            Patch { places: spread(count, &patch, HEADROOM + card_width * 7 / 5), ..patch }
        };
        let whole = Patch { top, width: room.width, ..Patch::default() };
        let places = spread(self.packet, &whole, self.line_height(card_width, room));
        Geometry { room, height, card_width, places, piles: self.piles.iter().zip(0..).map(pile).collect() }
    }
}

#[derive(Clone, Copy)]
struct Shape {
    card_width: i32,
    packet_height: i32,
    columns: i32,
    pile_lines: i32,
    pile_height: i32,
    height: i32,
    /// Whether each pile is wide enough to be seen to be one.
    has_room: bool,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tables() -> impl Iterator<Item = (Spreads, Geometry)> {
        let pages = [260, 354, 640, 1000].map(Room::in_a_page);
        let fixed = [(1800, 400, 44), (850, 600, 44), (270, 300, 22)];
        let rooms =
            pages.into_iter().chain(fixed.map(|(width, height, label)| Room { width, height: Some(height), label }));
        rooms.flat_map(|room| {
            let lone = (2..=52).map(|packet| (packet, Vec::new()));
            let dealt =
                (1..=5).flat_map(|piles| [(0, vec![50 / piles as i32; piles]), (52 - piles as i32, vec![1; piles])]);
            lone.chain(dealt).flat_map(move |(packet, piles)| {
                [false, true].map(|is_read| {
                    let spreads = Spreads { packet, piles: piles.clone(), is_read, labels: 0 };
                    (spreads.clone(), spreads.lay(room))
                })
            })
        })
    }

    fn each_spread(table: &Geometry) -> impl Iterator<Item = &Vec<Place>> {
        table.piles.iter().map(|patch| &patch.places).chain([&table.places])
    }

    #[test]
    fn every_card_stays_on_the_table() {
        for (spreads, table) in tables() {
            let (across, down) = (table.card_width / 2, table.card_width * 7 / 10);
            let (width, height) = (table.room.width, table.room.height.unwrap_or(table.height));
            let is_on =
                |at: &Place| (across..=width - across).contains(&at.x) && (down..=height - down).contains(&at.y);
            assert!(each_spread(&table).flatten().all(is_on), "{spreads:?} in {:?}", table.room);
        }
    }

    #[test]
    fn a_spread_is_one_line_unless_it_is_read_and_then_every_corner_shows() {
        for (spreads, table) in tables() {
            for pair in each_spread(&table).flat_map(|places| places.windows(2)) {
                let shown = table.card_width - pair[1].covered;
                let is_right = if spreads.is_read { shown >= table.card_width / 4 } else { pair[0].y == pair[1].y };
                assert!(is_right && shown > 0, "{spreads:?} in {:?}", table.room);
            }
        }
    }
}
