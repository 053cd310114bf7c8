//! Works out numbers, cards and conditions as the cards lie.

use super::mishap::{Halt, Mishap, Need, Worked};
use super::syntax::{Arithmetic, Aspect, Comparison, Condition, Number, Term, Told, Trait, Which};
use super::table::{CARD, Cell, FACE_UP, NOTED, Table, UNDECIDED};
use super::{Colour, Face, Name, Script, Value, undecided};

/// The table, as one statement sees it.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub script: &'a Script,
    pub table: &'a Table,
    /// The pile that the statement is about.
    pub pile: usize,
}

impl<'a> Reader<'a> {
    fn slot(self, pile: Option<&Name>) -> usize {
        pile.map_or(self.pile, |pile| pile.slot)
    }

    pub fn size(self) -> usize {
        self.table.range(self.pile).len()
    }

    /// Checks that a pile has `needs` cards.
    pub fn enough(self, pile: usize, needs: usize) -> Worked<()> {
        let has = self.table.range(pile).len();
        if needs <= has {
            Ok(())
        } else {
            Err(Mishap::TooFew { pile: self.script.piles[pile].clone(), has, needs }.into())
        }
    }

    pub fn face_of(self, cell: Cell) -> Face {
        self.script.faces[(cell & CARD) as usize]
    }

    /// A cell, whose card is to be looked at.
    pub fn decided(self, index: usize) -> Worked<Cell> {
        let cell = self.table.cells()[index];
        if cell & UNDECIDED == 0 { Ok(cell) } else { Err(Halt::Need(Need::Cell(index))) }
    }

