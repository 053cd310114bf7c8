//! Reads one statement.

use super::{Claim, Count, Fault, Flips, Gather, Move, Quality, Script};
use crate::cards::{Card, parse_cards};
use crate::hummer::Deck;
use crate::text::is_invisible;

const OPENERS: &[&str] = &[
    "cut",
    "turn",
    "reverse",
    "flip",
    "note",
    "riffle",
    "gilbreath",
    "faro",
    "monge",
    "milk",
    "down-under",
    "piles",
    "repeat",
    "either",
    "or",
    "end",
    "find",
    "claim",
    "cards",
    "title",
    "say",
];

pub enum Statement {
    Title(String),
    Say(String),
    /// How many, and which if they are named.
    Cards(usize, Vec<Card>),
    Move(Move),
    Find(usize),
    Claim(Claim),
    /// How many times, unless the spectator chooses.
    Repeat(Option<usize>),
    Either,
    Or,
    End,
}

/// The statements of one line, as they are written, with the space round them.
pub fn split(line: &str) -> Vec<&str> {
    let (mut rest, mut pieces) = (line, Vec::new());
    loop {
        let end = rest.find([';', '；', '#']).filter(|&end| !matches!(opener(&rest[..end]).as_str(), "title" | "say"));
        let (piece, after) = rest.split_at(end.unwrap_or(rest.len()));
        // Markdown's fences come along when a script is copied from notes.
        pieces
            .extend(Some(piece).filter(|piece| !visible(piece).trim().is_empty() && !opener(piece).starts_with("```")));
        match after.strip_prefix([';', '；']) {
            Some(next) => rest = next,
            None => return pieces,
        }
    }
}

fn visible(text: &str) -> String {
    text.chars().filter(|&c| !is_invisible(c)).collect()
}

/// A statement's first word, in lower case.
pub fn opener(text: &str) -> String {
    let word = text.split(char::is_whitespace).map(visible).find(|word| !word.is_empty());
    let word = word.unwrap_or_default();
    word.strip_suffix(':').filter(|bare| !bare.is_empty()).unwrap_or(&word).to_lowercase()
}

/// `size` is 0 before the cards are known, and `cards` is empty if they are numbered.
pub fn read(text: &str, size: usize, cards: &[Card]) -> Result<Statement, Fault> {
    let trimmed = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}');
    let rest = trimmed.split_once(char::is_whitespace).map_or("", |(_, rest)| rest.trim());
    // Word processors turn two dots into three, and a hyphen into a dash.
    let plain = visible(rest).to_lowercase().replace("...", "..").replace(['…', '–', '-'], "..").replace(',', " ");
    let plain = Vec::from_iter(plain.split("..").map(str::trim)).join("..");
    let mut words = Words { rest: plain.split_whitespace().rev().collect(), size, example: "" };
    let statement = match opener(text).replace(['–', '‑'], "-").as_str() {
        "title" => return Ok(Statement::Title(rest.into())),
        "say" => return Ok(Statement::Say(rest.into())),
        "cards" => return packet(&visible(rest)),
        word if size == 0 && OPENERS.contains(&word) => return Err(Fault::NoPacket),
        "cut" => Statement::Move(Move::Cut(words.like("cut 2").count()?)),
        "turn" => Statement::Move(Move::Turn(words.like("turn 2").count()?)),
        "reverse" => Statement::Move(Move::Reverse(words.like("reverse 2").count()?)),
        "note" => Statement::Move(Move::Note(words.like("note bottom").count()?)),
        "riffle" => Statement::Move(Move::Riffle(words.like("riffle any").count()?)),
        "gilbreath" => Statement::Move(Move::Gilbreath(words.like("gilbreath any").count()?)),
        "flip" => Statement::Move(Move::Flip(words.like("flip 1 2").flips()?)),
        "piles" => Statement::Move(words.like("piles 3 noted 2").piles()?),
        "faro" => Statement::Move(words.like("faro out").faro()?),
        "monge" => Statement::Move(Move::Monge),
        "milk" => Statement::Move(Move::Milk),
        "down-under" => Statement::Move(Move::DownUnder),
        "down" if words.take("under") => Statement::Move(Move::DownUnder),
        "claim" => Statement::Claim(words.like("claim 2 up").claim(cards)?),
        "find" => Statement::Find(words.like("find 3").number(1, Script::LONGEST_FIND, &[])?),
        "repeat" if words.take("any") => Statement::Repeat(None),
        "repeat" => Statement::Repeat(Some(words.like("repeat 3").number(1, Script::MOST_REPEATS, &["any"])?)),
        "either" => Statement::Either,
        "or" => Statement::Or,
        "end" => Statement::End,
        word => return Err(unknown(word, OPENERS)),
    };
    words.rest.pop().map_or(Ok(statement), |extra| Err(Fault::Extra(extra.into())))
}

