//! Digits as a person types or pastes them.

use crate::text::is_invisible;

/// The most digits that are read.
pub const MAX_TYPED: usize = 100_000;

/// The zeros of Arabic, Persian, Devanagari, Bengali, Thai and full-width digits, after the usual one.
const ZEROS: [char; 7] = ['0', '٠', '۰', '०', '০', '๐', '０'];
const PUNCTUATION: &str = ".,;:-–—_/|'\"‘’“”()[]{}…，、；。";

/// What was read of a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Typed {
    /// In ASCII, as far as any fault.
    pub digits: String,
    /// How many of them come before the point, if there is just one and digits follow it.
    pub whole_digits: usize,
    /// What stopped the reading.
    pub fault: Option<TypedFault>,
}

/// Why the rest of a text was not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TypedFault {
    /// It has this character on this line, from 1.
    NotADigit(char, usize),
    /// It has more than [`MAX_TYPED`] digits.
    TooMany,
}

/// The digits of `text`, without its spaces and punctuation.
///
/// ```
/// let typed = parlour::pi::read_typed("3.14 15, ９");
/// assert_eq!((typed.digits.as_str(), typed.whole_digits), ("314159", 1));
/// ```
pub fn read_typed(text: &str) -> Typed {
    let (mut typed, mut points) = (Typed::default(), Vec::new());
    let text = text.replace("\r\n", "\n");
    for (line, c) in text.split(['\n', '\r']).zip(1..).flat_map(|(text, line)| text.chars().map(move |c| (line, c))) {
        match ZEROS.iter().find_map(|&zero| char::from_digit((c as u32).checked_sub(zero as u32)?, 10)) {
            Some(_) if typed.digits.len() == MAX_TYPED => typed.fault = Some(TypedFault::TooMany),
            Some(digit) => typed.digits.push(digit),
            None if c == '.' => points.push(typed.digits.len()),
            None if c.is_whitespace() || is_invisible(c) || PUNCTUATION.contains(c) => {}
            None => typed.fault = Some(TypedFault::NotADigit(c, line)),
        }
        if typed.fault.is_some() {
            break;
        }
    }
    points.retain(|&before| before < typed.digits.len());
    if let [before] = points[..] {
        typed.whole_digits = before;
    }
    typed
}
