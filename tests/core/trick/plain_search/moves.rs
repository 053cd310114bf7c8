//! Every table that a move can lead to.

use super::table::{Card, Table};
use super::words::Words;
use std::collections::VecDeque;

fn orders<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let led_by = |at: usize| {
        orders(&[&items[..at], &items[at + 1..]].concat())
            .into_iter()
            .map(move |rest| [vec![items[at].clone()], rest].concat())
    };
    if items.is_empty() { vec![vec![]] } else { (0..items.len()).flat_map(led_by).collect() }
}

fn riffles<'a>(left: &[Card<'a>], right: &[Card<'a>]) -> Vec<Vec<Card<'a>>> {
    if left.is_empty() || right.is_empty() {
        return vec![[left, right].concat()];
    }
    let led_by =
        |first: Card<'a>, rests: Vec<Vec<Card<'a>>>| rests.into_iter().map(move |rest| [vec![first], rest].concat());
    led_by(left[0], riffles(&left[1..], right)).chain(led_by(right[0], riffles(left, &right[1..]))).collect()
}

impl<'a> Words<'a, '_> {
    pub fn counts(&mut self, floor: i64) -> Option<Vec<usize>> {
        let size = self.cards().len() as i64;
        let counts = match (self.take("any"), self.take("even")) {
            (true, true) => Vec::from_iter((1..=size / 2).map(|half| 2 * half)),
            (true, false) => Vec::from_iter(1..=size),
            _ => {
                let least = self.number()?;
                Vec::from_iter(least..=if self.take("..") { self.number()? } else { least })
            }
        };
        (*counts.first()? >= floor).then(|| counts.into_iter().map(|count| count as usize).collect())
    }

    /// `noted J`, if it comes next, as an index among as few as `piles`.
    fn noted_place(&mut self, piles: usize) -> Option<Option<usize>> {
        match (self.take("noted"), self.take("bottom")) {
            (false, _) => Some(None),
            (true, true) => Some(Some(usize::MAX)),
            (true, false) => usize::try_from(self.number()? - 1).ok().filter(|&place| place < piles).map(Some),
        }
    }

    fn with(&self, cards: Vec<Card<'a>>) -> Option<Table<'a>> {
        let mut table = self.table.clone();
        table.piles.insert(self.pile, cards);
        Some(table)
    }

    /// What each choice gives, or `None` for one that cannot be carried out.
    pub fn results(&mut self) -> Option<Vec<Option<Table<'a>>>> {
        let (cards, word) = (self.cards(), self.next());
        let n = cards.len();
        let by = |words: &Self, source: &dyn Fn(usize) -> usize| {
            let destination = |at| (0..n).position(|place| source(place) == at).unwrap();
            let is_undone = words.rest.contains(&"backwards");
            Some(vec![
                words.with((0..n).map(|at| cards[if is_undone { destination(at) } else { source(at) }]).collect()),
            ])
        };
        match (word, self.rest.first().copied()) {
            ("faro", _) if n % 2 == 1 => Some(vec![None]),
            ("faro", Some("out")) => by(self, &|at| at / 2 + at % 2 * (n / 2)),
            ("faro", _) => by(self, &|at| at / 2 + (1 - at % 2) * (n / 2)),
            ("monge", _) => by(self, &|at| if at < n / 2 { 2 * (n / 2 - at) - 1 } else { 2 * (at - n / 2) }),
            ("milk", _) => by(self, &|at| if (n - at) % 2 == 1 { n - 1 - (n - 1 - at) / 2 } else { (n - 1 - at) / 2 }),
            ("shuffle", _) => Some(orders(cards).into_iter().map(|order| self.with(order)).collect()),
            ("down-under", _) => {
                let (mut hand, mut down) = (VecDeque::from_iter(0..n), Vec::new());
                while let Some(card) = hand.pop_front() {
                    down.insert(0, card);
                    let under = hand.pop_front();
                    hand.extend(under);
                }
                by(self, &|at| down[at])
            }
            ("flip", which) => {
                let places = match which? {
                    "all" => Vec::from_iter(1..=n as i64),
                    "odds" | "evens" => Vec::from_iter((if which? == "odds" { 1 } else { 2 }..=n as i64).step_by(2)),
                    _ => (0..self.rest.len()).map(|_| self.number()).collect::<Option<_>>()?,
                };
                let flipped =
                    cards.iter().zip(1..).map(|(&card, at)| if places.contains(&at) { card.turned() } else { card });
                Some(vec![self.with(flipped.collect()).filter(|_| places.iter().all(|&place| place <= n as i64))])
            }
            ("gather", _) => self.gathered(),
            ("pick", _) => {
                let name = self.next();
                let picked = |count: usize| Table {
                    names: self.table.names.clone().into_iter().chain([(name, count as i64)]).collect(),
                    ..self.table.clone()
                };
                Some(Words { ..*self }.counts(0)?.into_iter().map(picked).map(Some).collect())
            }
            _ => {
                let counts = self.counts(i64::from(matches!(word, "note" | "piles")))?;
                let place = self.noted_place(counts[0])?;
                Some(counts.into_iter().flat_map(|count| self.counted(word, count, place)).collect())
            }
        }
    }

    fn gathered(&mut self) -> Option<Vec<Option<Table<'a>>>> {
        let names = Vec::from_iter(self.rest.iter().copied().take_while(|word| !matches!(*word, "any" | "noted")));
        self.rest = &self.rest[names.len()..];
        let stacked = |words: &Self, order: Vec<&'a str>, heard: Option<String>| {
            let mut table = words.table.clone();
            let cards =
                Vec::from_iter(order.iter().flat_map(|name| std::mem::take(table.piles.get_mut(name).unwrap())));
            table.piles.get_mut(words.pile).unwrap().splice(..0, cards);
            table.heard.extend(heard);
            table
        };
        Some(match (self.take("any"), self.noted_place(names.len())?) {
            (true, _) => orders(&names).into_iter().map(|order| Some(stacked(self, order, None))).collect(),
            (false, None) => vec![Some(stacked(self, names, None))],
            (false, Some(place)) => {
                let holder =
                    self.place(self.dealt[self.table.names["noted"] as usize]).filter(|(pile, _)| names.contains(pile));
                vec![holder.map(|(holder, _)| {
                    let mut order = Vec::from_iter(names.iter().copied().filter(|&name| name != holder));
                    order.insert(place.min(order.len()), holder);
                    stacked(self, order, Some(format!("pile {holder}")))
                })]
            }
        })
    }

    fn counted(&self, word: &str, count: usize, place: Option<usize>) -> Vec<Option<Table<'a>>> {
        let cards = self.cards();
        let count = if word == "cut" && !cards.is_empty() { count % cards.len() } else { count };
        let Some((top, rest)) = cards.split_at_checked(count) else { return vec![None] };
        let (reversed, mut table) = (Vec::from_iter(top.iter().rev().copied()), self.table.clone());
        let each = |piles: Vec<Vec<Card<'a>>>| piles.into_iter().map(|pile| self.with(pile)).collect();
        match (word, self.rest) {
            ("riffle", _) => return each(riffles(top, rest)),
            ("gilbreath", _) => return each(riffles(&reversed, rest)),
            ("cut", _) => return each(vec![[rest, top].concat()]),
            ("reverse", _) => return each(vec![[&reversed, rest].concat()]),
            ("turn", _) => {
                return each(vec![reversed.iter().map(|card| card.turned()).chain(rest.iter().copied()).collect()]);
            }
            ("discard", _) => return each(vec![rest.to_vec()]),
            ("bury", _) if count == 0 => {}
            ("bury", _) if rest.len() < 2 => return vec![None],
            ("bury", _) => {
                return each((1..rest.len()).map(|above| [&rest[..above], top, &rest[above..]].concat()).collect());
            }
            ("note", name) => drop(table.names.insert(name.last().unwrap_or(&"noted"), top[count - 1].id as i64)),
            ("put", &[side, to]) => {
                table.piles.insert(self.pile, rest.to_vec());
                let pile = table.piles.get_mut(to).unwrap();
                *pile = if side == "on" { [top, pile].concat() } else { [pile, top].concat() };
            }
            ("deal", words) => {
                for to in words.iter().skip_while(|&&word| word != "to").skip(1).cycle().take(count) {
                    let card = table.piles.get_mut(self.pile).unwrap().remove(0);
                    table.piles.get_mut(to).unwrap().insert(0, if words[0] == "face" { card.turned() } else { card });
                }
            }
            _ => {
                let mut order = Vec::from_iter(0..count);
                if self.rest == ["backwards"] {
                    order.reverse();
                }
                if let Some(place) = place {
                    let Some(at) = cards.iter().position(|card| card.id as i64 == table.names["noted"]) else {
                        return vec![None];
                    };
                    order.retain(|&pile| pile != at % count);
                    order.insert(place.min(count - 1), at % count);
                    table.heard.push((at % count + 1).to_string());
                }
                let dealt = order.into_iter().flat_map(|pile| cards.iter().skip(pile).step_by(count).rev().copied());
                table.piles.insert(self.pile, dealt.collect());
            }
        }
        vec![Some(table)]
    }
}
