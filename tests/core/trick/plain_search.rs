//! A second reading of the trick language, which shares no code with the first. It holds every table that can lie
//! at a line, with the fewest moves that lead to it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Card<'a> {
    name: &'a str,
    /// Its place as dealt.
    id: usize,
    up: bool,
}

impl Card<'_> {
    fn value(self) -> i64 {
        "jA23456789TJQK".find(&self.name[..1]).unwrap() as i64
    }

    fn suit(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades", "none"]["CDHSo".find(&self.name[1..2]).unwrap()]
    }

    fn colour(self) -> &'static str {
        ["black", "red", "red", "black", "none"]["CDHSo".find(&self.name[1..2]).unwrap()]
    }

    fn is(self, word: &str) -> bool {
        [self.suit(), self.colour(), if self.up { "up" } else { "down" }].contains(&word)
    }

    fn turned(self) -> Self {
        Card { up: !self.up, ..self }
    }
}

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Table<'a> {
    piles: BTreeMap<&'a str, Vec<Card<'a>>>,
    /// Numbers, and the ids of noted cards.
    names: BTreeMap<&'a str, i64>,
    heard: Vec<String>,
}

type Tables<'a> = BTreeMap<Table<'a>, usize>;

pub struct Searched {
    /// The fewest moves after which something goes wrong.
    pub shortest_failure: Option<usize>,
    pub outcomes: usize,
}

/// `script` starts with named cards, has a statement on each line, and has spaces round every sign but `..`.
pub fn search(script: &str) -> Searched {
    let script = script.replace("..", " .. ");
    let lines: Vec<Vec<&str>> = script.lines().map(|line| line.split_whitespace().collect()).collect();
    let dealt = Vec::from_iter(lines[0][1..].iter().enumerate().map(|(id, name)| Card { name, id, up: false }));
    let piles = BTreeMap::from([("hand", dealt.clone()), ("a", vec![]), ("b", vec![])]);
    let mut searcher =
        Searcher { dealt, listens: script.contains("reveal"), failures: Vec::new(), secrets: BTreeMap::new() };
    let end = searcher.run(&lines[1..], Tables::from([(Table { piles, ..Table::default() }, 0)]));
    let lying = |table: &Table| {
        format!(
            "{:?}",
            Vec::from_iter(
                table.piles.values().map(|pile| Vec::from_iter(pile.iter().map(|card| (card.name, card.up))))
            )
        )
    };
    let second_soonest = |secrets: BTreeMap<String, usize>| {
        let mut moves = Vec::from_iter(secrets.into_values());
        moves.sort_unstable();
        moves.get(1).copied()
    };
    let failures = searcher.failures.into_iter().chain(searcher.secrets.into_values().filter_map(second_soonest));
    Searched { shortest_failure: failures.min(), outcomes: BTreeSet::from_iter(end.keys().map(lying)).len() }
}

fn merge<T: Ord>(into: &mut BTreeMap<T, usize>, from: impl IntoIterator<Item = (T, usize)>) {
    for (key, moves) in from {
        into.entry(key).and_modify(|fewest| *fewest = moves.min(*fewest)).or_insert(moves);
    }
}

/// The index of each `or` or `else` of the block that `lines` starts with, and last that of its `end`.
fn divisions(lines: &[Vec<&str>]) -> Vec<usize> {
    let (mut depth, mut found) = (0, Vec::new());
    for (at, words) in lines.iter().enumerate() {
        match words[0] {
            "repeat" | "either" | "if" => depth += 1,
            "or" | "else" if depth == 1 => found.push(at),
            "end" if depth == 1 => return [found, vec![at]].concat(),
            "end" => depth -= 1,
            _ => {}
        }
    }
    unreachable!()
}

/// A `reveal`, by the address of its first word, and the answers before it.
type Occasion = (usize, Vec<String>);

struct Searcher<'a> {
    dealt: Vec<Card<'a>>,
    listens: bool,
    failures: Vec<usize>,
    secrets: BTreeMap<Occasion, BTreeMap<String, usize>>,
}

impl<'a> Searcher<'a> {
    /// Sorts tables by what `read` makes of the words after the first `skip`. Those of which it makes nothing fail.
    fn sorted<T: Ord>(
        &mut self,
        now: Tables<'a>,
        words: &[&'a str],
        skip: usize,
        read: impl for<'b> Fn(&mut Words<'a, 'b>) -> Option<T>,
    ) -> BTreeMap<T, Tables<'a>> {
        let (pile, words) = words[0].strip_suffix(':').map_or(("hand", words), |pile| (pile, &words[1..]));
        let mut sorted = BTreeMap::<T, Tables>::new();
        for (table, moves) in now {
            match read(&mut Words { rest: &words[skip..], table: &table, pile, dealt: &self.dealt }) {
                Some(value) => drop(sorted.entry(value).or_default().insert(table, moves)),
                None => self.failures.push(moves),
            }
        }
        sorted
    }

