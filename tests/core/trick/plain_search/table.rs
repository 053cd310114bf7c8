//! The cards, and all that lies on the table.

use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card<'a> {
    pub name: &'a str,
    /// Its place as dealt.
    pub id: usize,
    pub up: bool,
}

impl Card<'_> {
    pub fn value(self) -> i64 {
        "jA23456789TJQK".find(&self.name[..1]).unwrap() as i64
    }

    pub fn suit(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades", "none"]["CDHSo".find(&self.name[1..2]).unwrap()]
    }

    pub fn colour(self) -> &'static str {
        ["black", "red", "red", "black", "none"]["CDHSo".find(&self.name[1..2]).unwrap()]
    }

    pub fn is(self, word: &str) -> bool {
        [self.suit(), self.colour(), if self.up { "up" } else { "down" }].contains(&word)
    }

    pub fn turned(self) -> Self {
        Card { up: !self.up, ..self }
    }
}

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Table<'a> {
    pub piles: BTreeMap<&'a str, Vec<Card<'a>>>,
    /// Numbers, and the ids of noted cards.
    pub names: BTreeMap<&'a str, i64>,
    pub heard: Vec<String>,
}
