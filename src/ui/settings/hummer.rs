//! The Hummer pages' parameters.

use super::declare::switch;
use super::{Param, whole_number};
use crate::hummer::{Action, Deck};
use crate::text::list_words;
use crate::ui::parameters::Parameter;
use crate::ui::words::{Worded, quoted, t};
use std::collections::BTreeSet;

/// The deck to start from.
impl Param for Deck {
    const PARAMETER: Parameter = Parameter::Deck;

    fn parse(text: &str) -> Result<Self, String> {
        text.parse::<Deck>().map_err(|error| error.words())
    }

    fn encode(&self) -> String {
        self.to_string()
    }
}

/// The deck to reach.
pub struct Target(pub Deck);

impl Param for Target {
    const PARAMETER: Parameter = Parameter::Target;

    fn parse(text: &str) -> Result<Self, String> {
        Deck::parse(text).map(Target)
    }

    fn encode(&self) -> String {
        self.0.encode()
    }
}

/// What has been done from the start.
#[derive(Debug, PartialEq)]
pub struct Moves(pub Vec<Action>);

impl Moves {
    pub const MOST: usize = 10_000;

    pub fn action(word: &str) -> Option<Action> {
        let (letter, number) = word.split_at_checked(1)?;
        match (letter.to_ascii_lowercase().as_str(), number.parse().ok().filter(|&number| number > 0)) {
            ("c", Some(count)) => Some(Action::Cut(count)),
            ("t", Some(count)) => Some(Action::Turn(count)),
            ("f", Some(position)) => Some(Action::Flip(position)),
            ("e", _) if number.is_empty() => Some(Action::FlipEverySecond),
            _ => None,
        }
    }

    /// Nothing, or a sentence about the first move that `size` cards are too few for.
    pub fn fit(&self, size: usize) -> Result<(), String> {
        let misfit =
            self.first(|action| matches!(action, Action::Cut(n) | Action::Turn(n) | Action::Flip(n) if n > size));
        misfit.map_or(Ok(()), |(number, action)| Err(t!("moves-misfit", number = number, action = action, size = size)))
    }

    /// Nothing, or a sentence about the first move that is neither a cut nor a turn of two.
    pub fn are_fair(&self) -> Result<(), String> {
        let unfair = self.first(|action| !matches!(action, Action::Cut(_) | Action::Turn(2)));
        unfair.map_or(Ok(()), |(number, action)| Err(t!("moves-unfair", number = number, action = action)))
    }

    fn first(&self, is_wrong: impl Fn(Action) -> bool) -> Option<(usize, String)> {
        self.0.iter().position(|&action| is_wrong(action)).map(|index| (index + 1, self.0[index].words()))
    }
}

impl Param for Moves {
    const PARAMETER: Parameter = Parameter::Moves;

    fn parse(text: &str) -> Result<Self, String> {
        let words = list_words(text);
        if words.len() > Self::MOST {
            return Err(t!("moves-too-many", most = Self::MOST));
        }
        let action = |(word, number): (&String, usize)| {
            Self::action(word).ok_or_else(|| t!("moves-not-a-move", number = number, text = quoted(word)))
        };
        words.iter().zip(1..).map(action).collect::<Result<_, _>>().map(Moves)
    }

    fn encode(&self) -> String {
        let word = |action: &Action| match action {
            Action::Cut(count) => Some(format!("c{count}")),
            Action::Turn(count) => Some(format!("t{count}")),
            Action::Flip(position) => Some(format!("f{position}")),
            Action::FlipEverySecond => Some("e".into()),
            // Only the solver's patterns are edited so, and they are kept whole.
            Action::Carry(..) => None,
        };
        Vec::from_iter(self.0.iter().filter_map(word)).join(",")
    }
}

/// The steps that have been taken in Baby or Royal Hummer, a word for each.
#[derive(Default)]
pub struct RoutineRun(pub Vec<String>);

impl Param for RoutineRun {
    const PARAMETER: Parameter = Parameter::Run;

    fn parse(text: &str) -> Result<Self, String> {
        let words = list_words(&text.to_ascii_lowercase());
        if words.len() > Moves::MOST { Err(t!("moves-too-many", most = Moves::MOST)) } else { Ok(RoutineRun(words)) }
    }

    fn encode(&self) -> String {
        self.0.join(",")
    }
}

switch! {
    /// Whether each position shows its τ.
    ShowTau { name: Tau, usual: false, label: t!("show-tau") }
}

/// The cards that a designed ten-card trick brings up, from low to high.
pub struct Chosen(pub Vec<u8>);

impl Param for Chosen {
    const PARAMETER: Parameter = Parameter::Chosen;

    fn parse(text: &str) -> Result<Self, String> {
        let card = |word: &String| whole_number(word, 1..=10).map(|number| number as u8);
        let cards: BTreeSet<u8> = list_words(text).iter().map(card).collect::<Result<_, _>>()?;
        Ok(Chosen(cards.into_iter().collect()))
    }

    fn encode(&self) -> String {
        Vec::from_iter(self.0.iter().map(u8::to_string)).join(",")
    }
}

#[test]
fn moves_come_back_however_they_are_spaced() {
    let moves = Moves(vec![Action::Cut(7), Action::Turn(2), Action::Flip(3), Action::FlipEverySecond]);
    assert_eq!((moves.encode().as_str(), Moves::parse(" C7, t2;f3 E")), ("c7,t2,f3,e", Ok(moves)));
    assert_eq!(["c0", "c", "e1", "x2", "é2"].map(Moves::action), [None; 5]);
}

switch! {
    /// Whether the player has called the target impossible.
    Call { name: Call, usual: false, label: t!("game-impossible") }
}
