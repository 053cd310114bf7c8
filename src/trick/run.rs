//! A script being performed, a choice at a time.

use super::machine::{self, State, Step, real};
use super::script::{Node, Op};
use super::syntax::Form;
use super::table::{Cell, NOTED, placed};
use super::{Choice, Claim, Mishap, Move, Name, Script, Statement, Value};
use crate::Random;
use crate::hummer::{Deck, Placed};
use std::sync::Arc;

/// A spectator leaves a `repeat any` one time in this many.
pub(super) const STAY: usize = 4;

/// What a run is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Prompt {
    /// A move is to be made.
    Move(Move),
    /// A claim is made, and this is whether it holds.
    Claim(Claim, bool),
    /// The spectator may go round again.
    Repeat,
    /// The spectator picks one of this many branches.
    Either(usize),
    /// The trick is over.
    End,
    /// The spectator is asked something, and this is the true answer.
    Ask(Value),
    /// The magician names this.
    Reveal(Value),
    /// The trick cannot go on.
    Stuck(Mishap),
}

/// A performance, at some point of its script.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    script: Arc<Script>,
    pub(super) state: State,
    /// The index of each `say` on the way to the prompt.
    pub(super) said: Vec<usize>,
    answer: Option<Value>,
}

/// A loop says its patter once, however often it goes round between two prompts.
fn note_patter(said: &mut Vec<usize>) -> impl FnMut(&Node, Option<Value>) {
    let mut heard = rustc_hash::FxHashSet::default();
    move |node, _| {
        if matches!(node.op, Op::Say) && heard.insert(node.statement) {
            said.push(node.statement);
        }
    }
}

fn cards(cells: &[Cell]) -> Vec<Placed> {
    cells.iter().copied().map(placed).collect()
}

impl Run {
    /// At the start.
    pub fn new(script: Arc<Script>) -> Run {
        let mut said = Vec::new();
        let state = State::start(&script, &mut note_patter(&mut said));
        Run { script, state, said, answer: None }
    }

    /// What is being performed.
    pub fn script(&self) -> &Arc<Script> {
        &self.script
    }

    /// Every card: `hand`, then the other piles, then any that were discarded. They are numbered from 1, as dealt.
    pub fn deck(&self) -> Deck {
        Deck::of(cards(self.state.table.cells()))
    }

    /// The cards of each of [`Script::piles`], top first.
    pub fn piles(&self) -> Vec<Vec<Placed>> {
        (0..self.script.piles.len()).map(|pile| cards(self.state.table.pile(pile))).collect()
    }

    /// The pile that the prompt is about.
    pub fn pile(&self) -> &Name {
        &self.script.piles[self.state.reader(&self.script).pile]
    }

    /// That pile's cards, top first.
    pub fn cards(&self) -> Vec<Placed> {
        cards(self.state.table.pile(self.pile().slot))
    }

    /// The noted card's number, once there is one.
    pub fn noted(&self) -> Option<u8> {
        self.state.table.cells().iter().find(|&cell| cell & NOTED != 0).map(|&cell| placed(cell).number)
    }

    /// The line of the prompt, unless the trick is over.
    pub fn line(&self) -> Option<usize> {
        self.script.nodes.get(self.state.at).map(|node| node.line)
    }

    /// The statement of the prompt, unless the trick is over.
    pub fn statement(&self) -> Option<&Statement> {
        self.script.nodes.get(self.state.at).map(|node| &self.script.statements[node.statement])
    }

    /// What is said on the way to the prompt.
    pub fn patter(&self) -> Vec<&str> {
        let words = |&index: &usize| {
            if let Form::Say(words) = &self.script.statements[index].form { Some(&**words) } else { None }
        };
        self.said.iter().filter_map(words).collect()
    }

    /// What the spectator told in the last step, if anything: the answer to an `ask`, or the noted card's pile.
    pub fn answer(&self) -> Option<&Value> {
        self.answer.as_ref()
    }

