//! What is claimed, asked, revealed and tallied.

use super::cursor::{Parsed, Parser};
use crate::trick::syntax::{Aspect, Assertion, Condition, Number, Term, Told, Which};
use crate::trick::{Face, Fault, Kind, Quality};

impl Parser<'_> {
    pub(super) fn assertion(&mut self) -> Parsed<Assertion> {
        let size = self.faces.len();
        // These start with a word that could also start a condition.
        let short = match (self.ahead(0), self.ahead(1)) {
            ("noted", "alone") => Some(Assertion::NotedAlone),
            ("noted", "top") => Some(Assertion::NotedAt(Number::Top)),
            ("noted", "bottom") => Some(Assertion::NotedAt(Number::Bottom)),
            ("all", "up") => Some(Assertion::Up(Number::All)),
            _ => None,
        };
        if let Some(assertion) = short {
            self.advance();
            if !matches!(assertion, Assertion::Up(_)) {
                self.need_noted()?;
            }
            self.advance();
            return Ok(assertion);
        }
        let is_the_ace = matches!(self.ahead(1), "is" | "at" | "matches" | "=" | "!=");
        match self.one_of(if is_the_ace { &["apart", "each"] } else { &["apart", "each", "as"] }) {
            Some("apart") => return self.like("claim apart 1 2").apart(),
            Some("each") => return self.like("claim each 4 suits").each(),
            Some(_) => return self.like("claim as dealt").expect(&["dealt"]).map(|_| Assertion::AsDealt),
            None => {}
        }
        let read = self.term()?;
        match &read.0 {
            Term::Number(count) => {
                self.check_bounds(count, read.1, 0, size).or_else(|mut misread| {
                    misread.fault = Fault::OutOfRange(count.to_string(), 0, size);
                    if self.ahead(0) == "up" { Err(misread) } else { Ok(()) }
                })?;
                if self.take("up") {
                    return Ok(Assertion::Up(count.clone()));
                }
            }
            Term::Card(Which::Noted(name)) if name.slot == 0 => drop(self.like("claim noted at 3").take("alone")),
            _ => {}
        }
        if !self.is_at_the_end() && self.nearest().is_some() {
            return Err(self.stuck());
        }
        Ok(match self.as_condition(read)? {
            Condition::At(Which::Noted(name), place) if name.slot == 0 => Assertion::NotedAt(place),
            condition => Assertion::That(condition),
        })
    }

    fn each(&mut self) -> Parsed<Assertion> {
        let group = self.count_up_to(1, self.faces.len())?;
        let quality = match self.expect(&["colours", "suits", "ranks", "colors"])? {
            "suits" => Quality::Suit,
            "ranks" => Quality::Rank,
            _ => Quality::Colour,
        };
        self.need_suits().map(|()| Assertion::Each(group, quality))
    }

    fn apart(&mut self) -> Parsed<Assertion> {
        let mut faces = Vec::new();
        while faces.is_empty() || !self.is_at_the_end() {
            let (start, length) = (self.at, if self.ahead(1) == "-" && !self.ahead(2).is_empty() { 3 } else { 1 });
            let word = String::from_iter((0..length).map(|by| self.ahead(by)));
            if word.is_empty() {
                return Err(self.stuck());
            }
            (0..length).for_each(|_| self.advance());
            match word.parse::<Face>().ok().filter(|face| self.faces.contains(face)) {
                None => return Err(self.since(start, |text| Fault::NotInPacket(text.to_uppercase()))),
                Some(face) if faces.contains(&face) => {
                    return Err(self.since(start, |text| Fault::Twice(text.to_uppercase())));
                }
                Some(face) => faces.push(face),
            }
        }
        let numbers_of =
            |&face: &Face| self.faces.iter().zip(1..).filter(move |&(&own, _)| own == face).map(|(_, number)| number);
        let numbers = faces.iter().flat_map(numbers_of).collect();
        Ok(Assertion::Apart(faces, numbers))
    }

    pub(super) fn told(&mut self) -> Parsed<Told> {
        let is_a_name = self.names.find(Kind::Number, self.ahead(0)).is_some() && self.ahead(1) != "of";
        let aspect = match self.one_of(if is_a_name { &[] } else { &["colours", "order", "groups", "colors"] }) {
            Some("order") => Aspect::Order,
            Some("groups") => self.need_suits().map(|()| Aspect::Groups)?,
            Some(_) => self.need_suits().map(|()| Aspect::Colours)?,
            None if self.ahead(0) == "top" && self.is_a_count(1) => Aspect::Cards,
            None => return Ok(Told::Term(self.term()?.0)),
        };
        if aspect != Aspect::Cards {
            self.like("ask colours of top 5").expect(&["of"])?;
        }
        self.expect(&["top"])?;
        let (count, pile) = (self.count_up_to(0, self.faces.len())?, self.pile_after("of")?);
        if aspect == Aspect::Cards && self.take("any") {
            self.like("reveal top 2 any order").expect(&["order"])?;
            return Ok(Told::Top(Aspect::CardsInAnyOrder, count, pile));
        }
        Ok(Told::Top(aspect, count, pile))
    }

    /// Whether a count starts that many words ahead.
    fn is_a_count(&self, by: usize) -> bool {
        let word = self.ahead(by);
        word.starts_with(|c: char| c.is_ascii_digit())
            || matches!(word, "(" | "all" | "size" | "value" | "position" | "count")
            || self.names.find(Kind::Number, word).is_some()
    }
}
