//! Joins a script's statements into a flat list of steps, with each repeat of a fixed count written out.

use super::parse::Names;
use super::script::{Node, Op};
use super::syntax::{Action, Form, Number, Rounds, Statement};
use super::{Face, Fault, Script, ScriptError, survey::survey};

/// A block whose `end` is still to come.
struct Block {
    statement: usize,
    /// The index of its first node.
    start: usize,
    /// Where each branch after the first starts.
    branches: Vec<usize>,
}

struct Compiler<'a> {
    statements: &'a [Statement],
    nodes: Vec<Node>,
    open: Vec<Block>,
    /// How many numbers have names. The counts of the rounds that are left come after those.
    named: usize,
    numbers: usize,
}

/// The statements have been checked, so each block is closed.
pub fn compile(statements: Vec<Statement>, faces: Vec<Face>, names: Names) -> Result<Script, ScriptError> {
    let named = names.numbers.len();
    let mut compiler = Compiler { statements: &statements, nodes: Vec::new(), open: Vec::new(), named, numbers: named };
    (0..statements.len()).try_for_each(|index| compiler.add(index))?;
    let Compiler { nodes, numbers, .. } = compiler;
    let find = |statement: &Statement| match &statement.form {
        Form::Move(action) => {
            if let Action::Find(most) = **action {
                Some((statement.clone(), most))
            } else {
                None
            }
        }
        _ => None,
    };
    let gap = statements.iter().find_map(find);
    let first_like = |face: &Face| faces.iter().position(|own| own == face).unwrap_or_default() as u8;
    let first_alike = Vec::from_iter(faces.iter().map(first_like));
    let mut script = Script {
        cards: faces.iter().map(|face| face.card()).collect::<Option<_>>().unwrap_or_default(),
        has_twins: first_alike.iter().zip(0..).any(|(&first, own)| first != own),
        gap: gap.as_ref().map(|&(_, most)| most),
        stops: stops(&nodes),
        survey: Default::default(),
        filling: None,
        has_named_cards: names.cards.len() > 1,
        piles: names.piles,
        statements,
        first_alike,
        faces,
        nodes,
        numbers,
    };
    script.survey = survey(&script);
    match gap {
        Some((Statement { line, span, .. }, _)) if !script.has_claim() => {
            Err(ScriptError { line, span, fault: Fault::Aimless })
        }
        _ => Ok(script),
    }
}

/// Works out [`Script::skip`]. A jump back is always to the head of a loop, which is a stop itself.
fn stops(nodes: &[Node]) -> Vec<usize> {
    let mut stops = Vec::from_iter(0..=nodes.len());
    for (at, node) in nodes.iter().enumerate().rev() {
        match node.op {
            Op::Say => stops[at] = stops[at + 1],
            Op::Jump(to) => stops[at] = stops[to],
            _ => {}
        }
    }
    stops
}

