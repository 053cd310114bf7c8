//! Every URL parameter, and the `name=value&…` form that carries them.

use parlour::esme::{Ace, Hand, KeyPosition, Order, Shown, SuitOrder};
use parlour::hummer::Deck;
use parlour::text::{parse_count, quoted};
use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

/// A parameter's name, and how to read its value or say what is wrong with it.
pub struct Param<T> {
    pub name: &'static str,
    pub read: fn(&str) -> Result<T, String>,
}

/// A parameter that takes one of a few values. The first is the default.
pub struct Choice {
    pub name: &'static str,
    pub values: &'static [&'static str],
}

/// A parameter that takes a whole number.
pub struct Number {
    pub name: &'static str,
    pub least: usize,
    pub most: usize,
    pub default: usize,
}

impl Number {
    pub fn read(&self, text: &str) -> Result<usize, String> {
        count(text, self.least as u64..=self.most as u64).map(|number| number as usize)
    }
}

pub const THEMES: [&str; 3] = ["auto", "light", "dark"];
pub const KEY_POSITIONS: [&str; 4] = ["1", "2", "3", "4"];
pub const ORDERS: [&str; 2] = ["rank", "suit"];
pub const ACES: [&str; 2] = ["low", "high"];

pub const EMBED: Param<bool> = Param { name: "embed", read: flag };
pub const THEME: Param<usize> = Param { name: "theme", read: |text| one_of(text, &THEMES) };
pub const SEED: Param<u64> = Param { name: "seed", read: |text| count(text, 0..=u64::MAX) };

pub const HAND: Param<Hand> = Param { name: "hand", read: parsed };
pub const SHOWN: Param<Shown> = Param { name: "shown", read: parsed };
pub const KEY: Param<KeyPosition> =
    Param { name: "key", read: |text| one_of(text, &KEY_POSITIONS).map(|at| KeyPosition::ALL[at]) };
pub const ORDER: Param<Order> = Param { name: "order", read: |text| one_of(text, &ORDERS).map(|at| Order::ALL[at]) };
pub const SUITS: Param<SuitOrder> = Param { name: "suits", read: parsed };
pub const ACE: Param<Ace> = Param { name: "ace", read: |text| one_of(text, &ACES).map(|at| Ace::ALL[at]) };
pub const CONVENTION: [&str; 4] = [KEY.name, ORDER.name, SUITS.name, ACE.name];
pub const ROLE: Choice = Choice { name: "role", values: &["magician", "assistant"] };
pub const NUMBERS: Param<String> = Param { name: "numbers", read: parsed };

pub const DECK_SIZE: Param<Deck> = Param { name: "n", read: face_down_deck };
pub const DECK: Param<Deck> = Param { name: "deck", read: parsed };
pub const TARGET: Param<Deck> = Param { name: "target", read: parsed };

pub const SYMBOLS: Number = Number { name: "symbols", least: 3, most: 12, default: 8 };
pub const CARDS: &str = "cards";
pub const LAYOUT: Choice = Choice {
    name: "layout",
    values: &["auto", "tabs", "semicolons", "commas", "bars", "spaces", "stanzas", "json", "matrix", "characters"],
};
pub const LABELS: Choice = Choice { name: "labels", values: &["auto", "1", "0"] };
pub const SKIP: Choice = Choice { name: "skip", values: &["auto", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9"] };
pub const CASE: Choice = Choice { name: "case", values: &["auto", "match", "ignore"] };
pub const PICK: Choice = Choice { name: "pick", values: &["cards", "symbols"] };
pub const PAIR: Param<Vec<usize>> = Param { name: "pair", read: pair };
pub const ART: Choice = Choice { name: "art", values: &["pictures", "words", "images"] };
pub const WORDS: &str = "words";
pub const SHAPE: Choice = Choice { name: "shape", values: &["round", "square", "hexagon"] };
pub const WIDTH: Number = Number { name: "mm", least: 40, most: 150, default: 75 };
pub const PAPER: Choice = Choice { name: "paper", values: &["a4", "letter"] };
pub const MARKS: Choice = Choice { name: "marks", values: &["1", "0"] };
pub const BLEED: Choice = Choice { name: "bleed", values: &["0", "1"] };
pub const PLAYERS: Choice = Choice { name: "players", values: &["1", "2"] };

pub const DIGITS: Number = Number { name: "digits", least: 1, most: parlour::pi::MAX_DECIMALS, default: 1000 };
pub const THREE: Choice = Choice { name: "three", values: &["1", "0"] };
pub const FIND: &str = "find";
pub const SHOW: Choice = Choice { name: "show", values: &["counts", "percent"] };
pub const MAGNIFY: Choice = Choice { name: "magnify", values: &["0", "1"] };

pub const TABLE: &str = "table";
pub const SEPARATOR: Choice = Choice { name: "separator", values: LAYOUT.values.split_at(6).0 };
pub const HEADER: Choice = Choice { name: "header", values: LABELS.values };
pub const DECIMAL: Choice = Choice { name: "decimal", values: &["auto", "point", "comma"] };
/// For both of these, 0 stands for the usual column.
pub const BY: Number = Number { name: "by", least: 1, most: parlour::key::MAX_COLUMNS, default: 0 };
pub const OF: Number = Number { name: "of", least: 1, most: parlour::key::MAX_COLUMNS, default: 0 };
/// In the order of `Function::ALL`.
pub const APPLY: Choice = Choice { name: "apply", values: &["sum", "mean", "least", "greatest", "collect", "count"] };
pub const SORT: Choice = Choice { name: "sort", values: &["first", "sorted", "given"] };
pub const PROBLEMS: Choice = Choice { name: "problems", values: &["stop", "skip"] };
pub const KEYS: &str = "keys";

/// Two things counted from 1, as indexes.
fn pair(text: &str) -> Result<Vec<usize>, String> {
    let (one, other) =
        text.split_once(',').ok_or_else(|| format!("{} is not two numbers, such as 3,14.", quoted(text)))?;
    [one, other].iter().map(|number| Ok(count(number, 1..=1_000_000)? as usize - 1)).collect()
}

fn face_down_deck(size: &str) -> Result<Deck, String> {
    let size = count(size, *Deck::SIZES.start() as u64..=*Deck::SIZES.end() as u64)?;
    Deck::ordered(size as usize, false).map_err(|error| error.to_string())
}

/// Reads any of the core's types, with its error as a message.
pub fn parsed<T: FromStr<Err: Display>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: T::Err| error.to_string())
}

