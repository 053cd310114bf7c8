//! A student's plays at a puzzle, which are all that a link needs to hold.

use crate::esme::crack::{Level, Play, Puzzle, Refusal};
use crate::ui::hand_in::{Marked, Outcome};
use crate::ui::query::{Address, Query};
use crate::ui::routes::{EsmePage, Page};
use crate::ui::settings::{Choice, Param, common::Seed, esme::Plays};
use crate::ui::words::{Worded, t};

pub struct Attempt {
    pub seed: u64,
    pub level: Level,
    pub plays: Plays,
    pub puzzle: Puzzle,
}

impl Attempt {
    pub fn new(seed: u64, level: Level) -> Attempt {
        Attempt { seed, level, plays: Plays::default(), puzzle: Puzzle::new(seed, level) }
    }

    /// The attempt that a link holds.
    pub fn of(query: &Query) -> Result<Attempt, String> {
        let Seed(seed) = Seed::of(query)?.ok_or_else(|| t!("hand-in-no-task"))?;
        let mut attempt = Attempt::new(seed, Level::of(query)?.unwrap_or(Level::DEFAULT));
        attempt.replay(Plays::of(query)?.unwrap_or_default()).map_err(|refusal| refusal.words())?;
        Ok(attempt)
    }

    pub fn play(&mut self, play: Play) -> Result<(), Refusal> {
        self.puzzle.play(play)?;
        self.plays.0.push(play);
        Ok(())
    }

    pub fn replay(&mut self, plays: Plays) -> Result<(), Refusal> {
        plays.0.into_iter().try_for_each(|play| self.play(play))
    }

    pub fn outcome(&self) -> Outcome {
        match self.puzzle.is_cracked() {
            true => Outcome::Cracked { predictions: self.puzzle.predictions(), hints: self.puzzle.hints().len() },
            false => Outcome::NotCracked,
        }
    }

    pub fn hand_in(&self) -> Address {
        let query = Query::default()
            .with(Seed::NAME, &Seed(self.seed).encode())
            .with(<Level as Param>::NAME, &self.level.encode())
            .with(Plays::NAME, &self.plays.encode());
        Address { query, ..Address::of(Page::Esme(EsmePage::Crack)) }
    }
}

/// Replays a hand-in.
pub fn mark(query: &Query) -> Result<Marked, String> {
    let attempt = Attempt::of(query)?;
    let task = t!("task-crack", seed = attempt.seed.to_string(), level = attempt.level.caption());
    Ok(Marked { task, outcome: attempt.outcome() })
}

#[test]
fn the_link_replays_every_kind_of_play() {
    let mut attempt = Attempt::new(5, Level::Hard);
    let plays = [Play::Deal, Play::Hint, Play::Experiment("AS 2S 3H 4D TC".parse().unwrap())];
    attempt.replay(Plays(plays.into())).unwrap();
    while let (Outcome::NotCracked, Ok(right)) =
        (attempt.outcome(), attempt.puzzle.secret().decode(&attempt.puzzle.question()))
    {
        attempt.play(Play::Predict(right)).unwrap();
    }
    let mut again = Attempt::new(5, Level::Hard);
    again.replay(Plays::of(&attempt.hand_in().query).unwrap().unwrap()).unwrap();
    assert_eq!(
        (again.outcome(), again.puzzle.examples()),
        (Outcome::Cracked { predictions: 5, hints: 1 }, attempt.puzzle.examples())
    );
}
