//! Numbers and their digits, in words.

use super::catalog::{Worded, t};
use super::text::quoted;
use crate::pi::{LONGEST_PATTERN, MAX_TYPED, Maker, Number, PatternError, TypedFault};

impl Worded for Number {
    fn words(&self) -> String {
        match self {
            Number::Pi => "π".into(),
            Number::E => "e".into(),
            Number::RootTwo => "√2".into(),
            Number::Fraction(fraction) => fraction.to_string(),
            Number::Random(_) => t!("whose-random"),
        }
    }
}

impl Worded for TypedFault {
    fn words(&self) -> String {
        match self {
            TypedFault::NotADigit(c, line) => t!("typed-not-a-digit", text = quoted(&c.to_string()), line = line),
            TypedFault::TooMany => t!("typed-too-many", most = MAX_TYPED),
        }
    }
}

impl Worded for Maker {
    fn words(&self) -> String {
        match self {
            Maker::Pi(position) => t!("maker-pi", position = position),
            Maker::Habits => t!("maker-habits"),
            Maker::Fraction(fraction) => t!("maker-fraction", fraction = fraction.to_string()),
            Maker::Shuffles => t!("maker-shuffles"),
            Maker::Chance => t!("maker-chance"),
        }
    }
}

impl Worded for PatternError {
    fn words(&self) -> String {
        match self {
            Self::NotADigit(character) => t!("search-not-a-digit", text = quoted(&character.to_string())),
            Self::TooLong => t!("search-too-long", most = LONGEST_PATTERN),
        }
    }
}
