//! Finding the match: one player against the clock, or two against each other. Times are in milliseconds.

use super::Deck;
use crate::Random;
use indexmap::IndexMap;
use std::cmp::Reverse;

const PENALTY: u32 = 3000;
/// The other player's finger, landing this soon after a point, was meant for the old cards.
const GRACE: u32 = 250;
/// Fingers that land this close together landed at the same moment.
const DEAD_HEAT: u32 = 80;
/// No match that is found sooner than this was slow.
const QUICK: u32 = 2000;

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
    /// Whether both players scored that point.
    is_tied: bool,
    penalties: u32,
    /// For each symbol in turn, the pairs of cards that it matches. If there are none, any two cards are dealt.
    lesson: Vec<Vec<[usize; 2]>>,
    /// Each round in which a card was tapped.
    rounds: Vec<Round>,
}

#[derive(Clone, Copy, Debug)]
struct Round {
    symbol: Option<usize>,
    was_missed: bool,
    /// The first round ends before the clock has run, and has none.
    time: Option<u32>,
}

/// A match that gave trouble.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stumble {
    /// Another symbol was tapped for it.
    Missed,
    /// It took this long, which is over two seconds and half as long again as the game's median.
    Slow(u32),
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
        Game {
            deck,
            duel,
            seed,
            round: 0,
            scores: [0; 2],
            started: None,
            last_point: None,
            is_tied: false,
            penalties: 0,
            lesson: Vec::new(),
            rounds: Vec::new(),
        }
    }

    /// Deals so that every symbol is the match once before any is again. With [`Deck::faces`], it is always a match
    /// between its two faces.
    #[must_use]
    pub fn symbol_by_symbol(mut self, faces: Option<&[Vec<usize>]>) -> Game {
        let order = Random::from_seed(self.seed).permutation(self.deck.symbols().len());
        self.lesson = order.into_iter().map(|symbol| self.deck.matches(symbol, faces)).collect();
        self.lesson.retain(|matches| !matches.is_empty());
        self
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
        let mut random = Random::from_seed(self.round_seed());
        if let Some(matches) = self.lesson.iter().cycle().nth(self.round) {
            return matches[random.below(matches.len())];
        }
        let order = random.permutation(self.deck.cards().len().max(2));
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

    /// The matches that were missed, and then those that were slow, slowest first. No symbol comes twice.
    pub fn stumbles(&self) -> Vec<(usize, Stumble)> {
        let mut times: Vec<u32> = self.rounds.iter().filter_map(|round| round.time).collect();
        times.sort_unstable();
        let slow = times.get(times.len() / 2).map_or(QUICK, |median| QUICK.max(median.saturating_add(median / 2)));
        let mut rounds = self.rounds.clone();
        rounds.sort_by_key(|round| Reverse((round.was_missed, round.time)));
        let mut stumbles = IndexMap::new();
        for Round { symbol, was_missed, time } in rounds {
            let stumble =
                if was_missed { Some(Stumble::Missed) } else { time.filter(|&time| time > slow).map(Stumble::Slow) };
            if let Some((symbol, stumble)) = symbol.zip(stumble) {
                stumbles.entry(symbol).or_insert(stumble);
            }
        }
        stumbles.into_iter().collect()
    }

    /// Judges a tap on the first or second card. `None` if it came too late to count. Two players who find the
    /// match at the same moment both score.
    pub fn tap(&mut self, side: usize, symbol: usize, now: u32) -> Option<Tap> {
        let player = usize::from(self.duel && side > 0);
        let since_the_other = self.last_point.filter(|&(_, by)| by != player).map(|(when, _)| now.saturating_sub(when));
        if self.open_to_a_tie(side, now) == Some(symbol) {
            self.scores[player] += 1;
            self.is_tied = true;
            return Some(Tap { right: true, scorer: Some(player) });
        }
        if self.is_over() || since_the_other.is_some_and(|since| since < GRACE) {
            return None;
        }
        self.started.get_or_insert(now);
        let [one, other] = self.cards();
        let shared = self.deck.shared(one, other);
        let right = shared.contains(&symbol);
        self.rounds.resize(self.round + 1, Round { symbol: shared.first().copied(), was_missed: false, time: None });
        self.rounds[self.round].was_missed |= !right;
        let scorer = if right { Some(player) } else { self.duel.then_some(1 - player) };
        if let Some(scorer) = scorer {
            self.scores[scorer] += 1;
            self.rounds[self.round].time = self.last_point.map(|(when, _)| now.saturating_sub(when));
            (self.last_point, self.is_tied) = (Some((now, player)), false);
            self.round += usize::from(!self.is_over());
        } else {
            self.penalties = self.penalties.saturating_add(PENALTY);
        }
        Some(Tap { right, scorer })
    }

    /// The match that the other player has only just found, if a tap on it now would score as well.
    pub fn open_to_a_tie(&self, side: usize, now: u32) -> Option<usize> {
        let (when, by) = self.last_point.filter(|_| self.duel && !self.is_tied)?;
        let is_in_time = by != side.min(1) && now.saturating_sub(when) <= DEAD_HEAT;
        self.rounds.last().filter(|round| is_in_time && !round.was_missed)?.symbol
    }
}
