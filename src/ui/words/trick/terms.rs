//! A statement's numbers, cards and conditions, as phrases in plain words.

use super::pile_name;
use crate::trick::syntax::{Action, Amount, Arithmetic, Comparison, Condition, Number, Statement, Term, Trait, Which};
use crate::trick::{Name, Script};
use crate::ui::words::{Worded, big_number, face_label, quoted, t};

/// Gives a number in the statement with this index, where it is to be said outright.
pub type Known<'a> = &'a dyn Fn(usize, &Number) -> Option<i32>;

/// Puts the parts of one statement into words.
#[derive(Clone, Copy)]
pub struct Plain<'a> {
    pub script: &'a Script,
    pub index: usize,
    pub known: Known<'a>,
}

pub(super) fn pile(name: &Name) -> String {
    quoted(&pile_name(name))
}

fn a_trait(which: Trait) -> String {
    match which {
        Trait::Red => t!("value-red"),
        Trait::Black => t!("value-black"),
        Trait::Suit(suit) => suit.words(),
        Trait::Up => t!("term-up"),
        Trait::Down => t!("term-down"),
    }
}

/// The `n` of `n / 10 + n mod 10`.
fn digits_summed(number: &Number) -> Option<&Number> {
    let Number::Sum(tens, Arithmetic::Add, units) = number else { return None };
    match (&**tens, &**units) {
        (Number::Sum(one, Arithmetic::Divide, base), Number::Sum(other, Arithmetic::Modulo, same)) => {
            (one == other && base == same && **base == Number::Literal(10)).then_some(one)
        }
        _ => None,
    }
}

impl<'a> Plain<'a> {
    /// With nothing said outright but the script's own figures.
    pub fn of(script: &'a Script, index: usize) -> Plain<'a> {
        Plain { script, index, known: &|_, _| None }
    }

    pub(super) fn statement(self) -> &'a Statement {
        &self.script.statements()[self.index]
    }

    /// The pile that is named, or else the statement's, unless that is the hand.
    pub(super) fn pile_of(self, named: Option<&'a Name>) -> Option<String> {
        Some(named.unwrap_or(&self.statement().pile)).filter(|&own| *own != self.script.piles()[0]).map(pile)
    }

    pub(super) fn figure(self, number: &Number) -> Option<i32> {
        (self.known)(self.index, number).or(match *number {
            Number::Literal(figure) => Some(figure),
            Number::Top => Some(1),
            _ => None,
        })
    }

