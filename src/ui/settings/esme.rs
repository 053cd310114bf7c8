//! The five-card trick's parameters.

use super::param::{Choice, Param, Setting};
use crate::esme::{Ace, Code, Convention, Hand, KeyPosition, Order, Scheme, Shown, SuitOrder};
use crate::ui::words::{Worded, quoted, t};

/// The parameters that make up a convention.
pub const CONVENTION: [&str; 5] =
    [<KeyPlace as Param>::NAME, <Order as Param>::NAME, SuitOrder::NAME, <Ace as Param>::NAME, Code::NAME];

/// Cards or numbers as a link or a text field holds them.
pub fn codes(cards: &[impl ToString], separator: &str) -> String {
    cards.iter().map(ToString::to_string).collect::<Vec<_>>().join(separator)
}

impl Param for Hand {
    const NAME: &str = "hand";

    fn parse(text: &str) -> Result<Self, String> {
        text.parse::<Hand>().map_err(|error| error.words())
    }

    fn encode(&self) -> String {
        codes(&self.cards(), ",")
    }
}

impl Param for Shown {
    const NAME: &str = "shown";

    fn parse(text: &str) -> Result<Self, String> {
        text.parse::<Shown>().map_err(|error| error.words())
    }

    fn encode(&self) -> String {
        codes(&self.cards(), ",")
    }
}

/// Where the key is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KeyPlace {
    Fixed(KeyPosition),
    Moving,
}

impl KeyPlace {
    pub fn in_scheme(scheme: &Scheme) -> KeyPlace {
        if scheme.key_moves { KeyPlace::Moving } else { KeyPlace::Fixed(scheme.convention.key) }
    }

    /// `scheme` with its key here, as it is in round 1.
    pub fn applied_to(self, mut scheme: Scheme) -> Scheme {
        scheme.key_moves = self == KeyPlace::Moving;
        if let KeyPlace::Fixed(key) = self {
            scheme.convention.key = key;
        }
        scheme.in_round(1)
    }
}

impl Choice for KeyPlace {
    const NAME: &str = "key";
    const VALUES: &[(Self, &str)] = &[
        (Self::Fixed(KeyPosition::First), "1"),
        (Self::Fixed(KeyPosition::Second), "2"),
        (Self::Fixed(KeyPosition::Third), "3"),
        (Self::Fixed(KeyPosition::Fourth), "4"),
        (Self::Moving, "moving"),
    ];
    const DEFAULT: Self = Self::Fixed(Convention::ESME.key);

    fn label() -> String {
        t!("convention-key")
    }

    fn caption(self) -> String {
        match self {
            Self::Fixed(key) => t!("place-short", place = key.index() + 1),
            Self::Moving => t!("convention-key-moving"),
        }
    }
}

/// Which performance this is, from 1, for a key that moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RoundNumber(pub usize);

impl RoundNumber {
    /// A multiple of four, so that the key keeps its step as the count goes round.
    const MOST: usize = 10_000;

    #[must_use]
    pub fn after(self, rounds: isize) -> RoundNumber {
        RoundNumber((self.0 as isize - 1 + rounds).rem_euclid(Self::MOST as isize) as usize + 1)
    }
}

impl Param for RoundNumber {
    const NAME: &str = "round";

    fn parse(text: &str) -> Result<Self, String> {
        super::param::whole_number(text, 1..=Self::MOST).map(RoundNumber)
    }

    fn encode(&self) -> String {
        self.0.to_string()
    }
}

impl Setting for RoundNumber {
    fn usual() -> Self {
        RoundNumber(1)
    }

    fn label() -> String {
        t!("round")
    }
}

impl Param for Code {
    const NAME: &str = "code";

    fn parse(text: &str) -> Result<Self, String> {
        text.parse::<Code>().map_err(|error| error.words())
    }

    fn encode(&self) -> String {
        self.to_string()
    }
}

impl Setting for Code {
    fn usual() -> Self {
        Code::USUAL
    }

    fn label() -> String {
        t!("code")
    }
}

/// Whether the page shows only what an audience may see.
#[derive(Clone, Copy, PartialEq)]
pub struct Stage(pub bool);

impl Choice for Stage {
    const NAME: &str = "stage";
    const VALUES: &[(Self, &str)] = &[(Stage(false), "0"), (Stage(true), "1")];

    fn label() -> String {
        t!("stage")
    }
}

impl Choice for Order {
    const NAME: &str = "order";
    const VALUES: &[(Self, &str)] = &[(Self::RankFirst, "rank"), (Self::SuitFirst, "suit")];

    fn label() -> String {
        t!("convention-order")
    }

    fn caption(self) -> String {
        match self {
            Self::RankFirst => t!("convention-order-rank"),
            Self::SuitFirst => t!("convention-order-suit"),
        }
    }
}

impl Choice for Ace {
    const NAME: &str = "ace";
    const VALUES: &[(Self, &str)] = &[(Self::Low, "low"), (Self::High, "high")];

    fn label() -> String {
        t!("convention-ace")
    }

    fn caption(self) -> String {
        match self {
            Self::Low => t!("convention-ace-low"),
            Self::High => t!("convention-ace-high"),
        }
    }
}

impl Param for SuitOrder {
    const NAME: &str = "suits";

    fn parse(text: &str) -> Result<Self, String> {
        text.parse().map_err(|_| t!("not-a-suit-order", text = quoted(text)))
    }

    fn encode(&self) -> String {
        self.to_string()
    }
}

impl Setting for SuitOrder {
    fn usual() -> Self {
        Convention::ESME.suits
    }

    fn label() -> String {
        t!("convention-suits")
    }
}
