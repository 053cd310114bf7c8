//! Visits every table that can lie at every step, in order of the moves that it takes.

use super::budget::{Budget, Stop};
use super::edges::{Edge, Edges, Then};
use super::script::Op;
use super::table::{Packing, Table};
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// The bytes that a budget allows for each of its packets.
const PACKET_BYTES: usize = 64;

/// How a run goes wrong. Each number is that of a table.
#[derive(Clone, Copy)]
pub enum Failure {
    /// Something breaks at this step, on the way from this table.
    Breaks { table: usize, at: usize },
    /// At this statement, two tables come to different secrets, by their indexes, after the same answers.
    Disagrees { statement: usize, runs: [(usize, usize); 2] },
    /// From this table, the run goes round for ever.
    Endless { table: usize },
}

pub struct Search<'a> {
    edges: &'a Edges<'a>,
    packing: Packing,
    /// The tables, each with the step that it waits at, end to end.
    bytes: Vec<u8>,
    index: HashTable<u32>,
    /// For each table, the one that it was first reached from.
    parents: Vec<u32>,
    /// How many tables have had their free edges followed.
    closed: usize,
    /// The tables from which the trick can end with no more moves.
    endings: Vec<u32>,
    /// Every edge, if a run might never end.
    links: Vec<(u32, u32)>,
    pub failure: Option<Failure>,
}

