//! Where the cards go in one run, and where other spectators' cards go, for a figure.

use crate::Random;
use crate::trick::{Choice, Move, Prompt, Run, Script};
use std::sync::Arc;

/// A longer run is cut short.
const MOST_STEPS: usize = 400;
const OTHER_RUNS: u64 = 60;

pub struct Journey {
    pub start: Run,
    /// For each move: the run before it, its choice, and the run after.
    pub moves: Vec<(Run, Choice, Run)>,
    /// The numbers of the cards that the claims are about.
    pub followed: Vec<u8>,
}

impl Journey {
    /// Every `repeat any` goes round once, so that any two runs have their moves side by side.
    fn new(script: &Arc<Script>, seed: u64) -> Journey {
        let (start, random) = (Run::new(script.clone()), &mut Random::from_seed(seed));
        let (mut run, mut moves, mut followed, mut entered) = (start.clone(), Vec::new(), Vec::new(), Vec::new());
        for _ in 0..MOST_STEPS {
            let choice = match run.prompt() {
                Prompt::Repeat if entered.contains(&run.state.at) => Some(Choice::Enough),
                Prompt::Repeat => {
                    entered.push(run.state.at);
                    Some(Choice::Again)
                }
                _ => run.any_choice(random),
            };
            let Some((choice, next)) = choice.and_then(|choice| Some((choice, run.after(choice)?))) else { break };
            match run.prompt() {
                Prompt::Move(Move::Note(_) | Move::NoteAs(..) | Move::Pick(..)) => {}
                Prompt::Move(_) => moves.push((run, choice, next.clone())),
                Prompt::Claim(..) | Prompt::Reveal(_) if followed.len() < 4 => followed.extend(run.evidence()),
                _ => {}
            }
            run = next;
        }
        let followed = run.noted().map_or(followed, |noted| vec![noted]);
        Journey { start, moves, followed }
    }

    /// One in which as few moves as can be leave the cards as they were.
    pub fn telling(script: &Arc<Script>) -> Journey {
        let idle = |journey: &Journey| {
            journey.moves.iter().filter(|(before, _, after)| before.piles() == after.piles()).count()
        };
        let first = Journey::new(script, 0);
        (1..5)
            .take_while(|_| first.is_quick())
            .map(|seed| Journey::new(script, seed))
            .filter(|other| idle(other) < idle(&first))
            .min_by_key(idle)
            .unwrap_or(first)
    }

    fn is_quick(&self) -> bool {
        self.runs().last().is_some_and(|last| last.state.spent < MOST_STEPS)
    }

    /// The table at the start, and after each move.
    pub fn runs(&self) -> impl Iterator<Item = &Run> {
        [&self.start].into_iter().chain(self.moves.iter().map(|(.., after)| after))
    }

    /// Others of the same length, if the trick is about a noted card.
    pub fn others(&self) -> Vec<Journey> {
        let is_noted = self.runs().last().and_then(Run::noted).is_some() && self.moves.len() < 30;
        let others = (1..=OTHER_RUNS).filter(|_| is_noted && self.is_quick());
        others
            .map(|seed| Journey::new(self.start.script(), seed))
            .filter(|other| other.moves.len() == self.moves.len())
            .collect()
    }
}

#[test]
fn every_spectator_s_card_ends_in_the_middle() {
    let journey = Journey::new(&super::shelved("twenty-one"), 0);
    let place = |journey: &Journey, row| {
        journey.runs().nth(row)?.cards().iter().position(|card| card.number == journey.followed[0])
    };
    let places =
        |row| std::collections::BTreeSet::from_iter(journey.others().iter().filter_map(|other| place(other, row)));
    assert!(places(0).len() > 15);
    assert_eq!([places(1), places(2), places(3)], [(7..14).collect(), (9..12).collect(), [10].into()]);
}