    /// What comes next.
    pub fn prompt(&self) -> Prompt {
        let reader = self.state.reader(&self.script);
        let prompt = self.state.step(&self.script).and_then(|step| {
            Ok(match step {
                Step::Move(statement) => Prompt::Move(statement),
                Step::Claim(assertion) => {
                    Prompt::Claim(real(reader.claim(assertion))?, real(reader.is_true(assertion))?)
                }
                Step::Ask(answer) => Prompt::Ask(answer),
                Step::Reveal(secret) => Prompt::Reveal(secret),
                Step::Repeat(_) => Prompt::Repeat,
                Step::Either(branches) => Prompt::Either(branches.len()),
                Step::End | Step::Go(_) | Step::Set(..) | Step::Say | Step::Tally(_) => Prompt::End,
            })
        });
        prompt.unwrap_or_else(Prompt::Stuck)
    }

    /// Whether the prompt leaves the spectator any freedom.
    pub fn has_a_choice(&self) -> bool {
        self.state.has_a_choice(&self.script)
    }

    /// The run after `choice`, unless that does not answer the prompt.
    pub fn after(&self, choice: Choice) -> Option<Run> {
        let (mut state, mut said) = (self.state.clone(), Vec::new());
        let answer = state.take(&self.script, choice, &mut |_| {}, &mut note_patter(&mut said))?;
        Some(Run { script: self.script.clone(), state, said, answer })
    }

    /// An answer to the prompt, as a spectator might give. There is none once the trick is over.
    pub fn any_choice(&self, random: &mut Random) -> Option<Choice> {
        self.state.any_choice(&self.script, STAY, random)
    }

    /// A riffle of `count` cards that starts as `dropped` does, where true is one of those that were cut off.
    pub fn any_riffle(&self, count: usize, dropped: &[bool], random: &mut Random) -> Choice {
        machine::any_riffle(self.state.reader(&self.script).size(), count, dropped, random)
    }

    /// How the prompt's pile lies as `choice` is carried out, card by card: for each moment, its parts, top first.
    /// There are none for a move that is made all at once, or that is from one named pile to another.
    pub fn moments(&self, choice: Choice) -> Vec<Vec<Vec<Placed>>> {
        let mut moments = Vec::new();
        let mut watch = |parts: &super::handling::Parts| {
            moments.push(parts.iter().map(|part| part.iter().copied().map(placed).collect()).collect());
        };
        self.state.clone().take(&self.script, choice, &mut watch, &mut |_, _| {});
        moments
    }

    /// A run that has just done `line`, or the last statement before it. It goes once round each `repeat any`.
    pub fn through_line(script: Arc<Script>, line: usize, random: &mut Random) -> Run {
        let nodes = &script.nodes;
        let line = nodes.iter().map(|node| node.line).filter(|&own| own <= line).max();
        let first = nodes.iter().position(|node| Some(node.line) == line).unwrap_or(0);
        let end = first + nodes[first..].iter().take_while(|node| Some(node.line) == line).count();
        // A line inside a loop is shown on its first round, and a loop's `end` after its last.
        let is_a_loops_end = matches!(end.checked_sub(1).map(|last| &nodes[last].op), Some(&Op::Jump(to)) if to < end);
        let (mut run, mut entered) = (Run::new(script.clone()), Vec::new());
        while run.state.at < end {
            let at = run.state.at;
            let choice = match &nodes[at].op {
                Op::Repeat(_) if entered.contains(&at) => Some(Choice::Enough),
                Op::Repeat(_) => {
                    entered.push(at);
                    Some(Choice::Again)
                }
                Op::Either(branches) => {
                    Some(Choice::Branch(branches.iter().rposition(|&branch| branch <= end).unwrap_or(0)))
                }
                _ => run.any_choice(random),
            };
            let Some(next) = choice.and_then(|choice| run.after(choice)) else { break };
            run = next;
            if at >= first && run.state.at <= at && !is_a_loops_end || run.state.spent > 2 * Script::MOST_STATEMENTS {
                break;
            }
        }
        run
    }
}
