//! Reads a script's statements in turn, and checks that its blocks close and its names have values.

use super::lexer::{self, Piece, Span};
use super::parse::{Known, Misread, Names, Parser};
use super::syntax::{Action, Form, Number, Rounds, Statement};
use super::{Face, Fault, Name, Script, ScriptError, compile};
use crate::cards::Card;
use std::str::FromStr;

/// A `repeat`, an `if` or an `either` whose `end` is still to come.
struct Block {
    opener: &'static str,
    line: usize,
    span: Span,
    on_entry: Known,
    /// What each finished branch has made known.
    branches: Vec<Known>,
    /// Whether it is sure to be gone through.
    is_entered: bool,
}

#[derive(Default)]
pub struct Checker {
    pub faces: Vec<Face>,
    pub names: Names,
    pub known: Known,
    statements: Vec<Statement>,
    open: Vec<Block>,
    /// Each with whether it holds only for a script of one packet.
    errors: Vec<(ScriptError, bool)>,
    /// Each use of a pile, with its line, and whether it puts cards there.
    piles: Vec<(Name, usize, Span, bool)>,
    /// The words that may come only once, and have.
    seen: Vec<&'static str>,
}

impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Script, ScriptError> {
        Script::check(text).map_err(|mut errors| errors.swap_remove(0))
    }
}

impl Script {
    /// Reads a script, or gives all that is wrong with it. The first error is the likeliest cause of the others.
    pub fn check(text: &str) -> Result<Script, Vec<ScriptError>> {
        if text.len() > Script::MOST_BYTES {
            let line = 1 + text.bytes().take(Script::MOST_BYTES).filter(|&byte| byte == b'\n').count();
            return Err(vec![ScriptError { line, span: text.len()..text.len(), fault: Fault::TooLong }]);
        }
        let mut checker = Checker::default();
        lexer::split(text).0.iter().for_each(|piece| checker.add(piece));
        checker.finish()
    }
}

impl Checker {
    fn refuse(&mut self, line: usize, span: &Span, fault: Fault) {
        self.errors.push((ScriptError { line, span: span.clone(), fault }, false));
    }

    /// Until the cards are known, any that a statement may name are taken to be there.
    pub fn faces_or_any(&self) -> Vec<Face> {
        if self.faces.is_empty() { Card::all().map(Face::Card).collect() } else { self.faces.clone() }
    }

    pub fn add(&mut self, piece: &Piece) {
        let (Piece { line, span, .. }, faces) = (piece, self.faces_or_any());
        let mut parser = Parser::new(piece, &faces, &mut self.names, self.known);
        let read = parser.statement();
        let Parser { opened, sets, piles, for_one_packet, .. } = parser;
        self.known = Known { numbers: self.known.numbers | sets.numbers, cards: self.known.cards | sets.cards };
        self.piles.extend(piles.into_iter().map(|(name, span, is_filled)| (name, *line, span, is_filled)));
        let error = |Misread { fault, span }| ScriptError { line: *line, span, fault };
        self.errors.extend(for_one_packet.map(|misread| (error(misread), true)));

        // A first word that was not understood may have been meant for `cards`.
        let is_early = !matches!(opened, None | Some("title" | "say" | "cards")) && !self.seen.contains(&"cards");
        if is_early && self.errors.is_empty() {
            self.refuse(*line, span, Fault::NoPacket);
        }
        if let Some(word @ ("title" | "cards" | "find")) = opened {
            if self.seen.contains(&word) {
                return self.refuse(*line, span, Fault::Second(word));
            }
            self.seen.push(word);
        }
        let is_counted = |number: &Number| matches!(number, Number::Literal(1..));
        let is_entered = matches!(&read, Ok((_, Form::Repeat(Rounds::Times(number)))) if is_counted(number));
        self.follow_blocks(opened.unwrap_or_default(), piece, is_entered);
        match read {
            Ok((pile, form)) => {
                match &form {
                    Form::Cards(faces) => self.faces.clone_from(faces),
                    Form::Move(action) if matches!(**action, Action::Gather(..)) => {
                        self.piles.push((pile.clone(), *line, span.clone(), true));
                    }
                    _ => {}
                }
                self.statements.push(Statement { line: *line, span: span.clone(), pile, form });
            }
            Err(misread) => self.errors.push((error(misread), false)),
        }
    }

    fn follow_blocks(&mut self, opener: &'static str, Piece { line, span, .. }: &Piece, is_entered: bool) {
        match (opener, self.open.last_mut()) {
            ("repeat" | "if" | "either", _) => {
                if self.open.len() == Script::DEEPEST {
                    self.refuse(*line, span, Fault::TooDeep);
                }
                let (line, span, on_entry) = (*line, span.clone(), self.known);
                self.open.push(Block { opener, line, span, on_entry, branches: Vec::new(), is_entered });
            }
            ("or", Some(block @ Block { opener: "either", .. }))
            | ("else", Some(block @ Block { opener: "if", is_entered: false, .. })) => {
                block.branches.push(std::mem::replace(&mut self.known, block.on_entry));
                block.is_entered = true;
            }
            ("or" | "else", _) | ("end", None) => self.refuse(*line, span, Fault::Stray(opener)),
            ("end", Some(_)) => self.close(),
            _ => {}
        }
    }

    fn close(&mut self) {
        let Some(block) = self.open.pop() else { return };
        if block.opener == "either" && block.branches.is_empty() {
            self.refuse(block.line, &block.span, Fault::OneBranch);
        }
        let at_the_end = block.branches.into_iter().fold(self.known, Known::in_both);
        self.known = if block.is_entered { at_the_end } else { block.on_entry };
    }

    fn finish(mut self) -> Result<Script, Vec<ScriptError>> {
        while let Some(Block { opener, line, span, .. }) = self.open.pop() {
            self.refuse(line, &span, Fault::Unclosed(opener));
        }
        let is_filled =
            |pile: &Name| pile.slot == 0 || self.piles.iter().any(|(other, .., fills)| other == pile && *fills);
        let unfilled = Vec::from_iter(self.names.piles.iter().filter(|pile| !is_filled(pile)).cloned());
        for (pile, line, span, _) in
            std::mem::take(&mut self.piles).into_iter().filter(|(pile, ..)| unfilled.contains(pile))
        {
            self.refuse(line, &span, Fault::Unfilled(pile.to_string()));
        }
        let is_one_packet = self.statements.iter().all(Statement::is_of_one_packet);
        self.errors.retain(|&(_, only_then)| is_one_packet || !only_then);
        if self.errors.is_empty() && self.faces.is_empty() {
            self.refuse(1, &(0..0), Fault::NoPacket);
        }
        if self.errors.is_empty() {
            return compile::compile(self.statements, self.faces, self.names).map_err(|error| vec![error]);
        }
        Err(self.errors.into_iter().map(|(error, _)| error).collect())
    }
}
