//! A performance with real cards, which the phone never sees. It follows every table that the answers so far allow,
//! seen as the prover sees them, so that even a shuffled pack is only a few.

use super::Question;
use crate::trick::budget::{Budget, Stop};
use crate::trick::lens::{Focus, Lens, Outcome};
use crate::trick::machine::Step;
use crate::trick::script::Op;
use crate::trick::sight::Sight;
use crate::trick::syntax::{Action, Form, Number, Rounds, Statement};
use crate::trick::table::Table;
use crate::trick::{Gather, Move, Script, Value, handling};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use std::sync::Arc;

/// What one tap may cost. If it would cost more, the guide loses sight of the cards, and gives only rules.
const A_TAP: Budget = Budget { steps: 1_000_000, packets: 20_000 };
/// A loop that goes on for this many statements with nothing to say is given up.
const LONGEST_SILENCE: usize = 50_000;

/// What the phone does next. Each number is the index of a statement.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    /// It says what to do: one statement, or a whole block as a rule.
    Do(usize),
    Ask(Question),
    /// It says how to pick piles up, now that it knows the noted card's: their order from the top, if that is settled.
    Gather(usize, Value, Option<Vec<Value>>),
    /// It says how to show a claim.
    Show(usize),
    /// It names the secret. There are several if the answers do not settle it, and none if it has lost sight.
    Name(usize, Vec<Value>),
    /// No run gives these answers.
    NoFit,
    End,
}

/// Where one step can lead: the next step, the table, and what is told or revealed on the way.
type Way = (usize, Table, Option<Value>);

#[derive(Clone)]
pub struct Guide {
    script: Arc<Script>,
    at: usize,
    /// Nothing once they are too many to follow.
    tables: Option<Vec<Table>>,
    /// The index of each `say` on the way to the cue.
    said: Vec<usize>,
    cue: Cue,
}

fn ways_on(
    lens: &Lens,
    at: usize,
    table: &Table,
    budget: &mut Budget,
    ways: &mut IndexSet<Way, FxBuildHasher>,
) -> Result<(), Stop> {
    let mut add = |next: usize, mut table: Table, told: Option<Value>, budget: &mut Budget| {
        lens.simplify(next, &mut table);
        ways.insert((next, table, told));
        if ways.len() > budget.packets { Err(Stop::Exhausted) } else { budget.spend(8 + table.cells().len() / 2) }
    };
    lens.each_way(table, budget, &|table| lens.script.step(at, table), &mut |&(mut table), step, budget| match step {
        Err(_) | Ok(Step::End) => Ok(()),
        Ok(Step::Go(to)) => add(to, table, None, budget),
        Ok(Step::Set(slot, number)) => {
            table.numbers[slot] = number;
            add(at + 1, table, None, budget)
        }
        Ok(Step::Say | Step::Tally(_) | Step::Claim(_)) => add(at + 1, table, None, budget),
        Ok(Step::Ask(told) | Step::Reveal(told)) => add(at + 1, table, Some(told), budget),
        Ok(Step::Repeat(after)) => [at + 1, after].into_iter().try_for_each(|to| add(to, table, None, budget)),
        Ok(Step::Either(branches)) => branches.iter().try_for_each(|&to| add(to, table, None, budget)),
        Ok(Step::Move(statement)) => {
            lens.outcomes(at, &statement, &table, budget, &mut |Outcome { made, .. }, budget| {
                made.map_or(Ok(()), |(table, told)| add(at + 1, table, told, budget))
            })
        }
    })
}

/// The one thing that they all are.
fn agreed<T: PartialEq>(mut all: impl Iterator<Item = Option<T>>) -> Option<T> {
    all.next()?.filter(|first| all.all(|other| other.as_ref() == Some(first)))
}

/// Whether the phone need hear nothing during it, and has nothing to show.
fn is_silent(statement: &Statement) -> bool {
    !statement.asks() && !statement.is_a_claim()
}

impl Guide {
    pub fn new(script: Arc<Script>) -> Guide {
        let tables = Some(vec![Table::dealt(&script)]);
        Guide { script, at: 0, tables, said: Vec::new(), cue: Cue::End }.settled()
    }

    pub fn script(&self) -> &Arc<Script> {
        &self.script
    }

    pub fn cue(&self) -> &Cue {
        &self.cue
    }

    /// What is said on the way to the cue.
    pub fn patter(&self) -> Vec<&str> {
        let words = |&index: &usize| {
            if let Form::Say(words) = &self.script.statements[index].form { Some(&**words) } else { None }
        };
        self.said.iter().filter_map(words).collect()
    }

