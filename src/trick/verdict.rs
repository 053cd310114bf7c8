//! What the prover can find.

use super::budget::{Budget, Stop};
use super::machine::{State, Step};
use super::{Choice, Invariant, Script, Value};
use std::fmt;

/// What the prover found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Verdict {
    /// Every claim holds for every choice.
    Proved(Proof),
    /// Some choices break a claim.
    Fails(Counterexample),
    /// The search reached its limit, which is a count of steps and so the same on every machine.
    Undecided,
}

/// Why a trick always works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Proof {
    /// How it was shown.
    pub method: Method,
    /// How many orders with faces it can end in, if they are few enough to list.
    pub outcomes: Option<usize>,
}

/// How a trick was proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Method {
    /// Every outcome was listed.
    Listing,
    /// This many packets were listed, taking as one the cards that no claim tells apart.
    Merging(usize),
    /// The same up to a last riffle, which was walked card by card from this many packets.
    Walking(usize),
    /// Only the kinds of card at odd and at even positions were counted. That left this many cases.
    Counting(usize, Option<Invariant>),
    /// This many tables were listed, with each riffled or shuffled card left undecided until something looked at it.
    Deferring(usize),
}

/// A run that goes wrong. [`Counterexample::explain`] says how.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Counterexample {
    /// They lead a [`super::Run`] from its start to where it goes wrong.
    pub choices: Vec<Choice>,
    /// How many of them make a move.
    pub moves: usize,
    /// False if a random run found it, so that there may be one of fewer moves.
    pub is_shortest: bool,
    /// Where a `reveal` fails: the choices of another run, which gives the same answers and has another secret.
    pub rival: Option<Vec<Choice>>,
    /// Whether what is wrong is that it can never end from there.
    pub is_endless: bool,
}

/// A verdict, and what else the prover learnt.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Report {
    /// The verdict.
    pub verdict: Verdict,
    /// If it is undecided, how many random runs were tried, all of which held.
    pub runs_held: usize,
    /// If it is proved, the line of each claim that no run gets to.
    pub unreached: Vec<usize>,
}

/// Where some choices lead, what is told on the way, and how many of them are moves.
type Replayed = (State, Vec<Option<Value>>, usize);

/// Nothing if a choice does not fit.
fn replay(script: &Script, choices: &[Choice]) -> Option<Replayed> {
    let (mut state, mut told, mut moves) = (State::start(script, &mut |_, _| {}), Vec::new(), 0);
    for &choice in choices {
        match script.op(state.at) {
            Some(super::script::Op::Move(_)) => moves += 1,
            Some(super::script::Op::Reveal(_)) => told.push(None),
            _ => {}
        }
        told.extend(state.take(script, choice, &mut |_| {}, &mut |_, _| {})?.map(Some));
    }
    Some((state, told, moves))
}

impl Counterexample {
    pub(super) fn of(script: &Script, choices: Vec<Choice>, is_shortest: bool) -> Counterexample {
        let moves = replay(script, &choices).map_or(0, |(.., moves)| moves);
        Counterexample { choices, moves, is_shortest, rival: None, is_endless: false }
    }

    /// Whether real runs of `script` go wrong by these choices. That one never ends cannot be seen in this way.
    pub(super) fn breaks(&self, script: &Script, budget: &mut Budget) -> Result<bool, Stop> {
        let mut replay = |choices: &[Choice]| {
            let replayed = replay(script, choices);
            let spent = replayed.as_ref().map_or(choices.len(), |(state, ..)| state.spent);
            budget.spend(1 + spent + choices.len() * (script.size() / 8)).map(|()| replayed)
        };
        let Some((state, told, _)) = replay(&self.choices)? else { return Ok(false) };
        let Some(rival) = &self.rival else { return Ok(state.is_broken(script)) };
        let Some((other, also_told, _)) = replay(rival)? else { return Ok(false) };
        let (Ok(Step::Reveal(secret)), Ok(Step::Reveal(another))) = (state.step(script), other.step(script)) else {
            return Ok(false);
        };
        Ok(script.nodes[state.at].statement == script.nodes[other.at].statement
            && told == also_told
            && secret != another)
    }
}

impl fmt::Display for Invariant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Invariant::Chessboard => f.write_str(
                "the chosen cards face one way at odd positions and the other way at even ones, and the rest do the opposite",
            ),
            Invariant::FaceUp(count) => write!(f, "the number of cards that are face up is {count}"),
            Invariant::Gap(0) => f.write_str("as many cards are face up at odd positions as at even"),
            Invariant::Gap(gap) => write!(f, "the counts of face-up cards at odd and at even positions differ by {gap}"),
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Method::Listing => f.write_str("Every choice was tried."),
            Method::Merging(cases) => {
                write!(f, "Cards that nothing tells apart were taken as one. Cases checked: {cases}.")
            }
            Method::Walking(cases) => {
                write!(f, "Every last riffle was followed card by card. Packets before it: {cases}.")
            }
            Method::Deferring(cases) => {
                write!(f, "Mixed cards were left undecided until looked at. Cases checked: {cases}.")
            }
            Method::Counting(cases, None) => {
                write!(f, "Only the cards at odd and at even positions matter. Cases checked: {cases}.")
            }
            Method::Counting(cases, Some(invariant)) => {
                write!(f, "However long the mixing goes on, {invariant}. Cases checked: {cases}.")
            }
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Verdict::Proved(Proof { method, outcomes: None }) => write!(f, "Proved. {method}"),
            Verdict::Proved(Proof { method, outcomes: Some(outcomes) }) => {
                write!(f, "Proved. {method} Outcomes: {outcomes}.")
            }
            Verdict::Fails(Counterexample { moves, is_shortest, .. }) => {
                let how = if *is_shortest { "and no fewer" } else { "in a random run that may not be the shortest" };
                write!(f, "It can fail, after {moves} move{}, {how}.", if *moves == 1 { "" } else { "s" })
            }
            Verdict::Undecided => f.write_str("Undecided: the search reached its limit."),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.verdict.fmt(f)?;
        if self.verdict == Verdict::Undecided {
            write!(f, " Random runs that held: {}.", self.runs_held)?;
        }
        self.unreached.iter().try_for_each(|line| write!(f, " No run gets to the claim on line {line}."))
    }
}
