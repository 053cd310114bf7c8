//! The parameters of the five-card trick's drills and puzzles.

use super::esme::codes;
use super::param::{Choice, Param};
use crate::cards::{Card, parse_cards};
use crate::esme::Hand;
use crate::esme::crack::{Level, Play, Puzzle};
use crate::text::list_words;
use crate::ui::words::{Worded, quoted, t};

/// Which partner is practising.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Magician,
    Assistant,
}

impl Choice for Role {
    const NAME: &str = "role";
    const VALUES: &[(Self, &str)] = &[(Self::Magician, "magician"), (Self::Assistant, "assistant")];

    fn label() -> String {
        t!("role")
    }

    fn caption(self) -> String {
        match self {
            Self::Magician => t!("role-magician"),
            Self::Assistant => t!("role-assistant"),
        }
    }
}

/// A hand from the deck of 124, with the assistant's working.
impl Param for crate::esme::kleber::Encoding {
    const NAME: &str = "numbers";

    fn parse(text: &str) -> Result<Self, String> {
        use crate::esme::kleber::{encode, parse};
        parse(text).and_then(|numbers| encode(&numbers)).map_err(|error| error.words())
    }

    fn encode(&self) -> String {
        codes(&self.sorted, ",")
    }
}

/// Which of a seed's practice hands comes first, from 1.
#[derive(Clone, Copy, PartialEq)]
pub struct Deal(pub usize);

impl Param for Deal {
    const NAME: &str = "deal";

    fn parse(text: &str) -> Result<Self, String> {
        super::param::whole_number(text, 1..=10_000).map(Deal)
    }

    fn encode(&self) -> String {
        self.0.to_string()
    }
}

/// How many hands make a round that can be handed in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HandCount(pub usize);

impl HandCount {
    pub const USUAL: HandCount = HandCount(5);
    const MOST: usize = 100;
}

impl Param for HandCount {
    const NAME: &str = "hands";

    fn parse(text: &str) -> Result<Self, String> {
        super::param::whole_number(text, 1..=Self::MOST).map(HandCount)
    }

    fn encode(&self) -> String {
        self.0.to_string()
    }
}

/// The cards that a student has answered with, hand after hand.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answers(pub Vec<Card>);

impl Param for Answers {
    const NAME: &str = "answers";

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

impl Choice for Level {
    const NAME: &str = "level";
    const VALUES: &[(Self, &str)] = &[(Self::Easy, "easy"), (Self::Hard, "hard")];

    fn label() -> String {
        t!("level")
    }

    fn caption(self) -> String {
        match self {
            Self::Easy => t!("level-easy"),
            Self::Hard => t!("level-hard"),
        }
    }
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
    const NAME: &str = "plays";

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
