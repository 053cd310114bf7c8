//! Spot It's parameters.

use super::param::{Choice, Param, Setting, switch, whole_number};
use super::reading::yes_or_no;
use crate::spot::{Faces, Layout, Shape};
use crate::text::Separator;
use crate::ui::words::{Worded, quoted, t};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, PartialEq)]
pub struct SymbolsPerCard(pub usize);

impl SymbolsPerCard {
    pub const RANGE: RangeInclusive<usize> = 3..=12;
}

impl Param for SymbolsPerCard {
    const NAME: &str = "symbols";

    fn parse(text: &str) -> Result<Self, String> {
        whole_number(text, Self::RANGE).map(Self)
    }

    fn encode(&self) -> String {
        self.0.to_string()
    }
}

impl Setting for SymbolsPerCard {
    fn usual() -> Self {
        Self(8)
    }

    fn label() -> String {
        t!("symbols-per-card")
    }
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
    const NAME: &str = SymbolsPerCard::NAME;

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

impl Setting for DeckSize {
    fn usual() -> Self {
        Self::Usual
    }

    fn label() -> String {
        SymbolsPerCard::label()
    }
}

/// What the user calls a made deck.
#[derive(Clone, PartialEq)]
pub struct DeckName(pub String);

impl DeckName {
    pub const LONGEST: usize = 60;
}

impl Param for DeckName {
    const NAME: &str = "name";

    fn parse(text: &str) -> Result<Self, String> {
        let name = crate::text::tidy(text);
        let fits = name.chars().nth(Self::LONGEST).is_none();
        fits.then(|| Self(name.into())).ok_or_else(|| t!("deck-name-too-long", most = Self::LONGEST))
    }

    fn encode(&self) -> String {
        self.0.clone()
    }
}

impl Setting for DeckName {
    fn usual() -> Self {
        Self(String::new())
    }

    fn label() -> String {
        t!("deck-name")
    }
}

/// A deck as the user wrote it.
pub struct DeckText(pub String);

impl Param for DeckText {
    const NAME: &str = "cards";

    fn parse(text: &str) -> Result<Self, String> {
        Ok(Self(text.into()))
    }

    fn encode(&self) -> String {
        self.0.clone()
    }
}

/// The words to make a deck from, as the user wrote them.
pub struct WordList(pub String);

impl Param for WordList {
    const NAME: &str = "words";

    fn parse(text: &str) -> Result<Self, String> {
        Ok(Self(text.into()))
    }

    fn encode(&self) -> String {
        self.0.clone()
    }
}

impl Choice for Option<Layout> {
    const NAME: &str = "layout";
    const VALUES: &[(Self, &str)] = &[
        (None, "auto"),
        (Some(Layout::Lines(Separator::Tab)), "tabs"),
        (Some(Layout::Lines(Separator::Semicolon)), "semicolons"),
        (Some(Layout::Lines(Separator::Comma)), "commas"),
        (Some(Layout::Lines(Separator::Bar)), "bars"),
        (Some(Layout::Lines(Separator::Spaces)), "spaces"),
        (Some(Layout::Stanzas), "stanzas"),
        (Some(Layout::Json), "json"),
        (Some(Layout::Outline), "yaml"),
        (Some(Layout::Columns), "columns"),
        (Some(Layout::Pairs), "pairs"),
        (Some(Layout::Matrix), "matrix"),
        (Some(Layout::Characters), "characters"),
    ];

    fn label() -> String {
        t!("layout")
    }

    fn caption(self) -> String {
        self.map_or_else(|| t!("work-it-out"), |layout| layout.words())
    }
}

/// Whether each card starts with a label.
#[derive(Clone, Copy, PartialEq)]
pub struct Labels(pub Option<bool>);

impl Choice for Labels {
    const NAME: &str = "labels";
    const VALUES: &[(Self, &str)] = &[(Self(None), "auto"), (Self(Some(true)), "1"), (Self(Some(false)), "0")];

    fn label() -> String {
        t!("labels")
    }

    fn caption(self) -> String {
        yes_or_no(self.0)
    }
}

/// What the user picks two of.
#[derive(Clone, Copy, PartialEq)]
pub enum Pick {
    Cards,
    Symbols,
}

impl Choice for Pick {
    const NAME: &str = "pick";
    const VALUES: &[(Self, &str)] = &[(Self::Cards, "cards"), (Self::Symbols, "symbols")];

    fn label() -> String {
        t!("pick-two")
    }

    fn caption(self) -> String {
        match self {
            Self::Cards => t!("cards"),
            Self::Symbols => t!("symbols"),
        }
    }
}

/// Two cards or two symbols, by their indexes. A link counts them from 1.
#[derive(Clone, Copy)]
pub struct Pair(pub [usize; 2]);

impl Param for Pair {
    const NAME: &str = "pair";

    fn parse(text: &str) -> Result<Self, String> {
        let (one, other) = text.split_once(',').ok_or_else(|| t!("not-a-pair", text = quoted(text)))?;
        let index = |text| whole_number(text, 1..=1_000_000).map(|number| number - 1);
        Ok(Pair([index(one)?, index(other)?]))
    }

    fn encode(&self) -> String {
        format!("{},{}", self.0[0] + 1, self.0[1] + 1)
    }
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

impl Choice for Art {
    const NAME: &str = "art";
    const VALUES: &[(Self, &str)] =
        &[(Self::Pictures, "pictures"), (Self::Words, "words"), (Self::Images, "images"), (Self::Checked, "checked")];

    fn label() -> String {
        t!("art")
    }

