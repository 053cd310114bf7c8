//! Cards whose order a search has yet to decide, since nothing has looked at them.
//!
//! Such cells belong to groups. The cards of a *shuffled* group may lie in its cells in any order. A *riffled* group's
//! cells have an order, and its cards come from two halves, which may interleave in any way. Either way, the cells hold
//! one of the arrangements that are possible, and deciding means swapping cards among them. Moves carry a cell's group
//! along, and need not know of it. Which way a cell faces stays with the cell, but a card that was
//! shuffled in among others that faced the other way is marked as facing against its cell.

use super::mishap::Need;
use super::table::{CARD, Cell, FACE_UP, MARKS, Table, UNDECIDED};

/// Set on a card from the second half of a riffle.
const SECOND_HALF: Cell = 1 << 19;
/// In a shuffled group the same bit is set on a card that faces against its cell.
const TURNED: Cell = SECOND_HALF;
const GROUP_UNIT: Cell = 1 << 20;
const GROUP: Cell = GROUP_UNIT * 31;
const SHUFFLED: Cell = 1 << 25;
/// A riffled cell's place in its group.
const RANK_UNIT: Cell = 1 << 26;
/// What goes with a card, when it changes cells.
const CONTENT: Cell = CARD | MARKS | SECOND_HALF;

/// Gives the same for two cards that the search takes as one.
pub type Seen<'a> = &'a dyn Fn(Cell) -> Cell;

/// The indexes of a group's cells, in its order.
fn members(table: &Table, group: Cell) -> Vec<usize> {
    let cells = table.cells();
    let mut members = Vec::from_iter((0..cells.len()).filter(|&index| cells[index] & GROUP == group));
    members.sort_by_key(|&index| cells[index] / RANK_UNIT);
    members
}

/// Each group once, as it is first met.
fn groups(cells: &[Cell]) -> Vec<Cell> {
    let mut met = 1u32;
    let is_new = |group: &Cell| {
        met & 1 << (group / GROUP_UNIT) == 0 && {
            met |= 1 << (group / GROUP_UNIT);
            true
        }
    };
    cells.iter().map(|cell| cell & GROUP).filter(is_new).collect()
}

/// A group has two cells or more, so there is always one to spare.
fn free_group(table: &Table) -> Cell {
    let taken = table.cells().iter().fold(1u32, |taken, cell| taken | 1 << ((cell & GROUP) / GROUP_UNIT));
    taken.trailing_ones() * GROUP_UNIT
}

fn contents(table: &Table, members: &[usize]) -> Vec<Cell> {
    members.iter().map(|&index| table.cells()[index] & CONTENT).collect()
}

/// Makes `members` a group that holds `cards`. If every arrangement of them would look the same, it decides them.
fn regroup(table: &mut Table, members: &[usize], cards: &[Cell], is_shuffled: bool, seen: Seen) {
    let are_alike = |key: &dyn Fn(Cell) -> Cell| cards.windows(2).all(|pair| key(pair[0]) == key(pair[1]));
    let is_settled = match is_shuffled {
        true => are_alike(seen),
        false => are_alike(&|card| seen(card & !SECOND_HALF)) || are_alike(&|card| card & SECOND_HALF),
    };
    members.iter().for_each(|&index| table.cells_mut()[index] &= FACE_UP);
    let group = free_group(table);
    for ((&index, &card), rank) in members.iter().zip(cards).zip(0..) {
        table.cells_mut()[index] ^= match (is_settled, is_shuffled) {
            (true, true) if card & TURNED != 0 => card & !TURNED | FACE_UP,
            (true, _) => card & !SECOND_HALF,
            (false, true) => card | group | SHUFFLED,
            (false, false) => card | group | (rank * RANK_UNIT),
        };
    }
}

/// Whether it is decided which cards a pile has.
pub fn is_whole(table: &Table, pile: usize) -> bool {
    straddler(table, pile).is_none()
}

/// A cell of a pile whose group also has cells elsewhere.
fn straddler(table: &Table, pile: usize) -> Option<usize> {
    let (cells, range) = (table.cells(), table.range(pile));
    let outside = cells[..range.start].iter().chain(&cells[range.end..]);
    let elsewhere = outside.fold(0u32, |groups, cell| groups | 1 << ((cell & GROUP) / GROUP_UNIT)) & !1;
    range.into_iter().find(|&index| elsewhere >> ((cells[index] & GROUP) / GROUP_UNIT) & 1 == 1)
}

