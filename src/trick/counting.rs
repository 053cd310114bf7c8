//! A search that keeps only which cards lie at odd positions and which at even ones, and lets a move draw any cards
//! that those allow. That allows too much, so it can prove but never refute.

use super::answers::{Answers, Recall};
use super::budget::{Budget, Stop};
use super::edges::Edges;
use super::lens::{Focus, Found, Lens, Outcome};
use super::machine::{Step, real};
use super::moves::Freedom;
use super::script::Op;
use super::search::Search;
use super::syntax::Assertion;
use super::table::{CARD, Cell, FACE_UP, NOTED, Table};
use super::{Choice, Gather, Move, Script};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

/// Something that is true each time that the spectator may go round a `repeat any`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Invariant {
    /// The cards that a claim singles out are face up at odd positions and face down at even ones, and the rest the
    /// opposite way; or all the reverse.
    Chessboard,
    /// This many cards are face up.
    FaceUp(usize),
    /// The counts of face-up cards at odd and at even positions differ by this much, one way or the other.
    Gap(usize),
}

/// What happens to some of the cards in a move. Sides are 0 for odd positions and 1 for even ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fate {
    from: usize,
    to: usize,
    /// The flags that change.
    change: Cell,
}

/// How many cards meet each fate.
type Shape = Vec<(Fate, usize)>;

fn side(packet: &[Cell], side: usize) -> impl Iterator<Item = Cell> {
    packet.iter().copied().skip(side).step_by(2)
}

/// The one packet that stands for all those with these cards on each side.
fn tidied(mut table: Table, mut sides: [Vec<Cell>; 2]) -> Table {
    sides.iter_mut().for_each(|side| side.sort_unstable());
    table.cells_mut().iter_mut().enumerate().for_each(|(place, cell)| *cell = sides[place % 2][place / 2]);
    table
}

fn tidy(table: &Table) -> Table {
    tidied(*table, [0, 1].map(|which| side(table.cells(), which).collect()))
}

/// Whether it moves the same cells to the same places, for a given count, however the cards lie.
fn is_rigid(statement: &Move) -> bool {
    match statement {
        Move::Cut(_) | Move::Turn(_) | Move::Reverse(_) | Move::Note(_) | Move::Flip(_) | Move::Find => true,
        Move::Backwards(_) | Move::FaroOut | Move::FaroIn | Move::Monge | Move::Milk | Move::DownUnder => true,
        Move::Piles(_, Gather::Forwards | Gather::Backwards) => true,
        Move::Piles(_, Gather::Noted(_) | Gather::AnyOrder) | Move::Riffle(_) | Move::Gilbreath(_) | Move::Shuffle => {
            false
        }
        Move::NoteAs(..) | Move::Deal { .. } | Move::Put { .. } | Move::Gather(..) => {
            unreachable!("it cannot be counted")
        }
        Move::Bury(_) | Move::Discard(_) | Move::Pick(..) => unreachable!("it cannot be counted"),
    }
}

/// Nothing if the move can go wrong.
fn shapes(script: &Script, statement: &Move) -> Option<BTreeSet<Shape>> {
    let (size, dealt) = (script.size(), Table::dealt(script));
    if !is_rigid(statement) {
        // Any number of cards may change sides.
        let fates = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(from, to)| Fate { from, to, change: 0 });
        let shape =
            |swaps: usize| fates.into_iter().zip([size.div_ceil(2) - swaps, swaps, swaps, size / 2 - swaps]).collect();
        return Some((0..=size / 2).map(shape).collect());
    }
    let shape = |choice: Choice| {
        let (mut fates, reader) = (BTreeMap::new(), super::eval::Reader { script, table: &dealt, pile: 0 });
        for (place, &cell) in real(reader.make(statement, choice, &mut |_| {})).ok()?.0.cells().iter().enumerate() {
            *fates
                .entry(Fate { from: (cell & CARD) as usize % 2, to: place % 2, change: cell & !CARD })
                .or_default() += 1;
        }
        Some(Vec::from_iter(fates))
    };
    match statement.count() {
        Some(count) => count.options().map(Choice::Count).map(shape).collect(),
        None => Some(BTreeSet::from([shape(Choice::Next)?])),
    }
}

/// Shares some cards among the fates of a move, in every way.
struct Sharing<'a, 'b> {
    /// The side that they are on, the card, and how many there are like it.
    alike: Vec<(usize, Cell, usize)>,
    /// How many more cards each fate takes.
    room: Shape,
    sides: [Vec<Cell>; 2],
    before: &'a Table,
    found: &'a mut Found<'b>,
}

impl Sharing<'_, '_> {
    /// Shares what is left of group `group` among the fates from `fate` on, and then the later groups.
    fn share(&mut self, group: usize, fate: usize, budget: &mut Budget) -> Result<(), Stop> {
        budget.spend(1)?;
        let Some(&(from, cell, left)) = self.alike.get(group) else {
            budget.spend(self.sides[0].len() / 2)?;
            let made = Ok((tidied(*self.before, self.sides.clone()), None));
            return (self.found)(Outcome { before: self.before, choice: Choice::Next, made }, budget);
        };
        if left == 0 {
            return self.share(group + 1, 0, budget);
        }
        let Some(fate) = (fate..self.room.len()).find(|&at| self.room[at].0.from == from) else { return Ok(()) };
        let (Fate { to, change, .. }, room) = self.room[fate];
        let later: usize =
            self.room[fate + 1..].iter().filter(|(other, _)| other.from == from).map(|(_, room)| room).sum();
        let before = self.sides[to].len();
        for taken in left.saturating_sub(later)..=left.min(room) {
            (self.alike[group].2, self.room[fate].1) = (left - taken, room - taken);
            self.sides[to].resize(before + taken, cell ^ change);
            self.share(group, fate + 1, budget)?;
        }
        (self.alike[group].2, self.room[fate].1) = (left, room);
        self.sides[to].truncate(before);
        Ok(())
    }
}

