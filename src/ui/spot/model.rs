//! The state of picking a pair, and of a game.

use crate::spot::{Game, Tap};
use crate::ui::settings::spot::Players;
use serde::{Deserialize, Serialize};

/// Up to two cards, or two symbols.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Picks {
    Nothing,
    One(usize),
    Two(usize, usize),
}

impl Picks {
    /// The first two of `count`.
    pub fn first(count: usize) -> Picks {
        if count < 2 { Picks::One(0) } else { Picks::Two(0, 1) }
    }

    /// A third pick starts a new pair, and picking the same one again puts it back.
    #[must_use]
    pub fn after(self, picked: usize) -> Picks {
        match self {
            Picks::One(only) if only == picked => Picks::Nothing,
            Picks::One(first) => Picks::Two(first, picked),
            Picks::Nothing | Picks::Two(..) => Picks::One(picked),
        }
    }

    pub fn to_vec(self) -> Vec<usize> {
        match self {
            Picks::Nothing => Vec::new(),
            Picks::One(only) => vec![only],
            Picks::Two(one, other) => vec![one, other],
        }
    }
}

/// What there is to say about the last tap. Players count from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Commentary {
    Opening,
    Found { symbol: usize },
    Missed { symbol: usize },
    Finished { ms: u32, is_record: bool },
    PointWon { player: usize, symbol: usize },
    PointGiven { player: usize, symbol: usize },
    PointShared { symbol: usize },
    DuelWon { player: usize, loser_score: usize },
    DuelDrawn,
}

/// A game of finding the match, with the time to beat.
pub struct Contest {
    pub game: Game,
    pub players: Players,
    pub best_ms: Option<u32>,
    /// False for a deal that has been played to its end before, which sets no record.
    pub counts: bool,
    pub commentary: Commentary,
}

impl Contest {
    pub fn new(game: Game, players: Players, best_ms: Option<u32>) -> Contest {
        Contest { game, players, best_ms, counts: true, commentary: Commentary::Opening }
    }

    pub fn tap(&mut self, side: usize, symbol: usize, now: u32) {
        let is_a_tie = self.game.open_to_a_tie(side, now) == Some(symbol);
        let Some(Tap { right, scorer }) = self.game.tap(side, symbol, now) else { return };
        self.commentary = match (scorer, self.players, self.game.is_over()) {
            (None, ..) => Commentary::Missed { symbol },
            (Some(_), Players::One, false) => Commentary::Found { symbol },
            (Some(_), Players::One, true) => {
                let ms = self.game.elapsed(now);
                let is_record = self.counts && self.best_ms.is_none_or(|best| ms < best);
                self.best_ms = if is_record { Some(ms) } else { self.best_ms };
                Commentary::Finished { ms, is_record }
            }
            (Some(_), Players::Two, true) => match self.game.scores() {
                [one, other] if one == other => Commentary::DuelDrawn,
                [one, other] => Commentary::DuelWon { player: usize::from(other > one), loser_score: one.min(other) },
            },
            (Some(_), Players::Two, false) if is_a_tie => Commentary::PointShared { symbol },
            (Some(player), Players::Two, false) if right => Commentary::PointWon { player, symbol },
            (Some(player), Players::Two, false) => Commentary::PointGiven { player, symbol },
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::spot::Deck;

    #[test]
    fn picks_make_a_pair_and_then_start_again() {
        let after = |picks: &[usize]| picks.iter().fold(Picks::Nothing, |so_far, &pick| so_far.after(pick));
        assert_eq!(
            [after(&[3, 3]), after(&[3, 5]), after(&[3, 5, 3])],
            [Picks::Nothing, Picks::Two(3, 5), Picks::One(3)]
        );
    }

    fn played(players: Players, best_ms: Option<u32>) -> Contest {
        let mut contest = Contest::new(Game::new(Deck::classic(), players == Players::Two, 1), players, best_ms);
        for second in 0..10 {
            let [one, other] = contest.game.cards();
            contest.tap(1, Deck::classic().shared(one, other)[0], 1000 * second);
        }
        contest
    }

    #[test]
    fn only_a_faster_time_is_a_record() {
        for (best, is_record, kept) in [(None, true, 9000), (Some(9001), true, 9000), (Some(8000), false, 8000)] {
            let contest = played(Players::One, best);
            assert_eq!(
                (contest.commentary, contest.best_ms),
                (Commentary::Finished { ms: 9000, is_record }, Some(kept))
            );
        }
    }

    #[test]
    fn a_duel_has_a_winner_and_no_record() {
        let contest = played(Players::Two, None);
        assert_eq!((contest.commentary, contest.best_ms), (Commentary::DuelWon { player: 1, loser_score: 0 }, None));
    }
}
