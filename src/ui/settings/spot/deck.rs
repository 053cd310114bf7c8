//! The parameters that say which deck is made.

use crate::spot::Faces;
use crate::ui::keeping::LONGEST_NAME;
use crate::ui::parameters::Parameter;
use crate::ui::settings::declare::{choice, number, setting, switch, text};
use crate::ui::settings::{Param, Setting, whole_number};
use crate::ui::words::t;
use std::ops::RangeInclusive;

number! {
    SymbolsPerCard { name: Symbols, range: Self::RANGE, usual: 8, label: t!("symbols-per-card") }
}

impl SymbolsPerCard {
    pub const RANGE: RangeInclusive<usize> = 3..=12;
}

/// The symbols on a card of a deck that may be made from a list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DeckSize {
    /// The usual size where there are symbols enough to fill it, as a link that names no size means.
    Usual,
    /// The size that makes the most of the list.
    Best,
    Of(usize),
}

impl Param for DeckSize {
    const PARAMETER: Parameter = Parameter::Symbols;

    fn parse(text: &str) -> Result<Self, String> {
        if text.trim().eq_ignore_ascii_case("auto") {
            return Ok(Self::Best);
        }
        SymbolsPerCard::parse(text).map(|size| Self::Of(size.0))
    }

    fn encode(&self) -> String {
        match *self {
            Self::Usual => SymbolsPerCard::usual().encode(),
            Self::Best => "auto".into(),
            Self::Of(size) => size.to_string(),
        }
    }
}

setting! { DeckSize { usual: Self::Usual, label: SymbolsPerCard::label() } }

/// What the user calls a made deck.
#[derive(Clone, PartialEq)]
pub struct DeckName(pub String);

impl Param for DeckName {
    const PARAMETER: Parameter = Parameter::Name;

    fn parse(text: &str) -> Result<Self, String> {
        let name = crate::text::tidy(text);
        let fits = name.chars().nth(LONGEST_NAME).is_none();
        fits.then(|| Self(name.into())).ok_or_else(|| t!("name-too-long", most = LONGEST_NAME))
    }

    fn encode(&self) -> String {
        self.0.clone()
    }
}

setting! { DeckName { usual: Self(String::new()), label: t!("deck-name") } }

text! {
    /// The words to make a deck from, as the user wrote them.
    WordsText { name: Words }
}

/// What a made deck's symbols are.
#[derive(Clone, Copy, PartialEq)]
pub enum Art {
    Pictures,
    Words,
    Images,
    /// The symbols and cards of a deck from the checker.
    Checked,
}

choice! {
    Art { name: Art, label: t!("art") }
    "pictures" => [Self::Pictures], t!("art-pictures");
    "words" => [Self::Words], t!("art-words");
    "images" => [Self::Images], t!("art-images");
    "checked" => [Self::Checked], t!("art-checked");
}

choice! {
    Option<Faces> { name: Faces, label: t!("faces") }
    "one" => [None], t!("faces-one");
    "piles" => [Some(Faces::Piles)], t!("faces-piles");
    "mixed" => [Some(Faces::Mixed)], t!("faces-mixed");
}

switch! { Colours { name: Colours, usual: false, label: t!("colours") } }

/// The two columns that make a list's pairs, from 0, unless they are left to the list. A link counts from 1.
#[derive(Clone, Copy, PartialEq)]
pub struct PairColumns(pub Option<[usize; 2]>);

impl Param for PairColumns {
    const PARAMETER: Parameter = Parameter::Columns;

    fn parse(text: &str) -> Result<Self, String> {
        let (one, other) = text.split_once(',').ok_or_else(|| t!("columns-two"))?;
        let [one, other] = [one, other].map(|number| whole_number(number, 1..=crate::key::MAX_COLUMNS));
        Ok(Self(Some([one? - 1, other? - 1])))
    }

    fn encode(&self) -> String {
        self.0.map(|[one, other]| format!("{},{}", one + 1, other + 1)).unwrap_or_default()
    }
}

setting! { PairColumns { usual: Self(None), label: t!("columns-label") } }
