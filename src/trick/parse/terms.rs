//! Numbers, cards, conditions and other values.

use super::cursor::{Parsed, Parser};
use super::names::card_called;
use crate::cards::Suit;
use crate::trick::syntax::{Arithmetic, Comparison, Condition, Number, Term, Trait, Which};
use crate::trick::{Colour, Face, Fault, Kind, Script, Value};

const TRAITS: [(Trait, &str); 8] = [
    (Trait::Red, "red"),
    (Trait::Black, "black"),
    (Trait::Suit(Suit::Clubs), "clubs"),
    (Trait::Suit(Suit::Diamonds), "diamonds"),
    (Trait::Suit(Suit::Hearts), "hearts"),
    (Trait::Suit(Suit::Spades), "spades"),
    (Trait::Up, "up"),
    (Trait::Down, "down"),
];

impl Term {
    fn kind(&self) -> Kind {
        match self {
            Term::Number(_) => Kind::Number,
            Term::Card(_) => Kind::Card,
            Term::Truth(_) => Kind::Condition,
            Term::SuitOf(_) | Term::Plain(Value::Suit(_)) => Kind::Suit,
            Term::ColourOf(_) | Term::Plain(Value::Colour(_)) => Kind::Colour,
            Term::PileOf(_) | Term::Plain(_) => Kind::Pile,
        }
    }
}

/// Something that has been read, with the index of its first word.
type Read = (Term, usize);

fn truth(condition: Condition, start: usize) -> Read {
    (Term::Truth(condition.into()), start)
}

