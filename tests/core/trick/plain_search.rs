//! A second reading of the trick language, which shares no code with the first. It holds every packet that can lie
//! at a line, with the fewest moves that lead to it.

use std::collections::{BTreeMap, VecDeque};

/// Its name, whether it is face up, and whether it is the noted one.
type Card = ([char; 2], bool, bool);
type Packets = BTreeMap<Vec<Card>, usize>;

pub struct Searched {
    /// The fewest moves that break a claim.
    pub shortest_failure: Option<usize>,
    pub outcomes: usize,
}

/// `script` starts with named cards, and has a statement on each line.
pub fn search(script: &str) -> Searched {
    let lines: Vec<Vec<&str>> = script.lines().map(|line| line.split_whitespace().collect()).collect();
    let dealt: Vec<Card> = lines[0][1..].iter().map(|word| (name(word), false, false)).collect();
    let mut failures = Vec::new();
    let end = run(&lines[1..], Packets::from([(dealt.clone(), 0)]), &dealt, &mut failures);
    let mut outcomes: Vec<Vec<_>> =
        end.keys().map(|packet| packet.iter().map(|card| (card.0, card.1)).collect()).collect();
    outcomes.sort();
    outcomes.dedup();
    Searched { shortest_failure: failures.into_iter().min(), outcomes: outcomes.len() }
}

fn name(word: &str) -> [char; 2] {
    [0, 1].map(|at| word.chars().nth(at).unwrap())
}

fn merge(into: &mut Packets, from: impl IntoIterator<Item = (Vec<Card>, usize)>) {
    for (packet, moves) in from {
        into.entry(packet).and_modify(|fewest| *fewest = moves.min(*fewest)).or_insert(moves);
    }
}

/// The index of each `or` of the block that `lines` starts with, and last that of its `end`.
fn divisions(lines: &[Vec<&str>]) -> Vec<usize> {
    let (mut depth, mut found) = (0, Vec::new());
    for (at, words) in lines.iter().enumerate() {
        match words[0] {
            "repeat" | "either" => depth += 1,
            "or" if depth == 1 => found.push(at),
            "end" if depth == 1 => return [found, vec![at]].concat(),
            "end" => depth -= 1,
            _ => {}
        }
    }
    unreachable!()
}

fn run(mut lines: &[Vec<&str>], mut now: Packets, dealt: &[Card], failures: &mut Vec<usize>) -> Packets {
    while let Some(words) = lines.first() {
        let marks = if matches!(words[0], "repeat" | "either") { divisions(lines) } else { vec![0] };
        match words[..] {
            ["repeat", "any"] => loop {
                let before = now.clone();
                merge(&mut now, run(&lines[1..marks[0]], before.clone(), dealt, failures));
                if now == before {
                    break;
                }
            },
            ["repeat", times] => (0..times.parse().unwrap())
                .for_each(|_: usize| now = run(&lines[1..marks[0]], now.clone(), dealt, failures)),
            ["either"] => {
                let before = std::mem::take(&mut now);
                for (start, &end) in [0].iter().chain(&marks).zip(&marks) {
                    merge(&mut now, run(&lines[start + 1..end], before.clone(), dealt, failures));
                }
            }
            ["claim", ..] => failures
                .extend(now.iter().filter(|(packet, _)| !holds(&words[1..], packet, dealt)).map(|(_, &moves)| moves)),
            _ => {
                for (packet, moves) in std::mem::take(&mut now) {
                    merge(&mut now, results(words, &packet).into_iter().map(|result| (result, moves + 1)));
                }
            }
        }
        lines = &lines[marks[marks.len() - 1] + 1..];
    }
    now
}

fn holds(words: &[&str], packet: &[Card], dealt: &[Card]) -> bool {
    let apart = |is_in: &dyn Fn(&Card) -> bool| {
        [true, false].iter().any(|&up| packet.iter().all(|card| (card.1 == up) == is_in(card)))
    };
    match *words {
        [count, "up"] => packet.iter().filter(|card| card.1).count().to_string() == count,
        ["noted", "alone"] => apart(&|card| card.2),
        ["noted", "at", position] => packet[position.parse::<usize>().unwrap() - 1].2,
        ["apart", ..] => apart(&|card| words[1..].iter().any(|word| name(word) == card.0)),
        ["as", "dealt"] => packet.iter().zip(dealt).all(|(card, first)| card.0 == first.0 && !card.1),
        ["each", size, quality] => packet.chunks_exact(size.parse().unwrap()).all(|group| {
            let seen = |([rank, suit], ..): Card| match quality {
                "ranks" => rank,
                "suits" => suit,
                _ => char::from(u8::from("HD".contains(suit))),
            };
            (0..group.len()).all(|one| (0..one).all(|other| seen(group[one]) != seen(group[other])))
        }),
        _ => unreachable!(),
    }
}