/// A proof by counting.
pub struct Counted {
    /// How many different counts there can be.
    pub cases: usize,
    pub invariant: Option<Invariant>,
}

/// Nothing if the counts are too coarse to prove it, or too many.
pub fn prove(script: &Script, budget: &mut Budget) -> Option<Counted> {
    if !script.survey.can_be_counted {
        return None;
    }
    let (lens, mut start) = (Lens::new(script, Focus::Kinds), Table::dealt(script));
    // A set-up is followed exactly, since counting would forget which cards it rigs.
    let ends_set_up = |&at: &usize| match script.step(at, &start) {
        Ok(Step::Move(Move::Note(_)) | Step::Claim(_) | Step::Say | Step::Go(_)) => false,
        Ok(Step::Move(statement)) => {
            statement.freedom(0) != Freedom::Nothing || statement.count().is_some_and(|count| count.fixed().is_none())
        }
        _ => true,
    };
    let set_up = (0..script.nodes.len()).find(ends_set_up).unwrap_or(script.nodes.len());
    let known = RefCell::new(FxHashMap::default());
    let outcomes = |at: usize, statement: &Move, table: &Table, budget: &mut Budget, found: &mut Found| {
        if at < set_up {
            let is_last = script.skip(at + 1) >= set_up;
            return lens.outcomes(at, statement, table, budget, &mut |mut outcome, budget| {
                outcome.made.iter_mut().filter(|_| is_last).for_each(|(after, _)| *after = tidy(after));
                found(outcome, budget)
            });
        }
        let (mut known, written) = (known.borrow_mut(), script.nodes[at].statement);
        if !known.contains_key(&written) {
            budget.spend(script.size() * statement.count().map_or(1, |count| count.options().len()))?;
        }
        let shapes =
            known.entry(written).or_insert_with(|| shapes(script, statement)).as_ref().ok_or(Stop::Exhausted)?;
        let kept = if let Move::Note(_) = statement { !NOTED } else { !0 };
        let mut alike = BTreeMap::new();
        table
            .cells()
            .iter()
            .enumerate()
            .for_each(|(place, cell)| *alike.entry((place % 2, cell & kept)).or_default() += 1);
        let alike = Vec::from_iter(alike.into_iter().map(|((side, cell), count)| (side, cell, count)));
        shapes.iter().try_for_each(|shape| {
            budget.spend(4 + script.size() / 4)?;
            Sharing { alike: alike.clone(), room: shape.clone(), sides: Default::default(), before: table, found }
                .share(0, 0, budget)
        })
    };
    lens.simplify(0, &mut start);
    let start = if script.skip(0) < set_up { start } else { tidy(&start) };
    let edges = Edges { lens: &lens, outcomes: &outcomes, answers: Answers::new(Recall::Everything).into() };
    let search = Search::run(&edges, &start, budget).ok().filter(|search| search.failure.is_none())?;
    let different = |tables: Vec<Table>| FxHashSet::from_iter(tables.iter().map(|table| tidy(table).cells().to_vec()));
    let rounds = Vec::from_iter(different(search.rounds(budget).ok()?));
    let cases = if rounds.is_empty() { different(search.endings().collect()).len() } else { rounds.len() };
    Some(Counted { cases, invariant: invariant(script, &rounds) })
}

fn invariant(script: &Script, packets: &[Vec<Cell>]) -> Option<Invariant> {
    let face_up = |packet: &[Cell]| [0, 1].map(|which| side(packet, which).filter(|cell| cell & FACE_UP != 0).count());
    let constant = |measure: fn([usize; 2]) -> usize| {
        let first = measure(face_up(packets.first()?));
        packets.iter().all(|packet| measure(face_up(packet)) == first).then_some(first)
    };
    let (count, gap) = (constant(|[odd, even]| odd + even), constant(|[odd, even]| odd.abs_diff(even)));
    let singling_out = |node: &super::script::Node| match &node.op {
        Op::Claim(assertion) if matches!(**assertion, Assertion::Apart(..) | Assertion::NotedAlone) => {
            script.reader(0, &Table::dealt(script)).claim(assertion).ok()
        }
        _ => None,
    };
    let Some(claim) = script.nodes.iter().find_map(singling_out) else {
        return count.map(Invariant::FaceUp).or(gap.map(Invariant::Gap));
    };
    let is_chessboard = |packet: &Vec<Cell>| {
        claim.holds(&Vec::from_iter(packet.iter().zip(0..).map(|(cell, place)| cell ^ (FACE_UP * (place % 2)))), script)
    };
    (!packets.is_empty() && packets.iter().all(is_chessboard)).then_some(Invariant::Chessboard)
}
