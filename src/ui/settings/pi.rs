//! The π page's parameters.

use super::param::{Choice, Param, Setting, whole_number};
use crate::pi::{MAX_DECIMALS, read_pattern};
use crate::ui::words::{Worded, t};

/// How many digits are counted.
#[derive(Clone, Copy, PartialEq)]
pub struct DigitCount(pub usize);

impl Param for DigitCount {
    const NAME: &str = "digits";

    fn parse(text: &str) -> Result<Self, String> {
        whole_number(text, 1..=MAX_DECIMALS).map(Self)
    }

    fn encode(&self) -> String {
        self.0.to_string()
    }
}

impl Setting for DigitCount {
    fn usual() -> Self {
        Self(1000)
    }

    fn label() -> String {
        t!("digits")
    }
}

/// Whether the leading 3 is counted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CountThree(pub bool);

impl Choice for CountThree {
    const NAME: &str = "three";
    const VALUES: &[(Self, &str)] = &[(Self(true), "1"), (Self(false), "0")];

    fn label() -> String {
        t!("count-three")
    }
}

/// The digits to search for. There are none by default.
#[derive(Clone, PartialEq)]
pub struct Pattern(pub String);

impl Param for Pattern {
    const NAME: &str = "find";

    fn parse(text: &str) -> Result<Self, String> {
        read_pattern(text).map(Self).map_err(|error| error.words())
    }

    fn encode(&self) -> String {
        self.0.clone()
    }
}

impl Setting for Pattern {
    fn usual() -> Self {
        Self(String::new())
    }

    fn label() -> String {
        t!("search-digits")
    }
}

/// What is written on the bars.
#[derive(Clone, Copy, PartialEq)]
pub enum BarLabels {
    Counts,
    Percent,
}

impl Choice for BarLabels {
    const NAME: &str = "show";
    const VALUES: &[(Self, &str)] = &[(Self::Counts, "counts"), (Self::Percent, "percent")];

    fn label() -> String {
        t!("bar-labels")
    }

    fn caption(self) -> String {
        match self {
            Self::Counts => t!("counts"),
            Self::Percent => t!("per-cent"),
        }
    }
}

/// Whether the histogram closes in on 10%.
#[derive(Clone, Copy, PartialEq)]
pub struct Magnify(pub bool);

impl Choice for Magnify {
    const NAME: &str = "magnify";
    const VALUES: &[(Self, &str)] = &[(Self(false), "0"), (Self(true), "1")];

    fn label() -> String {
        t!("magnify")
    }
}
