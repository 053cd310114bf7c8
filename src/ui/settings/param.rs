//! What it takes to be a parameter, a setting or a choice.

use crate::text::parse_count;
use crate::ui::parameters::Parameter;
use crate::ui::query::Query;
use crate::ui::words::{Worded, alternatives, quoted, t};
use std::ops::RangeInclusive;

/// A value that a link or a stored record can carry.
pub trait Param: Sized {
    const PARAMETER: Parameter;
    const NAME: &str = Self::PARAMETER.name();

    /// The value, or a sentence that says what is wrong with the text.
    fn parse(text: &str) -> Result<Self, String>;

    fn encode(&self) -> String;

    /// The value in `query`, if it has one, or a sentence that names the parameter and what is wrong with it.
    fn of(query: &Query) -> Result<Option<Self>, String> {
        let refused = |cause: String| t!("link-refused", name = Self::NAME, cause = cause);
        query.get(Self::NAME).map(Self::parse).transpose().map_err(refused)
    }
}

/// A parameter that always has a value, and a control to change it.
pub trait Setting: Param + Clone + PartialEq + Send + Sync + 'static {
    /// The default, which a link leaves out.
    fn usual() -> Self;

    fn label() -> String;
}

/// A setting with a few values.
pub trait Choice: Copy + PartialEq + Send + Sync + 'static {
    const PARAMETER: Parameter;
    /// Each value with its spelling in a link, in the order offered.
    const VALUES: &[(Self, &str)];
    const DEFAULT: Self = Self::VALUES[0].0;

    fn label() -> String;

    /// What one value is called. A tick box needs only its label.
    fn caption(self) -> String {
        <Self as Choice>::label()
    }

    /// Each value with its caption.
    fn options() -> Vec<(Self, String)> {
        Self::VALUES.iter().map(|&(value, _)| (value, value.caption())).collect()
    }
}

impl<T: Choice> Param for T {
    const PARAMETER: Parameter = <T as Choice>::PARAMETER;

    fn parse(text: &str) -> Result<T, String> {
        let found = T::VALUES.iter().find(|(_, spelling)| spelling.eq_ignore_ascii_case(text.trim()));
        found.map(|&(value, _)| value).ok_or_else(|| not_among(text, T::VALUES.iter().map(|&(_, spelling)| spelling)))
    }

    fn encode(&self) -> String {
        T::VALUES.iter().find(|(value, _)| value == self).map_or("", |(_, spelling)| spelling).into()
    }
}

impl<T: Choice> Setting for T {
    fn usual() -> T {
        T::DEFAULT
    }

    fn label() -> String {
        <T as Choice>::label()
    }
}

/// The sentence that says `text` is none of `spellings`.
pub fn not_among(text: &str, spellings: impl Iterator<Item = &'static str>) -> String {
    t!("not-a-choice", text = quoted(text), values = alternatives(spellings.map(String::from)))
}

/// A whole number however it is typed, or a sentence that says what is wrong with it.
pub fn whole_number(text: &str, range: RangeInclusive<usize>) -> Result<usize, String> {
    let range = *range.start() as u64..=*range.end() as u64;
    parse_count(text, range).map(|number| number as usize).map_err(|error| error.words())
}

/// Cards or numbers as a link or a text field holds them.
pub fn codes(cards: &[impl ToString], separator: &str) -> String {
    cards.iter().map(ToString::to_string).collect::<Vec<_>>().join(separator)
}