    fn caption(self) -> String {
        match self {
            Self::Pictures => t!("art-pictures"),
            Self::Words => t!("art-words"),
            Self::Images => t!("art-images"),
            Self::Checked => t!("art-checked"),
        }
    }
}

impl Choice for Option<Faces> {
    const NAME: &str = "faces";
    const VALUES: &[(Self, &str)] = &[(None, "one"), (Some(Faces::Piles), "piles"), (Some(Faces::Mixed), "mixed")];

    fn label() -> String {
        t!("faces")
    }

    fn caption(self) -> String {
        match self {
            None => t!("faces-one"),
            Some(Faces::Piles) => t!("faces-piles"),
            Some(Faces::Mixed) => t!("faces-mixed"),
        }
    }
}

/// The clear band inside a card's edge.
#[derive(Clone, Copy, PartialEq)]
pub enum Margin {
    Narrow,
    Medium,
    Wide,
}

impl Margin {
    /// What the symbols and their places shrink by.
    pub fn scale(self) -> f64 {
        [1.0, 0.92, 0.84][self as usize]
    }
}

impl Choice for Margin {
    const NAME: &str = "margin";
    const VALUES: &[(Self, &str)] = &[(Self::Narrow, "narrow"), (Self::Medium, "medium"), (Self::Wide, "wide")];

    fn label() -> String {
        t!("margin")
    }

    fn caption(self) -> String {
        match self {
            Self::Narrow => t!("margin-narrow"),
            Self::Medium => t!("margin-medium"),
            Self::Wide => t!("margin-wide"),
        }
    }
}

/// Whether the cards' backs are printed. Left to itself, it is so where there are piles to tell apart.
#[derive(Clone, Copy, PartialEq)]
pub struct Backs(pub Option<bool>);

impl Choice for Backs {
    const NAME: &str = "backs";
    const VALUES: &[(Self, &str)] = &[(Self(None), "auto"), (Self(Some(true)), "1"), (Self(Some(false)), "0")];

    fn label() -> String {
        t!("backs")
    }
}

impl Choice for Shape {
    const NAME: &str = "shape";
    const VALUES: &[(Self, &str)] = &[(Self::Round, "round"), (Self::Square, "square"), (Self::Hexagon, "hexagon")];

    fn label() -> String {
        t!("shape")
    }

    fn caption(self) -> String {
        match self {
            Self::Round => t!("shape-round"),
            Self::Square => t!("shape-square"),
            Self::Hexagon => t!("shape-hexagon"),
        }
    }
}

/// A printed card's width in millimetres.
#[derive(Clone, Copy, PartialEq)]
pub struct CardWidth(pub usize);

impl Param for CardWidth {
    const NAME: &str = "mm";

    fn parse(text: &str) -> Result<Self, String> {
        whole_number(text, 40..=150).map(Self)
    }

    fn encode(&self) -> String {
        self.0.to_string()
    }
}

impl Setting for CardWidth {
    fn usual() -> Self {
        Self(75)
    }

    fn label() -> String {
        t!("card-width")
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Paper {
    A4,
    Letter,
}

impl Choice for Paper {
    const NAME: &str = "paper";
    const VALUES: &[(Self, &str)] = &[(Self::A4, "a4"), (Self::Letter, "letter")];

    fn label() -> String {
        t!("paper")
    }

    fn caption(self) -> String {
        match self {
            Self::A4 => t!("paper-a4"),
            Self::Letter => t!("paper-letter"),
        }
    }
}

switch!(CutMarks, "marks", true, t!("cut-marks"));
switch!(Bleed, "bleed", false, t!("bleed"));
switch!(RuleCard, "rules", true, t!("rule-card"));
switch!(Colours, "colours", false, t!("colours"));
switch!(Straighten, "straight", true, t!("plane-straighten"));

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Players {
    One,
    Two,
}

impl Choice for Players {
    const NAME: &str = "players";
    const VALUES: &[(Self, &str)] = &[(Self::One, "1"), (Self::Two, "2")];

    fn label() -> String {
        t!("players")
    }

    fn caption(self) -> String {
        match self {
            Self::One => t!("players-one"),
            Self::Two => t!("players-two"),
        }
    }
}

/// A game that is under way. It is written `seed,start,tap,tap…`, and a tap `side-symbol-ms`.
#[derive(Clone, Debug, PartialEq)]
pub struct GameSoFar {
    pub seed: u64,
    /// When its clock stood at 0, in milliseconds since 1970.
    pub start: u64,
    pub taps: Vec<(usize, usize, u32)>,
}

impl Param for GameSoFar {
    const NAME: &str = "game";

    fn parse(text: &str) -> Result<Self, String> {
        let tap = |text: &str| match Vec::from_iter(text.split('-'))[..] {
            [side @ ("0" | "1"), symbol, ms] => Some((side.parse().ok()?, symbol.parse().ok()?, ms.parse().ok()?)),
            _ => None,
        };
        let read = || {
            let mut parts = text.split(',');
            let (seed, start) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
            Some(GameSoFar { seed, start, taps: parts.map(tap).collect::<Option<_>>()? })
        };
        read().ok_or_else(|| t!("play-not-a-game"))
    }

    fn encode(&self) -> String {
        let taps = self.taps.iter().map(|(side, symbol, ms)| format!(",{side}-{symbol}-{ms}"));
        format!("{},{}{}", self.seed, self.start, String::from_iter(taps))
    }
}

impl Paper {
    /// Its width and height.
    pub fn millimetres(self) -> [f32; 2] {
        match self {
            Paper::A4 => [210.0, 297.0],
            Paper::Letter => [215.9, 279.4],
        }
    }
}
