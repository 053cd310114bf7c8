//! Reads a script's statements, and joins them up.

use super::script::{Node, Op};
use super::statement::{self, Statement};
use super::{Claim, Fault, Gather, Move, Script, ScriptError};
use std::str::FromStr;

/// A `repeat` or an `either` whose `end` is still to come.
struct Block {
    line: usize,
    /// The index of its first node.
    start: usize,
    kind: Kind,
    /// Whether a card was sure to have been noted on the way in.
    was_noted: bool,
}

enum Kind {
    Times(usize),
    Any,
    /// Where each branch starts, and whether all the finished ones note a card.
    Either(Vec<usize>, bool),
}

struct Compiler {
    script: Script,
    open: Vec<Block>,
    is_noted: bool,
}

/// Each line with its number, however lines are ended.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    text.lines().flat_map(|line| line.split(['\r', '\u{2028}'])).zip(1..)
}

impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Script, ScriptError> {
        if text.len() > Script::MOST_BYTES {
            let line = 1 + text.bytes().take(Script::MOST_BYTES).filter(|&byte| byte == b'\n').count();
            return Err(ScriptError { line, fault: Fault::TooLong });
        }
        let script = Script {
            title: None,
            size: 0,
            cards: Vec::new(),
            nodes: Vec::new(),
            stops: Vec::new(),
            gap: None,
            filling: None,
        };
        let mut compiler = Compiler { script, open: Vec::new(), is_noted: false };
        for (text, line) in lines(text) {
            for piece in statement::split(text) {
                let read = statement::read(piece, compiler.script.size, &compiler.script.cards);
                compiler.add(read.map_err(|fault| ScriptError { line, fault })?, line)?;
            }
        }
        compiler.finish()
    }
}

impl Compiler {
    fn add(&mut self, statement: Statement, line: usize) -> Result<(), ScriptError> {
        let refuse = |fault| Err(ScriptError { line, fault });
        let script = &mut self.script;
        let op = match statement {
            Statement::Title(_) if script.title.is_some() => return refuse(Fault::Second("title")),
            Statement::Cards(..) if script.size > 0 => return refuse(Fault::Second("cards")),
            Statement::Find(_) if script.gap.is_some() => return refuse(Fault::Second("find")),
            Statement::Move(Move::Piles(_, Gather::Noted(_)))
            | Statement::Claim(Claim::NotedAlone | Claim::NotedAt(_))
                if !self.is_noted =>
            {
                return refuse(Fault::NeverNoted);
            }
            Statement::Repeat(_) | Statement::Either if self.open.len() == Script::DEEPEST => {
                return refuse(Fault::TooDeep);
            }
            Statement::Title(title) => {
                script.title = Some(title);
                return Ok(());
            }
            Statement::Cards(size, cards) => {
                (script.size, script.cards) = (size, cards);
                return Ok(());
            }
            Statement::Find(most) => {
                script.gap = Some((line, most));
                Op::Move(Move::Find)
            }
            Statement::Move(statement) => {
                self.is_noted |= matches!(statement, Move::Note(_));
                Op::Move(statement)
            }
            Statement::Say(words) => Op::Say(words.into()),
            Statement::Claim(claim) => Op::Claim(claim),
            Statement::Repeat(times) => self.begin(line, times.map_or(Kind::Any, Kind::Times)),
            Statement::Either => self.begin(line, Kind::Either(vec![self.script.nodes.len() + 1], true)),
            Statement::Or => match self.open.last_mut() {
                Some(Block { kind: Kind::Either(branches, all_note), was_noted, .. }) => {
                    branches.push(script.nodes.len() + 1);
                    *all_note &= std::mem::replace(&mut self.is_noted, *was_noted);
                    self.onward()
                }
                _ => return refuse(Fault::Stray("or")),
            },
            Statement::End => {
                return self.open.pop().map_or(refuse(Fault::Stray("end")), |block| self.end(block, line));
            }
        };
        self.script.nodes.push(Node { line, op });
        if self.script.nodes.len() > Script::MOST_STATEMENTS { refuse(Fault::TooManyStatements) } else { Ok(()) }
    }

    /// A node that does nothing, until its block's `end` makes it lead somewhere.
    fn onward(&self) -> Op {
        Op::Jump(self.script.nodes.len() + 1)
    }

    fn begin(&mut self, line: usize, kind: Kind) -> Op {
        self.open.push(Block { line, start: self.script.nodes.len(), kind, was_noted: self.is_noted });
        self.onward()
    }

    fn end(&mut self, Block { line, start, kind, was_noted }: Block, end_line: usize) -> Result<(), ScriptError> {
        let op = if let Kind::Any = kind { Op::Jump(start) } else { self.onward() };
        let nodes = &mut self.script.nodes;
        nodes.push(Node { line, op });
        let (body, after) = (start + 1..nodes.len(), nodes.len());
        match kind {
            Kind::Any => {
                nodes[start].op = Op::Repeat(after);
                self.is_noted = was_noted;
            }
            Kind::Times(times) if body.start + times * body.len() > Script::MOST_STATEMENTS => {
                return Err(ScriptError { line, fault: Fault::TooManyStatements });
            }
            Kind::Times(times) => {
                for copy in 1..times {
                    let shifted =
                        Vec::from_iter(nodes[body.clone()].iter().map(|node| node.shifted(copy * body.len())));
                    nodes.extend(shifted);
                }
            }
            Kind::Either(branches, _) if branches.len() < 2 => {
                return Err(ScriptError { line, fault: Fault::OneBranch });
            }
            Kind::Either(branches, all_note) => {
                branches[1..].iter().for_each(|branch| nodes[branch - 1].op = Op::Jump(after));
                nodes[start].op = Op::Either(branches);
                self.is_noted &= all_note;
            }
        }
        // Only the last time round gets to the `end`.
        if let Some(last) = nodes.last_mut() {
            last.line = end_line;
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Script, ScriptError> {
        self.script.find_stops();
        let (line, fault) = match (self.open.last(), self.script.gap) {
            (Some(Block { line, kind: Kind::Either(..), .. }), _) => (*line, Fault::Unclosed("either")),
            (Some(Block { line, .. }), _) => (*line, Fault::Unclosed("repeat")),
            (None, Some((line, _))) if !self.script.has_claim() => (line, Fault::Aimless),
            _ if self.script.size == 0 => (1, Fault::NoPacket),
            _ => return Ok(self.script),
        };
        Err(ScriptError { line, fault })
    }
}

impl Node {
    /// A copy for a place this much further on.
    fn shifted(&self, by: usize) -> Node {
        let op = match &self.op {
            Op::Jump(to) => Op::Jump(to + by),
            Op::Repeat(after) => Op::Repeat(after + by),
            Op::Either(branches) => Op::Either(branches.iter().map(|branch| branch + by).collect()),
            other => other.clone(),
        };
        Node { line: self.line, op }
    }
}