    /// A pile, whose cards are to be looked at but not their order.
    pub fn whole(self, pile: usize) -> Worked<&'a [Cell]> {
        if undecided::is_whole(self.table, pile) {
            Ok(self.table.pile(pile))
        } else {
            Err(Halt::Need(Need::Pile(pile)))
        }
    }

    /// The same, where each card's facing must go with it.
    pub fn whole_with_facing(self, pile: usize) -> Worked<&'a [Cell]> {
        let cells = self.whole(pile)?;
        undecided::facing_apart(self.table, pile).map_or(Ok(cells), |index| Err(Halt::Need(Need::Cell(index))))
    }

    /// A cell, whose facing is to be looked at.
    pub fn facing(self, index: usize) -> Worked<Cell> {
        if undecided::hides_its_facing(self.table, index) { self.decided(index) } else { Ok(self.table.cells()[index]) }
    }

    /// How many of a pile's cards are face up.
    pub fn face_up(self, pile: usize) -> Worked<usize> {
        let is_hidden = self.table.range(pile).any(|index| undecided::hides_its_facing(self.table, index));
        let cells = if is_hidden { self.whole_with_facing(pile)? } else { self.table.pile(pile) };
        Ok(cells.iter().filter(|&&cell| undecided::faces_up(cell)).count())
    }

    /// The statement's pile, all of whose cards are to be looked at.
    pub fn all_decided(self) -> Worked<&'a [Cell]> {
        self.table.range(self.pile).try_for_each(|index| self.decided(index).map(drop))?;
        Ok(self.table.pile(self.pile))
    }

    /// The index of the cell that has this mark.
    pub fn marked(self, mark: Cell) -> Worked<usize> {
        self.settled(self.table.cells().iter().position(|cell| cell & mark != 0))
    }

    fn settled(self, index: Option<usize>) -> Worked<usize> {
        let index = index.ok_or(Mishap::Discarded)?;
        if self.table.cells()[index] & UNDECIDED == 0 { Ok(index) } else { Err(Halt::Need(Need::Card(index))) }
    }

    /// The index of a card's cell.
    pub fn index(self, card: &Which) -> Worked<usize> {
        let at = |pile: &Option<Name>, position: usize| {
            let pile = self.slot(pile.as_ref());
            self.enough(pile, position).map(|()| self.table.range(pile).start + position - 1)
        };
        match card {
            Which::Top(pile) => at(pile, 1),
            Which::Bottom(pile) => at(pile, self.table.range(self.slot(pile.as_ref())).len().max(1)),
            Which::At(place, pile) => at(pile, self.at_least(1, place)?),
            Which::Noted(name) => self.marked(NOTED << name.slot),
            Which::Literal(face) => {
                // A search forgets which cards were discarded.
                let in_play = self.table.range(self.table.gone()).start;
                let is_it = |(index, &cell): (usize, &Cell)| {
                    self.face_of(cell) == *face && (index < in_play || cell & UNDECIDED != 0)
                };
                self.settled(self.table.cells().iter().enumerate().position(is_it))
            }
        }
    }

    pub fn face(self, card: &Which) -> Worked<Face> {
        match card {
            Which::Literal(face) => Ok(*face),
            // Which card has a mark is known, even while its place is not.
            Which::Noted(name) => {
                let cell = self.table.cells().iter().find(|&cell| cell & NOTED << name.slot != 0);
                Ok(self.face_of(*cell.ok_or(Mishap::Discarded)?))
            }
            Which::Top(_) | Which::Bottom(_) | Which::At(..) => Ok(self.face_of(self.decided(self.index(card)?)?)),
        }
    }

    /// A card's pile, and its position there.
    pub fn place(self, card: &Which) -> Worked<(usize, usize)> {
        let index = self.index(card)?;
        let pile = self.table.holder(index);
        if pile == self.table.gone() {
            Err(Mishap::Discarded.into())
        } else {
            Ok((pile, index + 1 - self.table.range(pile).start))
        }
    }

    pub fn at_least(self, least: i32, number: &Number) -> Worked<usize> {
        let number = self.number(number)?;
        if number < least { Err(Mishap::TooSmall(number, least).into()) } else { Ok(number as usize) }
    }

    pub fn number(self, number: &Number) -> Worked<i32> {
        Ok(match number {
            Number::Literal(figure) => *figure,
            Number::Named(name) => self.table.numbers[name.slot],
            Number::Top => 1,
            Number::Bottom | Number::All => self.size() as i32,
            Number::Size(pile) => self.table.range(self.slot(pile.as_ref())).len() as i32,
            Number::Value(card) => self.face(card)?.value().into(),
            Number::Position(card) => self.place(card)?.1 as i32,
            Number::Count(which, pile) => {
                let pile = self.slot(pile.as_ref());
                (match which {
                    Trait::Up => self.face_up(pile)?,
                    Trait::Down => self.table.range(pile).len() - self.face_up(pile)?,
                    Trait::Red | Trait::Black | Trait::Suit(_) => {
                        self.whole(pile)?.iter().filter(|&&cell| which.fits(self.face_of(cell), cell)).count()
                    }
                }) as i32
            }
            Number::Sum(left, sign, right) => sum(self.number(left)?.into(), *sign, self.number(right)?.into())?,
        })
    }

    pub fn holds(self, condition: &Condition) -> Worked<bool> {
        Ok(match condition {
            Condition::Compare(Term::Number(left), sign, Term::Number(right)) => {
                let (left, right) = (self.number(left)?, self.number(right)?);
                match sign {
                    Comparison::Equal => left == right,
                    Comparison::Unequal => left != right,
                    Comparison::Less => left < right,
                    Comparison::AtMost => left <= right,
                    Comparison::Greater => left > right,
                    Comparison::AtLeast => left >= right,
                }
            }
            Condition::Compare(left, sign, right) => {
                (self.term(left)? == self.term(right)?) == (*sign == Comparison::Equal)
            }
            Condition::Has(card, which) if which.is_of_facing() => {
                let cell = self.facing(self.index(card)?)?;
                self.place(card).map(|_| which.fits(Face::Joker, cell))?
            }
            Condition::Has(card, which) => which.fits(self.face(card)?, 0),
            Condition::Is(one, other) if self.script.compares_places(one, other) => {
                self.index(one)? == self.index(other)?
            }
            Condition::Is(one, other) => self.face(one)? == self.face(other)?,
            Condition::Matches(one, other) => {
                let (one, other) = (self.face(one)?, self.face(other)?);
                (one.value(), one.colour()) == (other.value(), other.colour())
            }
            Condition::At(card, place) => match (self.place(card), self.number(place)?) {
                (Err(Halt::Mishap(Mishap::Discarded)), _) => false,
                (found, place) => found.map(|(pile, position)| pile == self.pile && position as i32 == place)?,
            },
            Condition::Not(inner) => !self.holds(inner)?,
            Condition::And(left, right) => self.holds(left)? && self.holds(right)?,
            Condition::Or(left, right) => self.holds(left)? || self.holds(right)?,
        })
    }

    pub fn term(self, term: &Term) -> Worked<Value> {
        Ok(match term {
            Term::Number(number) => Value::Number(self.number(number)?),
            Term::Card(card) => Value::Card(self.face(card)?),
            Term::Truth(condition) => Value::Truth(self.holds(condition)?),
            Term::SuitOf(card) => Value::Suit(self.face(card)?.suit()),
            Term::ColourOf(card) => Value::Colour(self.face(card)?.colour()),
            Term::PileOf(card) => Value::Pile(self.script.piles[self.place(card)?.0].clone()),
            Term::Plain(value) => value.clone(),
        })
    }

    pub fn told(self, told: &Told) -> Worked<Value> {
        let (aspect, count, pile) = match told {
            Told::Term(term) => return self.term(term),
            Told::Top(aspect, count, pile) => (aspect, self.at_least(0, count)?, self.slot(pile.as_ref())),
        };
        self.enough(pile, count)?;
        let face = |index| self.decided(index).map(|cell| self.face_of(cell));
        let mut faces = self.table.range(pile).take(count).map(face).collect::<Worked<Vec<Face>>>()?;
        Ok(match aspect {
            Aspect::Cards => Value::Cards(faces),
            Aspect::CardsInAnyOrder => {
                faces.sort_unstable_by_key(|face| face.rank());
                Value::Cards(faces)
            }
            Aspect::Colours => Value::Colours(faces.iter().map(|face| face.colour()).collect()),
            Aspect::Order => {
                let values = faces.iter().fold(0u64, |values, face| values | 1 << face.value());
                Value::Order(
                    faces.iter().map(|face| 1 + (values & ((1 << face.value()) - 1)).count_ones() as u8).collect(),
                )
            }
            Aspect::Groups => {
                let mut met = indexmap::IndexSet::<_, rustc_hash::FxBuildHasher>::default();
                Value::Groups(faces.iter().map(|face| 1 + met.insert_full(face.suit()).0 as u8).collect())
            }
        })
    }
}

