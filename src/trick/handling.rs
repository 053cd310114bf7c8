//! What each move does to the cards.

use super::eval::Reader;
use super::mishap::{Halt, Mishap, Need, Worked};
use super::table::{Cell, FACE_UP, MARKS, NOTED, Table};
use super::{Choice, Flips, Gather, Move, Name, Value, undecided};
use std::collections::VecDeque;

/// The parts that one pile is in while it is dealt or riffled, each top first.
pub type Parts = Vec<VecDeque<Cell>>;

/// Sees a pile's parts as each card is handled.
pub type Watch<'a> = dyn FnMut(&Parts) + 'a;

const EVERY_OTHER: u64 = 0x5555_5555_5555_5555;

impl Move {
    /// The cards cut off for a riffle, and the rest.
    pub(super) fn halves(&self, pile: &[Cell], count: usize) -> [Vec<Cell>; 2] {
        let mut halves = [pile[..count].to_vec(), pile[count..].to_vec()];
        if let Move::Gilbreath(_) = self {
            halves[0].reverse();
        }
        halves
    }
}

impl Reader<'_> {
    /// The table after a move that allows `choice`, and what the spectator had to tell for it to be made.
    pub fn make(self, statement: &Move, choice: Choice, watch: &mut Watch) -> Worked<(Table, Option<Value>)> {
        let (count, size, mut table, mut answer) = (choice.number(), self.size(), *self.table, None);
        let needs = match statement {
            Move::Cut(_) => count.min(1),
            Move::Bury(_) if count > 0 => count + 2,
            Move::Flip(Flips::At(positions)) => positions.iter().copied().max().unwrap_or(0),
            Move::Pick(..) => 0,
            _ => count,
        };
        self.enough(self.pile, needs)?;
        let pile = table.pile_mut(self.pile);
        match statement {
            Move::Cut(_) => pile.rotate_left(count % size.max(1)),
            Move::Reverse(_) => pile[..count].reverse(),
            Move::Turn(_) => {
                pile[..count].reverse();
                pile[..count].iter_mut().for_each(|cell| *cell ^= FACE_UP);
            }
            Move::Note(_) => self.mark(&mut table, count, NOTED)?,
            Move::NoteAs(_, name) => self.mark(&mut table, count, NOTED << name.slot)?,
            Move::Flip(Flips::At(positions)) => positions.iter().for_each(|position| pile[position - 1] ^= FACE_UP),
            Move::Flip(Flips::Odds) => pile.iter_mut().step_by(2).for_each(|cell| *cell ^= FACE_UP),
            Move::Flip(Flips::Evens) => pile.iter_mut().skip(1).step_by(2).for_each(|cell| *cell ^= FACE_UP),
            Move::Flip(Flips::All) => pile.iter_mut().for_each(|cell| *cell ^= FACE_UP),
            Move::Find => self.script.filling.iter().for_each(|effect| effect.apply(pile)),
            Move::Piles(_, gather) => {
                let mut piles = deal_piles(pile, count, watch);
                let holder = self.holder(*gather, |index| {
                    self.table.range(self.pile).position(|own| own == index).map(|place| place % count)
                })?;
                arrange(&mut piles, *gather, holder, choice);
                answer = holder.map(|holder| Value::Number(holder as i32 + 1));
                lay(pile, piles);
            }
            Move::Riffle(_) | Move::Gilbreath(_) => {
                lay(pile, weave(statement.halves(pile, count), choice.pattern(), watch))
            }
            Move::FaroOut | Move::FaroIn if size % 2 == 1 => return Err(Mishap::OddFaro(size).into()),
            Move::FaroOut => lay(pile, weave(statement.halves(pile, size / 2), EVERY_OTHER, watch)),
            Move::FaroIn => lay(pile, weave(statement.halves(pile, size / 2), EVERY_OTHER << 1, watch)),
            Move::Monge | Move::Milk | Move::DownUnder => lay(pile, deal_one_pile(statement, pile, watch)),
            Move::Deal { face_up, to, .. } => {
                for target in to.iter().cycle().take(count) {
                    table.pile_mut(self.pile)[0] ^= if *face_up { FACE_UP } else { 0 };
                    table.transfer(1, self.pile, target.slot, false);
                }
            }
            Move::Put { under, pile, .. } => table.transfer(count, self.pile, pile.slot, *under),
            Move::Gather(piles, gather) => {
                let holder =
                    self.holder(*gather, |index| piles.iter().position(|pile| pile.slot == self.table.holder(index)))?;
                answer = holder.map(|holder| Value::Pile(piles[holder].clone()));
                let mut piles = Vec::from_iter(piles.iter());
                arrange(&mut piles, *gather, holder, choice);
                self.stack(&mut table, &piles);
            }
            Move::Bury(_) => pile[..count + choice.depth()].rotate_left(count),
            Move::Discard(_) => {
                // A search forgets the order of discarded cards, so it must know first whether a noted one is among them.
                if let Some(index) =
                    self.table.range(self.pile).take(count).find_map(|index| undecided::rival(self.table, index, MARKS))
                {
                    return Err(Halt::Need(Need::Card(index)));
                }
                table.transfer(count, self.pile, table.gone(), false);
            }
            Move::Shuffle => {
                let mut cells = pile.to_vec();
                arrange(&mut cells, Gather::AnyOrder, None, choice);
                pile.copy_from_slice(&cells);
            }
            Move::Backwards(shuffle) => {
                let mut numbered = *self.table;
                numbered.pile_mut(self.pile).iter_mut().zip(0..).for_each(|(cell, place)| *cell = place);
                let (shuffled, _) = Reader { table: &numbered, ..self }.make(shuffle, choice, &mut |_| {})?;
                let cells = self.table.pile(self.pile);
                shuffled.pile(self.pile).iter().zip(cells).for_each(|(&place, &cell)| pile[place as usize] = cell);
            }
            Move::Pick(_, name) => table.numbers[name.slot] = count as i32,
        }
        Ok((table, answer))
    }

    fn mark(self, table: &mut Table, position: usize, mark: Cell) -> Worked<()> {
        let index = self.table.range(self.pile).start + position - 1;
        self.decided(index)?;
        table.cells_mut().iter_mut().for_each(|cell| *cell &= !mark);
        table.cells_mut()[index] |= mark;
        Ok(())
    }

    /// Which of some piles has the noted card, if that matters. `pile_of` gives the pile that a cell is in.
    fn holder(self, gather: Gather, pile_of: impl Fn(usize) -> Option<usize>) -> Worked<Option<usize>> {
        match gather {
            Gather::Noted(_) => Ok(Some(pile_of(self.marked(NOTED)?).ok_or(Mishap::NotedElsewhere)?)),
            Gather::Forwards | Gather::Backwards | Gather::AnyOrder => Ok(None),
        }
    }

    /// The statement's own pile may be among them.
    fn stack(self, table: &mut Table, piles: &[&Name]) {
        let own = piles.iter().position(|pile| pile.slot == self.pile).unwrap_or(piles.len());
        let (above, below) = piles.split_at(own);
        for (pile, under) in
            above.iter().rev().map(|pile| (pile, false)).chain(below.iter().skip(1).map(|pile| (pile, true)))
        {
            table.transfer(table.range(pile.slot).len(), pile.slot, self.pile, under);
        }
    }
}

