//! Cards of named symbols, sound or not.

use crate::text::export::{Dialect, csv_cell, json_string};
use crate::text::{Names, commonest};

/// A deck. Cards and symbols are known by their indexes, from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Deck {
    pub(super) symbols: Vec<String>,
    pub(super) cards: Vec<Vec<usize>>,
}

/// A way to write a deck out. The checker reads each of them back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Format {
    /// A card a line, or a symbol a line if any name has several words.
    Text,
    /// A card a row.
    Csv,
    /// An array of arrays of names.
    Json,
}

impl Deck {
    /// The built-in deck, a card a line.
    pub(crate) const CLASSIC: &str = include_str!("classic-55.txt");

    /// A deck from each card's names. Letter case matters here.
    pub fn new<Card: IntoIterator<Item = impl AsRef<str>>>(cards: impl IntoIterator<Item = Card>) -> Deck {
        let mut names = Names::new(true);
        let cards =
            cards.into_iter().map(|card| card.into_iter().map(|name| names.number(name.as_ref())).collect()).collect();
        Deck { symbols: names.into_list(), cards }
    }

    /// The built-in deck: 55 cards with the shop deck's symbols, lacking the same two cards.
    pub fn classic() -> Deck {
        Deck::new(Self::CLASSIC.lines().map(str::split_whitespace))
    }

    /// Every symbol's name.
    pub fn symbols(&self) -> &[String] {
        &self.symbols
    }

    /// Every card's symbols.
    pub fn cards(&self) -> &[Vec<usize>] {
        &self.cards
    }

    /// Every card's names.
    pub fn named_cards(&self) -> Vec<Vec<String>> {
        self.cards.iter().map(|card| self.names(card)).collect()
    }

    /// The names of some symbols.
    pub fn names(&self, symbols: &[usize]) -> Vec<String> {
        symbols.iter().filter_map(|&symbol| self.symbols.get(symbol).cloned()).collect()
    }

    /// How many symbols most cards have.
    pub fn card_size(&self) -> usize {
        commonest(self.cards.iter().map(Vec::len))
    }

    /// The symbols that two cards share.
    pub fn shared(&self, one: usize, other: usize) -> Vec<usize> {
        let (Some(one), Some(other)) = (self.cards.get(one), self.cards.get(other)) else { return Vec::new() };
        let mut shared = distinct(one);
        shared.retain(|symbol| other.contains(symbol));
        shared
    }

    /// The cards that hold all of `symbols`.
    pub fn holding(&self, symbols: &[usize]) -> Vec<usize> {
        (0..self.cards.len()).filter(|&card| symbols.iter().all(|symbol| self.cards[card].contains(symbol))).collect()
    }

    /// Each card's names, each written by `cell`.
    pub(crate) fn rows(&self, cell: fn(&str) -> String, between: &str) -> Vec<String> {
        let row = |card: &Vec<usize>| {
            card.iter().map(|&symbol| cell(&self.symbols[symbol])).collect::<Vec<_>>().join(between)
        };
        self.cards.iter().map(row).collect()
    }

    /// The deck as people would write it.
    pub(super) fn written(&self, format: Format, dialect: Dialect) -> String {
        let bare = |name: &str| if name.contains([',', ';', '"']) { csv_cell(name) } else { name.into() };
        match format {
            Format::Text if self.symbols.iter().any(|name| name.contains(' ')) => {
                self.rows(bare, "\n").join("\n\n") + "\n"
            }
            Format::Text => self.rows(bare, " ").join("\n") + "\n",
            Format::Csv => self.rows(csv_cell, dialect.separator()).join("\n") + "\n",
            Format::Json => format!("[\n  [{}]\n]\n", self.rows(json_string, ", ").join("],\n  [")),
        }
    }
}

/// A card's symbols without repeats.
pub(crate) fn distinct(card: &[usize]) -> Vec<usize> {
    (0..card.len()).filter(|&at| !card[..at].contains(&card[at])).map(|at| card[at]).collect()
}
