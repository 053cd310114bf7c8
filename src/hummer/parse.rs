//! A deck as text: `1u,2d,3d`.

use super::{Deck, Placed};
use crate::text::{list_words, quoted};
use std::{fmt, str::FromStr};

/// Why some cards are not a deck.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DeckError {
    /// Too few or too many cards.
    Size(usize),
    /// A word that is not a number and a face.
    NotACard {
        /// The word as typed.
        token: String,
        /// Its position, from 1.
        position: usize,
    },
    /// A card that is there twice, so that another is absent.
    Repeated {
        /// The card that is there twice.
        card: u8,
        /// The lowest card that is not there.
        absent: u8,
    },
    /// A card with too high or low a number, so that another is absent.
    Stranger {
        /// The card that does not belong.
        card: u8,
        /// The lowest card that is not there.
        absent: u8,
        /// How many cards were given.
        size: usize,
    },
}

impl fmt::Display for DeckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(0) => write!(f, "The deck is empty. It needs 2 to 52 cards, like 1u 2d 3d 4u."),
            Self::Size(size) => write!(f, "A deck has 2 to 52 cards, not {size}."),
            Self::NotACard { token, position } => write!(
                f,
                "{} at position {position} is not a card. Give a number and u or d for face up or down, like 3u.",
                quoted(token)
            ),
            Self::Repeated { card, absent } => write!(f, "Card {card} is repeated, and card {absent} is absent."),
            Self::Stranger { card, absent, size } => {
                write!(
                    f,
                    "Card {absent} is absent, and card {card} does not belong: {size} cards are numbered 1 to {size}."
                )
            }
        }
    }
}

impl std::error::Error for DeckError {}

impl Deck {
    /// Checks that `cards` are 1 to n, once each.
    pub fn new(cards: Vec<Placed>) -> Result<Deck, DeckError> {
        let size = cards.len();
        if !Self::SIZES.contains(&size) {
            return Err(DeckError::Size(size));
        }
        let copies = |number: u8| cards.iter().filter(|card| card.number == number).count();
        let mut numbers = cards.iter().map(|card| card.number);
        let Some(absent) = (1..=size as u8).find(|&number| copies(number) == 0) else {
            return Ok(Deck(cards));
        };
        Err(match numbers.clone().find(|&number| copies(number) > 1) {
            Some(card) => DeckError::Repeated { card, absent },
            None => {
                let card = numbers.find(|&number| number == 0 || usize::from(number) > size).unwrap_or(0);
                DeckError::Stranger { card, absent, size }
            }
        })
    }
}

fn face(word: &str) -> Option<bool> {
    match word.to_ascii_lowercase().as_str() {
        "u" | "up" | "↑" => Some(true),
        "d" | "down" | "↓" => Some(false),
        _ => None,
    }
}

impl FromStr for Deck {
    type Err = DeckError;

    fn from_str(text: &str) -> Result<Deck, DeckError> {
        let mut words = list_words(text).into_iter().peekable();
        let mut cards = Vec::new();
        while let Some(token) = words.next() {
            let (digits, rest) = token.split_at(token.find(|c: char| !c.is_ascii_digit()).unwrap_or(token.len()));
            let face_up = face(rest).or_else(|| face(&words.next_if(|_| rest.is_empty())?));
            match (digits.parse(), face_up) {
                (Ok(number), Some(face_up)) => cards.push(Placed { number, face_up }),
                _ => return Err(DeckError::NotACard { token, position: cards.len() + 1 }),
            }
        }
        Deck::new(cards)
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, card) in self.0.iter().enumerate() {
            write!(f, "{}{}{}", if at == 0 { "" } else { "," }, card.number, if card.face_up { 'u' } else { 'd' })?;
        }
        Ok(())
    }
}
