//! One round of reaching the target.

use crate::Random;
use crate::hummer::{Action, Deck, History, Solution, moves_used, random_target, solve};
use crate::ui::hand_in::{Marked, Outcome};
use crate::ui::query::{Address, Query};
use crate::ui::routes::{HummerPage, Page};
use crate::ui::settings::hummer::{Call, Moves, Target};
use crate::ui::settings::packet::PacketSize;
use crate::ui::settings::{Param, common::Seed};
use crate::ui::words::t;
use serde::{Deserialize, Serialize};

/// The sizes on offer. The first is the default.
pub const SIZES: [usize; 3] = [4, 6, 10];

pub fn seeded_target(size: usize, seed: u64) -> Deck {
    random_target(&Deck::ordered(size, true).unwrap_or_default(), &mut Random::from_seed(seed))
}

pub fn hand_in(target: &Deck, moves: Vec<Action>) -> Address {
    let query = Query::default().with(Target::NAME, &target.encode()).with(Moves::NAME, &Moves(moves).encode());
    Address { query, ..Address::of(Page::Hummer(HummerPage::Game)) }
}

pub fn call_to_hand_in(target: &Deck) -> Address {
    let query = Query::default().with(Target::NAME, &target.encode()).with(Call::NAME, &Call(true).encode());
    Address { query, ..Address::of(Page::Hummer(HummerPage::Game)) }
}

/// Replays a hand-in, or any link to a game.
pub fn mark(query: &Query) -> Result<Marked, String> {
    let size = PacketSize::of(query)?.map_or(SIZES[0], |PacketSize(size)| size);
    let seeded = Seed::of(query)?.map(|Seed(seed)| seeded_target(size, seed));
    let target = Target::of(query)?.map(|Target(deck)| deck).or(seeded).ok_or_else(|| t!("hand-in-no-task"))?;
    let moves = Moves::of(query)?.unwrap_or(Moves(Vec::new()));
    moves.are_fair().and(moves.fit(target.size()))?;
    let outcome = match moves.0.iter().copied().fold(target.sorted(true), Deck::after) == target {
        true => Outcome::Reached { moves: moves_used(&moves.0, target.size()) },
        false if Call::of(query)? != Some(Call(true)) => Outcome::NotReached,
        false if solve(&target.sorted(true), &target).is_ok() => Outcome::WronglyImpossible,
        false => Outcome::RightlyImpossible,
    };
    Ok(Marked { task: t!("task-game", target = target.to_string().replace(',', " ")), outcome })
}

/// What the player has asked for. Until they ask, the page looks the same for every target.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Appeal {
    /// A hint holds until the number of turns made is no longer this.
    Hint {
        turns: usize,
    },
    Par,
    Impossible,
}

/// What there is to tell the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Playing,
    Won {
        moves: usize,
        par: usize,
        ends_in_a_cut: bool,
    },
    RightlyImpossible,
    WronglyImpossible,
    /// A hint or par was asked for, and there is none.
    NoWay,
    Par {
        moves: usize,
        is_shortest: bool,
    },
    Hint {
        cut: usize,
    },
}

pub struct Challenge {
    pub target: Deck,
    solution: Option<Solution>,
    pub question: Option<Appeal>,
}

impl Challenge {
    pub fn new(target: Deck) -> Challenge {
        Challenge { solution: solve(&target.sorted(true), &target).ok(), target, question: None }
    }

    pub fn start(&self) -> Deck {
        self.target.sorted(true)
    }

    /// How many moves the solver takes, if the target can be reached.
    pub fn par(&self) -> Option<usize> {
        self.solution.as_ref().map(|solution| solution.cuts.len())
    }

    /// Whether to show the sums that make the target impossible. A wrong guess does not earn them.
    pub fn shows_evidence(&self) -> bool {
        self.question.is_some() && self.solution.is_none()
    }

    pub fn verdict(&self, history: &History) -> Standing {
        if *history.deck() == self.target {
            let moves = moves_used(history.done(), self.target.size());
            return Standing::Won { moves, par: self.par().unwrap_or(0), ends_in_a_cut: moves > history.turns() };
        }
        match (self.question, &self.solution) {
            (None, _) => Standing::Playing,
            (Some(Appeal::Impossible), None) => Standing::RightlyImpossible,
            (Some(Appeal::Impossible), Some(_)) => Standing::WronglyImpossible,
            (Some(_), None) => Standing::NoWay,
            (Some(Appeal::Par), Some(par)) => Standing::Par { moves: par.cuts.len(), is_shortest: par.known_shortest },
            (Some(Appeal::Hint { turns }), Some(_)) if turns != history.turns() => Standing::Playing,
            (Some(Appeal::Hint { .. }), Some(_)) => {
                let rest = solve(history.deck(), &self.target).ok();
                Standing::Hint { cut: rest.and_then(|rest| rest.cuts.first().copied()).unwrap_or(0) }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn round(target: &str) -> (Challenge, History) {
        let round = Challenge::new(target.parse().unwrap());
        let history = History::new(round.start());
        (round, history)
    }

    #[test]
    fn following_the_hints_makes_par() {
        let (mut round, mut history) = round("4d,3d,2d,1d");
        for turns in 0..round.par().unwrap() {
            assert_eq!(round.verdict(&history), Standing::Playing);
            round.question = Some(Appeal::Hint { turns });
            let Standing::Hint { cut } = round.verdict(&history) else { panic!("no hint") };
            history.apply(Action::Cut(cut));
            history.apply(Action::Turn(2));
        }
        assert!(matches!(round.verdict(&history), Standing::Won { moves, par, ends_in_a_cut: false } if moves == par));
    }

    #[test]
    fn an_impossible_target_says_so_only_when_asked() {
        let (mut round, history) = round("2u,1u,3u,4u");
        assert_eq!((round.verdict(&history), round.shows_evidence()), (Standing::Playing, false));
        for (question, verdict) in [(Appeal::Par, Standing::NoWay), (Appeal::Impossible, Standing::RightlyImpossible)] {
            round.question = Some(question);
            assert_eq!((round.verdict(&history), round.shows_evidence()), (verdict, true));
        }
    }

    #[test]
    fn a_wrong_call_of_impossible_is_not_told_the_rule() {
        let (mut round, history) = round("4d,3d,2d,1d");
        round.question = Some(Appeal::Impossible);
        assert_eq!((round.verdict(&history), round.shows_evidence()), (Standing::WronglyImpossible, false));
    }

    #[test]
    fn a_closing_cut_counts_as_two_moves() {
        let (round, mut history) = round("2u,3u,4u,1u");
        history.apply(Action::Cut(1));
        assert_eq!(round.verdict(&history), Standing::Won { moves: 2, par: 2, ends_in_a_cut: true });
    }
}
