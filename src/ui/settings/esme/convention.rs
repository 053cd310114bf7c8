//! The parameters of what the partners have agreed.

use crate::esme::{Ace, Code, Convention, KeyPosition, Order, Scheme, SuitOrder};
use crate::ui::parameters::Parameter;
use crate::ui::settings::declare::{choice, number, setting};
use crate::ui::settings::{Choice, Param};
use crate::ui::words::{Worded, quoted, t};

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
    const PARAMETER: Parameter = Parameter::Key;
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

number! {
    /// Which performance this is, from 1, for a key that moves.
    RoundNumber { name: Round, range: 1..=Self::MOST, usual: 1, label: t!("round") }
}

impl RoundNumber {
    /// A multiple of four, so that the key keeps its step as the count goes round.
    const MOST: usize = 10_000;

    #[must_use]
    pub fn after(self, rounds: isize) -> RoundNumber {
        RoundNumber((self.0 as isize - 1 + rounds).rem_euclid(Self::MOST as isize) as usize + 1)
    }
}

impl Param for Code {
    const PARAMETER: Parameter = Parameter::Code;

    fn parse(text: &str) -> Result<Self, String> {
        text.parse::<Code>().map_err(|error| error.words())
    }

    fn encode(&self) -> String {
        self.to_string()
    }
}

setting! { Code { usual: Code::USUAL, label: t!("code") } }

choice! {
    Order { name: Order, label: t!("convention-order") }
    "rank" => [Self::RankFirst], t!("convention-order-rank");
    "suit" => [Self::SuitFirst], t!("convention-order-suit");
}

choice! {
    Ace { name: Ace, label: t!("convention-ace") }
    "low" => [Self::Low], t!("convention-ace-low");
    "high" => [Self::High], t!("convention-ace-high");
}

impl Param for SuitOrder {
    const PARAMETER: Parameter = Parameter::Suits;

    fn parse(text: &str) -> Result<Self, String> {
        text.parse().map_err(|_| t!("not-a-suit-order", text = quoted(text)))
    }

    fn encode(&self) -> String {
        self.to_string()
    }
}

setting! { SuitOrder { usual: Convention::ESME.suits, label: t!("convention-suits") } }