impl<'a> Search<'a> {
    /// It stops at the first failure.
    pub fn run(edges: &'a Edges<'a>, start: &Table, budget: &mut Budget) -> Result<Search<'a>, Stop> {
        let lens = edges.lens;
        budget.spend(4 + lens.script.nodes.len() / 8)?;
        let mut search = Search {
            edges,
            packing: Packing::new(lens.script, lens.is_wide()),
            bytes: Vec::new(),
            index: HashTable::new(),
            parents: Vec::new(),
            closed: 0,
            endings: Vec::new(),
            links: Vec::new(),
            failure: None,
        };
        match search.visit_all(start, budget) {
            Ok(()) if lens.script.survey.may_not_end => search.failure = search.endless(),
            Ok(()) | Err(Stop::Found) => {}
            Err(Stop::Exhausted) => return Err(Stop::Exhausted),
        }
        Ok(search)
    }

    fn visit_all(&mut self, start: &Table, budget: &mut Budget) -> Result<(), Stop> {
        let edges = self.edges;
        self.add(0, edges.lens.script.skip(0), start, budget)?;
        self.close(budget)?;
        let mut next = 0;
        while next < self.visited() {
            let (at, table) = self.table(next);
            edges.moves(at, &table, budget, &mut |edge, budget| {
                self.follow(next, edge, budget).and_then(|()| self.close(budget))
            })?;
            next += 1;
        }
        Ok(())
    }

    /// Follows what takes no move from each new table at once, so that the tables stay in order of their moves.
    fn close(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        let edges = self.edges;
        while self.closed < self.visited() {
            let (from, (at, table)) = (self.closed, self.table(self.closed));
            self.closed += 1;
            edges.free(at, &table, budget, &mut |edge, budget| self.follow(from, edge, budget))?;
        }
        Ok(())
    }

    fn follow(&mut self, from: usize, edge: Edge, budget: &mut Budget) -> Result<(), Stop> {
        let at = edge.route[edge.hop].at();
        self.failure = match edge.then {
            Then::Waits(next, table) => return self.add(from, next, table, budget),
            Then::Breaks => Some(Failure::Breaks { table: from, at }),
            Then::Reveals(secret) => {
                let statement = self.edges.lens.script.nodes[at].statement;
                let rival = self.edges.answers.borrow_mut().rival(statement, edge.before.heard, secret, from);
                rival.map(|(other, who)| Failure::Disagrees { statement, runs: [(who, other), (from, secret)] })
            }
            Then::Ends => {
                self.endings.push(from as u32);
                None
            }
        };
        self.failure.map_or(Ok(()), |_| Err(Stop::Found))
    }

    fn add(&mut self, from: usize, at: usize, table: &Table, budget: &mut Budget) -> Result<(), Stop> {
        let (lens, width, count) = (self.edges.lens, self.packing.width(), self.visited());
        budget.spend(1 + if lens.defers() { 8 + table.cells().len() / 2 } else { width / PACKET_BYTES })?;
        let mut table = *table;
        lens.simplify(at, &mut table);
        self.packing.pack(at, &table, &mut self.bytes);
        let packed = |number: u32| &self.bytes[number as usize * width..][..width];
        let new = packed(count as u32);
        let entry = self.index.entry(
            FxBuildHasher.hash_one(new),
            |&old| packed(old) == new,
            |&old| FxBuildHasher.hash_one(packed(old)),
        );
        let number = *entry.or_insert(count as u32).get();
        if number == count as u32 {
            self.parents.push(from as u32)
        } else {
            self.bytes.truncate(count * width)
        }
        if lens.script.survey.may_not_end && count > 0 {
            self.links.push((from as u32, number));
        }
        let held = self.visited() * width.max(PACKET_BYTES) + self.links.len() * 8;
        if held < budget.packets * PACKET_BYTES { Ok(()) } else { Err(Stop::Exhausted) }
    }

    /// A table from which no ending can be reached, and which lies on the loop that it is caught in.
    fn endless(&mut self) -> Option<Failure> {
        self.links.sort_unstable_by_key(|&(_, to)| to);
        let (mut can_end, mut waiting) = (vec![false; self.visited()], self.endings.clone());
        while let Some(table) = waiting.pop() {
            if !std::mem::replace(&mut can_end[table as usize], true) {
                let first = self.links.partition_point(|&(_, to)| to < table);
                waiting.extend(self.links[first..].iter().take_while(|&&(_, to)| to == table).map(|&(from, _)| from));
            }
        }
        let mut table = can_end.iter().position(|can_end| !can_end)?;
        self.links.sort_unstable();
        let mut was_met = vec![false; self.visited()];
        while !std::mem::replace(&mut was_met[table], true) {
            let first = self.links.get(self.links.partition_point(|&(from, _)| (from as usize) < table));
            table = first.filter(|&&(from, _)| from as usize == table).map_or(table, |&(_, to)| to as usize);
        }
        Some(Failure::Endless { table })
    }

    /// How many tables were visited, counting one again for each step that it waits at.
    pub fn visited(&self) -> usize {
        self.parents.len()
    }

    /// A table, and the step that it waits at.
    pub fn table(&self, number: usize) -> (usize, Table) {
        let width = self.packing.width();
        self.packing.unpack(&self.bytes[number * width..][..width])
    }

    /// The tables that lead to this one, from the first to itself.
    pub fn path(&self, number: usize) -> Vec<usize> {
        let mut path =
            Vec::from_iter(std::iter::successors(Some(number), |&own| (own > 0).then(|| self.parents[own] as usize)));
        path.reverse();
        path
    }

    /// The tables that the trick can end with. Some may be given twice.
    pub fn endings(&self) -> impl Iterator<Item = Table> {
        self.endings.iter().map(|&number| self.table(number as usize).1)
    }

    /// The tables from which the spectator can go round a `repeat any`, with no more moves.
    pub fn rounds(&self, budget: &mut Budget) -> Result<Vec<Table>, Stop> {
        let (lens, mut tables) = (self.edges.lens, Vec::new());
        for (at, table) in (0..self.visited()).map(|number| self.table(number)) {
            let route = lens.routes.from(at, &table, budget)?;
            tables.extend(
                route.iter().any(|hop| matches!(lens.script.op(hop.at()), Some(Op::Repeat(_)))).then_some(table),
            );
        }
        Ok(tables)
    }
}
