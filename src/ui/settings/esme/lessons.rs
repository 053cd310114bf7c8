//! The parameters of the five-card trick's drills and puzzles.

use crate::cards::{Card, parse_cards};
use crate::esme::Hand;
use crate::esme::crack::{Level, Play, Puzzle};
use crate::text::list_words;
use crate::ui::parameters::Parameter;
use crate::ui::settings::declare::{choice, number, switch};
use crate::ui::settings::{Param, codes};
use crate::ui::words::{Worded, quoted, t};

switch! {
    /// Whether the hands that were tried are listed.
    Log { name: Log, usual: false, label: t!("tried-title") }
}

choice! {
    /// Which partner is practising.
    enum Role { name: Role, label: t!("role") }
    "magician" => Magician, t!("role-magician");
    "assistant" => Assistant, t!("role-assistant");
}

/// A hand from the deck of 124, with the assistant's working.
impl Param for crate::esme::kleber::Encoding {
    const PARAMETER: Parameter = Parameter::Numbers;

    fn parse(text: &str) -> Result<Self, String> {
        use crate::esme::kleber::{encode, parse};
        parse(text).and_then(|numbers| encode(&numbers)).map_err(|error| error.words())
    }

    fn encode(&self) -> String {
        codes(&self.sorted, ",")
    }
}

number! {
    /// How many hands make a round that can be handed in.
    HandCount { name: Hands, range: 1..=Self::MOST }
}

impl HandCount {
    pub const USUAL: HandCount = HandCount(5);
    const MOST: usize = 100;
}

/// The cards that a student has answered with, hand after hand.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answers(pub Vec<Card>);

impl Param for Answers {
    const PARAMETER: Parameter = Parameter::Answers;

    fn parse(text: &str) -> Result<Self, String> {
        let card = |(word, place): (&String, usize)| {
            word.parse().map_err(|_| t!("cards-unknown", text = quoted(word), place = place))
        };
        list_words(text).iter().zip(1..).map(card).collect::<Result<_, _>>().map(Answers)
    }

    fn encode(&self) -> String {
        codes(&self.0, ",")
    }
}

choice! {
    Level { name: Level, label: t!("level") }
    "easy" => [Self::Easy], t!("level-easy");
    "hard" => [Self::Hard], t!("level-hard");
}

/// What a student has done to crack a code: `d` for a deal, `h` for a hint, a card for a prediction, and five cards run
/// together for an experiment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plays(pub Vec<Play>);

impl Plays {
    fn play(word: &str) -> Option<Play> {
        match (word.to_ascii_lowercase().as_str(), parse_cards(word).as_deref()) {
            ("d", _) => Some(Play::Deal),
            ("h", _) => Some(Play::Hint),
            (_, Ok(&[card])) => Some(Play::Predict(card)),
            (_, cards) => Hand::new(cards.ok()?).ok().map(Play::Experiment),
        }
    }
}

impl Param for Plays {
    const PARAMETER: Parameter = Parameter::Plays;

    fn parse(text: &str) -> Result<Self, String> {
        let words = list_words(text);
        if words.len() > 2 * Puzzle::MOST_EXAMPLES {
            return Err(t!("crack-full", most = Puzzle::MOST_EXAMPLES));
        }
        let play = |(word, number): (&String, usize)| {
            Self::play(word).ok_or_else(|| t!("crack-not-a-play", number = number, text = quoted(word)))
        };
        words.iter().zip(1..).map(play).collect::<Result<_, _>>().map(Plays)
    }

    fn encode(&self) -> String {
        let word = |play: &Play| match play {
            Play::Deal => "d".into(),
            Play::Hint => "h".into(),
            Play::Predict(card) => card.to_string(),
            Play::Experiment(hand) => codes(&hand.cards(), ""),
        };
        Vec::from_iter(self.0.iter().map(word)).join(",")
    }
}