    /// The answers that the question on cue can truly have.
    pub fn answers(&self) -> Vec<Value> {
        let ways = self.ways(&Lens::new(&self.script, Focus::Deferring), &mut { A_TAP }).into_iter().flatten();
        let answers: IndexSet<Value> = match self.script.op(self.at).map_or(Vec::new(), |op| self.forks(op)) {
            forks if forks.is_empty() => ways.filter_map(|(.., told)| told).collect(),
            forks => ways.filter_map(|(to, ..)| Some(forks.iter().find(|&&(_, own)| own == to)?.0.clone())).collect(),
        };
        answers.into_iter().collect()
    }

    /// Some of the secrets that a `reveal` can come to, whatever the answers.
    pub fn secrets_of(&self, statement: usize) -> Vec<Value> {
        super::question::sampled(&self.script, statement)
    }

    /// A number in the statement with this index, which is on cue or inside the block that is, if it is settled.
    pub fn known(&self, statement: usize, number: &Number) -> Option<i32> {
        let head = self.script.nodes.get(self.at)?.statement;
        let extent = &self.script.statements[self.script.extent(head)];
        let is_worked_out_now =
            statement == head && matches!(extent[0].form, Form::Move(_) | Form::Repeat(Rounds::Times(_)));
        let stays = |name| extent[1..].iter().all(|inside| inside.sets() != Some(name));
        let can_be_said = match number {
            Number::Top | Number::Bottom | Number::All => false,
            Number::Named(name) => stays(name),
            _ => is_worked_out_now,
        };
        self.value(number).filter(|_| can_be_said)
    }

    /// A number as it is at this moment, if that is settled.
    pub fn value(&self, number: &Number) -> Option<i32> {
        agreed(self.tables.as_ref()?.iter().map(|table| self.script.reader(self.at, table).number(number).ok()))
    }

    /// Goes on from the cue, by an answer if it is a question.
    pub fn after(&self, answer: Option<&Value>) -> Guide {
        let (lens, budget) = (&Lens::new(&self.script, Focus::Deferring), &mut { A_TAP });
        let mut next = Guide { said: Vec::new(), ..self.clone() };
        let forks = self.script.op(self.at).map_or(Vec::new(), |op| self.forks(op));
        match &self.cue {
            Cue::NoFit | Cue::End => return next,
            &Cue::Do(statement) if self.script.statements[statement].opens_a_block() => {
                next.pass_block(lens, statement, budget)
            }
            Cue::Ask(_) if !forks.is_empty() => {
                let Some(&(_, to)) = forks.iter().find(|(way, _)| Some(way) == answer) else { return self.clone() };
                next.follow(self.ways(lens, budget), to, None);
            }
            Cue::Ask(question) if self.script.statements[question.statement].action().is_some() => {
                let Some(answer) = answer else { return self.clone() };
                let fits = self.tables.is_none() || self.answers().contains(answer);
                next.cue =
                    if fits { Cue::Gather(question.statement, answer.clone(), self.order(answer)) } else { Cue::NoFit };
                return next;
            }
            Cue::Gather(_, answer, _) => next.follow(self.ways(lens, budget), self.at + 1, Some(answer)),
            Cue::Ask(_) => next.follow(self.ways(lens, budget), self.at + 1, answer),
            Cue::Do(_) | Cue::Name(..) => next.follow(self.ways(lens, budget), self.at + 1, None),
            Cue::Show(_) => next.at += 1,
        }
        next.settled()
    }

    fn ways(&self, lens: &Lens, budget: &mut Budget) -> Option<IndexSet<Way, FxBuildHasher>> {
        let mut ways = IndexSet::default();
        self.tables.as_ref()?.iter().try_for_each(|table| ways_on(lens, self.at, table, budget, &mut ways)).ok()?;
        Some(ways)
    }

    fn follow(&mut self, ways: Option<IndexSet<Way, FxBuildHasher>>, to: usize, answer: Option<&Value>) {
        let fits = |(next, _, told): &Way| *next == to && answer.is_none_or(|answer| told.as_ref() == Some(answer));
        self.tables = ways.map(|ways| ways.into_iter().filter(fits).map(|(_, table, _)| table).collect());
        self.at = to;
    }

    /// Goes through a block in every way.
    fn pass_block(&mut self, lens: &Lens, statement: usize, budget: &mut Budget) {
        let (extent, nodes) = (self.script.extent(statement), &self.script.nodes);
        let exit = self.at + nodes[self.at..].iter().take_while(|node| extent.contains(&node.statement)).count();
        let ways = self.tables.as_ref().and_then(|tables| {
            let (mut ways, mut next) = (IndexSet::from_iter(tables.iter().map(|&table| (self.at, table, None))), 0);
            while let Some(&(at, table, _)) = ways.get_index(next) {
                next += 1;
                if at != exit {
                    ways_on(lens, at, &table, budget, &mut ways).ok()?;
                }
            }
            Some(ways)
        });
        self.follow(ways, exit, None);
    }

