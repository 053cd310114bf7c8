//! Whole numbers within a range, however they are typed.

use super::{is_invisible, quoted};
use std::{fmt, ops::RangeInclusive};

/// Text that is not a whole number in the range asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CountError {
    text: String,
    range: RangeInclusive<u64>,
    fault: CountFault,
}

/// What is wrong with a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CountFault {
    /// It is not a whole number at all.
    NotWhole,
    /// It has a minus sign.
    Negative,
    /// It is below the range.
    TooSmall,
    /// It is above the range.
    TooLarge,
}

impl CountError {
    /// The text, without padding.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The numbers that would have done.
    pub fn range(&self) -> &RangeInclusive<u64> {
        &self.range
    }

    /// What is wrong with the text.
    pub fn fault(&self) -> CountFault {
        self.fault
    }
}

impl fmt::Display for CountError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.text.is_empty() {
            let fault = match self.fault {
                CountFault::NotWhole => "not a whole number",
                CountFault::Negative => "negative",
                CountFault::TooSmall => "too small",
                CountFault::TooLarge => "too large",
            };
            write!(f, "{} is {fault}. ", quoted(&self.text))?;
        }
        let (least, most) = (grouped(*self.range.start()), grouped(*self.range.end()));
        write!(f, "Give a whole number from {least} to {most}.")
    }
}

impl std::error::Error for CountError {}

/// Reads `1000000`, `1,000,000`, `1 000 000`, `1e6` or `10^6`.
///
/// ```
/// assert_eq!(parlour::text::parse_count("2.5e3", 1..=10_000), Ok(2500));
/// ```
pub fn parse_count(text: &str, range: RangeInclusive<u64>) -> Result<u64, CountError> {
    let visible: String = text.chars().filter(|&c| !is_invisible(c)).collect();
    let text = visible.trim();
    let unsigned = text.trim_start_matches(['-', '−']);
    let fault = match magnitude(unsigned) {
        None => CountFault::NotWhole,
        Some(_) if unsigned != text => CountFault::Negative,
        Some(n) if n < u128::from(*range.start()) => CountFault::TooSmall,
        Some(n) if n > u128::from(*range.end()) => CountFault::TooLarge,
        Some(n) => return Ok(n as u64),
    };
    Err(CountError { text: text.into(), range, fault })
}

fn magnitude(text: &str) -> Option<u128> {
    let text = text.strip_prefix('+').unwrap_or(text);
    if let Some(power) = text.strip_prefix("10^") {
        return scientific("1", power);
    }
    if let Some((mantissa, power)) = text.split_once(['e', 'E']) {
        return scientific(mantissa, power.trim_start_matches(['+', ' ']));
    }
    let groups: Vec<&str> = text.split(|c: char| c.is_whitespace() || ",._'’".contains(c)).collect();
    let in_threes = (1..=3).contains(&groups[0].len())
        && !groups[0].starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    (groups.len() == 1 || in_threes).then(|| digits(&groups.concat()))?
}

fn scientific(mantissa: &str, power: &str) -> Option<u128> {
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0');
    let zeros = digits(power)?.checked_sub(fraction.len() as u128)?.min(30);
    Some(digits(&[whole, fraction].concat())?.saturating_mul(10u128.pow(zeros as u32)))
}

fn digits(text: &str) -> Option<u128> {
    let value = text.chars().try_fold(0u128, |n, c| Some(n.saturating_mul(10).saturating_add(c.to_digit(10)?.into())));
    value.filter(|_| !text.is_empty())
}

/// A whole number with commas between its thousands.
pub fn grouped(number: impl fmt::Display) -> String {
    with_commas(&number.to_string())
}

fn with_commas(digits: &str) -> String {
    let mut text = String::new();
    for (at, digit) in digits.chars().enumerate() {
        if at > 0 && (digits.len() - at).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}
