//! The trick as a puzzle: work out a secret scheme from examples.
//!
//! ```
//! use parlour::esme::crack::{Level, Play, Puzzle};
//! let mut puzzle = Puzzle::new(7, Level::Easy);
//! while !puzzle.is_cracked() {
//!     let right = puzzle.secret().decode(&puzzle.question())?;
//!     puzzle.play(Play::Predict(right))?;
//! }
//! assert_eq!(puzzle.predictions(), Puzzle::STREAK);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::{Ace, Code, Hand, KeyPosition, Order, Scheme, Showing, Shown};
use crate::{Random, cards::Card};
use std::fmt;

/// How much of the scheme is secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// The key's place, and whether the table runs up or down.
    Easy,
    /// The key's place, any of the 720 tables, rank or suit first, and ace low or high.
    Hard,
}

/// Something that a student does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Play {
    /// Asks for another example.
    Deal,
    /// Has this hand shown.
    Experiment(Hand),
    /// Names the fifth card of [`Puzzle::question`].
    Predict(Card),
    /// Asks for the next hint.
    Hint,
}

/// Where an example came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// It was dealt at random.
    Dealt,
    /// The student chose the hand.
    Experiment,
    /// It was a question, to which the student gave this answer.
    Predicted(Card),
}

/// A hand that has been performed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Example {
    /// The four shown, and the fifth.
    pub showing: Showing,
    /// Where it came from.
    pub source: Source,
}

impl Example {
    /// Whether it was predicted rightly, if it was predicted.
    pub fn was_right(&self) -> Option<bool> {
        if let Source::Predicted(guess) = self.source { Some(guess == self.showing.hidden) } else { None }
    }

    /// The places, from 0, of the cards shown that have the fifth card's suit.
    pub fn places_of_suit(&self) -> Vec<usize> {
        (0..4).filter(|&place| self.showing.shown.cards()[place].suit == self.showing.hidden.suit).collect()
    }
}

/// What a hint is about, in the order in which they are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// One place always has the fifth card's suit.
    Suit,
    /// The fifth card is a few steps after that one.
    Clock,
    /// The other three give the steps.
    Order,
}

/// Evidence that is already on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// What it is about.
    pub stage: Stage,
    /// The indexes of two examples that show it.
    pub examples: [usize; 2],
}

/// Why a play cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The experiment holds all four cards of the question.
    AsksTheAnswer,
    /// There are [`Puzzle::MOST_EXAMPLES`] already.
    TableFull,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Refusal::AsksTheAnswer => "That hand holds the four cards that you are to predict from.",
            Refusal::TableFull => "The table is full.",
        })
    }
}

impl std::error::Error for Refusal {}

/// A secret, and all that has been seen of it. The same seed and plays always give the same puzzle.
#[derive(Clone, Debug)]
pub struct Puzzle {
    secret: Scheme,
    examples: Vec<Example>,
    hints: Vec<Hint>,
    question: Showing,
    // Apart, so that a whole class gets the same examples and questions, whatever else each student does.
    deals: Random,
    questions: Random,
    experiments: Random,
}

fn perform(secret: &Scheme, random: &mut Random) -> Showing {
    secret.encode(&Hand::deal(random), random)
}

impl Puzzle {
    /// This many right in a row cracks it.
    pub const STREAK: usize = 5;
    /// The table takes no more.
    pub const MOST_EXAMPLES: usize = 500;
    /// More than six, so that two have the same steps.
    const OPENING: usize = 8;

