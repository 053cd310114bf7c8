//! What the numbers, cards, conditions and claims of a statement come to.

use super::table::{Card, Table};
use std::collections::BTreeSet;

/// What is left of a statement, and the table that it is read on. `None` means that the run cannot go on.
pub struct Words<'a, 'b> {
    pub rest: &'b [&'a str],
    pub table: &'b Table<'a>,
    pub pile: &'a str,
    pub dealt: &'b [Card<'a>],
}

impl<'a, 'b> Words<'a, 'b> {
    pub fn next(&mut self) -> &'a str {
        self.rest.split_off_first().copied().unwrap_or_default()
    }

    pub fn take(&mut self, word: &str) -> bool {
        self.rest.first() == Some(&word) && self.next() == word
    }

    pub fn cards(&self) -> &'b [Card<'a>] {
        &self.table.piles[self.pile]
    }

    pub fn pile_after(&mut self, word: &str) -> &'b [Card<'a>] {
        if self.take(word) { &self.table.piles[self.next()] } else { self.cards() }
    }

    /// Each of these reads all of its words, even where it has no value.
    pub fn card(&mut self) -> Option<Card<'a>> {
        match self.next() {
            "top" => self.pile_after("of").first().copied(),
            "bottom" => self.pile_after("of").last().copied(),
            "card" => {
                let (place, pile) = (self.number(), self.pile_after("of"));
                pile.get(usize::try_from(place? - 1).ok()?).copied()
            }
            word => {
                let id = self
                    .table
                    .names
                    .get(word)
                    .map(|&id| id as usize)
                    .or(self.dealt.iter().position(|card| card.name == word))?;
                Some(self.table.piles.values().flatten().find(|card| card.id == id).copied().unwrap_or(self.dealt[id]))
            }
        }
    }

    pub fn place(&self, card: Card) -> Option<(&'a str, i64)> {
        self.table
            .piles
            .iter()
            .find_map(|(&name, pile)| Some((name, 1 + pile.iter().position(|own| own.id == card.id)? as i64)))
    }

    pub fn number(&mut self) -> Option<i64> {
        match self.next() {
            "(" => {
                let (left, sign, right, _) = (self.number(), self.next(), self.number(), self.next());
                let (left, right) = (left?, right?);
                let quotient = || (right != 0).then(|| (left as f64 / right as f64).floor() as i64);
                match sign {
                    "+" => Some(left + right),
                    "-" => Some(left - right),
                    "*" => Some(left * right),
                    "/" => quotient(),
                    _ => Some(left - right * quotient()?),
                }
            }
            "top" => Some(1),
            "size" | "all" | "bottom" => Some(self.pile_after("of").len() as i64),
            "value" => (self.next(), self.card()).1.map(Card::value),
            "position" => (self.next(), self.card()).1.and_then(|card| Some(self.place(card)?.1)),
            "count" => {
                let which = self.next();
                Some(self.pile_after("in").iter().filter(|card| card.is(which)).count() as i64)
            }
            word => word.parse().ok().or_else(|| Some(self.table.names[word])),
        }
    }

    pub fn is_a_condition(&self) -> bool {
        self.rest.iter().any(|word| ["is", "matches", "at", "=", "!=", "<", "<=", ">", ">="].contains(word))
    }

    /// Whether the bracket that comes next holds a condition.
    pub fn is_joined(&self) -> bool {
        let depths = self
            .rest
            .iter()
            .scan(0, |depth, &word| Some((*depth += i32::from(word == "(") - i32::from(word == ")"), *depth, word)));
        depths.take_while(|&(_, depth, _)| depth > 0).any(|(_, depth, word)| depth == 1 && matches!(word, "and" | "or"))
    }

    pub fn other_value(&mut self) -> Option<String> {
        let word = self.next();
        let card = if self.take("of") { self.card()? } else { return Some(word.into()) };
        Some(match word {
            "suit" => card.suit().into(),
            "colour" => card.colour().into(),
            _ => self.place(card)?.0.into(),
        })
    }

    pub fn condition(&mut self) -> Option<bool> {
        match self.rest[0] {
            "not" => (self.next(), self.condition()).1.map(|holds| !holds),
            "(" if self.is_joined() => {
                let (_, left, word, right, _) =
                    (self.next(), self.condition(), self.next(), self.condition(), self.next());
                if left? == (word == "or") { left } else { right }
            }
            "suit" | "colour" | "pile" => {
                let (left, sign, right) = (self.other_value(), self.next(), self.other_value());
                Some((left? == right?) == (sign == "="))
            }
            "top" | "bottom" | "card" | "noted" | "x" | "2H" => match (self.card(), self.next()) {
                (card, "at") => {
                    self.number().zip(card).map(|(place, card)| self.place(card) == Some((self.pile, place)))
                }
                (card, "matches") => self
                    .card()
                    .zip(card)
                    .map(|(one, other)| (one.value(), one.colour()) == (other.value(), other.colour())),
                (card, _) if matches!(self.rest[0], "up" | "down") => {
                    let word = self.next();
                    card.filter(|&card| self.place(card).is_some()).map(|card| card.is(word))
                }
                (card, _) if matches!(self.rest[0], "red" | "black" | "clubs" | "diamonds" | "hearts" | "spades") => {
                    Some(self.next()).zip(card).map(|(word, card)| card.is(word))
                }
                (card, _) => self.card().zip(card).map(|(one, other)| one.name == other.name),
            },
            _ => {
                let (left, sign, right) = (self.number(), self.next(), self.number());
                Some(sign.contains(['<', '=', '>'][(1 + (left? - right?).signum()) as usize]) != (sign == "!="))
            }
        }
    }

    pub fn told(&mut self) -> Option<String> {
        let top = |words: &mut Self| {
            let (count, pile) = (words.number(), words.pile_after("of"));
            pile.get(..usize::try_from(count?).ok()?)
        };
        Some(match self.rest[..] {
            _ if self.is_a_condition() => self.condition()?.to_string(),
            [aspect @ ("colours" | "order" | "groups"), ..] => {
                self.rest = &self.rest[3..];
                let cards = top(self)?;
                let pairs = cards.iter().flat_map(|one| cards.iter().map(move |other| (one, other)));
                match aspect {
                    "colours" => format!("colours {:?}", Vec::from_iter(cards.iter().map(|card| card.colour()))),
                    "order" => {
                        format!("order {:?}", Vec::from_iter(pairs.map(|(one, other)| one.value().cmp(&other.value()))))
                    }
                    _ => format!("groups {:?}", Vec::from_iter(pairs.map(|(one, other)| one.suit() == other.suit()))),
                }
            }
            ["top", "1" | "2" | "n", ..] => {
                self.next();
                let mut names = Vec::from_iter(top(self)?.iter().map(|card| card.name));
                if self.take("any") {
                    names.sort_unstable_by_key(|name| (Card { name, id: 0, up: false }.value(), *name));
                }
                format!("{names:?}")
            }
            [word @ ("suit" | "colour" | "pile"), ..] => format!("{word} {}", self.other_value()?),
            ["top" | "bottom" | "card" | "noted" | "x" | "2H", ..] => self.card()?.name.into(),
            _ => self.number()?.to_string(),
        })
    }

    pub fn claim(&mut self) -> Option<bool> {
        let cards = self.cards();
        let apart = |is_in: &dyn Fn(&Card) -> bool| {
            self.dealt.iter().filter(|card| is_in(card)).count() == cards.iter().filter(|card| is_in(card)).count()
                && [true, false].iter().any(|&up| cards.iter().all(|card| (card.up == up) == is_in(card)))
        };
        Some(match self.rest[..] {
            [_, "up"] => self.number()? == cards.iter().filter(|card| card.up).count() as i64,
            ["noted", "alone"] => apart(&|card| card.id as i64 == self.table.names["noted"]),
            ["apart", ..] => apart(&|card| self.rest.contains(&card.name)),
            ["as", "dealt"] => {
                cards.iter().map(|card| (card.name, card.up)).eq(self.dealt.iter().map(|card| (card.name, false)))
            }
            ["each", _, quality] => cards.chunks_exact((self.next(), self.number()?).1 as usize).all(|group| {
                let seen = |card: &Card| match quality {
                    "ranks" => card.value().to_string(),
                    "suits" => card.suit().into(),
                    _ => card.colour().into(),
                };
                BTreeSet::from_iter(group.iter().map(seen)).len() == group.len()
            }),
            _ => self.condition()?,
        })
    }
}
