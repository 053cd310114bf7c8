//! Finds the lists in what a program prints: JSON, Python, JavaScript, Sage, GAP, Lisp and their like.
//!
//! No one parser reads all of these, and none keeps the place of each symbol, which repairs need.

use super::lists::{List, cards_among};
use super::sheet::Sheet;
use super::{Expected, MAX_SYMBOLS_A_CARD, ReadError};
use crate::text::split::{Cell, Row};
use crate::text::{commonest, is_invisible, sample};

const DEEPEST: usize = 16;
const BRACKETS: [(char, char); 4] = [('[', ']'), ('{', '}'), ('(', ')'), ('⟨', '⟩')];
/// These are brackets only in a text that has no others.
const ANGLES: [(char, char); 1] = [('<', '>')];
const QUOTES: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('`', '`'), ('“', '”'), ('‘', '’')];
/// What stands between a name and its value.
const ASSIGNMENTS: [&str; 5] = [":=", "=>", "->", ":", "="];

pub fn occur_in(text: &str) -> bool {
    text.contains(['[', '{', '(', '⟨', '<'])
}

/// Whether a bracket opens one of the first lines or follows `name =`, so that it is surely a program's.
pub fn open_the_text(text: &str) -> bool {
    let Some(at) = sample(text).find(['[', '{']) else { return false };
    let before = text[..at].trim_end_matches([' ', '\t', '\u{feff}']);
    // A title may be in brackets too, but then has no second one after it.
    before.lines().count() < 5
        && (before.is_empty() || before.ends_with(['\n', '\r', '=']))
        && (text[at + 1..].contains(['[', '{']) || text.trim_end().ends_with(']'))
}

pub fn read(text: &str, skip_lines: Option<usize>) -> Result<Sheet<'_>, ReadError> {
    let skipped = skip_lines.unwrap_or(0);
    let brackets: &[_] = if BRACKETS.iter().any(|&(open, _)| text.contains(open)) { &BRACKETS } else { &ANGLES };
    let at = text.split_inclusive('\n').take(skipped).map(str::len).sum();
    let mut parser = Parser { text, brackets, at, line: 1 + skipped, lists: Vec::new() };
    let mut bare_lines = Vec::new();
    while parser.peek().is_some() {
        bare_lines.extend(parser.outer_line()?);
    }
    // One item in other brackets than the cards' is an aside, such as the `(3)` of `(3) [a, b, c]`.
    let usual = commonest(parser.lists.iter().filter(|(_, list)| list.items.len() > 1).map(|&(bracket, _)| bracket));
    let lists = parser.lists.into_iter().filter(|(bracket, list)| list.items.len() > 1 || *bracket == usual);
    let mut sheet = cards_among(lists.map(|(_, list)| list).collect());
    sheet.skipped_lines.extend(bare_lines);
    sheet.skipped_lines.sort_unstable();
    Ok(sheet)
}

struct Parser<'a> {
    text: &'a str,
    brackets: &'a [(char, char)],
    at: usize,
    line: usize,
    /// Each with the index of its kind of bracket.
    lists: Vec<(usize, List<'a>)>,
}

