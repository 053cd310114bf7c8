//! Splits a script into statements, and those into words and signs, each with its place in the text.

use crate::text::is_invisible;
use std::ops::Range;

/// Bytes of the script's text.
pub type Span = Range<usize>;

#[derive(Clone, Debug)]
pub struct Token {
    /// In lower case, and for a sign in its plainest spelling.
    pub text: String,
    pub span: Span,
}

/// One statement, as it is written.
#[derive(Clone, Debug)]
pub struct Piece<'a> {
    /// From 1.
    pub line: usize,
    pub span: Span,
    /// There is always one. `title` and `say` have no more.
    pub tokens: Vec<Token>,
    /// All that follows its first word.
    pub rest: &'a str,
}

/// Each spelling, longest first, with its plainest. Word processors turn two dots into three, and a hyphen into a dash.
const SIGNS: &[(&str, &str)] = &[
    ("...", ".."),
    ("..", ".."),
    ("…", ".."),
    ("-", "-"),
    ("–", "-"),
    ("‑", "-"),
    ("−", "-"),
    ("+", "+"),
    ("*", "*"),
    ("×", "*"),
    ("/", "/"),
    ("÷", "/"),
    ("(", "("),
    (")", ")"),
    (":", ":"),
    ("==", "="),
    ("=", "="),
    ("!=", "!="),
    ("≠", "!="),
    ("<=", "<="),
    ("≤", "<="),
    ("<", "<"),
    (">=", ">="),
    ("≥", ">="),
    (">", ">"),
];

impl Token {
    pub fn is_sign(&self) -> bool {
        SIGNS.iter().any(|&(_, plain)| plain == self.text)
    }

    pub fn is_number(&self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }
}

/// Where `part` is in `whole`, of which it is a slice.
pub fn span_in(whole: &str, part: &str) -> Span {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    start..start + part.len()
}

/// Each line with its number, however lines are ended.
pub fn lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    text.lines().flat_map(|line| line.split(['\r', '\u{2028}'])).zip(1..)
}

fn sign_at(text: &str) -> Option<(&'static str, &'static str)> {
    SIGNS.iter().copied().find(|(spelling, _)| text.starts_with(spelling))
}

/// The words and signs of `part`, which is a slice of `whole`.
fn tokens<'a>(whole: &'a str, mut part: &'a str) -> impl Iterator<Item = Token> + 'a {
    let is_gap = |c: char| c.is_whitespace() || c == ',';
    std::iter::from_fn(move || {
        part = part.trim_start_matches(|c| is_gap(c) || is_invisible(c));
        let ends_word = |&(at, c): &(usize, char)| is_gap(c) || sign_at(&part[at..]).is_some();
        let (length, text) = match sign_at(part) {
            Some((spelling, plain)) => (spelling.len(), plain.into()),
            None => {
                let length = part.char_indices().find(ends_word).map_or(part.len(), |(at, _)| at);
                (length, part[..length].replace(is_invisible, "").to_lowercase())
            }
        };
        let (written, rest) = part.split_at(length);
        part = rest;
        (length > 0).then(|| Token { text, span: span_in(whole, written) })
    })
}

/// The statements of a script, and where its comments are.
pub fn split(text: &str) -> (Vec<Piece<'_>>, Vec<Span>) {
    let (mut pieces, mut comments) = (Vec::new(), Vec::new());
    for (mut rest, line) in lines(text) {
        loop {
            let end = rest.find([';', '；', '#']).unwrap_or(rest.len());
            let first = tokens(text, &rest[..end]).next();
            let is_prose = first.as_ref().is_some_and(|first| matches!(&*first.text, "title" | "say"));
            let (written, after) = rest.split_at(if is_prose { rest.len() } else { end });
            // Markdown's fences come along when a script is copied from notes.
            if let Some(first) = first.filter(|first| !first.text.starts_with("```")) {
                let tail = &text[first.span.end..span_in(text, written).end];
                let tail = tail.trim_end_matches(|c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}');
                let span = first.span.start..first.span.end + tail.len();
                let tokens = if is_prose { vec![first] } else { tokens(text, written).collect() };
                pieces.push(Piece { line, span, tokens, rest: tail.strip_prefix(':').unwrap_or(tail).trim_start() });
            }
            let Some(next) = after.strip_prefix([';', '；']) else {
                comments.extend(after.starts_with('#').then(|| span_in(text, after)));
                break;
            };
            rest = next;
        }
    }
    (pieces, comments)
}
