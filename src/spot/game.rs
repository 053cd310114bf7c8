//! Finding the match: one player against the clock, or two against each other. Times are in milliseconds.

use super::Deck;
use crate::Random;

const PENALTY: u32 = 3000;
/// The other player's finger, landing this soon after a point, was meant for the old cards.
const GRACE: u32 = 250;

/// A game in progress.
#[derive(Clone, Debug)]
pub struct Game {
    deck: Deck,
    duel: bool,
    seed: u64,
    round: usize,
    scores: [usize; 2],
    /// The clock starts with the first tap.
    started: Option<u32>,
    /// When the last point was decided, and by whose tap.
    last_point: Option<(u32, usize)>,
    penalties: u32,
}

/// What came of a tap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tap {
    /// Whether the symbol was on both cards.
    pub right: bool,
    /// Who scored. In a duel a wrong tap scores for the other player; alone, it adds three seconds.
    pub scorer: Option<usize>,
}

impl Game {
    /// The score that ends a game.
    pub const MATCHES: usize = 10;

    /// A game for one player, or a duel for two.
    pub fn new(deck: Deck, duel: bool, seed: u64) -> Game {
        Game { deck, duel, seed, round: 0, scores: [0; 2], started: None, last_point: None, penalties: 0 }
    }

    /// How many pairs have been put away.
    pub fn round(&self) -> usize {
        self.round
    }

    /// A seed for this round's cards and their layout.
    pub fn round_seed(&self) -> u64 {
        self.seed.wrapping_mul(1000).wrapping_add(self.round as u64)
    }

    /// The two cards on the table.
    pub fn cards(&self) -> [usize; 2] {
        let order = Random::from_seed(self.round_seed()).permutation(self.deck.cards().len().max(2));
        [order[0], order[1]]
    }

    /// Each player's points.
    pub fn scores(&self) -> [usize; 2] {
        self.scores
    }

    /// Whether someone has all the matches.
    pub fn is_over(&self) -> bool {
        self.scores.contains(&Self::MATCHES)
    }

    /// The time on the clock, with penalties.
    pub fn elapsed(&self, now: u32) -> u32 {
        let end = self.last_point.filter(|_| self.is_over()).map_or(now, |(when, _)| when);
        self.started.map_or(0, |start| end.saturating_sub(start).saturating_add(self.penalties))
    }

    /// Judges a tap on the first or second card. `None` if it came too late to count.
    pub fn tap(&mut self, side: usize, symbol: usize, now: u32) -> Option<Tap> {
        let player = usize::from(self.duel && side > 0);
        if self.is_over() || self.last_point.is_some_and(|(when, by)| by != player && now.saturating_sub(when) < GRACE)
        {
            return None;
        }
        self.started.get_or_insert(now);
        let [one, other] = self.cards();
        let right = self.deck.shared(one, other).contains(&symbol);
        let scorer = if right { Some(player) } else { self.duel.then_some(1 - player) };
        if let Some(scorer) = scorer {
            self.scores[scorer] += 1;
            self.last_point = Some((now, player));
            self.round += usize::from(!self.is_over());
        } else {
            self.penalties = self.penalties.saturating_add(PENALTY);
        }
        Some(Tap { right, scorer })
    }
}
