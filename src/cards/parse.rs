//! Reads cards as people type them.

use super::{Card, Rank, Suit};
use crate::text::{list_words, quoted};
use std::{fmt, str::FromStr};

/// Why text or a list could not be taken as cards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CardsError {
    /// A word that names no card.
    Unknown {
        /// The word as typed.
        token: String,
        /// Which card of the list it should have been, from 1.
        place: usize,
    },
    /// The same card twice.
    Repeated {
        /// The card.
        card: Card,
        /// How it was typed the second time.
        token: String,
    },
    /// A joker, which no trick here uses.
    Joker {
        /// Which card of the list it is, from 1.
        place: usize,
    },
    /// Too many or too few cards.
    WrongCount {
        /// How many are needed.
        wanted: usize,
        /// How many were given.
        found: usize,
    },
}

impl fmt::Display for CardsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown { token, place } => write!(
                f,
                "{} (card {place}) is not a card. Give a rank and a suit, like 5s, 10H or queen of diamonds.",
                quoted(token)
            ),
            Self::Repeated { card, token } => {
                write!(f, "{} is repeated: the {} ({card}) is there twice.", quoted(token), card.name())
            }
            Self::Joker { place } => write!(f, "Card {place} is a joker. Take the jokers out, and draw another card."),
            Self::WrongCount { wanted, found } => {
                write!(f, "That is {found} card{}, and it takes exactly {wanted}.", if *found == 1 { "" } else { "s" })
            }
        }
    }
}

impl std::error::Error for CardsError {}

/// Reads a list of different cards: `5s 10H, Q♦ / ace of clubs`, and also `1H`, `11H`, `S-A`, `H10` and 🂡.
pub fn parse_cards(text: &str) -> Result<Vec<Card>, CardsError> {
    parse_cards_with(text, &|_| None)
}

/// What a word of another language means in a list of cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CardWord {
    /// A rank's name or index.
    Rank(Rank),
    /// A suit's name.
    Suit(Suit),
    /// Like "of".
    Joiner,
    /// Like "and".
    Filler,
    /// Like "joker".
    Joker,
}

type Meaning<'a> = &'a dyn Fn(&str) -> Option<CardWord>;

/// Like [`parse_cards`], and with the words that `meaning` knows too. English codes mean what they always do.
///
/// ```
/// use parlour::cards::{CardWord, Rank, Suit, parse_cards, parse_cards_with};
///
/// let french = |word: &str| match word {
///     "R" | "roi" => Some(CardWord::Rank(Rank::KING)),
///     "de" => Some(CardWord::Joiner),
///     "pique" => Some(CardWord::Suit(Suit::Spades)),
///     _ => None,
/// };
/// assert_eq!(parse_cards_with("roi de pique, R♦ 5C", &french), parse_cards("KS KD 5C"));
/// ```
pub fn parse_cards_with(text: &str, meaning: &dyn Fn(&str) -> Option<CardWord>) -> Result<Vec<Card>, CardsError> {
    let mut cards = Vec::new();
    read_cards(text, meaning, |card, token| {
        let card = card.ok_or(CardsError::Joker { place: cards.len() + 1 })?;
        if cards.contains(&card) {
            return Err(CardsError::Repeated { card, token: token.into() });
        }
        cards.push(card);
        Ok(())
    })?;
    Ok(cards)
}

/// Reads a list that may repeat a card, and may hold jokers, which are `None`.
pub(crate) fn parse_any_cards(text: &str) -> Result<Vec<Option<Card>>, CardsError> {
    let mut cards = Vec::new();
    read_cards(text, &|_| None, |card, _| {
        cards.push(card);
        Ok(())
    })?;
    Ok(cards)
}

/// Gives `take` each card or joker, with the words that named it.
fn read_cards(
    text: &str,
    meaning: Meaning,
    mut take: impl FnMut(Option<Card>, &str) -> Result<(), CardsError>,
) -> Result<(), CardsError> {
    let mut words = list_words(&String::from_iter(text.chars().map(spelled_out)));
    let is_english_filler = |word: &str| ["and", "the", "&"].iter().any(|filler| filler.eq_ignore_ascii_case(word));
    words.retain(|word| !is_english_filler(word) && meaning(word) != Some(CardWord::Filler));
    let (mut rest, mut count) = (words.as_slice(), 0);
    while !rest.is_empty() {
        let joker = joker_words(rest).or((meaning(&rest[0]) == Some(CardWord::Joker)).then_some(1));
        let (found, length) = joker.map_or_else(|| leading_cards(rest, meaning), |length| (Some(Vec::new()), length));
        let token = rest[..length].join(" ");
        let Some(found) = found else { return Err(CardsError::Unknown { token, place: count + 1 }) };
        for card in found.into_iter().map(Some).chain(joker.map(|_| None)) {
            take(card, &token)?;
            count += 1;
        }
        rest = &rest[length..];
    }
    Ok(())
}

