//! Reads one statement into the tree, and checks the kinds of its parts.

mod claims;
mod cursor;
mod moves;
mod names;
mod terms;

pub use cursor::{Misread, Parser};
pub use names::{Known, Names};
#[cfg(feature = "app")]
pub use names::{card_called, is_keyword};

use super::syntax::{Form, Number, Rounds};
use super::{Face, Fault, Kind, Name, Script};
use crate::cards::{Card, parse_any_cards};
use crate::hummer::Deck;
use crate::text::is_invisible;
use cursor::Parsed;
use std::sync::Arc;

/// The words that a statement can start with, the commonest first.
pub const OPENERS: &[&str] = &[
    "cut",
    "turn",
    "deal",
    "put",
    "gather",
    "note",
    "pick",
    "claim",
    "ask",
    "reveal",
    "say",
    "repeat",
    "end",
    "shuffle",
    "riffle",
    "reverse",
    "flip",
    "discard",
    "bury",
    "let",
    "if",
    "else",
    "either",
    "or",
    "gilbreath",
    "faro",
    "monge",
    "milk",
    "down-under",
    "piles",
    "tally",
    "find",
    "cards",
    "title",
];

/// What people try first, and what the language has for it.
const INSTEAD: &[(&[&str], &str)] = &[
    (&["move", "place", "take"], "put"),
    (&["choose", "select", "input"], "pick"),
    (&["remember", "think", "peek", "look"], "note"),
    (&["print", "tell", "speak"], "say"),
    (&["loop", "for", "while", "until"], "repeat"),
    (&["endif", "done", "stop"], "end"),
    (&["spell", "count"], "deal"),
    (&["mix"], "shuffle"),
    (&["collect", "stack"], "gather"),
    (&["remove", "throw"], "discard"),
    (&["set", "var"], "let"),
    (&["check", "prove", "assert", "predict"], "claim"),
    (&["deck", "packet"], "cards"),
    (&["otherwise", "elif"], "else"),
];

impl Parser<'_> {
    /// Gives the pile that it is about, too.
    pub fn statement(&mut self) -> Parsed<(Name, Form)> {
        let has_prefix = self.ahead(1) == ":" && !OPENERS.contains(&self.ahead(0));
        let pile = if has_prefix { self.like("left: cut 1").pile()? } else { self.names.hand() };
        if has_prefix {
            self.take(":");
        }
        let opener = self.opener()?;
        self.take(":");
        let form = match opener {
            "title" | "say" | "cards" | "else" | "either" | "or" | "end" if has_prefix => {
                return Err(self.at_last(Fault::Malformed(opener)));
            }
            "title" => return Ok((pile, Form::Title(self.piece.rest.into()))),
            "say" => return Ok((pile, Form::Say(self.piece.rest.into()))),
            "cards" => return Ok((pile, Form::Cards(self.packet()?))),
            _ if self.piece.tokens.len() > Script::MOST_WORDS => return Err(self.at_all(Fault::TooManyWords)),
            "claim" => Form::Claim(self.like("claim 2 up").assertion()?.into()),
            "ask" => Form::Ask(self.like("ask colour of top").told()?.into()),
            "reveal" => Form::Reveal(self.like("reveal noted").told()?.into()),
            "tally" => Form::Tally(self.like("tally top is red").told()?.into()),
            "let" => {
                let name = self.like("let m = n - 1").name_to_set(Kind::Number)?;
                self.expect(&["="])?;
                Form::Let(name, self.count()?.into())
            }
            "repeat" => Form::Repeat(self.like("repeat 3").rounds()?),
            "if" => Form::If(self.like("if top is red").condition()?.into()),
            "else" => Form::Else,
            "either" => Form::Either,
            "or" => Form::Or,
            "end" => Form::End,
            _ => Form::Move(self.action(opener)?.into()),
        };
        self.finish().map(|()| (pile, form))
    }

    fn opener(&mut self) -> Parsed<&'static str> {
        if self.ahead(0) == "down" {
            self.like("down-under").take("down");
            self.take("-");
            self.expect(&["under"])?;
            return Ok("down-under");
        }
        let word = self.ahead(0).to_owned();
        self.opened = self.one_of(OPENERS);
        self.opened.ok_or_else(|| match INSTEAD.iter().find(|(tried, _)| tried.contains(&&*word)) {
            _ if word.is_empty() => self.at_all(Fault::Malformed(self.example)),
            _ if self.ahead(1) == "cards" => self.at_all(Fault::Malformed("cards 10")),
            _ if OPENERS.contains(&self.ahead(1)) && self.names.find(Kind::Pile, &word).is_some() => {
                self.at_all(Fault::Malformed("left: cut 1"))
            }
            _ if self.ahead(1) == "=" => self.at_all(Fault::Malformed("let m = n - 1")),
            Some(&(_, ours)) => self.at_next(Fault::Unknown(word, Some(ours))),
            None => self.at_next(Fault::Unknown(word, self.nearest())),
        })
    }

    fn packet(&mut self) -> Parsed<Vec<Face>> {
        let text = self.piece.rest.replace(is_invisible, "");
        if self.take("deck") {
            return self.finish().map(|()| Card::all().map(Face::Card).collect());
        }
        if text.is_empty() {
            return Err(self.at_all(Fault::Malformed("cards 10")));
        }
        let out_of_range = self.at_rest(Fault::OutOfRange(text.clone(), *Deck::SIZES.start(), *Deck::SIZES.end()));
        if text.bytes().all(|byte| byte.is_ascii_digit()) {
            let size = text.parse().ok().filter(|size| Deck::SIZES.contains(size)).ok_or(out_of_range)?;
            return Ok((1..=size as u8).map(Face::Numbered).collect());
        }
        // One word cannot be a packet of named cards.
        let is_one_word = text.chars().all(char::is_alphabetic) && text.len() > 2;
        let fault = |error| if is_one_word { Fault::Malformed("cards 10") } else { Fault::Cards(error) };
        let cards = parse_any_cards(&text).map_err(|error| self.at_rest(fault(error)))?;
        let faces = Vec::from_iter(cards.into_iter().map(|card| card.map_or(Face::Joker, Face::Card)));
        Some(faces).filter(|faces| Deck::SIZES.contains(&faces.len())).ok_or(out_of_range)
    }

    fn rounds(&mut self) -> Parsed<Rounds> {
        match self.one_of(&["any", "until"]) {
            Some("any") => Ok(Rounds::Any),
            Some(_) => Ok(Rounds::Until(self.like("repeat until size = 1").condition()?.into())),
            None => Ok(Rounds::Times(Arc::new(self.count_up_to(0, Script::MOST_REPEATS)?))),
        }
    }
}

impl Number {
    /// `2-5` has always been a range in a count. This gives its ends, if it is written so.
    pub(super) fn as_a_range(&self) -> Option<(Number, Number)> {
        let rank = |end: &Number| match *end {
            Number::Literal(number) => Some(number),
            Number::Top => Some(1),
            Number::Bottom => Some(i32::MAX),
            _ => None,
        };
        let Number::Sum(least, super::syntax::Arithmetic::Subtract, most) = self else { return None };
        (rank(least)? <= rank(most)?).then(|| ((**least).clone(), (**most).clone()))
    }
}