fn riffles(left: &[Card], right: &[Card]) -> Vec<Vec<Card>> {
    if left.is_empty() || right.is_empty() {
        return vec![[left, right].concat()];
    }
    let led_by = |first: Card, rests: Vec<Vec<Card>>| rests.into_iter().map(move |rest| [vec![first], rest].concat());
    led_by(left[0], riffles(&left[1..], right)).chain(led_by(right[0], riffles(left, &right[1..]))).collect()
}

fn results(words: &[&str], packet: &[Card]) -> Vec<Vec<Card>> {
    let n = packet.len();
    let by = |source: &dyn Fn(usize) -> usize| vec![(0..n).map(|at| packet[source(at)]).collect()];
    let flipped = |is_flipped: &dyn Fn(usize) -> bool| {
        vec![(1..=n).map(|at| (packet[at - 1].0, packet[at - 1].1 ^ is_flipped(at), packet[at - 1].2)).collect()]
    };
    let counts: Vec<usize> = match words[1..] {
        _ if words[0] == "flip" => {
            return flipped(&|at| {
                words.contains(&"all")
                    || words.contains(&["evens", "odds"][at % 2])
                    || words.contains(&at.to_string().as_str())
            });
        }
        ["out"] => return by(&|at| at / 2 + at % 2 * (n / 2)),
        ["in"] => return by(&|at| at / 2 + (1 - at % 2) * (n / 2)),
        [] if words[0] == "monge" => return by(&|at| if at < n / 2 { 2 * (n / 2 - at) - 1 } else { 2 * (at - n / 2) }),
        [] if words[0] == "milk" => {
            return by(&|at| if (n - at) % 2 == 1 { n - 1 - (n - 1 - at) / 2 } else { (n - 1 - at) / 2 });
        }
        [] => {
            let (mut hand, mut down) = (VecDeque::from(packet.to_vec()), Vec::new());
            while let Some(card) = hand.pop_front() {
                down.insert(0, card);
                let under = hand.pop_front();
                hand.extend(under);
            }
            return vec![down];
        }
        ["any", "even", ..] => (1..=n / 2).map(|half| 2 * half).collect(),
        ["any", ..] => (1..=n).collect(),
        ["top", ..] => vec![1],
        ["bottom" | "all", ..] => vec![n],
        [count, ..] => {
            let (least, most) = count.split_once("..").unwrap_or((count, count));
            (least.parse().unwrap()..=most.parse().unwrap()).collect()
        }
    };
    counts.into_iter().flat_map(|count| counted(words, count, packet)).collect()
}

fn counted(words: &[&str], count: usize, packet: &[Card]) -> Vec<Vec<Card>> {
    let (top, rest) = packet.split_at(count);
    let reversed: Vec<Card> = top.iter().rev().copied().collect();
    vec![match words[0] {
        "riffle" => return riffles(top, rest),
        "gilbreath" => return riffles(&reversed, rest),
        "cut" => [rest, top].concat(),
        "reverse" => [&reversed, rest].concat(),
        "turn" => reversed.iter().map(|&(name, up, noted)| (name, !up, noted)).chain(rest.iter().copied()).collect(),
        "note" => packet.iter().zip(1..).map(|(&(name, up, _), at)| (name, up, at == count)).collect(),
        _ => {
            let mut order: Vec<usize> = (0..count).collect();
            match *words {
                [.., "backwards"] => order.reverse(),
                [.., "noted", place] => {
                    let holder = packet.iter().position(|card| card.2).unwrap() % count;
                    order.retain(|&pile| pile != holder);
                    order.insert(place.parse::<usize>().unwrap() - 1, holder);
                }
                _ => {}
            }
            order.into_iter().flat_map(|pile| packet.iter().skip(pile).step_by(count).rev().copied()).collect()
        }
    }]
}