    /// The answers to "which way?", each with the step that it leads to.
    fn forks(&self, op: &Op) -> Vec<(Value, usize)> {
        let yes_or_no = |if_so: usize, if_not: usize| vec![(Value::Truth(true), if_so), (Value::Truth(false), if_not)];
        match *op {
            Op::Repeat(after) | Op::Round(_, after) => yes_or_no(self.at + 1, after),
            Op::Branch(_, if_so, if_not) => yes_or_no(if_so, if_not),
            Op::Either(ref branches) => (1..).map(Value::Number).zip(branches.iter().copied()).collect(),
            Op::Move(_) | Op::Claim(_) | Op::Ask(_) | Op::Reveal(_) | Op::Tally(_) | Op::Say => Vec::new(),
            Op::Let(..) | Op::CountRounds(..) | Op::Jump(_) => Vec::new(),
        }
    }

    /// The order in which piles are picked up, when the noted card is in `holder`.
    fn order(&self, holder: &Value) -> Option<Vec<Value>> {
        let the_move = |table| {
            if let Ok(Step::Move(statement)) = self.script.step(self.at, table) { Some(statement) } else { None }
        };
        let (mut piles, gather): (Vec<Value>, Gather) = match agreed(self.tables.as_ref()?.iter().map(the_move))? {
            Move::Piles(count, gather) => ((1..=count.fixed()? as i32).map(Value::Number).collect(), gather),
            Move::Gather(piles, gather) => (piles.iter().cloned().map(Value::Pile).collect(), gather),
            _ => return None,
        };
        let holder = piles.iter().position(|pile| pile == holder)?;
        handling::arrange(&mut piles, gather, Some(holder), crate::trick::Choice::Next);
        Some(piles)
    }

    /// Whether a loop is told once, as a rule. It is told round by round if the phone must hear or show something in
    /// it, or if it has sums that the phone can do for the spectator.
    fn is_a_rule(&self, statement: usize) -> bool {
        let block = &self.script.statements[self.script.extent(statement)];
        let is_a_sum = |inside: &&Statement| matches!(inside.form, Form::Let(..) | Form::If(_));
        let mut sight = Sight::default();
        block
            .iter()
            .filter(|inside| is_a_sum(inside) || inside.opens_a_block())
            .for_each(|inside| inside.look(&self.script, &mut sight));
        let is_settled = |slot: usize| {
            self.tables.as_ref().is_some_and(|all| agreed(all.iter().map(|table| Some(table.numbers[slot]))).is_some())
        };
        let can_do_the_sums = sight.piles == 0
            && sight.qualities.is_empty()
            && (0..self.script.numbers).all(|slot| sight.numbers >> slot & 1 == 0 || is_settled(slot))
            && block.iter().all(|inside| !matches!(inside.action(), Some(Action::Pick(..))));
        block.iter().all(is_silent) && !(block.iter().any(|inside| is_a_sum(&inside)) && can_do_the_sums)
    }

    /// Goes on until there is something to say.
    fn settled(mut self) -> Guide {
        let script = self.script.clone();
        let (lens, budget) = (&Lens::new(&script, Focus::Deferring), &mut { A_TAP });
        let cue = (0..LONGEST_SILENCE).find_map(|_| self.cue_or_step(lens, budget));
        Guide { cue: cue.unwrap_or(Cue::NoFit), ..self }
    }

