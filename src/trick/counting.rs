//! A search that keeps only which cards lie at odd positions and which at even ones, and lets a move draw any cards
//! that those allow. That allows too much, so it can prove but never refute.

use super::listing::{each_result, merged_start};
use super::script::Op;
use super::search::{Budget, Found, Search, Stop};
use super::stack::{CARD, Cell, FACE_UP, NOTED, Stack};
use super::{Choice, Claim, Gather, Move, Script};
use rustc_hash::{FxHashMap, FxHashSet};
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

fn side(stack: &Stack, side: usize) -> impl Iterator<Item = Cell> {
    stack.iter().copied().skip(side).step_by(2)
}

/// The one packet that stands for all those with these cards on each side.
fn tidied(mut sides: [Vec<Cell>; 2]) -> Stack {
    sides.iter_mut().for_each(|side| side.sort_unstable());
    (0..sides[0].len() + sides[1].len()).map(|place| sides[place % 2][place / 2]).collect()
}

fn tidy(stack: &Stack) -> Stack {
    tidied([0, 1].map(|which| side(stack, which).collect()))
}

fn shapes(script: &Script, statement: &Move) -> BTreeSet<Shape> {
    let size = script.size;
    if statement.is_riffle() || matches!(statement, Move::Piles(_, Gather::Noted(_))) {
        // These move cards in no fixed way, so any number may change sides.
        let fates = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(from, to)| Fate { from, to, change: 0 });
        let shape =
            |swaps: usize| fates.into_iter().zip([size.div_ceil(2) - swaps, swaps, swaps, size / 2 - swaps]).collect();
        return (0..=size / 2).map(shape).collect();
    }
    let shape = |count: usize| {
        let mut fates = BTreeMap::new();
        for (place, &cell) in script.apply(statement, Stack::dealt(size), count, 0).iter().enumerate() {
            *fates
                .entry(Fate { from: usize::from(cell & CARD) % 2, to: place % 2, change: cell & !CARD })
                .or_default() += 1;
        }
        Vec::from_iter(fates)
    };
    statement.count().map_or_else(|| BTreeSet::from([shape(0)]), |count| count.options().map(shape).collect())
}

/// Shares some cards among the fates of a move, in every way.
struct Sharing<'a, 'b> {
    /// The side that they are on, the card, and how many there are like it.
    alike: Vec<(usize, Cell, usize)>,
    /// How many more cards each fate takes.
    room: Shape,
    sides: [Vec<Cell>; 2],
    found: &'a mut Found<'b>,
}

impl Sharing<'_, '_> {
    /// Shares what is left of group `group` among the fates from `fate` on, and then the later groups.
    fn share(&mut self, group: usize, fate: usize, budget: &mut Budget) -> Result<(), Stop> {
        budget.spend(1)?;
        let Some(&(from, cell, left)) = self.alike.get(group) else {
            budget.spend(self.sides[0].len() / 2)?;
            return (self.found)(Choice::Next, tidied(self.sides.clone()), budget);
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
    if script.claims().any(Claim::sees_order) {
        return None;
    }
    // A set-up is followed exactly, since counting would forget which cards it rigs.
    let ends_set_up = |op: &Op| match op {
        Op::Move(Move::Note(_)) => false,
        Op::Move(statement) => statement.is_riffle() || statement.count().is_some_and(|count| count.fixed().is_none()),
        other => matches!(other, Op::Repeat(_) | Op::Either(_)),
    };
    let set_up = script.nodes.iter().take_while(|node| !ends_set_up(&node.op)).count();
    let mut known = FxHashMap::default();
    let results = |index: usize, statement: &Move, stack: Stack, budget: &mut Budget, found: &mut Found| {
        if index < set_up {
            let is_last = script.skip(index + 1) >= set_up;
            let mut hand_on = |choice, result, budget: &mut Budget| {
                found(choice, if is_last { tidy(&result) } else { result }, budget)
            };
            return each_result(script, statement, stack, budget, &mut hand_on);
        }
        if !known.contains_key(&index) {
            budget.spend(script.size * statement.count().map_or(1, |count| count.options().len()))?;
        }
        let kept = if let Move::Note(_) = statement { !NOTED } else { !0 };
        let mut alike = BTreeMap::new();
        stack.iter().enumerate().for_each(|(place, cell)| *alike.entry((place % 2, cell & kept)).or_default() += 1);
        let alike = Vec::from_iter(alike.into_iter().map(|((side, cell), count)| (side, cell, count)));
        known.entry(index).or_insert_with(|| shapes(script, statement)).iter().try_for_each(|shape| {
            budget.spend(4 + stack.len() / 4)?;
            Sharing { alike: alike.clone(), room: shape.clone(), sides: Default::default(), found }.share(0, 0, budget)
        })
    };
    let start = merged_start(script, budget).ok()?;
    let start = if script.skip(0) < set_up { start } else { tidy(&start) };
    let search = Search::run(script, start, budget, results).ok()?;
    let different = |is_wanted| FxHashSet::from_iter(search.packets(is_wanted).map(tidy));
    let rounds = Vec::from_iter(different(|ahead| ahead.can_repeat));
    let cases = if rounds.is_empty() { different(|ahead| ahead.can_end).len() } else { rounds.len() };
    Some(Counted { cases, invariant: invariant(script, &rounds) })
}

fn invariant(script: &Script, packets: &[Stack]) -> Option<Invariant> {
    let face_up = |stack: &Stack| [0, 1].map(|which| side(stack, which).filter(|cell| cell & FACE_UP != 0).count());
    let constant = |measure: fn([usize; 2]) -> usize| {
        let first = measure(face_up(packets.first()?));
        packets.iter().all(|stack| measure(face_up(stack)) == first).then_some(first)
    };
    let (count, gap) = (constant(|[odd, even]| odd + even), constant(|[odd, even]| odd.abs_diff(even)));
    let Some(claim) = script.claims().find(|claim| matches!(claim, Claim::Apart(_) | Claim::NotedAlone)) else {
        return count.map(Invariant::FaceUp).or(gap.map(Invariant::Gap));
    };
    let is_chessboard = |stack: &Stack| {
        let flipped: Stack =
            stack.iter().enumerate().map(|(place, cell)| cell ^ (FACE_UP * (place % 2) as Cell)).collect();
        claim.holds(&flipped, &script.cards)
    };
    (!packets.is_empty() && packets.iter().all(is_chessboard)).then_some(Invariant::Chessboard)
}
