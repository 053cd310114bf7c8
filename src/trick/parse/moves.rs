//! The statements that move cards, or have the spectator choose.

use super::cursor::{Parsed, Parser};
use crate::trick::syntax::{Action, Amount, Number, Places, Stacking};
use crate::trick::{Fault, Kind, Name, Script};

impl Parser<'_> {
    pub(super) fn action(&mut self, opener: &str) -> Parsed<Action> {
        let size = self.faces.len();
        Ok(match opener {
            "cut" => Action::Cut(self.like("cut 2").cut()?),
            "turn" => Action::Turn(self.like("turn 2").amount(0, size)?),
            "reverse" => Action::Reverse(self.like("reverse 2").amount(0, size)?),
            "riffle" => Action::Riffle(self.like("riffle any").amount(0, size)?),
            "gilbreath" => Action::Gilbreath(self.like("gilbreath any").amount(0, size)?),
            "bury" => Action::Bury(self.like("bury 3").amount(0, size)?),
            "discard" => Action::Discard(self.like("discard 1").amount(0, size)?),
            "note" => self.like("note bottom").note()?,
            "flip" => Action::Flip(self.like("flip 1 2").places()?),
            "piles" => self.like("piles 3 noted 2").deal_and_gather()?,
            "faro" => {
                let way = self.like("faro out").expect(&["out", "in"])?;
                self.for_one_packet = (size % 2 == 1).then(|| self.at_all(Fault::OddFaro(size)));
                self.either_way(if way == "out" { Action::FaroOut } else { Action::FaroIn })
            }
            "monge" => self.either_way(Action::Monge),
            "milk" => self.either_way(Action::Milk),
            "down-under" => self.either_way(Action::DownUnder),
            "shuffle" => Action::Shuffle,
            "find" => match self.like("find 3").count_up_to(1, Script::LONGEST_FIND)? {
                Number::Literal(most) => Action::Find(most as usize),
                _ => return Err(self.at_all(Fault::Malformed("find 3"))),
            },
            "deal" => {
                let count = self.like("deal 10 to left right").amount(0, size)?;
                let face_up = self.take("face") && self.expect(&["up", "down"])? == "up";
                self.expect(&["to"])?;
                Action::Deal { count, face_up, to: self.list_of_piles(true)?.into() }
            }
            "put" => {
                let count = self.like("put 3 on table").amount(0, size)?;
                let under = self.expect(&["on", "under"])? == "under";
                Action::Put { count, under, pile: self.pile_to(true)? }
            }
            "gather" => self.like("gather left right").gather()?,
            _ => {
                let name = self.like("pick n 1..10").name_to_set(Kind::Number)?;
                Action::Pick(name, self.amount(0, Script::LARGEST_NUMBER as usize)?)
            }
        })
    }

    fn amount(&mut self, least: usize, most: usize) -> Parsed<Amount> {
        if self.take("any") {
            return Ok(if self.take("even") { Amount::AnyEven } else { Amount::Any });
        }
        let start = self.at;
        let first = self.count_up_to(least, most)?;
        if let Some((from, to)) = first.as_a_range().filter(|_| self.at == start + 3) {
            [&from, &to].into_iter().try_for_each(|end| self.check_bounds(end, start, least, most))?;
            return Ok(Amount::Between(from, to));
        }
        if !self.take("..") {
            return Ok(Amount::Exactly(first));
        }
        let least = if let Number::Literal(figure) = first { figure as usize } else { least };
        Ok(Amount::Between(first, self.count_up_to(least, most)?))
    }

    /// A cut goes round a small pile again. In a packet of known size, a smaller one would say the same.
    fn cut(&mut self) -> Parsed<Amount> {
        let start = self.at;
        match self.amount(0, self.faces.len()) {
            Err(misread) if matches!(misread.fault, Fault::OutOfRange(..)) => {
                self.at = start;
                let amount = self.amount(0, Script::LARGEST_NUMBER as usize).map_err(|_| misread.clone())?;
                self.for_one_packet = Some(misread);
                Ok(amount)
            }
            read => read,
        }
    }

    fn either_way(&mut self, shuffle: Action) -> Action {
        if self.take("backwards") { Action::Backwards(shuffle.into()) } else { shuffle }
    }

    fn note(&mut self) -> Parsed<Action> {
        // Even if its count is wrong, so that the lines after it are not all blamed.
        self.sets.cards = u32::from(!self.piece.tokens.iter().any(|token| token.text == "as"));
        let count = self.amount(1, self.faces.len())?;
        let name = if self.take("as") { self.like("note 3 as x").name_to_set(Kind::Card)? } else { self.names.noted() };
        Ok(Action::Note(count, name))
    }

    fn places(&mut self) -> Parsed<Places> {
        match self.one_of(&["odds", "evens", "all"]) {
            Some("odds") => return Ok(Places::Odds),
            Some("evens") => return Ok(Places::Evens),
            Some(_) => return Ok(Places::All),
            None => {}
        }
        let mut places = Vec::new();
        let plain = |place: &Number| if *place == Number::Top { Number::Literal(1) } else { place.clone() };
        while places.is_empty() || !self.is_at_the_end() {
            let (start, place) = (self.at, self.count_up_to(1, self.faces.len())?);
            if places.iter().any(|earlier| plain(earlier) == plain(&place)) {
                return Err(self.since(start, |_| Fault::Twice(plain(&place).to_string())));
            }
            places.push(place);
        }
        Ok(Places::At(places))
    }

    fn deal_and_gather(&mut self) -> Parsed<Action> {
        let count = self.amount(1, self.faces.len())?;
        let fewest = match &count {
            Amount::Exactly(Number::Literal(least)) | Amount::Between(Number::Literal(least), _) => *least as usize,
            Amount::Any => 1,
            Amount::AnyEven => 2,
            Amount::Exactly(_) | Amount::Between(..) => self.faces.len(),
        };
        Ok(Action::Piles(count, if self.take("backwards") { Stacking::Backwards } else { self.noted_place(fewest)? }))
    }

    fn noted_place(&mut self, piles: usize) -> Parsed<Stacking> {
        if !self.take("noted") {
            return Ok(Stacking::Forwards);
        }
        self.need_noted()?;
        self.count_up_to(1, piles).map(Stacking::Noted)
    }

    fn list_of_piles(&mut self, are_filled: bool) -> Parsed<Vec<Name>> {
        let mut piles = Vec::new();
        while piles.is_empty() || !matches!(self.ahead(0), "" | "any" | "noted") {
            if !piles.is_empty() && self.ahead(0) == "and" {
                self.advance();
            }
            let pile = self.pile_to(are_filled)?;
            if !are_filled && piles.contains(&pile) {
                return Err(self.at_last(Fault::Twice(pile.to_string())));
            }
            piles.push(pile);
        }
        self.expected.1.push(Kind::Pile);
        Ok(piles)
    }

    fn gather(&mut self) -> Parsed<Action> {
        let piles = self.list_of_piles(false)?;
        let stacking = match self.take("any") {
            true => self.like("gather left right any order").expect(&["order"]).map(|_| Stacking::AnyOrder)?,
            false => self.noted_place(piles.len())?,
        };
        Ok(Action::Gather(piles.into(), stacking))
    }
}
