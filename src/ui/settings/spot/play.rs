//! The parameters of the pages on which a deck is played with.

use crate::ui::parameters::Parameter;
use crate::ui::settings::declare::{choice, switch};
use crate::ui::settings::{Param, whole_number};
use crate::ui::words::{quoted, t};
use serde::{Deserialize, Serialize};

choice! {
    /// What the user picks two of.
    enum Pick { name: Pick, label: t!("pick-two") }
    "cards" => Cards, t!("cards");
    "symbols" => Symbols, t!("symbols");
}

/// Two cards or two symbols, by their indexes. A link counts them from 1.
#[derive(Clone, Copy)]
pub struct Pair(pub [usize; 2]);

impl Param for Pair {
    const PARAMETER: Parameter = Parameter::Pair;

    fn parse(text: &str) -> Result<Self, String> {
        let (one, other) = text.split_once(',').ok_or_else(|| t!("not-a-pair", text = quoted(text)))?;
        let index = |text| whole_number(text, 1..=1_000_000).map(|number| number - 1);
        Ok(Pair([index(one)?, index(other)?]))
    }

    fn encode(&self) -> String {
        format!("{},{}", self.0[0] + 1, self.0[1] + 1)
    }
}

switch! { Straighten { name: Straight, usual: true, label: t!("plane-straighten") } }

choice! {
    enum Players { name: Players, label: t!("players") }
    "1" => One, t!("players-one");
    "2" => Two, t!("players-two");
}

/// A game that is under way. It is written `seed,start,tap,tap…`, and a tap `side-symbol-ms`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameSoFar {
    pub seed: u64,
    /// When its clock stood at 0, in milliseconds since 1970.
    pub start: u64,
    pub taps: Vec<(usize, usize, u32)>,
}

impl Param for GameSoFar {
    const PARAMETER: Parameter = Parameter::Game;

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
