//! The parameters of the pages of digits.

use super::param::{Choice, Param, Setting, switch, whole_number};
use crate::pi::{Fraction, MAX_DECIMALS, read_pattern};
use crate::text::{is_invisible, parse_count};
use crate::ui::words::{Worded, quoted, t};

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

switch!(CountWhole, "three", true, t!("count-three"));
switch!(Magnify, "magnify", false, t!("magnify"));

/// Whose digits are counted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Whose {
    Pi,
    E,
    RootTwo,
    Fraction(Fraction),
    Random,
    Typed,
}

impl Whose {
    /// A link is written with the first spelling of each.
    const SPELLINGS: [(Whose, &str); 7] = [
        (Whose::Pi, "pi"),
        (Whose::E, "e"),
        (Whose::RootTwo, "sqrt2"),
        (Whose::Random, "random"),
        (Whose::Typed, "typed"),
        (Whose::Pi, "π"),
        (Whose::RootTwo, "√2"),
    ];
}

/// `22/7`, however it is spaced, or a sentence that says what is wrong with it.
pub fn read_fraction(text: &str) -> Result<Fraction, String> {
    let (top, bottom) =
        text.split_once(['/', '⁄', '∕', '÷', '／', ':']).ok_or_else(|| t!("not-a-fraction", text = quoted(text)))?;
    let most = 10u64.pow(Fraction::LONGEST as u32) - 1;
    let part = |text: &str| parse_count(text, 0..=most).map_err(|error| error.words());
    Fraction::new(part(top)?, part(bottom)?).ok_or_else(|| t!("over-zero", text = quoted(text)))
}

impl Param for Whose {
    const NAME: &str = "number";

    fn parse(text: &str) -> Result<Self, String> {
        let word = text.trim_matches(|c: char| c.is_whitespace() || is_invisible(c));
        match Whose::SPELLINGS.iter().find(|(_, spelling)| spelling.eq_ignore_ascii_case(word)) {
            Some(&(whose, _)) => Ok(whose),
            None if word.starts_with(|c: char| c.is_numeric() || c == '-') => read_fraction(word).map(Whose::Fraction),
            None => Err(t!("not-a-number-to-count", text = quoted(text))),
        }
    }

    fn encode(&self) -> String {
        match self {
            Whose::Fraction(fraction) => fraction.to_string(),
            _ => Whose::SPELLINGS.iter().find(|(whose, _)| whose == self).map_or("", |(_, spelling)| spelling).into(),
        }
    }
}

impl Setting for Whose {
    fn usual() -> Self {
        Whose::Pi
    }

    fn label() -> String {
        t!("whose-digits")
    }
}

/// Whose digits stand beside those.
#[derive(Clone, Copy, PartialEq)]
pub struct Versus(pub Option<Whose>);

impl Param for Versus {
    const NAME: &str = "versus";

    fn parse(text: &str) -> Result<Self, String> {
        (!text.is_empty()).then(|| Whose::parse(text)).transpose().map(Versus)
    }

    fn encode(&self) -> String {
        self.0.map(|whose| whose.encode()).unwrap_or_default()
    }
}

impl Setting for Versus {
    fn usual() -> Self {
        Versus(None)
    }

    fn label() -> String {
        t!("versus")
    }
}

/// Digits as the user wrote them.
pub struct TypedText(String);

impl Param for TypedText {
    const NAME: &str = "typed";

    fn parse(text: &str) -> Result<Self, String> {
        Ok(Self(text.into()))
    }

    fn encode(&self) -> String {
        self.0.clone()
    }
}

/// Which of the three was taken for π in each round so far, from 0.
#[derive(Clone, PartialEq)]
pub struct Guesses(pub Vec<usize>);

impl Guesses {
    pub const ROUNDS: usize = 3;
    pub const LETTERS: [char; 3] = ['A', 'B', 'C'];
}

impl Param for Guesses {
    const NAME: &str = "guesses";

    fn parse(text: &str) -> Result<Self, String> {
        let place = |letter: char| Guesses::LETTERS.iter().position(|known| known.eq_ignore_ascii_case(&letter));
        let guesses = text.trim().chars().map(place).collect::<Option<Vec<_>>>();
        guesses
            .filter(|all| all.len() <= Guesses::ROUNDS)
            .map(Guesses)
            .ok_or_else(|| t!("not-guesses", text = quoted(text)))
    }

    fn encode(&self) -> String {
        self.0.iter().map(|&guess| Guesses::LETTERS[guess]).collect()
    }
}

impl Setting for Guesses {
    fn usual() -> Self {
        Guesses(Vec::new())
    }

    fn label() -> String {
        t!("guess-title")
    }
}

/// What is shown of each stretch of digits that might be π.
#[derive(Clone, Copy, PartialEq)]
pub enum Lens {
    Counts,
    Followers,
    Runs,
}

impl Choice for Lens {
    const NAME: &str = "view";
    const VALUES: &[(Self, &str)] = &[(Self::Counts, "counts"), (Self::Followers, "followers"), (Self::Runs, "runs")];

    fn label() -> String {
        t!("lens")
    }

    fn caption(self) -> String {
        match self {
            Self::Counts => t!("counts"),
            Self::Followers => t!("lens-followers"),
            Self::Runs => t!("lens-runs"),
        }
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
