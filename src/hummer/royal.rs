//! Royal Hummer: twenty cards, mixed by a spectator, end as a royal flush.

use super::deck::turn_over;
use super::{Deck, Placed, tricks};
use crate::Random;
use crate::cards::{Card, Suit};

/// The cards that come up at the end.
pub const FLUSH: [u8; 5] = [1, 2, 3, 4, 5];

const SIZE: usize = 20;
const COLUMNS: usize = 5;

/// The playing card for each number from 1 to 20: the royal flush in spades, then chance cards of other suits.
pub fn faces(random: &mut Random) -> Vec<Card> {
    let (mut faces, mut others): (Vec<Card>, Vec<Card>) = Card::all().partition(|card| card.suit == Suit::Spades);
    faces.retain(|card| !(2..10).contains(&card.rank.number()));
    random.shuffle(&mut others);
    faces.extend(&others[..SIZE - FLUSH.len()]);
    faces
}

/// Twenty shuffled cards, rigged for [`FLUSH`].
pub fn rigged(random: &mut Random) -> Deck {
    let mut deck = Deck::in_order(SIZE, false);
    random.shuffle(&mut deck.0);
    tricks::rigged(&deck, &FLUSH)
}

/// Deals the top `packet` cards, turned over or not, onto a pile.
///
/// The last `dealt` cards of `deck` are that pile, and the rest are still in the hand.
#[must_use]
pub fn deal(deck: &Deck, dealt: usize, packet: usize, turned: bool) -> Deck {
    let mut deck = deck.clone();
    let in_hand = deck.size().saturating_sub(dealt);
    let packet = packet.min(in_hand);
    if turned {
        turn_over(&mut deck.0[..packet]);
    }
    deck.0[..in_hand].rotate_left(packet);
    deck
}

/// Which card, from 0, the snaking deal lays at this row and column.
pub fn dealt_at(row: usize, column: usize) -> Option<usize> {
    (row < SIZE / COLUMNS && column < COLUMNS)
        .then(|| row * COLUMNS + if row.is_multiple_of(2) { column } else { COLUMNS - 1 - column })
}

/// A side of the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// The first row.
    Top,
    /// The last row.
    Bottom,
    /// The first column.
    Left,
    /// The last column.
    Right,
}

/// Piles in rows and columns, each pile top first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout(Vec<Vec<Vec<Placed>>>);

impl Layout {
    /// Deals four rows of five, snaking: left to right, then right to left. The deck must have twenty cards.
    pub fn snake(deck: &Deck) -> Option<Layout> {
        let row = |row| (0..COLUMNS).filter_map(|column| dealt_at(row, column)).map(|at| vec![deck.0[at]]).collect();
        (deck.size() == SIZE).then(|| Layout((0..SIZE / COLUMNS).map(row).collect()))
    }

    /// The rows of piles.
    pub fn rows(&self) -> &[Vec<Vec<Placed>>] {
        &self.0
    }

    /// Whether there is anything for `edge` to fold onto.
    pub fn can_fold(&self, edge: Edge) -> bool {
        1 < if matches!(edge, Edge::Top | Edge::Bottom) { self.0.len() } else { self.0[0].len() }
    }

    /// Turns the piles along `edge` over onto their neighbours, like a page of a book.
    pub fn fold(&mut self, edge: Edge) {
        if !self.can_fold(edge) {
            return;
        }
        let lay = |mut pile: Vec<Placed>, onto: &mut Vec<Placed>| {
            turn_over(&mut pile);
            pile.append(onto);
            *onto = pile;
        };
        let ends = |count: usize| if matches!(edge, Edge::Top | Edge::Left) { (0, 0) } else { (count - 1, count - 2) };
        if matches!(edge, Edge::Top | Edge::Bottom) {
            let (outer, inner) = ends(self.0.len());
            self.0.remove(outer).into_iter().zip(&mut self.0[inner]).for_each(|(pile, onto)| lay(pile, onto));
        } else {
            for row in &mut self.0 {
                let (outer, inner) = ends(row.len());
                lay(row.remove(outer), &mut row[inner]);
            }
        }
    }

    /// The deck, once only one pile is left.
    pub fn pile(&self) -> Option<Deck> {
        (self.0[0][0].len() == SIZE).then(|| Deck(self.0[0][0].clone()))
    }
}