/// A character with the words that it stands for in its place.
fn spelled_out(c: char) -> String {
    match c {
        '-' | '_' | '–' => " ".into(),
        '🂿' | '🃏' | '🃟' => " joker ".into(),
        // Unicode has a row of sixteen for each suit, with a back before the ace and a knight after the jack.
        '🂡'..='🃞' => {
            let (row, column) = ((c as usize - '🂠' as usize) / 16, c as usize % 16);
            match "?A23456789TJ?QK?".as_bytes()[column] {
                b'?' => c.into(),
                rank => format!(" {}{} ", char::from(rank), ["S", "H", "D", "C"][row]),
            }
        }
        _ => c.into(),
    }
}

/// How many words name the joker that `words` starts with, if it does.
fn joker_words(words: &[String]) -> Option<usize> {
    let is_among = |at: usize, known: &[&str]| {
        words.get(at).is_some_and(|word| known.iter().any(|known| known.eq_ignore_ascii_case(word)))
    };
    let at = usize::from(is_among(0, &["red", "black", "a"]));
    is_among(at, &["joker", "jokers", "jk", "jkr"]).then_some(at + 1)
}

fn rank_called(word: &str, meaning: Meaning) -> Option<Rank> {
    Rank::from_word(word).or_else(|| if let CardWord::Rank(rank) = meaning(word)? { Some(rank) } else { None })
}

fn suit_called(word: &str, meaning: Meaning) -> Option<Suit> {
    Suit::from_word(word).or_else(|| if let CardWord::Suit(suit) = meaning(word)? { Some(suit) } else { None })
}

/// The card that two words name, either way round.
fn card_called(first: &str, second: &str, meaning: Meaning) -> Option<Card> {
    let card =
        |rank: &str, suit: &str| Some(Card { rank: rank_called(rank, meaning)?, suit: suit_called(suit, meaning)? });
    card(first, second).or_else(|| card(second, first))
}

/// The cards that the first words name, and how many words that takes.
fn leading_cards(words: &[String], meaning: Meaning) -> (Option<Vec<Card>>, usize) {
    let word = |at: usize| words.get(at).map_or("", String::as_str);
    let is_joined = word(1).eq_ignore_ascii_case("of") || meaning(word(1)) == Some(CardWord::Joiner);
    if let Some(rank) = rank_called(word(0), meaning).filter(|_| is_joined) {
        return (suit_called(word(2), meaning).map(|suit| vec![Card { rank, suit }]), words.len().min(3));
    }
    match card_called(word(0), word(1), meaning) {
        Some(card) => (Some(vec![card]), 2),
        None => (run_together(word(0)).or_else(|| compounds(word(0), meaning)), 1),
    }
}

/// The same as [`run_together`] in another language: `Herzdame`, `V♠R♦`.
fn compounds(word: &str, meaning: Meaning) -> Option<Vec<Card>> {
    /// No rank or suit has a longer name, and a long word is not searched to its end.
    const LONGEST_NAME: usize = 16;
    let card = |word: &str| {
        let mut splits = word.char_indices().skip(1).take(LONGEST_NAME).map(|(at, _)| word.split_at(at));
        splits.find_map(|(first, second)| card_called(first, second, meaning))
    };
    let is_sign = |c: char| !c.is_ascii() && Suit::from_char(c).is_some();
    card(word).map(|card| vec![card]).or_else(|| word.split_inclusive(is_sign).map(card).collect())
}

/// One word that holds one card or several: `5s`, `♦Q`, `5♠8♦`.
fn run_together(word: &str) -> Option<Vec<Card>> {
    let first = word.chars().next()?;
    if let (Some(suit), Some(rank)) = (Suit::from_char(first), Rank::from_word(&word[first.len_utf8()..])) {
        return Some(vec![Card { rank, suit }]);
    }
    word.split_inclusive(|c| Suit::from_char(c).is_some())
        .map(|code| {
            let (suit_at, suit) = code.char_indices().last()?;
            Some(Card { rank: Rank::from_word(&code[..suit_at])?, suit: Suit::from_char(suit)? })
        })
        .collect()
}

/// Checks that `cards` are `N` different ones.
pub(crate) fn exactly<const N: usize>(cards: &[Card]) -> Result<[Card; N], CardsError> {
    if let Some(at) = (1..cards.len()).find(|&at| cards[..at].contains(&cards[at])) {
        return Err(CardsError::Repeated { card: cards[at], token: cards[at].to_string() });
    }
    cards.try_into().map_err(|_| CardsError::WrongCount { wanted: N, found: cards.len() })
}

impl FromStr for Card {
    type Err = CardsError;

    fn from_str(text: &str) -> Result<Self, CardsError> {
        exactly(&parse_cards(text)?).map(|[card]| card)
    }
}
