//! Splits text into rows and cells.
//!
//! The `csv` crate keeps no cell positions, which repairs need, and lets one stray quotation mark
//! swallow the rest of a file. Here such a mark is just a character.

use std::{borrow::Cow, ops::Range};

/// What stands between the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Separator {
    /// `\t`
    Tab,
    /// `;`
    Semicolon,
    /// `,`
    Comma,
    /// `|`
    Bar,
    /// Any run of white space.
    Spaces,
}

impl Separator {
    /// From the least to the most likely to occur inside a cell by chance.
    pub const ALL: [Self; 5] = [Self::Tab, Self::Semicolon, Self::Comma, Self::Bar, Self::Spaces];

    /// `tabs`, `commas` and so on.
    pub fn name(self) -> &'static str {
        ["tabs", "semicolons", "commas", "bars", "spaces"][self as usize]
    }

    pub(crate) fn splitter(self) -> Splitter {
        Splitter { marks: ["\t", ";", ",", "|", ""][self as usize], spaces: self == Self::Spaces }
    }

    /// Whether `text` begins with this mark. Spaces are no mark.
    pub(crate) fn starts(self, text: &str) -> bool {
        self != Self::Spaces && text.starts_with(self.splitter().marks)
    }

    pub(crate) fn occurs_in(self, text: &str) -> bool {
        text.contains(self.splitter().marks)
    }
}

#[derive(Clone, Debug)]
pub struct Cell<'a> {
    /// Without padding or quotation marks.
    pub text: Cow<'a, str>,
    /// Where it is in the source, quotation marks included.
    pub span: Range<usize>,
    /// From 1.
    pub line: usize,
}

pub type Row<'a> = Vec<Cell<'a>>;

#[derive(Clone, Copy)]
pub struct Splitter {
    /// Each of these characters ends a cell.
    pub marks: &'static str,
    /// Whether white space does too.
    pub spaces: bool,
}

pub fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn is_padding(c: char) -> bool {
    !is_line_end(c) && (c.is_whitespace() || super::is_invisible(c) && c != '\u{fe0f}')
}

pub fn is_blank(row: &Row) -> bool {
    row.iter().all(|cell| cell.text.is_empty())
}

/// A line drawn across the page, such as `-----` or `|---|---|`.
pub fn is_rule(row: &Row) -> bool {
    row.iter().all(|cell| cell.text.chars().all(|c| "-=_+|:*─` ".contains(c)))
        && row.iter().any(|cell| cell.text.len() > 2)
}

impl Splitter {
    /// Every row, blank ones too. Each has at least one cell.
    pub fn rows(self, text: &str) -> impl Iterator<Item = Row<'_>> {
        self.rows_of_at_most(usize::MAX, text)
    }

    /// Like [`Splitter::rows`], but of a row's cells past `most` only the first that holds anything is kept.
    pub fn rows_of_at_most(self, most: usize, text: &str) -> impl Iterator<Item = Row<'_>> {
        let (mut at, mut line) = (0, 1);
        std::iter::from_fn(move || {
            let mut row = Vec::new();
            while at < text.len() || !row.is_empty() {
                at = self.past_padding(text, at);
                let (contents, length) = self.quoted(&text[at..]).unwrap_or_else(|| self.bare(&text[at..]));
                let inner_lines = contents.bytes().filter(|&byte| byte == b'\n').count();
                if row.len() < most || row.len() == most && !contents.is_empty() {
                    row.push(Cell { text: contents, span: at..at + length, line });
                }
                line += inner_lines;
                at = self.past_padding(text, at + length);
                match text[at..].chars().next() {
                    None => return Some(row),
                    Some(end) if is_line_end(end) => {
                        at += if text[at..].starts_with("\r\n") { 2 } else { end.len_utf8() };
                        line += 1;
                        return Some(row);
                    }
                    Some(mark) if self.is_mark(mark) => at += 1,
                    Some(_) => {}
                }
            }
            None
        })
    }

    fn is_mark(self, c: char) -> bool {
        self.marks.bytes().any(|mark| char::from(mark) == c)
    }

    fn past_padding(self, text: &str, at: usize) -> usize {
        text.len() - text[at..].trim_start_matches(|c| is_padding(c) && !self.is_mark(c)).len()
    }

    fn bare(self, text: &str) -> (Cow<'_, str>, usize) {
        let ends = |&(at, c): &(usize, char)| {
            is_line_end(c) || self.is_mark(c) || self.spaces && c.is_whitespace() && !groups_thousands(text, at, c)
        };
        let end = text.char_indices().find(ends).map_or(text.len(), |(at, _)| at);
        let cell = text[..end].trim_end_matches(is_padding);
        (unguarded(cell).into(), cell.len())
    }

    /// A cell in quotation marks, if they close where a cell can end.
    fn quoted(self, text: &str) -> Option<(Cow<'_, str>, usize)> {
        let open = text.chars().next()?;
        let (_, close) =
            [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('`', '`')].into_iter().find(|pair| pair.0 == open)?;
        let mut end = open.len_utf8();
        loop {
            end += text[end..].find(|c| c == close || c == open || open != '"' && is_line_end(c))?;
            if !text[end..].starts_with("\"\"") {
                break;
            }
            end += 2;
        }
        let rest = text[end..].strip_prefix(close)?;
        let next = rest[self.past_padding(rest, 0)..].chars().next();
        let closes = next.is_none_or(|c| is_line_end(c) || self.is_mark(c))
            || self.spaces && rest.starts_with(char::is_whitespace);
        let inner = unguarded(text[open.len_utf8()..end].trim_matches(|c| is_padding(c) || is_line_end(c)));
        closes.then(|| {
            (
                if inner.contains('"') { inner.replace("\"\"", "\"").into() } else { inner.into() },
                text.len() - rest.len(),
            )
        })
    }
}

/// Whether `space` is the unbreakable one in a number like 1 234.
fn groups_thousands(text: &str, at: usize, space: char) -> bool {
    matches!(space, '\u{a0}' | '\u{202f}')
        && text[..at].ends_with(|c: char| c.is_ascii_digit())
        && text[at + space.len_utf8()..].bytes().take(4).take_while(u8::is_ascii_digit).count() == 3
}

/// Removes the apostrophe with which an export stops a cell from running as a formula.
fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| super::export::looks_like_a_formula(rest)).unwrap_or(cell)
}