impl Parser<'_> {
    fn wrong_kind<T>(&self, (term, start): &Read, wanted: Kind) -> Parsed<T> {
        Err(self.since(*start, |text| Fault::WrongKind { text, found: term.kind(), wanted }))
    }

    pub(super) fn as_number(&self, read: Read) -> Parsed<Number> {
        if let Term::Number(number) = read.0 { Ok(number) } else { self.wrong_kind(&read, Kind::Number) }
    }

    fn as_card(&self, read: Read) -> Parsed<Which> {
        if let Term::Card(card) = read.0 { Ok(card) } else { self.wrong_kind(&read, Kind::Card) }
    }

    pub(super) fn as_condition(&self, read: Read) -> Parsed<Condition> {
        if let Term::Truth(condition) = read.0 { Ok(*condition) } else { self.wrong_kind(&read, Kind::Condition) }
    }

    fn tagged<T: Copy>(&mut self, words: &[(T, &'static str)]) -> Option<T> {
        words.iter().find(|&&(_, word)| self.take(word)).map(|&(tag, _)| tag)
    }

    fn with_counts<T>(&mut self, is_a_count: bool, read: impl FnOnce(&mut Self) -> T) -> T {
        let was_in_a_count = std::mem::replace(&mut self.is_in_a_count, is_a_count);
        let read = read(self);
        self.is_in_a_count = was_in_a_count;
        read
    }

    pub(super) fn count(&mut self) -> Parsed<Number> {
        self.with_counts(true, |parser| parser.sum().and_then(|read| parser.as_number(read)))
    }

    /// A count that is one word, or in brackets.
    pub(super) fn short_count(&mut self) -> Parsed<Number> {
        self.with_counts(true, |parser| parser.atom().and_then(|read| parser.as_number(read)))
    }

    /// A count that, if it is written as a figure, is within these bounds.
    pub(super) fn count_up_to(&mut self, least: usize, most: usize) -> Parsed<Number> {
        let start = self.at;
        let count = self.count().map_err(|mut misread| {
            if let Fault::OutOfRange(_, own_least, own_most) = &mut misread.fault {
                (*own_least, *own_most) = (least.max(1), most);
            }
            misread
        })?;
        self.check_bounds(&count, start, least, most).map(|()| count)
    }

    pub(super) fn check_bounds(&self, count: &Number, start: usize, least: usize, most: usize) -> Parsed<()> {
        match *count {
            Number::Literal(figure) if !(least as i32..=most as i32).contains(&figure) => {
                Err(self.since(start, |text| Fault::OutOfRange(text, least.max(1), most)))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn condition(&mut self) -> Parsed<Condition> {
        self.term().and_then(|read| self.as_condition(read))
    }

    pub(super) fn term(&mut self) -> Parsed<Read> {
        self.joined("or", Condition::Or, |parser| parser.joined("and", Condition::And, Parser::negation))
    }

    fn joined(
        &mut self,
        word: &'static str,
        join: fn(Box<Condition>, Box<Condition>) -> Condition,
        side: fn(&mut Self) -> Parsed<Read>,
    ) -> Parsed<Read> {
        let mut read = side(self)?;
        while read.0.kind() == Kind::Condition && self.take(word) {
            let (start, left) = (read.1, self.as_condition(read)?);
            let right = side(self).and_then(|right| self.as_condition(right))?;
            read = truth(join(left.into(), right.into()), start);
        }
        Ok(read)
    }

    fn negation(&mut self) -> Parsed<Read> {
        let start = self.at;
        if !self.is_in_a_count && self.take("not") {
            let inner = self.negation().and_then(|read| self.as_condition(read))?;
            return Ok(truth(Condition::Not(inner.into()), start));
        }
        let left = self.sum()?;
        let about_a_card = if let Term::Card(card) = &left.0 { self.about(card, start)? } else { None };
        if let Some(condition) = about_a_card {
            return Ok(truth(condition, start));
        }
        let signs = match left.0.kind() {
            Kind::Condition => &[][..],
            _ => &Comparison::ALL[..],
        };
        let is_ordering = Comparison::ALL[2..].iter().any(|&(_, sign)| sign == self.ahead(0));
        if is_ordering && left.0.kind() != Kind::Number {
            return self.wrong_kind(&left, Kind::Number);
        }
        // People say `suit of top is spades`, which can mean only one thing.
        let sign = self.tagged(signs).or_else(|| (!signs.is_empty() && self.take("is")).then_some(Comparison::Equal));
        let Some(sign) = sign else { return Ok(left) };
        let right = self.sum()?;
        match (left.0, right.0.kind()) {
            (Term::Card(one), Kind::Card) => {
                let same = Condition::Is(one, self.as_card(right)?);
                Ok(truth(if sign == Comparison::Equal { same } else { Condition::Not(same.into()) }, start))
            }
            (left, kind) if left.kind() == kind => Ok(truth(Condition::Compare(left, sign, right.0), start)),
            (left, _) => Err(self.since(start, |text| Fault::Unlike(text, left.kind(), right.0.kind()))),
        }
    }

    /// What may be said of a card that was read from word `start`.
    fn about(&mut self, card: &Which, start: usize) -> Parsed<Option<Condition>> {
        if self.ahead(0) == "at" {
            self.check_findable(card, start)?;
        }
        Ok(Some(match self.one_of(&["is", "matches", "at"]) {
            None => return Ok(None),
            Some("at") => Condition::At(card.clone(), self.count_up_to(1, self.faces.len())?),
            Some("matches") => {
                self.need_suits()?;
                Condition::Matches(card.clone(), self.card()?)
            }
            Some(_) => {
                let is_denied = self.take("not");
                let condition = match self.a_trait()? {
                    Some(which) => Condition::Has(card.clone(), which),
                    None => Condition::Is(card.clone(), self.numbered_card().map_or_else(|| self.card(), Ok)?),
                };
                if is_denied { Condition::Not(condition.into()) } else { condition }
            }
        }))
    }

    fn a_trait(&mut self) -> Parsed<Option<Trait>> {
        if self.ahead(0) == "face" && matches!(self.ahead(1), "up" | "down") {
            self.advance();
        }
        let which = self.tagged(&TRAITS);
        if matches!(which, Some(Trait::Red | Trait::Black | Trait::Suit(_))) {
            self.need_suits()?;
        }
        Ok(which)
    }

    /// A card that is named outright must be in the packet, once, for its place to be found.
    fn check_findable(&self, card: &Which, start: usize) -> Parsed<()> {
        let Which::Literal(face) = card else { return Ok(()) };
        match self.faces.iter().filter(|&own| own == face).count() {
            0 => Err(self.since(start, |text| Fault::NotInPacket(text.to_uppercase()))),
            1 => Ok(()),
            _ => Err(self.since(start, |text| Fault::Ambiguous(text.to_uppercase()))),
        }
    }

    /// After `is`, a figure is the name of a numbered card.
    fn numbered_card(&mut self) -> Option<Which> {
        let face = self.ahead(0).parse().ok().map(Face::Numbered).filter(|face| self.faces.contains(face))?;
        self.advance();
        Some(Which::Literal(face))
    }

    fn card(&mut self) -> Parsed<Which> {
        self.with_counts(false, |parser| parser.atom().and_then(|read| parser.as_card(read)))
    }

    fn sum(&mut self) -> Parsed<Read> {
        self.chained(&Arithmetic::ALL[..2], |parser| parser.chained(&Arithmetic::ALL[2..], Parser::atom))
    }

    fn chained(&mut self, signs: &[(Arithmetic, &'static str)], side: fn(&mut Self) -> Parsed<Read>) -> Parsed<Read> {
        let mut read = side(self)?;
        loop {
            let is_followed = signs.iter().any(|&(_, sign)| sign == self.ahead(0));
            if read.0.kind() != Kind::Number {
                return if is_followed { self.wrong_kind(&read, Kind::Number) } else { Ok(read) };
            }
            let Some(sign) = self.tagged(signs) else { return Ok(read) };
            let (start, left) = (read.1, self.as_number(read)?);
            let right = side(self).and_then(|right| self.as_number(right))?;
            read = (Term::Number(Number::Sum(left.into(), sign, right.into())), start);
        }
    }

    fn atom(&mut self) -> Parsed<Read> {
        let start = self.at;
        let words = ["top", "bottom", "size", "value", "position", "count", "("];
        let more: &[&str] = if self.is_in_a_count { &["all"] } else { &["noted", "card", "colour", "suit", "pile"] };
        // The others are taken anywhere, so that what is wrong can be said, but are offered only where they fit.
        let misplaced =
            ["noted", "card", "colour", "color", "suit", "pile"].into_iter().find(|&word| word == self.ahead(0));
        let term = match self.one_of(&words).or_else(|| self.one_of(more)).or_else(|| self.one_of(&[misplaced?])) {
            Some("(") => {
                let (inner, _) = self.term()?;
                let unclosed = self.is_at_the_end().then(|| self.at_all(Fault::OpenBracket));
                self.expect(&[")"]).map(|_| inner).map_err(|misread| unclosed.unwrap_or(misread))?
            }
            Some("all") => Term::Number(Number::All),
            Some(end @ ("top" | "bottom")) if self.is_in_a_count && self.ahead(0) != "of" => {
                Term::Number(if end == "top" { Number::Top } else { Number::Bottom })
            }
            Some("top") => Term::Card(Which::Top(self.pile_after("of")?)),
            Some("bottom") => Term::Card(Which::Bottom(self.pile_after("of")?)),
            Some("card") => {
                let place = self.short_count()?;
                self.check_bounds(&place, start + 1, 1, self.faces.len())?;
                Term::Card(Which::At(place, self.pile_after("of")?))
            }
            Some("noted") => self.need_noted().map(|()| Term::Card(Which::Noted(self.names.noted())))?,
            Some("size") => Term::Number(Number::Size(self.pile_after("of")?)),
            Some("count") => {
                let which = self.like("claim count red in left = 3").a_trait()?.ok_or_else(|| self.stuck())?;
                Term::Number(Number::Count(which, self.pile_after("in")?))
            }
            Some(quality) => self.quality(quality)?,
            None => self.plain()?,
        };
        Ok((term, start))
    }

    /// `value of` a card, and the like.
    fn quality(&mut self, word: &str) -> Parsed<Term> {
        if matches!(word, "suit" | "colour" | "color") {
            self.need_suits()?;
        }
        self.expect(&["of"])?;
        let (start, card) = (self.at, self.card()?);
        if matches!(word, "position" | "pile") {
            self.check_findable(&card, start)?;
        }
        Ok(match word {
            "value" => Term::Number(Number::Value(card.into())),
            "position" => Term::Number(Number::Position(card.into())),
            "suit" => Term::SuitOf(card),
            "pile" => Term::PileOf(card),
            _ => Term::ColourOf(card),
        })
    }

    /// A figure, a name, a card, a suit or a colour.
    fn plain(&mut self) -> Parsed<Term> {
        let start = self.at;
        self.expected.1.extend(if self.is_in_a_count { &[Kind::Number][..] } else { &[Kind::Number, Kind::Card] });
        let sign = if self.ahead(0) == "-" && self.ahead(1).starts_with(|c: char| c.is_ascii_digit()) { -1 } else { 1 };
        self.at += usize::from(sign < 0);
        let Some(token) = self.next() else { return Err(self.stuck()) };
        let word = &*token.text;
        let named = |kind| self.names.find(kind, word);
        let known_trait = TRAITS.iter().find(|&&(_, own)| own == word).map(|&(which, _)| which);
        let (term, is_set) = match (named(Kind::Number), named(Kind::Card), named(Kind::Pile), known_trait) {
            _ if token.is_number() => {
                self.advance();
                let figure = word.parse::<i32>().ok().filter(|&figure| figure <= Script::LARGEST_NUMBER);
                let too_large =
                    || self.since(start, |text| Fault::OutOfRange(text, 0, Script::LARGEST_NUMBER as usize));
                return Ok(Term::Number(Number::Literal(sign * figure.ok_or_else(too_large)?)));
            }
            (Some(name), ..) => (Term::Number(Number::Named(name.clone())), self.known.numbers >> name.slot & 1 == 1),
            (_, Some(name), ..) => (Term::Card(Which::Noted(name.clone())), self.known.cards >> name.slot & 1 == 1),
            (_, _, Some(name), _) => (Term::Plain(Value::Pile(name)), true),
            (.., Some(Trait::Red)) => (Term::Plain(Value::Colour(Colour::Red)), true),
            (.., Some(Trait::Black)) => (Term::Plain(Value::Colour(Colour::Black)), true),
            (.., Some(Trait::Suit(suit))) => (Term::Plain(Value::Suit(Some(suit))), true),
            _ => match card_called(word) {
                Some(_) if matches!(self.faces[0], Face::Numbered(_)) => return Err(self.at_next(Fault::Unnamed)),
                Some(face) => (Term::Card(Which::Literal(face)), true),
                None if self.is_at_a_name() && self.nearest().is_none() => {
                    return Err(self.at_next(Fault::Undefined(word.into(), self.example)));
                }
                None => return Err(self.stuck()),
            },
        };
        if !is_set {
            return Err(self.at_next(Fault::Unset(word.into())));
        }
        self.advance();
        Ok(term)
    }
}