impl Script {
    /// Whether `one is other` can be settled by where they lie, with no look at either.
    pub(super) fn compares_places(&self, one: &Which, other: &Which) -> bool {
        !self.has_twins && ![one, other].iter().any(|card| matches!(card, Which::Literal(_)))
    }
}

impl Trait {
    pub(super) fn is_of_facing(self) -> bool {
        matches!(self, Trait::Up | Trait::Down)
    }

    pub(super) fn fits(self, face: Face, cell: Cell) -> bool {
        match self {
            Trait::Red => face.colour() == Colour::Red,
            Trait::Black => face.colour() == Colour::Black,
            Trait::Suit(suit) => face.suit() == Some(suit),
            Trait::Up => cell & FACE_UP != 0,
            Trait::Down => cell & FACE_UP == 0,
        }
    }
}

/// Division rounds down, so a remainder has the divisor's sign.
fn sum(left: i64, sign: Arithmetic, right: i64) -> Result<i32, Mishap> {
    let quotient = || match right {
        0 => Err(Mishap::ByZero),
        _ => Ok((left * right.signum()).div_euclid(right.abs())),
    };
    let result = match sign {
        Arithmetic::Add => left + right,
        Arithmetic::Subtract => left - right,
        Arithmetic::Multiply => left * right,
        Arithmetic::Divide => quotient()?,
        Arithmetic::Modulo => left - right * quotient()?,
    };
    if result.abs() <= Script::LARGEST_NUMBER.into() { Ok(result as i32) } else { Err(Mishap::TooLarge) }
}
