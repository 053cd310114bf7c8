//! Turns a search's failure into choices that a real run can make.
//!
//! The search has merged and forgotten cards. So its path is followed again on a table that keeps every card, taking at
//! each stage the edge that the search would have seen as its own. Whenever that decides a card, the riffle or shuffle
//! that the card was last in is changed to suit.

use super::budget::{Budget, Stop};
use super::edges::{Edge, Edges, Then};
use super::machine::State;
use super::routes::choices_to;
use super::script::Op;
use super::search::{Failure, Search};
use super::table::{CARD, Cell, MOST_CARDS, Table};
use super::{Choice, Counterexample, Script};

pub fn witness(edges: &Edges, search: &Search, failure: Failure, budget: &mut Budget) -> Result<Counterexample, Stop> {
    let script = edges.lens.script;
    let mut choices = |table: usize, is_last: Option<&dyn Fn(&Edge) -> bool>| {
        let mut trail = Trail {
            edges,
            at: script.skip(0),
            table: Table::dealt(script),
            made: Vec::new(),
            last_mix: [0; MOST_CARDS],
        };
        for number in search.path(table).into_iter().skip(1) {
            let wanted = search.table(number);
            trail.follow(budget, &|edge| {
                let Then::Waits(at, &(mut table)) = edge.then else { return false };
                edges.lens.simplify(at, &mut table);
                (at, table) == wanted
            })?;
        }
        is_last.map_or(Ok(()), |is_last| trail.follow(budget, is_last))?;
        trail.choices().ok_or(Stop::Exhausted)
    };
    let step_of = |edge: &Edge| edge.route[edge.hop].at();
    let (choices, rival) = match failure {
        Failure::Breaks { table, at } => {
            (choices(table, Some(&|edge| matches!(edge.then, Then::Breaks) && step_of(edge) == at))?, None)
        }
        Failure::Endless { table } => (choices(table, None)?, None),
        Failure::Disagrees { statement, runs } => {
            let [first, second] = runs.map(|(table, secret)| {
                let is_there =
                    |edge: &Edge| script.nodes.get(step_of(edge)).is_some_and(|node| node.statement == statement);
                choices(table, Some(&|edge| matches!(edge.then, Then::Reveals(own) if own == secret) && is_there(edge)))
            });
            (second?, Some(first?))
        }
    };
    let is_endless = matches!(failure, Failure::Endless { .. });
    Ok(Counterexample { is_endless, rival, ..Counterexample::of(script, choices, true) })
}

struct Trail<'a> {
    edges: &'a Edges<'a>,
    at: usize,
    table: Table,
    /// Each choice, and for a riffle or a shuffle the order of cards that it must give.
    made: Vec<(Choice, Option<Vec<Cell>>)>,
    /// For each card, the index in `made` of the last of those that it was in.
    last_mix: [usize; MOST_CARDS],
}

fn cards(cells: &[Cell]) -> Vec<Cell> {
    cells.iter().map(|cell| cell & CARD).collect()
}

impl Trail<'_> {
    /// Takes the first edge that `is_wanted`, and one that makes no move if there is one.
    fn follow(&mut self, budget: &mut Budget, is_wanted: &dyn Fn(&Edge) -> bool) -> Result<(), Stop> {
        let (edges, at, table) = (self.edges, self.at, self.table);
        let mut take = |edge: Edge, budget: &mut Budget| {
            budget.spend(1)?;
            if !is_wanted(&edge) {
                return Ok(());
            }
            self.take(&edge);
            Err(Stop::Found)
        };
        match edges.free(at, &table, budget, &mut take).and_then(|()| edges.moves(at, &table, budget, &mut take)) {
            Err(Stop::Found) => Ok(()),
            Ok(()) | Err(Stop::Exhausted) => Err(Stop::Exhausted),
        }
    }

    fn take(&mut self, edge: &Edge) {
        let script = self.edges.lens.script;
        let swaps =
            cards(self.table.cells()).into_iter().zip(cards(edge.before.cells())).filter(|(old, new)| old != new);
        let place_of = |card: Cell| {
            let mix = self.last_mix[card as usize];
            Some((mix, self.made[mix].1.as_ref()?.iter().position(|&own| own == card)?))
        };
        for ((mix, place), new) in Vec::from_iter(swaps.filter_map(|(old, new)| Some((place_of(old)?, new)))) {
            self.made[mix].1.iter_mut().for_each(|order| order[place] = new);
        }
        self.made.extend(choices_to(script, edge.route, edge.hop).into_iter().map(|choice| (choice, None)));
        let mut order = None;
        if let (Then::Waits(next, after), Some(node)) = (&edge.then, script.nodes.get(edge.route[edge.hop].at())) {
            (self.at, self.table) = (*next, **after);
            order = matches!(&node.op, Op::Move(action) if action.mixes()).then(|| cards(after.pile(node.pile)));
        }
        order.iter().flatten().for_each(|&card| self.last_mix[card as usize] = self.made.len());
        self.made.extend(edge.choice.map(|choice| (choice, order)));
    }

    fn choices(self) -> Option<Vec<Choice>> {
        let script: &Script = self.edges.lens.script;
        let mut state = State::start(script, &mut |_, _| {});
        let real_choice = |(choice, order): (Choice, Option<Vec<Cell>>)| {
            let before = cards(state.table.pile(state.reader(script).pile));
            let places = order.iter().flatten().filter_map(|card| before.iter().position(|own| own == card));
            let choice = match choice {
                Choice::Riffle(_) => Choice::Riffle(
                    places.rev().fold(0, |pattern, place| pattern << 1 | u64::from(place < choice.number())),
                ),
                Choice::Order(_) if order.is_some() => Choice::Order(places.collect()),
                _ => choice,
            };
            state.take(script, choice, &mut |_| {}, &mut |_, _| {}).map(|_| choice)
        };
        self.made.into_iter().map(real_choice).collect()
    }
}