    /// A puzzle with a few examples on the table.
    pub fn new(seed: u64, level: Level) -> Puzzle {
        let random = &mut Random::from_seed(seed);
        let [deals, mut questions, experiments] = [(); 3].map(|()| Random::from_seed(random.below(1 << 30) as u64));
        let mut secret = Scheme::default();
        secret.convention.key = KeyPosition::ALL[random.below(4)];
        match level {
            Level::Easy => secret.code = [Code::USUAL, Code([5, 4, 3, 2, 1, 0])][random.below(2)],
            Level::Hard => {
                random.shuffle(&mut secret.code.0);
                secret.convention.order = Order::ALL[random.below(2)];
                secret.convention.ace = Ace::ALL[random.below(2)];
            }
        }
        let question = perform(&secret, &mut questions);
        let mut puzzle =
            Puzzle { secret, examples: Vec::new(), hints: Vec::new(), question, deals, questions, experiments };
        for _ in 0..Self::OPENING {
            puzzle.examples.push(Example { showing: perform(&secret, &mut puzzle.deals), source: Source::Dealt });
        }
        puzzle
    }

    /// The scheme to find.
    pub fn secret(&self) -> Scheme {
        self.secret
    }

    /// The first is the oldest.
    pub fn examples(&self) -> &[Example] {
        &self.examples
    }

    /// Those that have been asked for.
    pub fn hints(&self) -> &[Hint] {
        &self.hints
    }

    /// The four cards whose fifth is to be predicted next.
    pub fn question(&self) -> Shown {
        self.question.shown
    }

    /// How many predictions have been made.
    pub fn predictions(&self) -> usize {
        self.examples.iter().filter_map(Example::was_right).count()
    }

    /// How many of the latest were right.
    pub fn streak(&self) -> usize {
        self.examples.iter().rev().filter_map(Example::was_right).take_while(|&was_right| was_right).count()
    }

    /// Once it is, further predictions do nothing.
    pub fn is_cracked(&self) -> bool {
        self.streak() >= Self::STREAK
    }

    /// Makes a play.
    pub fn play(&mut self, play: Play) -> Result<(), Refusal> {
        let (showing, source) = match play {
            Play::Hint => {
                let stage = [Stage::Suit, Stage::Clock, Stage::Order].get(self.hints.len());
                self.hints.extend(stage.map(|&stage| Hint { stage, examples: self.evidence_of(stage) }));
                return Ok(());
            }
            Play::Predict(_) if self.is_cracked() => return Ok(()),
            _ if self.examples.len() == Self::MOST_EXAMPLES => return Err(Refusal::TableFull),
            Play::Experiment(hand) if !self.is_cracked() && self.is_asked_by(&hand) => {
                return Err(Refusal::AsksTheAnswer);
            }
            Play::Experiment(hand) => (self.secret.encode(&hand, &mut self.experiments), Source::Experiment),
            Play::Deal => (perform(&self.secret, &mut self.deals), Source::Dealt),
            Play::Predict(guess) => {
                let next = perform(&self.secret, &mut self.questions);
                (std::mem::replace(&mut self.question, next), Source::Predicted(guess))
            }
        };
        self.examples.push(Example { showing, source });
        Ok(())
    }

    fn is_asked_by(&self, hand: &Hand) -> bool {
        self.question().cards().iter().all(|card| hand.cards().contains(card))
    }

    /// The latest two of the examples that show it most plainly.
    fn evidence_of(&self, stage: Stage) -> [usize; 2] {
        let reasonings: Vec<_> =
            self.examples.iter().map(|example| self.secret.reason(&example.showing.shown)).collect();
        let clutter = |at: usize| self.examples[at].places_of_suit().len();
        let pairs =
            (0..self.examples.len()).rev().flat_map(|later| (0..later).rev().map(move |earlier| [earlier, later]));
        let unfitness = |&[one, other]: &[usize; 2]| {
            let (first, second) = (reasonings[one], reasonings[other]);
            let is_unfit = match stage {
                Stage::Suit => first.key.suit == second.key.suit,
                Stage::Clock => first.wraps() == second.wraps(),
                Stage::Order => first.steps != second.steps,
            };
            (stage == Stage::Order && is_unfit, clutter(one) + clutter(other), is_unfit)
        };
        pairs.min_by_key(unfitness).unwrap_or([0, 1])
    }
}