/// What has been read between a pair of brackets.
#[derive(Default)]
struct Contents<'a> {
    /// Each with whether it may be a further word of the one before.
    items: Vec<(Cell<'a>, bool)>,
    /// The values of named fields.
    fields: Row<'a>,
    has_commas: bool,
    has_lists: bool,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// The next character that is not white space or part of a comment.
    fn peek(&mut self) -> Option<char> {
        loop {
            let rest = self.rest().trim_start_matches(|c: char| c.is_whitespace() || is_invisible(c));
            self.line += self.rest()[..self.rest().len() - rest.len()].matches('\n').count();
            self.at = self.text.len() - rest.len();
            if !rest.starts_with("# ") && !rest.starts_with("//") {
                return rest.chars().next();
            }
            self.at += rest.find('\n').unwrap_or(rest.len());
        }
    }

    fn opening(&self, c: char) -> Option<usize> {
        self.brackets.iter().position(|&(open, _)| open == c)
    }

    fn is_closing(&self, c: char) -> bool {
        self.brackets.iter().any(|&(_, close)| close == c)
    }

    /// Reads to the end of a line outside all brackets. Gives its number if it has none.
    fn outer_line(&mut self) -> Result<Option<usize>, ReadError> {
        let (line, mut has_brackets) = (self.line, false);
        loop {
            let rest = self.rest();
            let Some((at, c)) = rest.char_indices().find(|&(_, c)| c == '\n' || self.opening(c).is_some()) else {
                self.at = self.text.len();
                return Ok((!has_brackets).then_some(line));
            };
            self.at += at;
            let Some(bracket) = self.opening(c) else { return Ok((!has_brackets).then_some(line)) };
            has_brackets = true;
            let name = rest[..at].trim_matches(|c: char| !c.is_alphanumeric());
            self.list(bracket, 0, name)?;
        }
    }

    /// Reads from an opening bracket to its partner.
    fn list(&mut self, bracket: usize, depth: usize, name: &'a str) -> Result<(), ReadError> {
        if depth == DEEPEST {
            return Err(ReadError::broken_off(self.line, Expected::LessNesting));
        }
        let ((open, close), opened_at) = (self.brackets[bracket], self.line);
        self.at += open.len_utf8();
        let (mut contents, mut field, mut follows_a_word) = (Contents::default(), None, false);
        loop {
            match self.peek() {
                Some(c) if c == close => break,
                None => return Err(ReadError::broken_off(opened_at, Expected::Closing(close))),
                Some(c) if self.is_closing(c) => {
                    return Err(ReadError::broken_off(self.line, Expected::Closing(close)));
                }
                Some(',' | ';') => {
                    self.at += 1;
                    (contents.has_commas, field, follows_a_word) = (true, None, false);
                }
                Some(c) if self.opening(c).is_some() => {
                    let inner = self.opening(c).unwrap_or_default();
                    // A name passes through a constructor, as in `symbols=frozenset({..})`.
                    self.list(inner, depth + 1, field.unwrap_or(if open == '(' { name } else { "" }))?;
                    (contents.has_lists, follows_a_word) = (true, false);
                }
                Some(_) => {
                    let (cell, is_bare) = self.item()?;
                    if self.eat_assignment() {
                        field = Some(&self.text[cell.span]);
                    } else if field.is_some() {
                        contents.fields.push(cell);
                    } else {
                        let joins = is_bare
                            && follows_a_word
                            && contents.items.last().is_some_and(|(last, _)| last.line == cell.line);
                        contents.items.push((cell, joins));
                    }
                    follows_a_word = is_bare;
                }
            }
        }
        self.at += close.len_utf8();
        self.keep(contents, bracket, depth, name);
        Ok(())
    }

    fn keep(&mut self, contents: Contents<'a>, bracket: usize, depth: usize, name: &'a str) {
        let mut items = Row::new();
        for (cell, joins) in contents.items {
            match items.last_mut() {
                // Spaces separate the items only where no commas do.
                Some(last) if joins && contents.has_commas => {
                    last.span.end = cell.span.end;
                    last.text = self.text[last.span.clone()].into();
                }
                _ => items.push(cell),
            }
        }
        let items = if items.is_empty() { contents.fields } else { spelt_out(items) };
        if !contents.has_lists && !items.is_empty() {
            self.lists.push((bracket, List { items, depth, name }));
        }
    }

    fn eat_assignment(&mut self) -> bool {
        let rest = self.rest().trim_start_matches(' ');
        // Ruby's `:ant :bee` are two items.
        let is_ruby = rest.len() < self.rest().len()
            && rest.strip_prefix(':').is_some_and(|name| name.starts_with(char::is_alphabetic));
        let after = ASSIGNMENTS.iter().find_map(|sign| rest.strip_prefix(sign)).filter(|_| !is_ruby);
        after.inspect(|after| self.at = self.text.len() - after.len()).is_some()
    }

    /// A name or a number, and whether it has no quotation marks.
    fn item(&mut self) -> Result<(Cell<'a>, bool), ReadError> {
        let (start, line) = (self.at, self.line);
        // Python's u'ant' and b'ant', and NumPy's np.int64(3) and np.str_('ant').
        let rest = self.rest();
        let wrapper = rest.strip_prefix("np.").and_then(|_| rest.bytes().take(12).position(|byte| byte == b'('));
        self.at += wrapper
            .map_or(usize::from(["u'", "b'", "u\"", "b\""].iter().any(|prefix| rest.starts_with(prefix))), |at| at + 1);
        let quoted = self.quoted()?;
        let is_bare = quoted.is_none();
        let text = quoted.map_or_else(|| self.word().into(), Into::into);
        self.at += usize::from(wrapper.is_some() && self.rest().starts_with(')'));
        Ok((Cell { text, span: start..self.at, line }, is_bare))
    }

    fn word(&mut self) -> &'a str {
        let rest = self.rest();
        // `12:30` and `7×8=56` are words, but `id:3` and `dtype=int` are fields.
        let is_name = rest.starts_with(char::is_alphabetic);
        let ends = |&(at, c): &(usize, char)| {
            let assigns = || ASSIGNMENTS.iter().find_map(|sign| rest[at..].strip_prefix(sign));
            c.is_whitespace()
                || ",;".contains(c)
                || self.opening(c).is_some()
                || self.is_closing(c)
                || assigns().is_some_and(|after| is_name || !after.starts_with(char::is_alphanumeric))
        };
        let word = &rest[..rest.char_indices().skip(1).find(ends).map_or(rest.len(), |(at, _)| at)];
        self.at += word.len();
        if ["null", "None"].contains(&word) { "" } else { word }
    }

    fn quoted(&mut self) -> Result<Option<String>, ReadError> {
        let mut chars = self.rest().chars();
        let Some((open, close)) = chars.next().and_then(|first| QUOTES.into_iter().find(|&(open, _)| open == first))
        else {
            return Ok(None);
        };
        let broken = |expected| ReadError::broken_off(self.line, expected);
        let mut units: Vec<u16> = Vec::new();
        loop {
            let c = match chars.next() {
                // An apostrophe may start a word.
                None | Some('\n') if open == '\'' => return Ok(None),
                None | Some('\n') => return Err(broken(Expected::ClosingQuote)),
                Some(c) if c == close => break,
                Some('\\') => match chars.next() {
                    Some(kind @ ('u' | 'x')) => {
                        let hex: String = chars.by_ref().take(if kind == 'u' { 4 } else { 2 }).collect();
                        units.push(u16::from_str_radix(&hex, 16).map_err(|_| broken(Expected::HexDigits))?);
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
        Ok(Some(String::from_utf16_lossy(&units).trim().into()))
    }
}

/// GAP prints a run of numbers as `[ 1 .. 3 ]`.
fn spelt_out(items: Row<'_>) -> Row<'_> {
    let run = || {
        let written: String = items.iter().take(4).map(|cell| &*cell.text).collect();
        let (from, to) = written.split_once("..").filter(|_| items.len() <= 3)?;
        Some(from.parse::<usize>().ok()?..=to.parse().ok()?)
    };
    let cell = |number: usize| Cell { text: number.to_string().into(), ..items[0].clone() };
    run().filter(|run| !run.is_empty()).map(|run| run.take(MAX_SYMBOLS_A_CARD + 1).map(cell).collect()).unwrap_or(items)
}
