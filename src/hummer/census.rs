//! Counts the patterns at each distance from a start, by breadth-first search.

use crate::order;

/// A deck read round a circle from card 0: each byte is twice the card, plus 1 if it has been flipped.
type Circle = [u8; 10];

/// A search that can be run a little at a time, so that a page stays responsive.
///
/// ```
/// let mut census = parlour::hummer::Census::new(4).unwrap();
/// while !census.advance(1000) {}
/// assert_eq!(census.patterns_by_moves(), [1, 4, 15, 20, 8]);
/// ```
#[derive(Clone, Debug)]
pub struct Census {
    size: usize,
    seen: Vec<bool>,
    frontier: Vec<Circle>,
    next: Vec<Circle>,
    circles_by_swaps: Vec<usize>,
}

impl Census {
    /// The deck sizes that are small enough to search.
    pub const SIZES: [usize; 7] = [3, 4, 5, 6, 7, 8, 10];

    /// A search not yet begun, if `size` is one of [`Self::SIZES`].
    pub fn new(size: usize) -> Option<Census> {
        Self::SIZES.contains(&size).then(|| {
            let mut seen = vec![false; (1..size).product::<usize>() << free_faces(size)];
            seen[0] = true;
            let start = std::array::from_fn(|card| 2 * card as u8);
            Census { size, seen, frontier: vec![start], next: Vec::new(), circles_by_swaps: vec![1] }
        })
    }

    /// Explores up to `circles` more arrangements, and says whether the search is over.
    pub fn advance(&mut self, circles: usize) -> bool {
        for _ in 0..circles {
            let Some(circle) = self.frontier.pop() else {
                if self.next.is_empty() {
                    return true;
                }
                self.circles_by_swaps.push(self.next.len());
                self.frontier = std::mem::take(&mut self.next);
                continue;
            };
            for at in 0..self.size {
                self.visit(circle, at);
            }
        }
        false
    }

    fn visit(&mut self, mut circle: Circle, at: usize) {
        let cards = &mut circle[..self.size];
        let next = (at + 1) % cards.len();
        (cards[at], cards[next]) = (cards[next] ^ 1, cards[at] ^ 1);
        if at == 0 {
            cards.rotate_left(1);
        } else if next == 0 {
            cards.rotate_right(1);
        }
        let faces = &cards[..free_faces(self.size)];
        let index = faces.iter().fold(order::rank(&cards[1..]), |index, card| 2 * index + usize::from(card & 1));
        if !std::mem::replace(&mut self.seen[index], true) {
            self.next.push(circle);
        }
    }

    /// How many patterns need 0, 1, 2, … moves, as far as the search has got.
    pub fn patterns_by_moves(&self) -> Vec<usize> {
        // One more move from a circle gives a pattern for each cut. One of those is the start itself.
        let mut patterns = vec![1];
        patterns.extend(
            self.circles_by_swaps
                .iter()
                .enumerate()
                .map(|(swaps, circles)| circles * self.size - usize::from(swaps == 1)),
        );
        patterns
    }
}

/// How many faces can be chosen freely before the invariant fixes the rest.
fn free_faces(size: usize) -> usize {
    if size.is_multiple_of(2) { 1 } else { size - 1 }
}