fn unknown(word: &str, known: &[&'static str]) -> Fault {
    let letters = word.trim_end_matches(|c: char| !c.is_alphabetic());
    let distance = |other: &&str| strsim::damerau_levenshtein(letters, other);
    let is_near = |other: &&str| other.starts_with(letters) || distance(other) <= 1 + other.len() / 3;
    let nearest =
        known.iter().copied().filter(|_| (1..30).contains(&letters.len())).filter(is_near).min_by_key(distance);
    Fault::Unknown(word.into(), nearest)
}

fn packet(text: &str) -> Result<Statement, Fault> {
    let is_number = text.bytes().all(|byte| byte.is_ascii_digit());
    let cards = if is_number { Vec::new() } else { parse_cards(text).map_err(Fault::Cards)? };
    match if is_number { text.parse().unwrap_or(0) } else { cards.len() } {
        _ if text.is_empty() => Err(Fault::Malformed("cards 10")),
        size if Deck::SIZES.contains(&size) => Ok(Statement::Cards(size, cards)),
        _ => Err(Fault::OutOfRange(text.into(), *Deck::SIZES.start(), *Deck::SIZES.end())),
    }
}

/// What follows a statement's first word.
struct Words<'a> {
    /// The next is last.
    rest: Vec<&'a str>,
    size: usize,
    /// What to show someone who leaves a word out.
    example: &'static str,
}

impl<'a> Words<'a> {
    fn like(&mut self, example: &'static str) -> &mut Self {
        self.example = example;
        self
    }

    fn take(&mut self, word: &str) -> bool {
        self.rest.pop_if(|next| *next == word).is_some()
    }

