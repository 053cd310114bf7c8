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
        10 if size.is_multiple_of(2) => pick(below, &["faro out", "faro in", "faro in backwards"]).into(),
        10 | 11 => pick(below, &["monge", "milk", "down-under", "monge backwards", "down-under backwards"]).into(),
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

/// Writes scripts with piles, numbers and questions. Every sum and every joined condition is in brackets.
struct Writer<'a, 'b> {
    below: &'a mut Below<'b>,
    size: usize,
    /// Whether the magician may learn anything. Inside a loop with no bound, a plain search could not list it all.
    may_ask: bool,
}

const TABLE_CARDS: [[&str; 5]; 3] =
    [["AS", "2H", "AC", "3D", "2S"], ["AS", "2H", "AS", "joker", "2D"], ["AS", "2H", "3S", "4H", "5C"]];
const TRAITS: [&str; 8] = ["red", "black", "clubs", "diamonds", "hearts", "spades", "up", "down"];

impl Writer<'_, '_> {
    fn below(&mut self, bound: usize) -> usize {
        (self.below)(bound)
    }

    fn pick(&mut self, words: &[&'static str]) -> &'static str {
        pick(self.below, words)
    }

    /// Usually nothing, since the other piles are often empty.
    fn pile_after(&mut self, word: &str) -> String {
        if self.below(4) == 0 { format!(" {word} {}", self.pick(&["a", "a", "b", "hand"])) } else { String::new() }
    }

    fn card(&mut self) -> String {
        match self.below(8) {
            0..=2 => format!("{}{}", self.pick(&["top", "top", "bottom"]), self.pile_after("of")),
            3 => format!("card {}{}", self.pick(&["1", "2", "n"]), self.pile_after("of")),
            _ => self.pick(&["noted", "noted", "x", "2H"]).into(),
        }
    }

    fn number(&mut self) -> String {
        match self.below(12) {
            0 | 1 => self.pick(&["0", "1", "2", "3"]).into(),
            2 | 3 => "n".into(),
            4 => format!("size{}", self.pile_after("of")),
            5 | 6 => format!("value of {}", self.card()),
            7 => format!("position of {}", self.card()),
            8 | 9 => format!("count {}{}", self.pick(&TRAITS), self.pile_after("in")),
            _ => format!(
                "( {} {} {} )",
                self.number(),
                self.pick(&["+", "-", "*", "/", "mod"]),
                self.pick(&["n", "2", "-2", "size"])
            ),
        }
    }

    fn condition(&mut self) -> String {
        self.condition_within(2)
    }

    fn condition_within(&mut self, depth: usize) -> String {
        match self.below(if depth == 0 { 8 } else { 12 }) {
            0..=2 => format!("{} {} {}", self.number(), self.pick(&["=", "!=", "<", "<=", ">", ">="]), self.number()),
            3 | 4 => format!("{} is {}", self.card(), self.pick(&TRAITS)),
            5 => format!("{} {} {}", self.card(), self.pick(&["is", "matches"]), self.card()),
            6 => format!("{} at {}", self.card(), self.pick(&["1", "2", "n", "bottom"])),
            7 => {
                let (quality, named) = [("suit", "spades"), ("colour", "red"), ("pile", "hand")][self.below(3)];
                let other = if self.below(2) == 0 { named.into() } else { format!("{quality} of {}", self.card()) };
                format!("{quality} of {} {} {other}", self.card(), self.pick(&["=", "!="]))
            }
            8 => format!("not {}", self.condition_within(depth - 1)),
            _ => format!(
                "( {} {} {} )",
                self.condition_within(depth - 1),
                self.pick(&["and", "or", "or"]),
                self.condition_within(depth - 1)
            ),
        }
    }

    fn told(&mut self) -> String {
        match self.below(10) {
            0 => self.number(),
            1 => self.condition(),
            2 | 3 => self.card(),
            4 | 5 => format!("{} of {}", self.pick(&["suit", "colour", "pile"]), self.card()),
            6 | 7 => format!("{} of top 2{}", self.pick(&["colours", "order", "groups"]), self.pile_after("of")),
            _ => format!("top {}{}", self.pick(&["1", "2", "n"]), self.pick(&["", " any order"])),
        }
    }

    fn count(&mut self) -> String {
        match self.below(16) {
            0 => format!("( {} mod 3 )", self.number()),
            1 => format!("1 .. {}", self.pick(&["2", "n", "size"])),
            _ => self
                .pick(&["1", "1", "1", "1", "2", "2", "0", "n", "n", "any", "any", "any even", "top", "all", "bottom"])
                .into(),
        }
    }

    fn a_move(&mut self) -> String {
        match self.below(24) {
            0..=3 => format!("{} {}", self.pick(&["cut", "cut", "turn", "reverse"]), self.count()),
            4..=7 => format!("{} {}", self.pick(&["riffle", "gilbreath"]), self.count()),
            8..=10 => "shuffle".into(),
            11 => format!("note {}{}", self.pick(&["1", "any", "bottom"]), self.pick(&["", " as x"])),
            12 | 13 => format!(
                "deal {} {}to {}",
                self.count(),
                self.pick(&["", "", "face up "]),
                self.pick(&["a", "a b", "b a b", "a hand"])
            ),
            14 | 15 => {
                format!("put {} {} {}", self.count(), self.pick(&["on", "under"]), self.pick(&["a", "a", "b", "hand"]))
            }
            16 if self.may_ask => format!("gather a hand b noted {}", self.pick(&["1", "n", "bottom"])),
            16 | 17 => {
                format!("gather {}{}", self.pick(&["a", "b a", "a hand", "hand b a"]), self.pick(&["", " any order"]))
            }
            18 => format!("{} {}", self.pick(&["bury", "discard"]), self.pick(&["1", "1", "0..1", "n"])),
            19 => format!("pick n {}", self.pick(&["1..2", "any", "n .. 2"])),
            20 if self.may_ask => format!("piles 2 noted {}", self.pick(&["1", "n", "bottom"])),
            20 | 21 => format!("piles {}{}", self.pick(&["2", "n", "any"]), self.pick(&["", " backwards"])),
            _ => self
                .pick(&[
                    "flip 1",
                    "flip n",
                    "flip odds",
                    "flip evens",
                    "flip all",
                    "faro in",
                    "faro out",
                    "monge",
                    "milk",
                    "milk backwards",
                    "faro out backwards",
                    "down-under",
                ])
                .into(),
        }
    }

    fn claim(&mut self) -> String {
        match self.below(12) {
            0..=3 if self.may_ask => format!("reveal {}", self.told()),
            0..=7 => format!("claim {}", self.condition()),
            8 | 9 => format!("claim ( {} or {} )", self.condition(), self.condition()),
            _ => {
                let size = self.pick(&["1", "2", "n"]);
                let claims = [
                    format!("{size} up"),
                    "0 up".into(),
                    format!("noted at {size}"),
                    "noted alone".into(),
                    "apart AS".into(),
                    "as dealt".into(),
                ];
                let each = format!("each {size} {}", self.pick(&["colours", "suits", "ranks"]));
                format!("claim {}", claims.get(self.below(9)).unwrap_or(&each))
            }
        }
    }

    fn block(&mut self, depth: usize) -> String {
        Vec::from_iter((0..1 + self.below(2)).map(|_| self.statement(depth))).join("\n")
    }

    fn statement(&mut self, depth: usize) -> String {
        let prefix = if self.below(9) == 0 { "a: " } else { "" };
        match self.below(if depth == 0 { 18 } else { 24 }) {
            0 => format!("{prefix}{}", self.claim()),
            1 => format!("{prefix}let n = ( ( {} mod 2 ) + 1 )", self.number()),
            2..=4 if self.may_ask => format!("{prefix}ask {}", self.told()),
            2 => format!("tally {}", self.told()),
            3 => "say Watch.".into(),
            kind if kind < 18 => format!("{prefix}{}", self.a_move()),
            18 => format!("repeat {}\n{}\nend", self.pick(&["2", "n", "0"]), self.block(depth - 1)),
            19 if !self.may_ask => format!("repeat any\n{}\nend", self.block(depth - 1)),
            19 | 20 => format!("repeat until size < {}\n{}\ndiscard 1\nend", self.size - 1, self.block(depth - 1)),
            21 => format!("if {}\n{}\nend", self.condition(), self.block(depth - 1)),
            22 => format!("if {}\n{}\nelse\n{}\nend", self.condition(), self.block(depth - 1), self.block(depth - 1)),
            _ => format!("either\n{}\nor\n{}\nend", self.block(depth - 1), self.block(depth - 1)),
        }
    }
}

/// A script for three to five cards that may use all of the language, with no error, and a statement on each line.
pub fn table_script(below: &mut Below, size: usize) -> String {
    let may_ask = below(2) == 0;
    let mut writer = Writer { below, size, may_ask };
    let cards = TABLE_CARDS[writer.below(3)][..size].join(" ");
    let start = format!(
        "note 1\nnote 2 as x\nlet n = {}\ndeal {} to a b",
        1 + writer.below(2),
        writer.pick(&["0", "0", "1", "2"])
    );
    let blocks = Vec::from_iter((0..1 + writer.below(3)).map(|_| writer.block(1))).join("\n");
    format!("cards {cards}\ntitle Any\n{start}\n{blocks}\n{}", writer.claim())
}
