//! Finds moves from one deck to another, without a search.
//!
//! Lay the deck in a circle. A cut only changes where the circle is read from, and a turn swaps two
//! neighbours and flips both. So each card must travel to its place by a number of steps whose parity
//! gives it the right face. Choosing those journeys as evenly as possible, and swapping only cards
//! whose journeys cross, is Jerrum's method for sorting on a circle.

use super::{Action, Deck, Obstacle, obstacle};

/// Moves that lead to a target.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// For each move, how many cards to cut before turning two.
    pub cuts: Vec<usize>,
    /// Whether no solution is shorter. Tests establish this by exhaustive search for up to 8 cards, and for 10.
    pub known_shortest: bool,
}

impl Solution {
    /// Each move as the actions that make it: a cut, unless it is of no cards, and a turn of two.
    pub fn moves(&self) -> Vec<Vec<Action>> {
        self.cuts
            .iter()
            .map(|&cut| (cut > 0).then_some(Action::Cut(cut)).into_iter().chain([Action::Turn(2)]).collect())
            .collect()
    }
}

/// Moves from `start` to `target`, or why there are none.
///
/// ```
/// use parlour::hummer::{Deck, solve};
/// let solution = solve(&Deck::ordered(4, true)?, &"3d,2d,4u,1u".parse()?)?;
/// assert_eq!(solution.cuts, [1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(start: &Deck, target: &Deck) -> Result<Solution, Obstacle> {
    if let Some(obstacle) = obstacle(start, target) {
        return Err(obstacle);
    }
    let size = start.size();
    let known_shortest = size <= 8 || size == 10;
    if start == target {
        return Ok(Solution { cuts: Vec::new(), known_shortest: true });
    }
    // The last move's cut is free and its turn is fixed, so aim for any rotation of the deck before that turn.
    let before_last = target.clone().after(Action::Turn(2));
    let routes = (0..size).filter_map(|top| {
        let mut swaps = untangle(journeys(start, &before_last, top)?);
        swaps.push(top);
        Some(swaps)
    });
    let mut top = 0;
    let swaps = routes.min_by_key(Vec::len).unwrap_or_default();
    let cuts = swaps.into_iter().map(|at| (at + size - std::mem::replace(&mut top, at)) % size).collect();
    Ok(Solution { cuts, known_shortest })
}

/// How far each card of `start` travels to form `goal` with its top card at `top`, if the faces allow it.
fn journeys(start: &Deck, goal: &Deck, top: usize) -> Option<Vec<isize>> {
    let size = start.size();
    let mut journeys = Vec::new();
    for (from, card) in start.0.iter().enumerate() {
        let (to, face_up) = goal.find(card.number);
        let direct = (to + top + size - from) % size;
        let flips = usize::from(face_up != card.face_up);
        journeys.push([direct, direct + size].into_iter().find(|steps| steps % 2 == flips)? as isize);
    }
    // A swap moves one card forward and one back, so the journeys must cancel: the longest go the other way.
    let lap = if size.is_multiple_of(2) { size } else { 2 * size } as isize;
    while journeys.iter().sum::<isize>() > 0 {
        *journeys.iter_mut().max()? -= lap;
    }
    Some(journeys)
}

/// The places on the circle, in order, at which to swap a card with the next.
fn untangle(mut journeys: Vec<isize>) -> Vec<usize> {
    let size = journeys.len();
    let mut swaps = Vec::new();
    while let Some(at) = (0..size).find(|&at| journeys[at] > journeys[(at + 1) % size] + 1) {
        let next = (at + 1) % size;
        (journeys[at], journeys[next]) = (journeys[next] + 1, journeys[at] - 1);
        swaps.push(at);
    }
    swaps
}