pub fn count(text: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    parse_count(text, range).map_err(|error| error.to_string())
}

pub fn one_of(text: &str, values: &[&str]) -> Result<usize, String> {
    let found = values.iter().position(|value| value.eq_ignore_ascii_case(text.trim()));
    found.ok_or_else(|| format!("{} is not one of {}.", quoted(text), values.join(", ")))
}

fn flag(text: &str) -> Result<bool, String> {
    one_of(text, &["0", "1"]).map(|at| at == 1)
}

/// Named values, as an address or a stored record holds them.
#[derive(Clone, Default)]
pub struct Query(Vec<(String, String)>);

impl Query {
    pub fn parse(text: &str) -> Query {
        let mut query = Query::default();
        for pair in text.split('&').filter(|pair| !pair.is_empty()).take(64) {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            // `amp;` is what is left when an HTML snippet's address is pasted into the address bar.
            query.set(&unescape(name.trim_start_matches("amp;")).to_ascii_lowercase(), &unescape(value));
        }
        query
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    /// The value if it is there and sound.
    pub fn read<T>(&self, param: &Param<T>) -> Option<T> {
        (param.read)(self.get(param.name)?).ok()
    }

    pub fn set(&mut self, name: &str, value: &str) {
        match self.0.iter_mut().find(|(known, _)| known == name) {
            Some((_, old)) => *old = value.into(),
            None => self.0.push((name.into(), value.into())),
        }
    }

    pub fn with(mut self, name: &str, value: &str) -> Query {
        self.set(name, value);
        self
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|(known, _)| known != name);
    }

    pub fn merge(&mut self, other: &Query) {
        other.0.iter().for_each(|(name, value)| self.set(name, value));
    }

    pub fn encode(&self) -> String {
        let pairs: Vec<String> =
            self.0.iter().map(|(name, value)| format!("{}={}", escape(name), escape(value))).collect();
        pairs.join("&")
    }
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for byte in text.bytes() {
        match byte {
            b' ' => escaped.push('+'),
            _ if byte.is_ascii_alphanumeric() || b"-_.,".contains(&byte) => escaped.push(byte.into()),
            _ => escaped.push_str(&format!("%{byte:02X}")),
        }
    }
    escaped
}

/// Leaves a malformed escape as it is, so that the message about the value can show it.
fn unescape(text: &str) -> String {
    let mut bytes = Vec::new();
    let mut at = 0;
    while let Some(&byte) = text.as_bytes().get(at) {
        let hex = text.get(at + 1..at + 3).filter(|_| byte == b'%');
        let escaped = hex.and_then(|hex| u8::from_str_radix(hex, 16).ok());
        bytes.push(escaped.unwrap_or(if byte == b'+' { b' ' } else { byte }));
        at += if escaped.is_some() { 3 } else { 1 };
    }
    String::from_utf8_lossy(&bytes).into()
}
