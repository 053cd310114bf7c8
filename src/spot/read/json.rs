//! Finds the cards in JSON: each is an array of names or numbers, at any depth.
//!
//! Unlike `serde_json`, this keeps each symbol's position, and forgives what Python and JavaScript
//! print: single quotation marks, trailing commas, and one array a line.

use super::{Expected, ReadError};
use crate::text::split::{Cell, Row};

const DEEPEST: usize = 16;

/// Where the JSON starts, if a bracket opens one of the first lines or follows `name =`.
fn start(text: &str) -> Option<usize> {
    let at = crate::text::sample(text).find(['[', '{'])?;
    let before = text[..at].trim_end_matches([' ', '\t', '\u{feff}']);
    (before.lines().count() < 5 && (before.is_empty() || before.ends_with(['\n', '\r', '=']))).then_some(at)
}

pub fn is_likely(text: &str) -> bool {
    // A title may be in brackets too. Broken JSON still has a second bracket, and gets JSON's message.
    start(text).is_some_and(|at| text[at + 1..].contains(['[', '{']) || text.trim_end().ends_with(']'))
}

pub fn cards(text: &str, skip_lines: Option<usize>) -> Result<Vec<Row<'_>>, ReadError> {
    let at =
        skip_lines.map_or(start(text).unwrap_or(0), |lines| text.split_inclusive('\n').take(lines).map(str::len).sum());
    let mut parser = Parser { text, at, line: 1 + text[..at].matches('\n').count(), cards: Vec::new() };
    while parser.peek().is_some() {
        parser.value(0)?;
        parser.eat(',');
        parser.eat(';');
    }
    Ok(parser.cards)
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    line: usize,
    cards: Vec<Row<'a>>,
}

impl<'a> Parser<'a> {
    fn peek(&mut self) -> Option<char> {
        let rest = &self.text[self.at..];
        let skipped =
            rest.len() - rest.trim_start_matches(|c: char| c.is_whitespace() || crate::text::is_invisible(c)).len();
        self.line += rest[..skipped].bytes().filter(|&byte| byte == b'\n').count();
        self.at += skipped;
        rest[skipped..].chars().next()
    }

    fn eat(&mut self, wanted: char) -> bool {
        let found = self.peek() == Some(wanted);
        self.at += usize::from(found);
        found
    }

    fn expected(&self, expected: Expected) -> ReadError {
        ReadError::broken_off(self.line, expected)
    }

    /// Reads one value, and returns it if it is a name or a number.
    fn value(&mut self, depth: usize) -> Result<Option<Cell<'a>>, ReadError> {
        match self.peek() {
            Some('[' | '{') if depth == DEEPEST => Err(self.expected(Expected::LessNesting)),
            Some(open @ ('[' | '{')) => self.container(open, depth).map(|()| None),
            _ => self.scalar().map(Some),
        }
    }

    fn container(&mut self, open: char, depth: usize) -> Result<(), ReadError> {
        let close = if open == '[' { ']' } else { '}' };
        let (mut card, cards_before) = (Row::new(), self.cards.len());
        self.at += 1;
        while !self.eat(close) {
            let item = self.value(depth + 1)?;
            if open == '{' && self.eat(':') {
                let is_legend =
                    item.is_some_and(|key| key.text == "symbols") && depth == 0 && self.text.contains("\"cards\"");
                let before = self.cards.len();
                self.value(depth + 1)?;
                // A list of all the symbols beside the cards is not one of them.
                self.cards.truncate(if is_legend { before } else { usize::MAX });
            } else {
                card.extend(item);
            }
            let next = self.peek();
            if !self.eat(',') && next != Some(close) && next.is_none_or(|c| !c.is_ascii_digit() && c != '[') {
                return Err(self.expected(Expected::Closing(close)));
            }
        }
        if self.cards.len() == cards_before && !card.is_empty() {
            self.cards.push(card);
        }
        Ok(())
    }

    fn scalar(&mut self) -> Result<Cell<'a>, ReadError> {
        let (start, rest) = (self.at, &self.text[self.at..]);
        let text = match rest.chars().next() {
            Some(quote @ ('"' | '\'')) => self.string(quote, quote)?.trim().to_string().into(),
            Some('“') => self.string('“', '”')?.trim().to_string().into(),
            _ => {
                let is_number = rest.starts_with(|c: char| c.is_ascii_digit());
                let word = rest
                    .split(|c| ",:[]{}\n".contains(c) || is_number && c == ' ')
                    .next()
                    .unwrap_or_default()
                    .trim_end();
                if word.is_empty() {
                    return Err(self.expected(Expected::Item));
                }
                self.at += word.len();
                if word == "null" { "" } else { word }.into()
            }
        };
        Ok(Cell { text, span: start..self.at, line: self.line })
    }

    fn string(&mut self, open: char, close: char) -> Result<String, ReadError> {
        let mut chars = self.text[self.at + open.len_utf8()..].chars();
        let mut units: Vec<u16> = Vec::new();
        loop {
            let c = match chars.next() {
                None | Some('\n') => return Err(self.expected(Expected::ClosingQuote)),
                Some(c) if c == close => break,
                Some('\\') => match chars.next() {
                    Some('u') => {
                        let hex: String = chars.by_ref().take(4).collect();
                        units.push(u16::from_str_radix(&hex, 16).map_err(|_| self.expected(Expected::HexDigits))?);
                        continue;
                    }
                    Some('n' | 't' | 'r' | 'b' | 'f') | None => ' ',
                    Some(c) => c,
                },
                Some(c) => c,
            };
            units.extend_from_slice(c.encode_utf16(&mut [0; 2]));
        }
        self.at = self.text.len() - chars.as_str().len();
        Ok(String::from_utf16_lossy(&units))
    }
}
