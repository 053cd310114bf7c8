//! What is printed on a trick's cards.

use crate::cards::{Card, Suit};
use std::{fmt, str::FromStr};

/// One of a trick's cards. It displays as a script names it: `7`, `AS` or `joker`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "String", try_from = "String")
)]
#[non_exhaustive]
pub enum Face {
    /// It has only a number, from 1.
    Numbered(u8),
    /// A playing card.
    Card(Card),
    /// Its value is 0, and its suit and colour are like no other card's.
    Joker,
}

/// A card's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Colour {
    /// Diamonds and hearts.
    Red,
    /// Clubs and spades.
    Black,
    /// A joker's.
    Neither,
}

impl Face {
    /// The playing card that it is, if it is one.
    pub fn card(self) -> Option<Card> {
        if let Face::Card(card) = self { Some(card) } else { None }
    }

    /// Its number, or from 1 for an ace to 13 for a king.
    pub fn value(self) -> u8 {
        match self {
            Face::Numbered(number) => number,
            Face::Card(card) => card.rank.number(),
            Face::Joker => 0,
        }
    }

    /// Only a playing card has one.
    pub fn suit(self) -> Option<Suit> {
        self.card().map(|card| card.suit)
    }

    /// Red or black, for a playing card.
    pub fn colour(self) -> Colour {
        self.suit().map_or(Colour::Neither, |suit| if suit.is_red() { Colour::Red } else { Colour::Black })
    }

    /// Sorts by value, and then by suit.
    pub(super) fn rank(self) -> (u8, Option<u8>) {
        (self.value(), self.suit().map(|suit| suit as u8))
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Face::Numbered(number) => number.fmt(f),
            Face::Card(card) => card.fmt(f),
            Face::Joker => f.write_str("joker"),
        }
    }
}

impl FromStr for Face {
    type Err = <Card as FromStr>::Err;

    fn from_str(word: &str) -> Result<Face, Self::Err> {
        match word.parse() {
            Ok(number) => Ok(Face::Numbered(number)),
            Err(_) if word.eq_ignore_ascii_case("joker") => Ok(Face::Joker),
            Err(_) => word.parse().map(Face::Card),
        }
    }
}

impl From<Face> for String {
    fn from(face: Face) -> String {
        face.to_string()
    }
}

impl TryFrom<String> for Face {
    type Error = <Face as FromStr>::Err;

    fn try_from(word: String) -> Result<Face, Self::Error> {
        word.parse()
    }
}
