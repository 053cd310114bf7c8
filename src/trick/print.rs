//! Writes the tree back as source, which reads as the same tree.

use super::syntax::{Action, Amount, Arithmetic, Aspect, Assertion, Comparison, Condition, Form, Number, Places};
use super::syntax::{Rounds, Stacking, Statement, Term, Told, Trait, Which};
use super::{Face, Name, Quality, Script, value::spaced};
use crate::cards::Card;
use std::fmt::{self, Display, Formatter};

fn of(word: &str, pile: Option<&Name>) -> String {
    pile.map(|pile| format!(" {word} {pile}")).unwrap_or_default()
}

fn bracketed(inner: &impl Display, is_needed: bool) -> String {
    if is_needed { format!("({inner})") } else { inner.to_string() }
}

impl Arithmetic {
    pub(super) const ALL: [(Arithmetic, &str); 5] = [
        (Arithmetic::Add, "+"),
        (Arithmetic::Subtract, "-"),
        (Arithmetic::Multiply, "*"),
        (Arithmetic::Divide, "/"),
        (Arithmetic::Modulo, "mod"),
    ];
}

impl Comparison {
    pub(super) const ALL: [(Comparison, &str); 6] = [
        (Comparison::Equal, "="),
        (Comparison::Unequal, "!="),
        (Comparison::Less, "<"),
        (Comparison::AtMost, "<="),
        (Comparison::Greater, ">"),
        (Comparison::AtLeast, ">="),
    ];
}

impl Number {
    /// How tightly it holds together.
    fn binding(&self) -> u8 {
        match self {
            Number::Sum(_, Arithmetic::Add | Arithmetic::Subtract, _) => 0,
            Number::Sum(..) => 1,
            Number::Literal(0..) | Number::Named(_) => 3,
            _ => 2,
        }
    }
}

impl Display for Number {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Number::Literal(number) => number.fmt(f),
            Number::Named(name) => name.fmt(f),
            Number::Top => f.write_str("top"),
            Number::Bottom => f.write_str("bottom"),
            Number::All => f.write_str("all"),
            Number::Size(pile) => write!(f, "size{}", of("of", pile.as_ref())),
            Number::Value(card) => write!(f, "value of {card}"),
            Number::Position(card) => write!(f, "position of {card}"),
            Number::Count(which, pile) => write!(f, "count {which}{}", of("in", pile.as_ref())),
            Number::Sum(left, sign, right) => {
                let [left, right] =
                    [(left, 0), (right, 1)].map(|(side, more)| bracketed(side, side.binding() < self.binding() + more));
                write!(f, "{left} {} {right}", Arithmetic::ALL[*sign as usize].1)
            }
        }
    }
}

impl Display for Which {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Which::Top(pile) => write!(f, "top{}", of("of", pile.as_ref())),
            Which::Bottom(pile) => write!(f, "bottom{}", of("of", pile.as_ref())),
            Which::At(place, pile) => {
                write!(f, "card {}{}", bracketed(place, place.binding() < 3), of("of", pile.as_ref()))
            }
            Which::Noted(name) => name.fmt(f),
            Which::Literal(face) => face.fmt(f),
        }
    }
}

impl Display for Trait {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Trait::Red => "red",
            Trait::Black => "black",
            Trait::Suit(suit) => suit.name(),
            Trait::Up => "up",
            Trait::Down => "down",
        })
    }
}

impl Condition {
    fn binding(&self) -> u8 {
        match self {
            Condition::Or(..) => 0,
            Condition::And(..) => 1,
            _ => 2,
        }
    }
}

impl Display for Condition {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let side = |side: &Condition, more| bracketed(side, side.binding() < self.binding() + more);
        match self {
            Condition::Compare(left, sign, right) => write!(f, "{left} {} {right}", Comparison::ALL[*sign as usize].1),
            Condition::Has(card, which) => write!(f, "{card} is {which}"),
            Condition::Is(card, other) => write!(f, "{card} is {other}"),
            Condition::Matches(card, other) => write!(f, "{card} matches {other}"),
            Condition::At(card, place) => write!(f, "{card} at {place}"),
            Condition::Not(inner) => write!(f, "not {}", side(inner, 0)),
            Condition::And(left, right) => write!(f, "{} and {}", side(left, 0), side(right, 1)),
            Condition::Or(left, right) => write!(f, "{} or {}", side(left, 0), side(right, 1)),
        }
    }
}

impl Display for Term {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Term::Number(number) => number.fmt(f),
            Term::Card(card) => card.fmt(f),
            Term::Truth(condition) => condition.fmt(f),
            Term::SuitOf(card) => write!(f, "suit of {card}"),
            Term::ColourOf(card) => write!(f, "colour of {card}"),
            Term::PileOf(card) => write!(f, "pile of {card}"),
            Term::Plain(value) => value.fmt(f),
        }
    }
}

impl Display for Told {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (aspect, count, pile) = match self {
            Told::Term(term) => return term.fmt(f),
            Told::Top(aspect, count, pile) => (aspect, count, pile),
        };
        let cards = format!("top {}{}", bracketed(count, count.binding() < 3), of("of", pile.as_ref()));
        match aspect {
            Aspect::Cards => f.write_str(&cards),
            Aspect::CardsInAnyOrder => write!(f, "{cards} any order"),
            Aspect::Colours => write!(f, "colours of {cards}"),
            Aspect::Order => write!(f, "order of {cards}"),
            Aspect::Groups => write!(f, "groups of {cards}"),
        }
    }
}