/// A cell of the same group as this one, whose card has one of `marks`.
pub fn rival(table: &Table, index: usize, marks: Cell) -> Option<usize> {
    let group = Some(table.cells()[index] & GROUP).filter(|&group| group != 0)?;
    // The one with the first mark, so that the choice does not depend on how the group happens to be laid out.
    let marked = table.cells().iter().enumerate().filter(|&(_, cell)| cell & GROUP == group && cell & marks != 0);
    marked.min_by_key(|&(_, cell)| cell & marks).map(|(index, _)| index)
}

fn is_turned(cell: Cell) -> bool {
    cell & (SHUFFLED | TURNED) == SHUFFLED | TURNED
}

/// Which way the card in a cell faces, as the cards lie for now.
pub fn faces_up(cell: Cell) -> bool {
    (cell & FACE_UP != 0) != is_turned(cell)
}

/// Whether the way that a cell faces depends on which card it is decided to have.
pub fn hides_its_facing(table: &Table, index: usize) -> bool {
    let group = table.cells()[index] & GROUP;
    group != 0 && table.cells().iter().any(|&cell| cell & GROUP == group && is_turned(cell))
}

/// A cell of a pile that faces the other way from another of its group.
pub fn facing_apart(table: &Table, pile: usize) -> Option<usize> {
    let cells = table.cells();
    let differ = |one: Cell, other: Cell| one & GROUP != 0 && (one ^ other) & (GROUP | FACE_UP) == FACE_UP;
    table.range(pile).find(|&index| table.pile(pile).iter().any(|&other| differ(cells[index], other)))
}

/// Shuffles a pile whose cards are decided as a whole. If `keeps_facing`, no group in it may face two ways.
pub fn shuffle(table: &mut Table, pile: usize, keeps_facing: bool, seen: Seen) {
    let members = Vec::from_iter(table.range(pile));
    let card = |&cell: &Cell| cell & CONTENT & !TURNED | if keeps_facing && faces_up(cell) { TURNED } else { 0 };
    let mut cards = Vec::from_iter(table.pile(pile).iter().map(card));
    let is_all_up = cards.iter().all(|card| card & TURNED != 0);
    cards.iter_mut().for_each(|card| *card &= if is_all_up { !TURNED } else { !0 });
    table.pile_mut(pile).fill(if is_all_up { FACE_UP } else { 0 });
    regroup(table, &members, &cards, true, seen);
}

/// Riffles the top `count` of a pile into the rest. Its cards are decided, and all face one way.
pub fn riffle(table: &mut Table, pile: usize, count: usize, seen: Seen) {
    let members = Vec::from_iter(table.range(pile));
    let mut cards = contents(table, &members);
    cards[count..].iter_mut().for_each(|card| *card |= SECOND_HALF);
    regroup(table, &members, &cards, false, seen);
}

/// Gives `found` a table for each way to decide what is needed. Together they stand for all that `table` did.
pub fn decide<E>(
    table: &Table,
    need: Need,
    seen: Seen,
    found: &mut dyn FnMut(&Table) -> Result<(), E>,
) -> Result<(), E> {
    let index = match need {
        Need::Cell(index) | Need::Card(index) => index,
        Need::Pile(pile) => straddler(table, pile).unwrap_or_default(),
    };
    let is_shuffled = table.cells()[index] & SHUFFLED != 0;
    let members = members(table, table.cells()[index] & GROUP);
    let (cards, own) =
        (contents(table, &members), members.iter().position(|&member| member == index).unwrap_or_default());
    let group = Group { table, members: &members, cards: &cards, is_shuffled, seen };
    let mut put = |card: usize, place: usize| group.with(card, place).map_or(Ok(()), |table| found(&table));
    match need {
        Need::Card(_) => (0..members.len()).try_for_each(|place| put(own, place)),
        Need::Pile(pile) if is_shuffled => group.each_share(pile, found),
        Need::Cell(_) | Need::Pile(_) => {
            let is_first_alike =
                |&card: &usize| cards[..card].iter().all(|&earlier| seen(earlier) != seen(cards[card]));
            (0..cards.len()).filter(|card| !is_shuffled || is_first_alike(card)).try_for_each(|card| put(card, own))
        }
    }
}

struct Group<'a> {
    table: &'a Table,
    members: &'a [usize],
    cards: &'a [Cell],
    is_shuffled: bool,
    seen: Seen<'a>,
}

