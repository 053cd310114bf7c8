//! Random trick scripts, on packets small enough for a plain search.

/// Gives a number below its argument.
pub type Below<'a> = dyn FnMut(usize) -> usize + 'a;

const NAMED: [&str; 6] = ["AS", "2H", "AC", "3D", "2S", "3H"];

fn pick<'a>(below: &mut Below, words: &[&'a str]) -> &'a str {
    words[below(words.len())]
}

fn count(below: &mut Below, size: usize) -> String {
    let least = 1 + below(size);
    match below(8) {
        0 => format!("{least}..{}", least + below(size + 1 - least)),
        1 | 2 => pick(below, &["any", "any even", "top", "bottom", "all"]).into(),
        _ => least.to_string(),
    }
}

fn some_of(below: &mut Below, words: Vec<String>) -> String {
    let kept = below(words.len());
    Vec::from_iter(words.into_iter().enumerate().filter(|&(at, _)| at == kept || below(3) == 0).map(|(_, word)| word))
        .join(" ")
}

fn numbers(size: usize) -> Vec<String> {
    (1..=size).map(|number| number.to_string()).collect()
}

fn a_move(below: &mut Below, size: usize) -> String {
    match below(14) {
        0..=5 => format!("{} {}", pick(below, &["cut", "cut", "turn", "turn", "reverse", "note"]), count(below, size)),
        6 | 7 => format!("{} {}", pick(below, &["riffle", "gilbreath"]), count(below, size)),
        8 => format!("flip {}", pick(below, &["odds", "evens", "all"])),
        9 => format!("flip {}", some_of(below, numbers(size))),
        10 if size.is_multiple_of(2) => pick(below, &["faro out", "faro in"]).into(),
        10 | 11 => pick(below, &["monge", "milk", "down-under"]).into(),
        12 => format!("piles {} {}", count(below, size), pick(below, &["", "backwards", "noted 1"])),
        _ => format!("piles 2 noted {}", 1 + below(2)),
    }
}

fn claim(below: &mut Below, size: usize) -> String {
    match below(9) {
        0..=2 => format!("claim {} up", below(2) * below(size + 1)),
        3 => "claim noted alone".into(),
        4 => format!("claim noted at {}", 1 + below(size)),
        5 => format!("claim apart {}", some_of(below, NAMED[..size].iter().map(|card| card.to_string()).collect())),
        6 => "claim as dealt".into(),
        _ => format!("claim each {} {}", 2 + below(size - 1), pick(below, &["colours", "suits", "ranks"])),
    }
}

fn block(below: &mut Below, size: usize, depth: usize) -> String {
    let statement = |_| match below(if depth == 0 { 12 } else { 17 }) {
        0 => claim(below, size),
        1..=11 => a_move(below, size),
        12 => format!("repeat {}\n{}\nend", 1 + below(3), block(below, size, depth - 1)),
        13 => format!("repeat any\n{}\nend", block(below, size, depth - 1)),
        14 => "repeat any\ncut any\nturn 2\nend\nflip evens".into(),
        _ => format!("either\n{}\nor\n{}\nend", block(below, size, depth - 1), block(below, size, depth - 1)),
    };
    Vec::from_iter((0..1 + depth % 2).map(statement)).join("\n")
}

/// A script for two to six cards, with no error, and a statement on each line.
pub fn script(below: &mut Below, size: usize) -> String {
    let blocks = Vec::from_iter((0..1 + below(3)).map(|_| block(below, size, 2))).join("\n");
    format!("cards {}\nnote {}\n{blocks}\n{}", NAMED[..size].join(" "), count(below, size), claim(below, size))
}