    fn next(&mut self) -> Result<&'a str, Fault> {
        self.rest.pop().ok_or(Fault::Malformed(self.example))
    }

    /// A word that is none of `known`: a slip of the pen if it is near one.
    fn refuse(&self, word: &str, known: &[&'static str]) -> Fault {
        Some(unknown(word, known))
            .filter(|fault| matches!(fault, Fault::Unknown(_, Some(_))))
            .unwrap_or(Fault::Malformed(self.example))
    }

    fn one_of(&mut self, known: &[&'static str]) -> Result<&'static str, Fault> {
        let word = self.next()?;
        known.iter().copied().find(|&each| each == word).ok_or_else(|| self.refuse(word, known))
    }

    /// `others` are the words that could have stood there.
    fn number(&mut self, least: usize, most: usize, others: &[&'static str]) -> Result<usize, Fault> {
        let word = self.next()?;
        if !word.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(self.refuse(word, others));
        }
        word.parse().ok().filter(|number| (least..=most).contains(number)).ok_or(Fault::OutOfRange(
            word.into(),
            least,
            most,
        ))
    }

    /// From 1 to `most`. The bottom is the size of the packet.
    fn position(&mut self, most: usize, others: &[&'static str]) -> Result<usize, Fault> {
        if self.take("top") {
            Ok(1)
        } else if self.take("bottom") {
            Ok(self.size)
        } else {
            self.number(1, most, &[others, &["top", "bottom"]].concat())
        }
    }

    fn count(&mut self) -> Result<Count, Fault> {
        let size = self.size;
        if self.take("all") {
            return Ok(Count::exactly(size));
        }
        if self.take("any") {
            let stride = if self.rest.last().is_some_and(|word| !["noted", "backwards"].contains(word)) {
                self.one_of(&["even"]).map(|_| 2)?
            } else {
                1
            };
            return Ok(Count { least: stride, most: size, stride });
        }
        let Some((from, to)) = self.rest.last().and_then(|word| word.split_once("..")) else {
            return self.position(size, &["any", "all"]).map(Count::exactly);
        };
        self.rest.pop();
        self.rest.extend([to, from]);
        self.example = "cut 2..5";
        if from.is_empty() || to.is_empty() {
            return Err(Fault::Malformed(self.example));
        }
        let least = self.position(size, &[])?;
        Ok(Count { least, most: self.position(size, &[]).and_then(|most| fitting(most, least, size))?, stride: 1 })
    }

    fn flips(&mut self) -> Result<Flips, Fault> {
        let whole = [("odds", Flips::Odds), ("evens", Flips::Evens), ("all", Flips::All)];
        if let Some((_, flips)) = whole.into_iter().find(|(word, _)| self.take(word)) {
            return Ok(flips);
        }
        let mut positions = Vec::new();
        while positions.is_empty() || !self.rest.is_empty() {
            let position = self.position(self.size, &["odds", "evens", "all"])?;
            if positions.contains(&position) {
                return Err(Fault::Twice(position.to_string()));
            }
            positions.push(position);
        }
        Ok(Flips::At(positions))
    }

    fn piles(&mut self) -> Result<Move, Fault> {
        let count = self.count()?;
        let gather = match (!self.rest.is_empty()).then(|| self.one_of(&["backwards", "noted"])).transpose()? {
            None => Gather::Forwards,
            Some("backwards") => Gather::Backwards,
            Some(_) => Gather::Noted(self.position(count.least, &[])?),
        };
        Ok(Move::Piles(count, gather))
    }

    fn faro(&mut self) -> Result<Move, Fault> {
        match self.one_of(&["out", "in"])? {
            _ if self.size % 2 == 1 => Err(Fault::OddFaro(self.size)),
            "out" => Ok(Move::FaroOut),
            _ => Ok(Move::FaroIn),
        }
    }

    fn claim(&mut self, cards: &[Card]) -> Result<Claim, Fault> {
        if self.take("noted") {
            let is_alone = self.like("claim noted at 3").one_of(&["alone", "at", "top", "bottom"])?;
            return Ok(match is_alone {
                "alone" => Claim::NotedAlone,
                "top" => Claim::NotedAt(1),
                "bottom" => Claim::NotedAt(self.size),
                _ => Claim::NotedAt(self.position(self.size, &[])?),
            });
        }
        if self.take("apart") {
            return self.like("claim apart 1 2").numbers_of_cards(cards).map(Claim::Apart);
        }
        if self.take("as") {
            return self.like("claim as dealt").one_of(&["dealt"]).map(|_| Claim::AsDealt);
        }
        if self.take("each") {
            let size = self.size;
            let group = self.like("claim each 4 suits").number(1, size, &[])?;
            return match self.one_of(&["colours", "colors", "suits", "ranks"])? {
                _ if cards.is_empty() => Err(Fault::Unnamed),
                "suits" => Ok(Claim::Each(group, Quality::Suit)),
                "ranks" => Ok(Claim::Each(group, Quality::Rank)),
                _ => Ok(Claim::Each(group, Quality::Colour)),
            };
        }
        let count = self.number(0, self.size, &["noted", "apart", "each", "as"])?;
        self.one_of(&["up"]).map(|_| Claim::Up(count))
    }

    fn numbers_of_cards(&mut self, cards: &[Card]) -> Result<Vec<u8>, Fault> {
        let mut numbers = Vec::new();
        while numbers.is_empty() || !self.rest.is_empty() {
            let word = self.next()?;
            let named = || {
                word.replace("..", "-").parse().ok().and_then(|card: Card| cards.iter().position(|&own| own == card))
            };
            let number = if cards.is_empty() { word.parse().ok() } else { named().map(|index| index + 1) };
            match number.filter(|number| (1..=self.size).contains(number)).map(|number| number as u8) {
                None => return Err(Fault::NotInPacket(word.to_uppercase())),
                Some(number) if numbers.contains(&number) => return Err(Fault::Twice(word.to_uppercase())),
                Some(number) => numbers.push(number),
            }
        }
        Ok(numbers)
    }
}

fn fitting(number: usize, least: usize, most: usize) -> Result<usize, Fault> {
    if number < least { Err(Fault::OutOfRange(number.to_string(), least, most)) } else { Ok(number) }
}
