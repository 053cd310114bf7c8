//! What a statement finds when it looks at the cards, and which cards those are.

use super::eval::Reader;
use super::machine::{Step, real};
use super::script::Op;
use super::syntax::{Assertion, Condition, Number, Term, Told, Which};
use super::table::{CARD, Cell, FACE_UP, placed};
use super::{Claim, Prompt, Run, Value};

/// What was found, where a claim does not hold. Cards are given by their numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Observation {
    /// These cards are face up.
    FaceUp(Vec<u8>),
    /// These two cards, of one group, are alike.
    Alike([u8; 2]),
    /// These cards face the wrong way, or are out of place.
    Astray(Vec<u8>),
    /// This part of a condition, given as source, has this value.
    Is(String, Value),
}

fn numbers<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> Vec<u8> {
    cells.into_iter().map(|&cell| placed(cell).number).collect()
}

impl Run {
    /// What is found at a claim.
    pub fn observations(&self) -> Vec<Observation> {
        let (reader, step) = (self.state.reader(self.script()), self.state.step(self.script()));
        let (Ok(Step::Claim(assertion)), Prompt::Claim(claim, _)) = (step, self.prompt()) else { return Vec::new() };
        let (pile, script) = (reader.table.pile(reader.pile), reader.script);
        let mut found = Vec::new();
        match (&claim, assertion) {
            (_, Assertion::That(condition)) => {
                parts_of(reader, condition, &mut |term| found.extend(observed(reader, term)))
            }
            (Claim::NotedAt(_), _) => places_of(reader, &noted(), &mut |term| found.extend(observed(reader, term))),
            (Claim::Up(_), _) => {
                found.push(Observation::FaceUp(numbers(pile.iter().filter(|&cell| cell & FACE_UP != 0))))
            }
            (Claim::NotedAlone | Claim::Apart(_), _) => {
                let (one, other): (Vec<Cell>, Vec<Cell>) =
                    pile.iter().partition(|&&cell| (cell & FACE_UP != 0) == claim.singles_out(cell));
                let elsewhere =
                    reader.table.cells().iter().filter(|&&cell| claim.singles_out(cell) && !pile.contains(&cell));
                found.push(Observation::Astray(numbers(
                    if one.len() < other.len() { &one } else { &other }.iter().chain(elsewhere),
                )));
            }
            (&Claim::Each(size, quality), _) => found.extend(pile.chunks_exact(size).find_map(|group| {
                let seen = |at: usize| quality.of(reader.face_of(group[at]));
                let pairs = (0..size).flat_map(|later| (0..later).map(move |earlier| [earlier, later]));
                Some(Observation::Alike(
                    { pairs }.find(|&[one, other]| seen(one) == seen(other))?.map(|at| placed(group[at]).number),
                ))
            })),
            (Claim::AsDealt | Claim::That(_), _) => {
                let is_home = |place: usize, cell: Cell| {
                    let own = place.checked_sub(reader.table.range(reader.pile).start).filter(|&own| own < pile.len());
                    own.is_some_and(|own| {
                        cell & FACE_UP == 0 && script.faces[own] == script.faces[(cell & CARD) as usize]
                    })
                };
                let astray = reader.table.cells().iter().enumerate().filter(|&(place, &cell)| !is_home(place, cell));
                found.push(Observation::Astray(numbers(astray.map(|(_, cell)| cell))));
            }
        }
        let mut distinct = Vec::new();
        found.into_iter().for_each(|one| distinct.extend((!distinct.contains(&one)).then_some(one)));
        distinct
    }