    fn run(&mut self, mut lines: &[Vec<&'a str>], mut now: Tables<'a>) -> Tables<'a> {
        while let Some(words) = lines.first() {
            let marks = if matches!(words[0], "repeat" | "either" | "if") { divisions(lines) } else { vec![0] };
            let branch = |index: usize| {
                marks.get(index).map_or(&[][..], |&end| &lines[if index == 0 { 1 } else { marks[index - 1] + 1 }..end])
            };
            let before = std::mem::take(&mut now);
            match words[usize::from(words[0].ends_with(':'))..] {
                ["title" | "say", ..] => now = before,
                ["repeat", "any"] => {
                    now = before;
                    let mut known = Tables::new();
                    while now != known {
                        known.clone_from(&now);
                        merge(&mut now, self.run(branch(0), known.clone()));
                    }
                }
                ["repeat", "until", ..] => {
                    let mut going = before;
                    while !going.is_empty() {
                        let mut sorted = self.sorted(going, words, 2, |words| words.condition());
                        merge(&mut now, sorted.remove(&true).unwrap_or_default());
                        going = self.run(branch(0), sorted.remove(&false).unwrap_or_default());
                    }
                }
                ["repeat", ..] => {
                    for (times, tables) in self.sorted(before, words, 1, |words| words.number()) {
                        merge(&mut now, (0..times).fold(tables, |tables, _| self.run(branch(0), tables)));
                    }
                }
                ["either"] => {
                    (0..marks.len()).for_each(|index| merge(&mut now, self.run(branch(index), before.clone())))
                }
                ["if", ..] => {
                    for (holds, tables) in self.sorted(before, words, 1, |words| words.condition()) {
                        merge(&mut now, self.run(branch(usize::from(!holds)), tables));
                    }
                }
                ["claim", ..] => {
                    now = self
                        .sorted(before, words, 1, |words| words.claim().filter(|&holds| holds))
                        .remove(&true)
                        .unwrap_or_default();
                }
                ["let", name, ..] => {
                    for (number, tables) in self.sorted(before, words, 3, |words| words.number()) {
                        merge(
                            &mut now,
                            tables
                                .into_iter()
                                .map(|(mut table, moves)| (table.names.insert(name, number), (table, moves)).1),
                        );
                    }
                }
                [word @ ("ask" | "reveal" | "tally"), ..] => {
                    for (told, tables) in self.sorted(before, words, 1, |words| words.told()) {
                        for (mut table, moves) in tables {
                            if word == "reveal" {
                                merge(
                                    self.secrets.entry((word.as_ptr().addr(), table.heard.clone())).or_default(),
                                    [(told.clone(), moves)],
                                );
                            }
                            table.heard.extend(
                                (word != "tally" && self.listens)
                                    .then(|| if word == "ask" { told.clone() } else { "!".into() }),
                            );
                            merge(&mut now, [(table, moves)]);
                        }
                    }
                }
                _ => {
                    for (results, tables) in self.sorted(before, words, 0, |words| words.results()) {
                        let moves = 1 + tables.into_values().min().unwrap();
                        self.failures.extend(results.contains(&None).then_some(moves));
                        let forget = |table: Table<'a>| Table {
                            heard: if self.listens { table.heard } else { Vec::new() },
                            ..table
                        };
                        merge(&mut now, results.into_iter().flatten().map(|table| (forget(table), moves)));
                    }
                }
            }
            lines = &lines[marks[marks.len() - 1] + 1..];
        }
        now
    }
}

/// What is left of a statement, and the table that it is read on. `None` means that the run cannot go on.
struct Words<'a, 'b> {
    rest: &'b [&'a str],
    table: &'b Table<'a>,
    pile: &'a str,
    dealt: &'b [Card<'a>],
}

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

impl<'a, 'b> Words<'a, 'b> {
    fn next(&mut self) -> &'a str {
        self.rest.split_off_first().copied().unwrap_or_default()
    }

    fn take(&mut self, word: &str) -> bool {
        self.rest.first() == Some(&word) && self.next() == word
    }

    fn cards(&self) -> &'b [Card<'a>] {
        &self.table.piles[self.pile]
    }

    fn pile_after(&mut self, word: &str) -> &'b [Card<'a>] {
        if self.take(word) { &self.table.piles[self.next()] } else { self.cards() }
    }

    /// Each of these reads all of its words, even where it has no value.
    fn card(&mut self) -> Option<Card<'a>> {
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

    fn place(&self, card: Card) -> Option<(&'a str, i64)> {
        self.table
            .piles
            .iter()
            .find_map(|(&name, pile)| Some((name, 1 + pile.iter().position(|own| own.id == card.id)? as i64)))
    }

    fn number(&mut self) -> Option<i64> {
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

    fn is_a_condition(&self) -> bool {
        self.rest.iter().any(|word| ["is", "matches", "at", "=", "!=", "<", "<=", ">", ">="].contains(word))
    }

    /// Whether the bracket that comes next holds a condition.
    fn is_joined(&self) -> bool {
        let depths = self
            .rest
            .iter()
            .scan(0, |depth, &word| Some((*depth += i32::from(word == "(") - i32::from(word == ")"), *depth, word)));
        depths.take_while(|&(_, depth, _)| depth > 0).any(|(_, depth, word)| depth == 1 && matches!(word, "and" | "or"))
    }

    fn other_value(&mut self) -> Option<String> {
        let word = self.next();
        let card = if self.take("of") { self.card()? } else { return Some(word.into()) };
        Some(match word {
            "suit" => card.suit().into(),
            "colour" => card.colour().into(),
            _ => self.place(card)?.0.into(),
        })
    }

    fn condition(&mut self) -> Option<bool> {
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

    fn told(&mut self) -> Option<String> {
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

    fn claim(&mut self) -> Option<bool> {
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

    fn counts(&mut self, floor: i64) -> Option<Vec<usize>> {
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
    fn results(&mut self) -> Option<Vec<Option<Table<'a>>>> {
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