impl Compiler<'_> {
    fn push(&mut self, index: usize, op: Op) {
        let Statement { line, pile, span, .. } = &self.statements[index];
        // Its length is a fair measure of the work in its sums.
        let weight = if matches!(op, Op::Say) { 0 } else { span.len() / 32 };
        self.nodes.push(Node { line: *line, statement: index, pile: pile.slot, weight, op });
    }

    fn too_many(&self, index: usize) -> ScriptError {
        let Statement { line, span, .. } = &self.statements[index];
        ScriptError { line: *line, span: span.clone(), fault: Fault::TooManyStatements }
    }

    fn add(&mut self, index: usize) -> Result<(), ScriptError> {
        // It does nothing, until its block's `end` makes it lead somewhere.
        let onward = Op::Jump(self.nodes.len() + 1);
        let op = match &self.statements[index].form {
            Form::Title(_) | Form::Cards(_) => return Ok(()),
            Form::End => return self.open.pop().map_or(Ok(()), |block| self.end(block, index)),
            Form::Say(_) => Op::Say,
            Form::Move(action) => Op::Move(action.clone()),
            Form::Claim(assertion) => Op::Claim(assertion.clone()),
            Form::Ask(told) => Op::Ask(told.clone()),
            Form::Reveal(told) => Op::Reveal(told.clone()),
            Form::Tally(told) => Op::Tally(told.clone()),
            Form::Let(name, number) => Op::Let(name.slot, number.clone()),
            form @ (Form::Repeat(_) | Form::If(_) | Form::Either) => {
                if let Form::Repeat(Rounds::Times(number)) = form
                    && !matches!(**number, Number::Literal(_))
                {
                    self.numbers = self.numbers.max(self.counter() + 1);
                    self.push(index, Op::CountRounds(self.counter(), number.clone()));
                }
                self.open.push(Block { statement: index, start: self.nodes.len(), branches: Vec::new() });
                Op::Jump(self.nodes.len() + 1)
            }
            Form::Else | Form::Or => {
                if let Some(block) = self.open.last_mut() {
                    block.branches.push(self.nodes.len() + 1);
                }
                onward
            }
        };
        self.push(index, op);
        if self.nodes.len() > Script::MOST_STATEMENTS { Err(self.too_many(index)) } else { Ok(()) }
    }

    /// The number that counts the rounds of a loop at this depth.
    fn counter(&self) -> usize {
        self.named + self.open.len()
    }

    fn end(&mut self, Block { statement, start, branches }: Block, end: usize) -> Result<(), ScriptError> {
        let after = self.nodes.len() + 1;
        let (head, last) = match &self.statements[statement].form {
            Form::Repeat(Rounds::Any) => (Op::Repeat(after), start),
            Form::Repeat(Rounds::Until(condition)) => (Op::Branch(condition.clone(), after, start + 1), start),
            Form::Repeat(Rounds::Times(number)) => match **number {
                Number::Literal(0) => (Op::Jump(after), after),
                Number::Literal(times) => return self.write_out(statement, start, times as usize, end),
                _ => (Op::Round(self.counter(), after), start),
            },
            Form::If(condition) => {
                (Op::Branch(condition.clone(), start + 1, branches.first().copied().unwrap_or(after)), after)
            }
            _ => (Op::Either([start + 1].into_iter().chain(branches.iter().copied()).collect()), after),
        };
        self.nodes[start].op = head;
        branches.iter().for_each(|branch| self.nodes[branch - 1].op = Op::Jump(after));
        self.push(end, Op::Jump(last));
        Ok(())
    }

    fn write_out(&mut self, statement: usize, start: usize, times: usize, end: usize) -> Result<(), ScriptError> {
        self.push(statement, Op::Jump(self.nodes.len() + 1));
        let body = start + 1..self.nodes.len();
        if body.start + times * body.len() > Script::MOST_STATEMENTS {
            return Err(self.too_many(statement));
        }
        for copy in 1..times {
            let shifted = Vec::from_iter(self.nodes[body.clone()].iter().map(|node| node.shifted(copy * body.len())));
            self.nodes.extend(shifted);
        }
        // Only the last time round gets to the `end`.
        if let Some(last) = self.nodes.last_mut() {
            last.line = self.statements[end].line;
        }
        Ok(())
    }
}

impl Node {
    /// A copy for a place this much further on.
    fn shifted(&self, by: usize) -> Node {
        let mut copy = self.clone();
        match &mut copy.op {
            Op::Jump(to) | Op::Repeat(to) | Op::Round(_, to) => *to += by,
            Op::Branch(_, if_so, if_not) => [if_so, if_not].into_iter().for_each(|to| *to += by),
            Op::Either(branches) => branches.iter_mut().for_each(|to| *to += by),
            Op::Move(_) | Op::Claim(_) | Op::Ask(_) | Op::Reveal(_) | Op::Tally(_) => {}
            Op::Say | Op::Let(..) | Op::CountRounds(..) => {}
        }
        copy
    }
}
