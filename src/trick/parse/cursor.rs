//! The parser's place among a statement's words, and what it has learnt on the way.

use super::names::{Known, Names, card_called, is_keyword};
use crate::trick::lexer::{Piece, Span, Token};
use crate::trick::{Face, Fault, Kind, Name};

#[derive(Clone, Debug)]
pub struct Misread {
    pub fault: Fault,
    pub span: Span,
}

pub type Parsed<T> = Result<T, Misread>;

pub struct Parser<'a> {
    pub(super) piece: &'a Piece<'a>,
    pub(super) faces: &'a [Face],
    pub(super) names: &'a mut Names,
    /// The names that are sure to have values here.
    pub(super) known: Known,
    pub(super) at: usize,
    /// What to show someone who leaves a word out.
    pub(super) example: &'static str,
    /// Whether `top`, `bottom` and `all` are numbers here.
    pub(super) is_in_a_count: bool,
    /// The word that the statement starts with, even if the rest is wrong.
    pub opened: Option<&'static str>,
    /// The names that it gives values to.
    pub sets: Known,
    /// Each pile that it names, and whether it puts cards there.
    pub piles: Vec<(Name, Span, bool)>,
    /// A fault if the script has just one packet, whose size never changes.
    pub for_one_packet: Option<Misread>,
    /// The words that could have come next, and the kinds of name.
    pub expected: (Vec<&'static str>, Vec<Kind>),
}

