//! How a search sees the table: which cards it takes as one, what it forgets, and how it covers a move's choices.

use super::budget::{Budget, Stop};
use super::machine::real;
use super::mishap::{Halt, Mishap, Worked};
use super::moves::Freedom;
use super::routes::Routes;
use super::script::Op;
use super::table::{CARD, Cell, FACE_UP, MARKS, Table, UNDECIDED};
use super::{Choice, Move, Script, Value, riffle, undecided};
use rustc_hash::FxHashSet;
use std::cell::RefCell;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Focus {
    /// It follows every card.
    Plain,
    /// It takes as one the cards that nothing tells apart, and keeps them all.
    Kinds,
    /// It also forgets what nothing will look at again, and walks a last riffle beside the claims.
    Merging,
    /// In place of that walk, it leaves the order of a riffle or a shuffle undecided until something looks.
    Deferring,
}

/// One way for a move to go.
pub struct Outcome<'a> {
    /// The table before it, with whatever it needed to be decided.
    pub before: &'a Table,
    pub choice: Choice,
    pub made: Result<(Table, Option<Value>), Mishap>,
}

pub type Found<'a> = dyn FnMut(Outcome, &mut Budget) -> Result<(), Stop> + 'a;

/// Takes a table on which enough has been decided, and what was made of it.
type Then<'a, T> = dyn FnMut(&Table, Result<T, Mishap>, &mut Budget) -> Result<(), Stop> + 'a;

pub struct Lens<'a> {
    pub script: &'a Script,
    pub focus: Focus,
    pub routes: Routes<'a>,
    /// What each first byte of a cell is seen as.
    seen_as: [u8; 256],
    /// The packets whose last riffle was walked.
    pub walked: RefCell<FxHashSet<Vec<Cell>>>,
}

/// In steps: a deal handles each card, and each pile.
pub fn cost(statement: &Move, count: usize, size: usize) -> usize {
    match statement {
        Move::Piles(..) => 4 + size / 2 + count.min(size),
        Move::Riffle(_) | Move::Gilbreath(_) | Move::Shuffle | Move::Gather(..) | Move::Deal { .. } => 4 + size / 2,
        Move::Backwards(_) | Move::FaroOut | Move::FaroIn | Move::Monge | Move::Milk | Move::DownUnder => 4 + size / 2,
        Move::Cut(_) | Move::Turn(_) | Move::Reverse(_) | Move::Note(_) | Move::NoteAs(..) | Move::Flip(_) => size / 32,
        Move::Find | Move::Put { .. } | Move::Bury(_) | Move::Discard(_) | Move::Pick(..) => size / 32,
    }
}

