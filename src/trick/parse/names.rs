//! The names in a script, and which of them are sure to have been given a value.

use crate::trick::{Face, Fault, Kind, Name, Script};

/// Words that would be misread as names, besides those that start a statement.
const RESERVED: &[&str] = &[
    "top",
    "bottom",
    "all",
    "any",
    "even",
    "card",
    "size",
    "value",
    "position",
    "count",
    "suit",
    "colour",
    "color",
    "colours",
    "colors",
    "pile",
    "of",
    "in",
    "is",
    "not",
    "and",
    "at",
    "matches",
    "mod",
    "noted",
    "hand",
    "red",
    "black",
    "clubs",
    "diamonds",
    "hearts",
    "spades",
    "up",
    "down",
    "to",
    "on",
    "under",
    "as",
    "face",
    "backwards",
    "until",
    "apart",
    "each",
    "alone",
    "odds",
    "evens",
];

pub fn is_keyword(word: &str) -> bool {
    RESERVED.contains(&word) || super::OPENERS.contains(&word)
}

/// The card that a word of a condition names: `AS`, `10H`, `Q♦` or `joker`.
pub fn card_called(word: &str) -> Option<Face> {
    let is_short = word.chars().count() == 2 || word.starts_with(|c: char| !c.is_alphabetic());
    let face = word.parse().ok()?;
    matches!((face, is_short), (Face::Joker, _) | (Face::Card(_), true)).then_some(face)
}

/// A bit for each number and each noted card.
#[derive(Clone, Copy, Debug, Default)]
pub struct Known {
    pub numbers: u32,
    pub cards: u32,
}

impl Known {
    pub fn in_both(self, other: Known) -> Known {
        Known { numbers: self.numbers & other.numbers, cards: self.cards & other.cards }
    }
}

#[derive(Clone, Debug)]
pub struct Names {
    pub piles: Vec<Name>,
    pub numbers: Vec<Name>,
    pub cards: Vec<Name>,
}

impl Default for Names {
    fn default() -> Names {
        let first = |text: &str| vec![Name { slot: 0, text: text.into() }];
        Names { piles: first("hand"), numbers: Vec::new(), cards: first("noted") }
    }
}

impl Names {
    pub fn hand(&self) -> Name {
        self.piles[0].clone()
    }

    pub fn noted(&self) -> Name {
        self.cards[0].clone()
    }

    pub fn find(&self, kind: Kind, word: &str) -> Option<Name> {
        let names = match kind {
            Kind::Pile => &self.piles,
            Kind::Card => &self.cards,
            _ => &self.numbers,
        };
        names.iter().find(|name| *name.text == *word).cloned()
    }

    /// A pile may share its name, since where it stands says what it is.
    pub fn add(&mut self, kind: Kind, word: &str) -> Result<Name, Fault> {
        if let Some(name) = self.find(kind, word) {
            return Ok(name);
        }
        let is_taken = |other: Kind| kind != Kind::Pile && self.find(other, word).is_some();
        if let Some(other) = [Kind::Number, Kind::Card].into_iter().find(|&other| is_taken(other)) {
            return Err(Fault::NameTaken(word.into(), other));
        }
        let (names, most) = match kind {
            Kind::Pile => (&mut self.piles, Script::MOST_PILES),
            Kind::Card => (&mut self.cards, Script::MOST_NOTED),
            _ => (&mut self.numbers, Script::MOST_NUMBERS),
        };
        if names.len() == most {
            return Err(Fault::TooManyNames(kind, most));
        }
        let name = Name { slot: names.len(), text: word.into() };
        names.push(name.clone());
        Ok(name)
    }
}