impl<'a> Parser<'a> {
    pub fn new(piece: &'a Piece<'a>, faces: &'a [Face], names: &'a mut Names, known: Known) -> Parser<'a> {
        Parser {
            piece,
            faces,
            names,
            known,
            at: 0,
            example: "cut 2",
            is_in_a_count: false,
            opened: None,
            sets: Known::default(),
            piles: Vec::new(),
            for_one_packet: None,
            expected: Default::default(),
        }
    }

    pub(super) fn like(&mut self, example: &'static str) -> &mut Self {
        self.example = example;
        self
    }

    pub(super) fn next(&self) -> Option<&'a Token> {
        self.piece.tokens.get(self.at)
    }

    /// It is empty past the end.
    pub(super) fn ahead(&self, by: usize) -> &'a str {
        self.piece.tokens.get(self.at + by).map_or("", |token| &token.text)
    }

    pub fn is_at_the_end(&self) -> bool {
        self.next().is_none()
    }

    pub(super) fn advance(&mut self) {
        self.at += 1;
        self.expected.0.clear();
        self.expected.1.clear();
    }

    pub(super) fn take(&mut self, word: &'static str) -> bool {
        self.one_of(&[word]).is_some()
    }

    pub(super) fn one_of(&mut self, words: &[&'static str]) -> Option<&'static str> {
        let found = words.iter().copied().find(|&word| word == self.ahead(0));
        if found.is_some() {
            self.advance()
        } else {
            self.expected.0.extend(words)
        }
        found
    }

    pub(super) fn expect(&mut self, words: &[&'static str]) -> Parsed<&'static str> {
        self.one_of(words).ok_or_else(|| self.stuck())
    }

    /// The expected word that the next one is most like, if it may be a slip of the pen.
    pub(super) fn nearest(&self) -> Option<&'static str> {
        let letters = self.ahead(0).trim_end_matches(|c: char| !c.is_alphabetic());
        let distance = |other: &&str| strsim::damerau_levenshtein(letters, other);
        let is_near = |other: &&str| other.starts_with(letters) || distance(other) <= (other.len() / 3).max(1);
        let words = self.expected.0.iter().copied().filter(|word| word.starts_with(char::is_alphabetic));
        words.filter(|_| (2..30).contains(&letters.len())).filter(is_near).min_by_key(distance)
    }

    /// What is wrong when nothing fits the next word.
    pub(super) fn stuck(&self) -> Misread {
        match self.nearest() {
            Some(nearest) => self.at_next(Fault::Unknown(self.ahead(0).into(), Some(nearest))),
            None => self.at_next(Fault::Malformed(self.example)),
        }
    }

    pub(super) fn finish(&mut self) -> Parsed<()> {
        match (self.next(), self.nearest()) {
            (None, _) => Ok(()),
            _ if self.ahead(0) == "to" && self.expected.0.contains(&"..") => {
                Err(self.at_next(Fault::Unknown("to".into(), Some(".."))))
            }
            (Some(_), Some(_)) if !is_keyword(self.ahead(0)) => Err(self.stuck()),
            (Some(extra), _) => {
                Err(Misread { fault: Fault::Extra(extra.text.clone()), span: extra.span.start..self.piece.span.end })
            }
        }
    }

    pub(super) fn at_all(&self, fault: Fault) -> Misread {
        Misread { fault, span: self.piece.span.clone() }
    }

    /// All but the first word.
    pub(super) fn at_rest(&self, fault: Fault) -> Misread {
        Misread { fault, span: self.piece.span.end - self.piece.rest.len()..self.piece.span.end }
    }

    pub(super) fn at_next(&self, fault: Fault) -> Misread {
        Misread { fault, span: self.next().map_or(&self.piece.span, |token| &token.span).clone() }
    }

    pub(super) fn at_last(&self, fault: Fault) -> Misread {
        self.since(self.at - 1, |_| fault)
    }

    /// A fault in all that has been read from word `start` on, which `fault` is given.
    pub(super) fn since(&self, start: usize, fault: impl FnOnce(String) -> Fault) -> Misread {
        let tokens = &self.piece.tokens[start..self.at];
        let span = tokens[0].span.start..tokens[tokens.len() - 1].span.end;
        let spaced = tokens.iter().enumerate().flat_map(|(at, token)| {
            [if at > 0 && tokens[at - 1].span.end < token.span.start { " " } else { "" }, &token.text]
        });
        Misread { fault: fault(spaced.collect()), span }
    }

    pub(super) fn is_at_a_name(&self) -> bool {
        let word = self.ahead(0);
        let is_a_word = word.starts_with(char::is_alphabetic) && word.chars().all(|c| c.is_alphanumeric() || c == '_');
        is_a_word && !is_keyword(word) && card_called(word).is_none()
    }

    fn name(&mut self, kind: Kind) -> Parsed<Name> {
        self.expected.1.push(kind);
        let word = self.ahead(0);
        let name = match self.names.find(kind, word) {
            Some(name) => name,
            None if self.next().is_none_or(|next| next.is_sign() || next.is_number()) => return Err(self.stuck()),
            None if !self.is_at_a_name() => return Err(self.at_next(Fault::NotAName(word.into(), self.example))),
            None => self.names.add(kind, word).map_err(|fault| self.at_next(fault))?,
        };
        self.advance();
        Ok(name)
    }

    /// The name of a number or a card that is being given a value.
    pub(super) fn name_to_set(&mut self, kind: Kind) -> Parsed<Name> {
        let name = self.name(kind)?;
        *(if kind == Kind::Card { &mut self.sets.cards } else { &mut self.sets.numbers }) |= 1 << name.slot;
        Ok(name)
    }

    pub(super) fn pile(&mut self) -> Parsed<Name> {
        self.pile_to(false)
    }

    pub(super) fn pile_to(&mut self, is_filled: bool) -> Parsed<Name> {
        let name = self.name(Kind::Pile)?;
        self.piles.push((name.clone(), self.piece.tokens[self.at - 1].span.clone(), is_filled));
        Ok(name)
    }

    /// `of P` or `in P`, if that comes next.
    pub(super) fn pile_after(&mut self, word: &'static str) -> Parsed<Option<Name>> {
        self.take(word).then(|| self.pile()).transpose()
    }

    /// Call this on a word that needs the noted card.
    pub(super) fn need_noted(&self) -> Parsed<()> {
        if self.known.cards & 1 == 0 { Err(self.at_last(Fault::NeverNoted)) } else { Ok(()) }
    }

    /// Call this on a word that needs playing cards.
    pub(super) fn need_suits(&self) -> Parsed<()> {
        if matches!(self.faces[0], Face::Numbered(_)) { Err(self.at_last(Fault::Unnamed)) } else { Ok(()) }
    }
}