impl Group<'_> {
    /// The table with one of the group's cards decided to be in one of its cells, if it can be.
    fn with(&self, card: usize, place: usize) -> Option<Table> {
        let (mut table, chosen) = (*self.table, self.cards[card]);
        let mut lay =
            |members: &[usize], cards: &[Cell]| regroup(&mut table, members, cards, self.is_shuffled, self.seen);
        if self.is_shuffled {
            let without = |skipped: usize| (0..self.cards.len()).filter(move |&at| at != skipped);
            lay(&[self.members[place]], &[chosen]);
            lay(
                &Vec::from_iter(without(place).map(|at| self.members[at])),
                &Vec::from_iter(without(card).map(|at| self.cards[at])),
            );
            return Some(table);
        }
        // The cards of its own half that came before it still do, and the other half makes up the number.
        let is_own = |other: &&Cell| *other & SECOND_HALF == chosen & SECOND_HALF;
        let (before, after) = (self.cards[..card].iter().filter(is_own), self.cards[card + 1..].iter().filter(is_own));
        let others = Vec::from_iter(self.cards.iter().filter(|other| !is_own(other)));
        let (first, last) = others.split_at_checked(place.checked_sub(before.clone().count())?)?;
        lay(&[self.members[place]], &[chosen]);
        lay(&self.members[..place], &Vec::from_iter(before.chain(first.iter().copied()).copied()));
        lay(&self.members[place + 1..], &Vec::from_iter(after.chain(last.iter().copied()).copied()));
        Some(table)
    }

    /// Splits a shuffled group in two, in each way: its cells in `pile`, and the rest.
    fn each_share<E>(&self, pile: usize, found: &mut dyn FnMut(&Table) -> Result<(), E>) -> Result<(), E> {
        let (inside, outside): (Vec<usize>, Vec<usize>) =
            self.members.iter().partition(|index| self.table.range(pile).contains(index));
        let mut cards = self.cards.to_vec();
        cards.sort_unstable_by_key(|&card| (self.seen)(card));
        let kinds = Vec::from_iter(cards.chunk_by(|&one, &other| (self.seen)(one) == (self.seen)(other)));
        share(&kinds, inside.len(), &mut Default::default(), &mut |[taken, left]| {
            let mut table = *self.table;
            regroup(&mut table, &inside, taken, true, self.seen);
            regroup(&mut table, &outside, left, true, self.seen);
            found(&table)
        })
    }
}

type Shares = [Vec<Cell>; 2];

/// Takes `wanted` more cards from `kinds`, and leaves the rest, in each different way.
fn share<E>(
    kinds: &[&[Cell]],
    wanted: usize,
    shares: &mut Shares,
    found: &mut dyn FnMut(&Shares) -> Result<(), E>,
) -> Result<(), E> {
    let Some((kind, later)) = kinds.split_first() else { return found(shares) };
    let before = [shares[0].len(), shares[1].len()];
    for taken in wanted.saturating_sub(later.iter().map(|kind| kind.len()).sum())..=wanted.min(kind.len()) {
        shares[0].extend(&kind[..taken]);
        shares[1].extend(&kind[taken..]);
        share(later, wanted - taken, shares, found)?;
        shares.iter_mut().zip(before).for_each(|(cards, length)| cards.truncate(length));
    }
    Ok(())
}

/// Forgets the cards of each group that has no cell that `is_live`, and writes the others in their one plainest way.
pub fn tidy(table: &mut Table, is_live: impl Fn(usize) -> bool) {
    let gone = table.range(table.gone());
    table.cells_mut()[gone.clone()]
        .iter_mut()
        .filter(|cell| **cell & UNDECIDED != 0)
        .for_each(|cell| *cell &= !FACE_UP);
    let mut kept = Vec::new();
    for group in groups(table.cells()) {
        let members = members(table, group);
        let (mut cards, is_shuffled) = (contents(table, &members), table.cells()[members[0]] & SHUFFLED != 0);
        if !members.iter().any(|&index| is_live(index)) {
            cards.iter_mut().filter(|card| **card & MARKS == 0).for_each(|card| *card &= !CARD);
        }
        cards.sort_by_key(|&card| if is_shuffled { card } else { card & SECOND_HALF });
        members.iter().for_each(|&index| table.cells_mut()[index] &= FACE_UP);
        kept.push((members, cards, is_shuffled));
    }
    kept.iter().for_each(|(members, cards, is_shuffled)| regroup(table, members, cards, *is_shuffled, &|card| card));
    // A shuffled group's discarded cells come last in it, and in order, so sorting leaves each group as it is.
    table.cells_mut()[gone].sort_unstable();
}
