//! Scatters symbols over a card, in different sizes, without overlap.

use super::Deck;
use crate::Random;

/// The outline of a card. Each is 2 units across its narrowest part, centred on the origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// A circle.
    Round,
    /// A square.
    Square,
    /// A hexagon with flat sides to left and right.
    Hexagon,
}

impl Shape {
    /// How far out a point is: 0 at the centre and 1 on the edge.
    pub fn reach(self, x: f64, y: f64) -> f64 {
        match self {
            Shape::Round => (x * x + y * y).sqrt(),
            Shape::Square => x.abs().max(y.abs()),
            Shape::Hexagon => x.abs().max((x.abs() + y.abs() * 3f64.sqrt()) / 2.0),
        }
    }
}

/// The circle that one symbol may fill.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Placement {
    /// Rightward from the card's centre.
    pub x: f64,
    /// Downward from the card's centre.
    pub y: f64,
    /// In the same units.
    pub radius: f64,
    /// How far the symbol is turned, in degrees.
    pub angle: usize,
}

/// Symbols keep this far in, so that a wandering cut misses them.
const INNER: f64 = 0.95;
const ROUNDS: usize = 70;

impl Deck {
    /// A place for each of a card's symbols. The same seed always gives the same places.
    pub fn layout(&self, card: usize, shape: Shape, seed: u64) -> Vec<Placement> {
        let random = &mut Random::from_seed(seed.wrapping_mul(2003).wrapping_add(card as u64));
        arrange(self.cards.get(card).map_or(0, Vec::len), shape, random)
    }

    /// Like [`Deck::layout`], but the larger places go to names that are much longer.
    pub fn word_layout(&self, card: usize, shape: Shape, seed: u64) -> Vec<Placement> {
        self.layout_for(card, shape, seed, |at| &self.symbols[self.cards[card][at]])
    }

    /// Like [`Deck::word_layout`], for a card whose nth symbol is written as `text(n)`.
    pub fn layout_for<'a>(
        &self,
        card: usize,
        shape: Shape,
        seed: u64,
        text: impl Fn(usize) -> &'a str,
    ) -> Vec<Placement> {
        let mut places = self.layout(card, shape, seed);
        let length = |at: usize| text(at).split(' ').map(|word| word.chars().count()).max().unwrap_or(0);
        for (one, other) in (0..places.len()).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let is_misplaced = (length(one) > length(other)) != (places[one].radius > places[other].radius);
            if is_misplaced && length(one).abs_diff(length(other)) > 2 {
                places.swap(one, other);
            }
        }
        places
    }
}

/// A place for each of `count` symbols.
pub fn arrange(count: usize, shape: Shape, random: &mut Random) -> Vec<Placement> {
    let area = |places: &[Placement]| places.iter().map(|place| place.radius * place.radius).sum::<f64>();
    // A few circles jam more easily than many, and are cheap to scatter again.
    let tries = (0..if count <= 12 { 4 } else { 1 }).map(|_| scatter(count, shape, random));
    tries.max_by(|one, other| area(one).total_cmp(&area(other))).unwrap_or_default()
}

fn scatter(count: usize, shape: Shape, random: &mut Random) -> Vec<Placement> {
    let weights: Vec<f64> =
        random.permutation(count).into_iter().map(|rank| 0.66 + 0.7 * (rank as f64 + 0.5) / count as f64).collect();
    // A little more than can fit, so that the circles press into every corner.
    let pressure = if shape == Shape::Round { 0.72 } else { 0.82 } - 0.4 / count as f64;
    let scale = (pressure / weights.iter().map(|weight| weight * weight).sum::<f64>()).sqrt();
    let mut places: Vec<Placement> = weights
        .iter()
        .map(|_| {
            let [x, y] = [(); 2].map(|()| random.below(1_000_000) as f64 / 1e6 - 0.5);
            Placement { x, y, radius: 0.0, angle: random.below(360) }
        })
        .collect();
    for round in 1..=ROUNDS {
        let growth = (2.0 * round as f64 / ROUNDS as f64).min(1.0);
        places.iter_mut().zip(&weights).for_each(|(place, weight)| place.radius = weight * scale * growth);
        push_apart(&mut places, shape);
    }
    fit(&mut places, shape);
    places
}

fn distance(a: &Placement, b: &Placement) -> f64 {
    Shape::Round.reach(a.x - b.x, a.y - b.y).max(1e-9)
}

fn push_apart(places: &mut [Placement], shape: Shape) {
    for at in 0..places.len() {
        let (before, rest) = places.split_at_mut(at);
        let place = &mut rest[0];
        for other in before {
            let push = ((place.radius + other.radius) / distance(place, other) - 1.0).max(0.0) / 2.0;
            let (dx, dy) = ((place.x - other.x) * push, (place.y - other.y) * push);
            (place.x, place.y, other.x, other.y) = (place.x + dx, place.y + dy, other.x - dx, other.y - dy);
        }
    }
    for place in places {
        let pull = ((INNER - place.radius) / shape.reach(place.x, place.y)).min(1.0);
        (place.x, place.y) = (place.x * pull, place.y * pull);
    }
}

/// Shrinks whatever still overlaps, then lets each circle take up the room around it.
fn fit(places: &mut [Placement], shape: Shape) {
    let others = |at: usize, count: usize| (0..count).filter(move |&other| other != at);
    let pressed = places.to_vec();
    for (at, place) in places.iter_mut().enumerate() {
        let shares = others(at, pressed.len())
            .map(|other| distance(&pressed[at], &pressed[other]) / (pressed[at].radius + pressed[other].radius));
        place.radius *= shares.fold(1.0, f64::min);
    }
    for at in 0..places.len() {
        let place = places[at];
        let gaps = others(at, places.len()).map(|other| distance(&place, &places[other]) - places[other].radius);
        places[at].radius = gaps.fold(INNER - shape.reach(place.x, place.y), f64::min);
    }
    places.iter_mut().for_each(|place| place.radius *= 0.97);
}