impl Display for Amount {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Amount::Exactly(count) => f.write_str(&bracketed(count, count.as_a_range().is_some())),
            Amount::Between(least, most) => write!(f, "{least}..{most}"),
            Amount::Any => f.write_str("any"),
            Amount::AnyEven => f.write_str("any even"),
        }
    }
}

impl Display for Stacking {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Stacking::Forwards => Ok(()),
            Stacking::Backwards => f.write_str(" backwards"),
            Stacking::AnyOrder => f.write_str(" any order"),
            Stacking::Noted(place) => write!(f, " noted {place}"),
        }
    }
}

impl Display for Action {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Action::Cut(count) => write!(f, "cut {count}"),
            Action::Turn(count) => write!(f, "turn {count}"),
            Action::Reverse(count) => write!(f, "reverse {count}"),
            Action::Note(count, name) => write!(f, "note {count}{}", of("as", Some(name).filter(|name| name.slot > 0))),
            Action::Riffle(count) => write!(f, "riffle {count}"),
            Action::Gilbreath(count) => write!(f, "gilbreath {count}"),
            Action::Piles(count, stacking) => write!(f, "piles {count}{stacking}"),
            Action::Flip(Places::Odds) => f.write_str("flip odds"),
            Action::Flip(Places::Evens) => f.write_str("flip evens"),
            Action::Flip(Places::All) => f.write_str("flip all"),
            Action::Flip(Places::At(places)) => {
                let needs_brackets =
                    |place: &Number| place.binding() < 3 && !matches!(place, Number::Top | Number::Bottom);
                write!(f, "flip {}", spaced(places.iter().map(|place| bracketed(place, needs_brackets(place)))))
            }
            Action::FaroOut => f.write_str("faro out"),
            Action::FaroIn => f.write_str("faro in"),
            Action::Monge => f.write_str("monge"),
            Action::Backwards(shuffle) => write!(f, "{shuffle} backwards"),
            Action::Milk => f.write_str("milk"),
            Action::DownUnder => f.write_str("down-under"),
            Action::Find(most) => write!(f, "find {most}"),
            Action::Deal { count, face_up, to } => {
                write!(f, "deal {count} {}to {}", if *face_up { "face up " } else { "" }, spaced(to.iter()))
            }
            Action::Put { count, under, pile } => {
                write!(f, "put {count} {} {pile}", if *under { "under" } else { "on" })
            }
            Action::Gather(piles, stacking) => write!(f, "gather {}{stacking}", spaced(piles.iter())),
            Action::Bury(count) => write!(f, "bury {count}"),
            Action::Discard(count) => write!(f, "discard {count}"),
            Action::Shuffle => f.write_str("shuffle"),
            Action::Pick(name, count) => write!(f, "pick {name} {count}"),
        }
    }
}

impl Display for Assertion {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Assertion::Up(count) => write!(f, "{count} up"),
            Assertion::NotedAlone => f.write_str("noted alone"),
            Assertion::NotedAt(place) => write!(f, "noted at {place}"),
            Assertion::Apart(faces, _) => write!(f, "apart {}", spaced(faces)),
            Assertion::Each(size, Quality::Colour) => write!(f, "each {size} colours"),
            Assertion::Each(size, Quality::Suit) => write!(f, "each {size} suits"),
            Assertion::Each(size, Quality::Rank) => write!(f, "each {size} ranks"),
            Assertion::AsDealt => f.write_str("as dealt"),
            Assertion::That(condition) => condition.fmt(f),
        }
    }
}

impl Display for Statement {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.pile.slot > 0 {
            write!(f, "{}: ", self.pile)?;
        }
        match &self.form {
            Form::Title(words) => write!(f, "title {words}"),
            Form::Say(words) => write!(f, "say {words}"),
            Form::Cards(faces) if matches!(faces[0], Face::Numbered(_)) => write!(f, "cards {}", faces.len()),
            Form::Cards(faces) if faces.iter().copied().eq(Card::all().map(Face::Card)) => f.write_str("cards deck"),
            Form::Cards(faces) => write!(f, "cards {}", spaced(faces)),
            Form::Move(action) => action.fmt(f),
            Form::Claim(assertion) => write!(f, "claim {assertion}"),
            Form::Ask(told) => write!(f, "ask {told}"),
            Form::Reveal(told) => write!(f, "reveal {told}"),
            Form::Tally(told) => write!(f, "tally {told}"),
            Form::Let(name, number) => write!(f, "let {name} = {number}"),
            Form::Repeat(Rounds::Any) => f.write_str("repeat any"),
            Form::Repeat(Rounds::Times(number)) => write!(f, "repeat {number}"),
            Form::Repeat(Rounds::Until(condition)) => write!(f, "repeat until {condition}"),
            Form::If(condition) => write!(f, "if {condition}"),
            Form::Else => f.write_str("else"),
            Form::Either => f.write_str("either"),
            Form::Or => f.write_str("or"),
            Form::End => f.write_str("end"),
        }
    }
}

/// A statement on each line, indented, without its comments.
impl Display for Script {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut depth = 0;
        for statement in self.statements() {
            depth -= usize::from(matches!(statement.form, Form::Else | Form::Or | Form::End));
            writeln!(f, "{}{statement}", "  ".repeat(depth))?;
            depth += usize::from(matches!(
                statement.form,
                Form::Repeat(_) | Form::If(_) | Form::Else | Form::Either | Form::Or
            ));
        }
        Ok(())
    }
}