    /// The numbers of the cards that a claim, a question or a `reveal` is about. Where a claim about a whole pile does
    /// not hold, they are the cards that break it.
    pub fn evidence(&self) -> Vec<u8> {
        let reader = self.state.reader(self.script());
        let mut cells = Vec::new();
        let mut look = |term: &Term| cells.extend(cells_of(reader, term));
        match (self.script().op(self.state.at), self.prompt()) {
            (Some(Op::Claim(assertion)), Prompt::Claim(claim, holds)) => match (&**assertion, claim) {
                (Assertion::That(condition), _) => parts_of(reader, condition, &mut look),
                (_, Claim::NotedAt(_)) => return Vec::from_iter(self.noted()),
                (_, claim @ (Claim::NotedAlone | Claim::Apart(_))) if holds => {
                    return numbers(reader.table.cells().iter().filter(|&&cell| claim.singles_out(cell)));
                }
                _ => {
                    let cards = |found: Observation| match found {
                        Observation::FaceUp(cards) | Observation::Astray(cards) => cards,
                        Observation::Alike(cards) => cards.into(),
                        Observation::Is(..) => Vec::new(),
                    };
                    return self.observations().into_iter().flat_map(cards).collect();
                }
            },
            (Some(Op::Ask(told) | Op::Reveal(told)), _) => match &**told {
                Told::Term(Term::Truth(condition)) => parts_of(reader, condition, &mut look),
                Told::Term(term) => look(term),
                Told::Top(_, count, pile) => {
                    let pile = reader.table.pile(pile.as_ref().map_or(reader.pile, |pile| pile.slot));
                    cells.extend(pile.iter().take(reader.at_least(0, count).unwrap_or(0)));
                }
            },
            _ => {}
        }
        numbers(&cells)
    }
}

fn noted() -> Which {
    Which::Noted(super::Name { slot: 0, text: "noted".into() })
}

fn observed(reader: Reader, term: &Term) -> Option<Observation> {
    let is_plain = matches!(term, Term::Number(Number::Literal(_)) | Term::Card(Which::Literal(_)) | Term::Plain(_));
    Some(Observation::Is(term.to_string(), real(reader.term(term)).ok().filter(|_| !is_plain)?))
}

fn places_of(reader: Reader, card: &Which, visit: &mut dyn FnMut(&Term)) {
    if reader.script.piles.len() > 1 {
        visit(&Term::PileOf(card.clone()));
    }
    visit(&Term::Number(Number::Position(card.clone().into())));
}

/// Visits the things that a condition compares.
fn parts_of(reader: Reader, condition: &Condition, visit: &mut dyn FnMut(&Term)) {
    match condition {
        Condition::Compare(left, _, right) => [left, right].into_iter().for_each(visit),
        Condition::Has(_, which) if which.is_of_facing() => visit(&Term::Truth(condition.clone().into())),
        Condition::Has(card, _) => visit(&Term::Card(card.clone())),
        Condition::Is(one, other) | Condition::Matches(one, other) => {
            [one, other].into_iter().for_each(|card| visit(&Term::Card(card.clone())))
        }
        Condition::At(card, place) => {
            places_of(reader, card, visit);
            visit(&Term::Number(place.clone()));
        }
        Condition::Not(inner) => parts_of(reader, inner, visit),
        Condition::And(left, right) | Condition::Or(left, right) => {
            [left, right].into_iter().for_each(|side| parts_of(reader, side, visit))
        }
    }
}

/// The cells that a value is read from.
fn cells_of(reader: Reader, term: &Term) -> Vec<Cell> {
    let cell = |card: &Which| Vec::from_iter(reader.index(card).ok().map(|index| reader.table.cells()[index]));
    match term {
        Term::Card(card) | Term::SuitOf(card) | Term::ColourOf(card) | Term::PileOf(card) => cell(card),
        Term::Number(Number::Value(card) | Number::Position(card)) => cell(card),
        Term::Number(Number::Count(which, pile)) => {
            let pile = reader.table.pile(pile.as_ref().map_or(reader.pile, |pile| pile.slot));
            pile.iter().copied().filter(|&cell| which.fits(reader.face_of(cell), cell)).collect()
        }
        Term::Number(Number::Sum(left, _, right)) => {
            [left, right].into_iter().flat_map(|side| cells_of(reader, &Term::Number((**side).clone()))).collect()
        }
        Term::Truth(condition) => {
            if let Condition::Has(card, _) = &**condition {
                cell(card)
            } else {
                Vec::new()
            }
        }
        Term::Number(_) | Term::Plain(_) => Vec::new(),
    }
}