    fn cue_or_step(&mut self, lens: &Lens, budget: &mut Budget) -> Option<Cue> {
        let script = lens.script;
        if self.tables.as_ref().is_some_and(Vec::is_empty) {
            return Some(Cue::NoFit);
        }
        let Some(node) = script.nodes.get(self.at) else { return Some(Cue::End) };
        let (index, statement) = (node.statement, &script.statements[node.statement]);
        // A loop's own steps stand at its foot too.
        let is_a_head = statement.opens_a_block()
            && self.at.checked_sub(1).is_none_or(|last| !script.extent(index).contains(&script.nodes[last].statement));
        if is_a_head
            && matches!(statement.form, Form::Repeat(Rounds::Times(_) | Rounds::Until(_)))
            && self.is_a_rule(index)
            && !matches!(&statement.form, Form::Repeat(Rounds::Times(times)) if self.value(times) == Some(0))
        {
            return Some(Cue::Do(index));
        }
        match &node.op {
            Op::Say => {
                self.said.extend((!self.said.contains(&index)).then_some(index));
                self.at += 1;
            }
            Op::Tally(_) => self.at += 1,
            &Op::Jump(to) => self.at = to,
            Op::Claim(_) => return Some(Cue::Show(index)),
            Op::Reveal(_) => return Some(Cue::Name(index, self.answers())),
            Op::Move(_) if !statement.asks() => return Some(Cue::Do(index)),
            Op::Move(_) | Op::Ask(_) => return Some(Cue::Ask(Question::new(script, index, self.answers()))),
            Op::Let(_, number) if self.value(number).is_none() => return Some(Cue::Do(index)),
            Op::Let(..) | Op::CountRounds(..) => self.follow(self.ways(lens, budget), self.at + 1, None),
            op @ (Op::Round(..) | Op::Branch(..) | Op::Repeat(_) | Op::Either(_)) => {
                let ways = self.ways(lens, budget);
                match ways.as_ref().and_then(|ways| agreed(ways.iter().map(|&(to, ..)| Some(to)))) {
                    Some(to) => self.follow(ways, to, None),
                    None if is_a_head && script.statements[script.extent(index)].iter().all(is_silent) => {
                        return Some(Cue::Do(index));
                    }
                    None => {
                        return Some(Cue::Ask(Question::of_ways(
                            index,
                            self.forks(op).into_iter().map(|(way, _)| way).collect(),
                        )));
                    }
                }
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::{super::shelved, *};
    use crate::Random;
    use crate::trick::{Prompt, Run, SHELF};

    fn guide(text: &str) -> Guide {
        Guide::new(Arc::new(text.parse().unwrap()))
    }

    /// A real run makes its own choices, and the guide hears only its answers.
    #[test]
    fn on_the_shelf_it_names_every_secret_from_the_answers_alone() {
        let mut named = 0;
        for (seed, &(name, _)) in (0..3).flat_map(|seed| SHELF.iter().map(move |trick| (seed, trick))) {
            let (mut run, random) = (Run::new(shelved(name)), &mut Random::from_seed(seed));
            let (mut answers, mut secrets) = (Vec::new(), Vec::new());
            while let Some(choice) = run.any_choice(random) {
                secrets.extend(if let Prompt::Reveal(secret) = run.prompt() { Some(vec![secret]) } else { None });
                run = run.after(choice).unwrap();
                answers.extend(run.answer().cloned());
            }
            let (mut guide, mut answers, mut said) = (Guide::new(shelved(name)), answers.iter(), Vec::new());
            while !matches!(guide.cue(), Cue::End | Cue::NoFit) {
                said.extend(if let Cue::Name(_, secrets) = guide.cue() { Some(secrets.clone()) } else { None });
                guide = guide.after(if let Cue::Ask(_) = guide.cue() { answers.next() } else { None });
            }
            assert_eq!((guide.cue(), &said, answers.next()), (&Cue::End, &secrets, None), "{name}");
            named += said.len();
        }
        assert!(named > 40);
    }

    #[test]
    fn a_branch_is_said_outright_once_the_answers_settle_it() {
        let mut guide =
            guide("cards 8; pick n 1..4; if n > 2; cut n; end; ask n; if n > 2; cut n - 1; end").after(None);
        let count = Number::Named(guide.script.statements[1].sets().unwrap().clone());
        assert_eq!((guide.cue(), guide.known(3, &count)), (&Cue::Do(2), None));
        guide = guide.after(None).after(Some(&Value::Number(4)));
        assert_eq!((guide.cue(), guide.known(7, &count)), (&Cue::Do(7), Some(4)));
    }

    #[test]
    fn it_says_how_to_pick_the_piles_up_and_notices_a_wrong_answer() {
        let guide = guide("cards 6; note 1; piles 3 noted 2").after(None);
        let [first, second] = [1, 2].map(Value::Number);
        assert_eq!(guide.after(Some(&second)).cue(), &Cue::NoFit);
        assert_eq!(guide.after(Some(&first)).cue(), &Cue::Gather(2, first, Some([2, 1, 3].map(Value::Number).into())));
    }

    #[test]
    fn a_choice_of_way_is_asked_only_where_a_question_lies_down_it() {
        assert_eq!(guide("cards 4; repeat any; cut 1; end").cue(), &Cue::Do(1));
        let guide = guide("cards 4; repeat any; cut any; ask top; end; reveal top");
        let named = guide.after(Some(&Value::Truth(false)));
        assert_eq!(named.cue(), &Cue::Name(5, vec![Value::Card(crate::trick::Face::Numbered(1))]));
    }
}