    /// The names of the numbers that the spectator picks.
    pub(super) fn picked(self) -> Vec<&'a Name> {
        let name = |statement: &'a Statement| {
            if let Some(Action::Pick(name, _)) = statement.action() { Some(name) } else { None }
        };
        indexmap::IndexSet::<_>::from_iter(self.script.statements().iter().filter_map(name)).into_iter().collect()
    }

    pub fn name(self, name: &Name) -> String {
        let picked = self.picked();
        match picked.iter().zip('A'..).find(|&(&own, _)| own == name) {
            Some(_) if picked.len() == 1 => t!("term-your-number"),
            Some((_, letter)) => t!("term-your-numbers", letter = letter.to_string()),
            None => quoted(name.as_str()),
        }
    }

    pub(super) fn number(self, number: &'a Number) -> String {
        let place = |named: Option<&'a Name>| self.pile_of(named).unwrap_or_else(|| t!("term-packet"));
        if let (Some(whole), None) = (digits_summed(number), self.figure(number)) {
            return t!("term-digit-sum", number = self.number(whole));
        }
        match (number, self.figure(number)) {
            (_, Some(figure)) | (&Number::Literal(figure), _) => big_number(figure),
            (Number::Top, _) => big_number(1),
            (Number::Named(name), _) => self.name(name),
            (Number::Bottom | Number::All, _) => t!("term-size", pile = place(None)),
            (Number::Size(named), _) => t!("term-size", pile = place(named.as_ref())),
            (Number::Value(card), _) => t!("term-value", card = self.card(card)),
            (Number::Position(card), _) => t!("term-position", card = self.card(card)),
            (Number::Count(which, named), _) => t!("term-count", pile = place(named.as_ref()), trait = a_trait(*which)),
            (Number::Sum(left, sign, right), _) => {
                // A sum that is half worked out is harder to follow than the whole.
                let names =
                    |index, number: &Number| (self.known)(index, number).filter(|_| matches!(number, Number::Named(_)));
                let [left, right] =
                    [left, right].map(|side| match (&**side, Plain { known: &names, ..self }.number(side)) {
                        (Number::Sum(..), words) => format!("({words})"),
                        (_, words) => words,
                    });
                match sign {
                    Arithmetic::Add => t!("term-plus", left = left, right = right),
                    Arithmetic::Subtract => t!("term-minus", left = left, right = right),
                    Arithmetic::Multiply => t!("term-times", left = left, right = right),
                    Arithmetic::Divide => t!("term-over", left = left, right = right),
                    Arithmetic::Modulo => t!("term-mod", left = left, right = right),
                }
            }
        }
    }

    /// `three cards`, or `as many cards as you like`.
    pub(super) fn cards(self, amount: &'a Amount) -> String {
        match amount {
            Amount::Exactly(Number::All | Number::Bottom) => t!("amount-all"),
            Amount::Exactly(number) => match self.figure(number).and_then(|count| usize::try_from(count).ok()) {
                Some(count) => t!("amount-exactly", count = count),
                None => t!("amount-as", number = self.number(number)),
            },
            Amount::Between(least, Number::Sum(size, Arithmetic::Subtract, left)) if **size == Number::Size(None) => {
                t!("amount-leaving", least = self.number(least), left = self.number(left))
            }
            Amount::Between(least, most) => t!("amount-between", least = self.number(least), most = self.number(most)),
            Amount::Any => t!("amount-any"),
            Amount::AnyEven => t!("amount-any-even"),
        }
    }

    /// The card at a position of the pile that a sentence is already about.
    pub(super) fn card_at(self, position: &'a Number) -> String {
        match (position, self.figure(position)) {
            (_, Some(1)) => t!("term-top"),
            (Number::Bottom | Number::All, _) => t!("term-bottom"),
            (_, None) => t!("term-at-number", position = self.number(position)),
            _ => t!("term-at", position = self.number(position)),
        }
    }

    pub(super) fn in_its_pile(self, cards: String, named: Option<&'a Name>) -> String {
        self.pile_of(named).map_or(cards.clone(), |pile| t!("term-of-pile", card = cards, pile = pile))
    }

    pub(super) fn card(self, card: &'a Which) -> String {
        match card {
            Which::Top(named) => self.in_its_pile(t!("term-top"), named.as_ref()),
            Which::Bottom(named) => self.in_its_pile(t!("term-bottom"), named.as_ref()),
            Which::At(position, named) => match (self.figure(position), self.pile_of(named.as_ref())) {
                (None, Some(pile)) => t!("term-in-pile-at", pile = pile, position = self.number(position)),
                _ => self.in_its_pile(self.card_at(position), named.as_ref()),
            },
            Which::Noted(name) if name.as_str() == "noted" => t!("term-noted"),
            Which::Noted(name) => t!("term-called", name = quoted(name.as_str())),
            Which::Literal(face) => face_label(*face),
        }
    }

    pub(super) fn term(self, term: &'a Term) -> String {
        match term {
            Term::Number(number) => self.number(number),
            Term::Card(card) => self.card(card),
            Term::Truth(condition) => self.condition(condition),
            Term::SuitOf(card) => t!("term-suit", card = self.card(card)),
            Term::ColourOf(card) => t!("term-colour", card = self.card(card)),
            Term::PileOf(card) => t!("term-pile", card = self.card(card)),
            Term::Plain(value) => value.words(),
        }
    }

    pub(super) fn condition(self, condition: &'a Condition) -> String {
        let part = |part: &'a Condition| match (part, condition) {
            (Condition::And(..), Condition::And(..)) | (Condition::Or(..), Condition::Or(..)) => self.condition(part),
            (Condition::And(..) | Condition::Or(..) | Condition::Not(_), _) => format!("({})", self.condition(part)),
            _ => self.condition(part),
        };
        match condition {
            Condition::Compare(
                Term::Number(Number::Value(card)),
                Comparison::Equal,
                Term::Number(Number::Literal(1)),
            ) => {
                t!("if-ace", card = self.card(card))
            }
            Condition::Compare(
                Term::Number(Number::Count(which, Some(one))),
                Comparison::Equal,
                Term::Number(Number::Count(others, Some(other))),
            ) => {
                t!("if-as-many", pile = pile(one), trait = a_trait(*which), other = pile(other), others = a_trait(*others))
            }
            Condition::Compare(left, how, right) => {
                let (left, right) = (self.term(left), self.term(right));
                match how {
                    Comparison::Equal => t!("if-equal", left = left, right = right),
                    Comparison::Unequal => t!("if-unequal", left = left, right = right),
                    Comparison::Less => t!("if-less", left = left, right = right),
                    Comparison::AtMost => t!("if-at-most", left = left, right = right),
                    Comparison::Greater => t!("if-greater", left = left, right = right),
                    Comparison::AtLeast => t!("if-at-least", left = left, right = right),
                }
            }
            Condition::Has(card, which) => t!("if-has", card = self.card(card), trait = a_trait(*which)),
            Condition::Is(left, right) => t!("if-same", left = self.card(left), right = self.card(right)),
            Condition::Matches(left, right) => t!("if-matches", left = self.card(left), right = self.card(right)),
            Condition::At(card, position) => {
                t!("if-at", card = self.card(card), position = self.in_its_pile(self.number(position), None))
            }
            Condition::Not(inner) => t!("if-not", condition = part(inner)),
            Condition::And(left, right) => t!("if-and", left = part(left), right = part(right)),
            Condition::Or(left, right) => t!("if-or", left = part(left), right = part(right)),
        }
    }
}
