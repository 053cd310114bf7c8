//! A second reading of the trick language, which shares no code with the first. It holds every table that can lie
//! at a line, with the fewest moves that lead to it.

mod moves;
mod table;
mod words;

use std::collections::{BTreeMap, BTreeSet};
use table::{Card, Table};
use words::Words;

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
