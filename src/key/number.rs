//! Numbers as spreadsheets print them.

use super::decimal::Decimal;
use crate::text::is_invisible;

/// The most digits in a number, and the largest power of ten that it may be written with.
pub const MAX_DIGITS: usize = 400;

/// How programs and people write that a value is not known. `EX` is a gradebook's mark for a pupil who was excused.
const MISSING: [&str; 11] = ["", "NA", "N/A", "#N/A", "NULL", "NaN", "EX", "excused", "-", "–", "—"];

const CURRENCY_SIGNS: &str = "$€£¥￥₹₩₽₺₪₫฿₦₱₴";
const CURRENCY_WORDS: &str =
    "US$ CA$ AU$ NZ$ HK$ R$ A$ C$ USD EUR GBP CHF JPY CNY INR CAD AUD SEK NOK DKK PLN kr. kr zł Kč Ft Fr. Rs. Rs";

/// Which mark comes before the decimals. The other may group the thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Notation {
    /// `1,234.5`
    Point,
    /// `1.234,5`
    Comma,
}

impl Notation {
    /// The two ways to read a cell like `1,234`: with its mark between thousands, then before decimals.
    pub fn readings(cell: &str) -> [(Notation, String); 2] {
        let [thousands, decimals] =
            if cell.contains(',') { [Self::Point, Self::Comma] } else { [Self::Comma, Self::Point] };
        [(thousands, cell.replace([',', '.'], "")), (decimals, cell.replace(',', "."))]
    }
}

/// A cell taken apart into sign, currency and what should be the number itself.
pub struct Amount<'a> {
    negative: bool,
    pub currency: &'a str,
    pub is_percentage: bool,
    body: &'a str,
}

fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || is_invisible(c))
}

/// Those that `text` might hold. Most cells have no letters, and are spared the long list.
fn currencies(text: &str) -> impl Iterator<Item = &'static str> + use<> {
    let words = text.bytes().any(|byte| byte.is_ascii_alphabetic()).then(|| CURRENCY_WORDS.split(' '));
    words.into_iter().flatten().chain(CURRENCY_SIGNS.split_inclusive(|_| true))
}

pub fn is_unit(text: &str) -> bool {
    text == "%" || currencies(text).any(|currency| currency == text)
}

pub fn is_missing(text: &str) -> bool {
    MISSING.iter().any(|sign| sign.eq_ignore_ascii_case(text))
}

pub fn is_year(text: &str) -> bool {
    text.parse().is_ok_and(|year: u32| (1900..2100).contains(&year))
}

pub fn is_number(text: &str) -> bool {
    // A header is guessed by asking this of the same cells many times, and a cell can be megabytes long.
    text.len() <= 4 * MAX_DIGITS && Amount::of(text).fits() != [false; 2]
}

impl<'a> Amount<'a> {
    pub fn of(cell: &'a str) -> Amount<'a> {
        let before_sign = trimmed(cell).strip_suffix(['%', '％']).or(trimmed(cell).strip_prefix('%'));
        let body = trimmed(before_sign.unwrap_or(cell));
        let mut amount = Amount { negative: false, currency: "", is_percentage: before_sign.is_some(), body };
        let is_digit = |c: char| c.is_ascii_digit();
        // Words are spared the search for a currency.
        let may_be_an_amount = cell.contains(|c: char| is_digit(c) || "-−–".contains(c));
        while may_be_an_amount && !(amount.body.starts_with(is_digit) && amount.body.ends_with(is_digit)) {
            let Some(rest) = amount.without_currency().or_else(|| amount.without_sign()) else { break };
            amount.body = trimmed(rest);
        }
        // An accountant's zero: `$ -`.
        if amount.body.is_empty() && amount.negative && !amount.currency.is_empty() {
            amount.body = "0";
        }
        amount
    }

    fn without_currency(&mut self) -> Option<&'a str> {
        let strip = |currency| Some((currency, self.body.strip_prefix(currency).or(self.body.strip_suffix(currency))?));
        let (currency, rest) = currencies(self.body).find_map(strip).filter(|_| self.currency.is_empty())?;
        self.currency = currency;
        Some(rest)
    }

    fn without_sign(&mut self) -> Option<&'a str> {
        let body = Some(self.body).filter(|_| !self.negative)?;
        if let Some(rest) = body.strip_prefix('+') {
            return Some(rest).filter(|rest| !rest.starts_with(['+', '-']));
        }
        let bracketed = body.strip_prefix('(').and_then(|inner| inner.strip_suffix(')'));
        let rest = body.strip_prefix(['-', '−', '–']).or(body.strip_suffix('-')).or(bracketed)?;
        self.negative = true;
        Some(rest)
    }

    /// Whether it can be read with a decimal point, and whether with a decimal comma.
    pub fn fits(&self) -> [bool; 2] {
        [Notation::Point, Notation::Comma].map(|notation| self.parts(notation).is_some())
    }

    /// The mark in a number like `1,234`, which has a different value in each notation.
    pub fn doubtful_mark(&self) -> Option<char> {
        self.body.chars().find(|c| ".,".contains(*c)).filter(|_| self.fits() == [true; 2])
    }

    /// `None` if it is no number in this notation, or is over [`MAX_DIGITS`].
    pub fn value(&self, notation: Notation) -> Option<Decimal> {
        let (whole, fraction, exponent) = self.parts(notation)?;
        let digits: Vec<u8> =
            whole.bytes().chain(fraction.bytes()).filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
        let is_within_limits = digits.len() <= MAX_DIGITS && exponent.unsigned_abs() as usize <= MAX_DIGITS;
        is_within_limits.then(|| Decimal::new(self.negative, &digits, exponent - fraction.len() as i32))?
    }

    fn parts(&self, notation: Notation) -> Option<(&str, &str, i32)> {
        let (point, other) = if notation == Notation::Point { ('.', ',') } else { (',', '.') };
        let (mantissa, exponent) = self.body.split_once(['e', 'E']).unwrap_or((self.body, "0"));
        let exponent: i32 = exponent.parse().ok()?;
        let (whole, fraction) = mantissa.split_once(point).unwrap_or((mantissa, ""));
        let is_sound = all_digits(fraction)
            && (all_digits(whole) || mantissa.len() == self.body.len() && is_grouped(whole, other))
            && whole.len() + fraction.len() > 0;
        is_sound.then_some((whole, fraction, exponent))
    }
}

fn all_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `1,234,567`, `1 234`, `1'234` or the Indian `12,34,567`.
fn is_grouped(whole: &str, mark: char) -> bool {
    let Some(between) = whole.chars().find(|c| !c.is_ascii_digit()) else { return false };
    let groups: Vec<&str> = whole.split(between).collect();
    let [first, middle @ .., last] = &groups[..] else { return false };
    let steps_of = |step: usize| (1..=step).contains(&first.len()) && middle.iter().all(|group| group.len() == step);
    (between == mark || between.is_whitespace() || "'’".contains(between))
        && groups.iter().all(|group| all_digits(group))
        && !first.starts_with('0')
        && last.len() == 3
        && (steps_of(3) || between == ',' && steps_of(2))
}
