//! The parameters of the pages of digits.

use super::Param;
use super::declare::{choice, number, setting, switch, text};
use crate::pi::{Fraction, MAX_DECIMALS, read_pattern};
use crate::text::{is_invisible, parse_count};
use crate::ui::parameters::Parameter;
use crate::ui::words::{Worded, quoted, t};

number! {
    /// How many digits are counted.
    DigitCount { name: Digits, range: 1..=MAX_DECIMALS, usual: 1000, label: t!("digits") }
}

switch! { CountWhole { name: Three, usual: true, label: t!("count-three") } }
switch! { Magnify { name: Magnify, usual: false, label: t!("magnify") } }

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
    const PARAMETER: Parameter = Parameter::Number;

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

setting! { Whose { usual: Whose::Pi, label: t!("whose-digits") } }

/// Whose digits stand beside those.
#[derive(Clone, Copy, PartialEq)]
pub struct Versus(pub Option<Whose>);

impl Param for Versus {
    const PARAMETER: Parameter = Parameter::Versus;

    fn parse(text: &str) -> Result<Self, String> {
        (!text.is_empty()).then(|| Whose::parse(text)).transpose().map(Versus)
    }

    fn encode(&self) -> String {
        self.0.map(|whose| whose.encode()).unwrap_or_default()
    }
}

setting! { Versus { usual: Versus(None), label: t!("versus") } }

text! {
    /// Digits as the user wrote them.
    TypedText { name: Typed }
}

/// Which of the three was taken for π in each round so far, from 0.
#[derive(Clone, PartialEq)]
pub struct Guesses(pub Vec<usize>);

impl Guesses {
    pub const ROUNDS: usize = 3;
    pub const LETTERS: [char; 3] = ['A', 'B', 'C'];
}

impl Param for Guesses {
    const PARAMETER: Parameter = Parameter::Guesses;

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

setting! { Guesses { usual: Guesses(Vec::new()), label: t!("guess-title") } }

choice! {
    /// What is shown of each stretch of digits that might be π.
    enum Lens { name: View, label: t!("lens") }
    "counts" => Counts, t!("counts");
    "followers" => Followers, t!("lens-followers");
    "runs" => Runs, t!("lens-runs");
}

/// The digits to search for. There are none by default.
#[derive(Clone, PartialEq)]
pub struct SoughtDigits(pub String);

impl Param for SoughtDigits {
    const PARAMETER: Parameter = Parameter::Find;

    fn parse(text: &str) -> Result<Self, String> {
        read_pattern(text).map(Self).map_err(|error| error.words())
    }

    fn encode(&self) -> String {
        self.0.clone()
    }
}

setting! { SoughtDigits { usual: Self(String::new()), label: t!("search-digits") } }

choice! {
    /// What is written on the bars.
    enum BarLabels { name: Show, label: t!("bar-labels") }
    "counts" => Counts, t!("counts");
    "percent" => Percent, t!("per-cent");
}