impl<'a> Lens<'a> {
    pub fn new(script: &'a Script, focus: Focus) -> Lens<'a> {
        let kept = if focus == Focus::Plain || focus == Focus::Kinds || script.survey.sees_facing {
            !CARD
        } else {
            !(CARD | FACE_UP)
        };
        let stand_in = |card: Cell| match script.survey.stand_ins.get(card as usize) {
            Some(&first) if focus != Focus::Plain => first,
            _ => card as u8,
        };
        let seen_as = std::array::from_fn(|byte| stand_in(byte as Cell & CARD) | (byte as Cell & kept) as u8);
        Lens { script, focus, routes: Routes::new(script), seen_as, walked: RefCell::default() }
    }

    fn seen(&self, cell: Cell) -> Cell {
        cell & !0xff | Cell::from(self.seen_as[usize::from(cell as u8)])
    }

    pub fn defers(&self) -> bool {
        self.focus == Focus::Deferring
    }

    /// Whether a cell needs more than its first byte.
    pub fn is_wide(&self) -> bool {
        self.defers() || self.script.has_named_cards
    }

    /// Makes `table` the one that stands for all those with the same future, from step `at`.
    pub fn simplify(&self, at: usize, table: &mut Table) {
        if self.focus != Focus::Plain {
            table.cells_mut().iter_mut().for_each(|cell| *cell = self.seen(*cell));
        }
        if self.script.survey.is_one_packet && !self.defers() {
            return;
        }
        let live = self.script.survey.live[at];
        (0..self.script.numbers).filter(|slot| live.numbers >> slot & 1 == 0).for_each(|slot| table.numbers[slot] = 0);
        table.heard = if live.answers { table.heard } else { 0 };
        let (gone, before) = (table.gone(), *table);
        let is_live = |pile: usize| pile < gone && live.piles >> pile & 1 == 1;
        let forget = |table: &mut Table| {
            for pile in (0..=gone).filter(|&pile| !is_live(pile)) {
                // Which way the cards face decides whether a riffle of them can be deferred.
                let kept = if self.defers() && pile < gone { FACE_UP } else { 0 };
                let cells = table.pile_mut(pile).iter_mut();
                cells.filter(|cell| **cell & (MARKS | UNDECIDED) == 0).for_each(|cell| *cell &= kept);
            }
        };
        match self.focus {
            Focus::Plain | Focus::Kinds => {}
            Focus::Merging => forget(table),
            Focus::Deferring => {
                undecided::tidy(table, |index| is_live(before.holder(index)));
                forget(table);
            }
        }
        table.pile_mut(gone).sort_unstable();
    }

    /// Calls `then` with what `look` makes of `table`, in each way that what it looks at can be decided.
    pub fn each_way<T>(
        &self,
        table: &Table,
        budget: &mut Budget,
        look: &dyn Fn(&Table) -> Worked<T>,
        then: &mut Then<T>,
    ) -> Result<(), Stop> {
        match look(table) {
            Ok(seen) => then(table, Ok(seen), budget),
            Err(Halt::Mishap(mishap)) => then(table, Err(mishap), budget),
            Err(Halt::Need(need)) => undecided::decide(table, need, &|cell| self.seen(cell), &mut |table| {
                budget.spend(8 + table.cells().len() / 4)?;
                self.each_way(table, budget, look, then)
            }),
        }
    }

    /// Covers every way to make the move at step `at`.
    pub fn outcomes(
        &self,
        at: usize,
        statement: &Move,
        table: &Table,
        budget: &mut Budget,
        found: &mut Found,
    ) -> Result<(), Stop> {
        let size = self.script.reader(at, table).size();
        if *statement == Move::Find && self.script.filling.is_some_and(|filling| filling.size() != size) {
            return Err(Stop::Exhausted);
        }
        let counts = || statement.count().into_iter().flat_map(|count| count.options());
        let mut make = |choice, budget: &mut Budget| self.make(at, statement, table, choice, budget, found);
        match statement.freedom(size) {
            Freedom::Nothing if statement.count().is_none() => make(Choice::Next, budget),
            Freedom::Nothing => counts().try_for_each(|count| make(Choice::Count(count), budget)),
            Freedom::Depth => counts().try_for_each(|count| {
                Move::depths(count, size).try_for_each(|depth| make(Choice::Bury { count, depth }, budget))
            }),
            Freedom::Order(_) if *statement == Move::Shuffle => self.shuffles(at, table, budget, found),
            Freedom::Order(piles) => each_order(Vec::from_iter(0..piles as Cell), |choice| make(choice, budget)),
            Freedom::Riffle => {
                let decided = |table: &Table| self.script.reader(at, table).all_decided().map(drop);
                self.each_way(table, budget, &decided, &mut |table, _, budget| {
                    counts().try_for_each(|count| self.riffles(at, statement, count, table, budget, found))
                })
            }
        }
    }

    fn make(
        &self,
        at: usize,
        statement: &Move,
        table: &Table,
        choice: Choice,
        budget: &mut Budget,
        found: &mut Found,
    ) -> Result<(), Stop> {
        budget.spend(cost(statement, choice.number(), table.cells().len()))?;
        let make = |table: &Table| self.script.reader(at, table).make(statement, choice, &mut |_| {});
        self.each_way(table, budget, &make, &mut |before, made, budget| found(Outcome { before, choice, made }, budget))
    }

    /// Which way a cell faces stays with the cell, so only a riffle of cards that seem to face one way is left undecided.
    fn can_defer(&self, pile: &[Cell]) -> bool {
        self.defers() && pile.windows(2).all(|pair| (self.seen(pair[0]) ^ self.seen(pair[1])) & FACE_UP == 0)
    }

    fn shuffles(&self, at: usize, table: &Table, budget: &mut Budget, found: &mut Found) -> Result<(), Stop> {
        let pile = self.script.nodes[at].pile;
        let (defers, sees_facing) = (self.defers(), self.script.survey.sees_facing);
        let decided = |table: &Table| {
            let reader = self.script.reader(at, table);
            match (defers, sees_facing) {
                (true, true) => reader.whole_with_facing(pile).map(drop),
                (true, false) => reader.whole(pile).map(drop),
                (false, _) => reader.all_decided().map(drop),
            }
        };
        self.each_way(table, budget, &decided, &mut |before, _, budget| {
            let cells = before.pile(pile);
            if !defers {
                let kinds = cells.iter().map(|&cell| self.seen(cell)).collect();
                return each_order(kinds, |choice| self.make(at, &Move::Shuffle, before, choice, budget, found));
            }
            let mut after = *before;
            undecided::shuffle(&mut after, pile, sees_facing, &|cell| self.seen(cell));
            found(
                Outcome { before, choice: Choice::Order((0..cells.len()).collect()), made: Ok((after, None)) },
                budget,
            )
        })
    }

    fn riffles(
        &self,
        at: usize,
        statement: &Move,
        count: usize,
        table: &Table,
        budget: &mut Budget,
        found: &mut Found,
    ) -> Result<(), Stop> {
        let (pile, reader) = (self.script.nodes[at].pile, self.script.reader(at, table));
        if count > reader.size() {
            return self.make(at, statement, table, Choice::Count(count), budget, found);
        }
        if self.can_defer(table.pile(pile)) {
            budget.spend(cost(statement, count, reader.size()))?;
            let choice = Choice::Riffle((1 << count) - 1);
            let mut made = real(reader.make(statement, choice, &mut |_| {}));
            made.iter_mut().for_each(|(after, _)| undecided::riffle(after, pile, count, &|cell| self.seen(cell)));
            return found(Outcome { before: table, choice, made }, budget);
        }
        let seen = Vec::from_iter(table.pile(pile).iter().map(|&cell| self.seen(cell)));
        let halves = statement.halves(&seen, count);
        let Some(claims) = self.last_claims(at, table, budget)? else {
            return riffle::each_different(&halves, budget, |pattern, budget| {
                self.make(at, statement, table, Choice::Riffle(pattern), budget, found)
            });
        };
        self.walked.borrow_mut().insert(seen);
        // Only a riffle that breaks a claim is handed on, since the others have no future.
        for claim in claims {
            if let Some(pattern) = riffle::breaking(&halves, &claim, self.script, budget)? {
                self.make(at, statement, table, Choice::Riffle(pattern), budget, found)?;
            }
        }
        Ok(())
    }

    /// The claims that follow step `at`, if nothing else does and they can be walked.
    fn last_claims(&self, at: usize, table: &Table, budget: &mut Budget) -> Result<Option<Vec<super::Claim>>, Stop> {
        if self.focus != Focus::Merging || !self.script.survey.is_one_packet {
            return Ok(None);
        }
        let mut claims = Vec::new();
        for hop in self.routes.from(self.script.skip(at + 1), table, budget)?.iter() {
            match self.script.op(hop.at()) {
                Some(Op::Claim(assertion)) => match self.script.reader(at, table).claim(assertion) {
                    Ok(claim) => claims.push(claim),
                    Err(_) => return Ok(None),
                },
                Some(Op::Repeat(_) | Op::Either(_) | Op::Say | Op::Jump(_)) | None => {}
                Some(Op::Move(_) | Op::Ask(_) | Op::Reveal(_) | Op::Tally(_)) => return Ok(None),
                Some(Op::Let(..) | Op::CountRounds(..) | Op::Round(..) | Op::Branch(..)) => return Ok(None),
            }
        }
        Ok(Some(claims))
    }
}

/// Calls `found` with one order of some items for each different order of their `kinds`.
fn each_order(kinds: Vec<Cell>, mut found: impl FnMut(Choice) -> Result<(), Stop>) -> Result<(), Stop> {
    let mut order = Vec::from_iter(0..kinds.len());
    order.sort_by_key(|&item| kinds[item]);
    loop {
        found(Choice::Order(order.iter().copied().collect()))?;
        let Some(pivot) = order.windows(2).rposition(|pair| kinds[pair[0]] < kinds[pair[1]]) else { return Ok(()) };
        let next = order.iter().rposition(|&item| kinds[item] > kinds[order[pivot]]).unwrap_or(pivot);
        order.swap(pivot, next);
        order[pivot + 1..].reverse();
    }
}
