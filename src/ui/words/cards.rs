//! Words for playing cards.

use super::catalog::{Worded, t};
use super::intl::{folded, series};
use super::{spoken::PerLanguage, text::quoted};
use crate::cards::{Card, CardWord, CardsError, Rank, Suit, parse_cards, parse_cards_with};
use crate::{text::list_words, trick::Face};

impl Rank {
    /// What the corner of a card shows: `K`, `10`.
    pub(crate) fn index(self) -> String {
        t!("rank-index", rank = self.number())
    }
}

impl Worded for Rank {
    fn words(&self) -> String {
        t!("rank-name", rank = self.number())
    }
}

impl Worded for Suit {
    fn words(&self) -> String {
        match self {
            Self::Clubs => t!("clubs"),
            Self::Diamonds => t!("diamonds"),
            Self::Hearts => t!("hearts"),
            Self::Spades => t!("spades"),
        }
    }
}

impl Worded for Card {
    fn words(&self) -> String {
        t!("card-name", rank = self.rank.words(), suit = self.suit.words())
    }
}

/// `10♥`
pub fn card_label(card: Card) -> String {
    format!("{}{}", card.rank.index(), card.suit.symbol())
}

impl Worded for Face {
    fn words(&self) -> String {
        match *self {
            Face::Numbered(number) => t!("numbered-card", number = number),
            Face::Card(card) => card.words(),
            Face::Joker => t!("joker"),
        }
    }
}

/// `10♥`, or `card 3`.
pub fn face_label(face: Face) -> String {
    face.card().map_or_else(|| face.words(), card_label)
}

/// `ten of hearts, two of clubs`
pub fn spoken_cards(cards: &[Card]) -> String {
    series(cards.iter().map(Card::words))
}

/// The catalog's words for cards, folded.
fn vocabulary() -> Vec<(String, CardWord)> {
    let rank = |rank: Rank| {
        (
            format!("{} {} {}", rank.index(), rank.words(), t!("rank-synonyms", rank = rank.number())),
            CardWord::Rank(rank),
        )
    };
    let suit = |suit: Suit| {
        (format!("{} {}", suit.words(), t!("suit-synonyms", suit = suit.letter().to_string())), CardWord::Suit(suit))
    };
    let others = [
        (t!("card-joiners"), CardWord::Joiner),
        (t!("card-fillers"), CardWord::Filler),
        (t!("card-jokers"), CardWord::Joker),
    ];
    let lists = Rank::all().map(rank).chain(Suit::ALL.map(suit)).chain(others);
    lists.flat_map(|(list, meaning)| list_words(&list).into_iter().map(move |word| (folded(&word), meaning))).collect()
}

thread_local! {
    static VOCABULARY: PerLanguage<Vec<(String, CardWord)>> = const { PerLanguage::new(vocabulary) };
}

/// Cards as the user types them. A link's are in English, whatever the language.
pub fn typed_cards(text: &str) -> Result<Vec<Card>, CardsError> {
    let vocabulary = VOCABULARY.with(PerLanguage::get);
    parse_cards_with(text, &|word| {
        let word = folded(word);
        vocabulary.iter().find(|(known, _)| *known == word).map(|&(_, meaning)| meaning)
    })
}

/// Whether another suit's name starts with this one's letter, as cœur does with the C of clubs.
fn has_misleading_letter(suit: Suit) -> bool {
    Suit::ALL.into_iter().any(|other| other != suit && other.words().to_uppercase().starts_with(suit.letter()))
}

/// What a text field shows for some cards: their codes, unless those would mislead or the indices differ.
pub fn cards_to_type(cards: &[Card]) -> String {
    let are_codes_plain =
        !Suit::ALL.into_iter().any(has_misleading_letter) && Rank::all().all(|rank| rank.index() == rank.label());
    Vec::from_iter(cards.iter().map(|&card| if are_codes_plain { card.to_string() } else { card_label(card) }))
        .join(" ")
}

/// Says how a suit's letter in `text` is taken, if it could have been meant for another.
pub fn letter_caution(text: &str) -> Option<String> {
    let is_in = |suit: Suit, word: &str| {
        let is_letter = |c: char| c.to_ascii_uppercase() == suit.letter();
        word.len() <= 3 && (word.ends_with(is_letter) || word.starts_with(is_letter) && parse_cards(word).is_ok())
    };
    let words = list_words(text);
    let suit = Suit::ALL
        .into_iter()
        .find(|&suit| has_misleading_letter(suit) && words.iter().any(|word| is_in(suit, word)))?;
    Some(t!("cards-letter-is-english", letter = suit.letter().to_string(), suit = suit.words()))
}

impl Worded for CardsError {
    fn words(&self) -> String {
        match self {
            Self::Unknown { token, place } => t!("cards-unknown", text = quoted(token), place = place),
            Self::Repeated { card, token } => {
                t!("cards-repeated", text = quoted(token), card = card.words(), code = cards_to_type(&[*card]))
            }
            Self::Joker { place } => t!("cards-joker", place = place),
            Self::WrongCount { wanted, found } => t!("cards-wrong-count", wanted = wanted, found = found),
        }
    }
}