pub fn arrange<T: Clone>(items: &mut Vec<T>, gather: Gather, holder: Option<usize>, choice: Choice) {
    match (gather, choice) {
        (Gather::Backwards, _) => items.reverse(),
        (Gather::Noted(place), _) => {
            let noted = items.remove(holder.unwrap_or(0));
            items.insert((place - 1).min(items.len()), noted);
        }
        (Gather::AnyOrder, Choice::Order(order)) => *items = order.places().map(|place| items[place].clone()).collect(),
        (Gather::Forwards | Gather::AnyOrder, _) => {}
    }
}

fn lay(pile: &mut [Cell], parts: Parts) {
    pile.iter_mut().zip(parts.into_iter().flatten()).for_each(|(place, cell)| *place = cell);
}

fn deal_one_pile(statement: &Move, cells: &[Cell], watch: &mut Watch) -> Parts {
    let mut parts: Parts = vec![cells.to_vec().into(), VecDeque::with_capacity(cells.len())];
    while let [hand, pile] = &mut parts[..]
        && let Some(top) = hand.pop_front()
    {
        match statement {
            Move::Monge if pile.len() % 2 == 0 => pile.push_back(top),
            Move::Milk => hand.pop_back().into_iter().chain([top]).for_each(|cell| pile.push_front(cell)),
            _ => pile.push_front(top),
        }
        if *statement == Move::DownUnder && !hand.is_empty() {
            hand.rotate_left(1);
        }
        watch(&parts);
    }
    parts
}

/// Bit i of `pattern` is set if card i comes from the first half.
fn weave(halves: [Vec<Cell>; 2], pattern: u64, watch: &mut Watch) -> Parts {
    let size = halves[0].len() + halves[1].len();
    let mut parts: Parts = halves.into_iter().map(VecDeque::from).chain([VecDeque::with_capacity(size)]).collect();
    for place in 0..size {
        watch(&parts);
        let dropped = parts[usize::from(pattern >> place & 1 == 0)].pop_front();
        parts[2].extend(dropped);
    }
    parts
}

fn deal_piles(cells: &[Cell], count: usize, watch: &mut Watch) -> Parts {
    let mut parts: Parts = vec![VecDeque::new(); 1 + count];
    parts[0].extend(cells);
    for pile in (1..=count).cycle() {
        let Some(top) = parts[0].pop_front() else { break };
        parts[pile].push_front(top);
        watch(&parts);
    }
    parts.split_off(1)
}
