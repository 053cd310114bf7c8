//! Shuffles, one after another, and how many would bring the order back.

use crate::Random;
use crate::trick::{Choice, Run, Script};
use std::{fmt, sync::Arc};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shuffle {
    pub name: &'static str,
    pub is_backwards: bool,
}

impl Shuffle {
    pub const NAMES: [&str; 7] = ["out", "in", "monge", "milk", "down-under", "riffle", "gilbreath"];

    /// A shuffle that falls differently each time has no inverse, and no period.
    pub fn is_random(self) -> bool {
        matches!(self.name, "riffle" | "gilbreath")
    }

    pub fn fits(self, size: usize) -> bool {
        size.is_multiple_of(2) || !matches!(self.name, "out" | "in")
    }

    /// `monge`, or `-monge` for its inverse.
    pub fn parse(word: &str) -> Option<Shuffle> {
        let name = Shuffle::NAMES
            .into_iter()
            .find(|name| name.eq_ignore_ascii_case(word.strip_prefix('-').unwrap_or(word)))?;
        Some(Shuffle { name, is_backwards: word.starts_with('-') }).filter(|own| !(own.is_backwards && own.is_random()))
    }

    fn statement(self, size: usize) -> String {
        let way = if self.is_backwards { " backwards" } else { "" };
        match self.name {
            "out" | "in" => format!("faro {}{way}", self.name),
            name if self.is_random() => format!("{name} {}", size / 2),
            name => format!("{name}{way}"),
        }
    }
}

impl fmt::Display for Shuffle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_backwards { "-" } else { "" }, self.name)
    }
}

/// Some numbered cards, and what has been done to them.
#[derive(Clone, Debug, PartialEq)]
pub struct Shuffling {
    /// As a script.
    pub text: String,
    /// The run at its end.
    pub run: Run,
    /// The run before the last shuffle, and how that went.
    pub last: Option<(Run, Choice)>,
}

impl Shuffling {
    /// Nothing if a shuffle does not fit the size.
    pub fn new(size: usize, shuffles: &[Shuffle], random: &mut Random) -> Option<Shuffling> {
        let lines = shuffles.chunk_by(PartialEq::eq).map(|alike| match (alike.len(), alike[0].statement(size)) {
            (1, statement) => format!("{statement}\n"),
            (times, statement) => format!("repeat {times}\n  {statement}\nend\n"),
        });
        let text = format!("cards {size}\n{}", String::from_iter(lines));
        let (mut run, mut last) = (Run::new(Arc::new(text.parse::<Script>().ok()?)), None);
        while let Some(choice) = run.any_choice(random) {
            let next = run.after(choice)?;
            last = Some((std::mem::replace(&mut run, next), choice));
        }
        Some(Shuffling { text, run, last })
    }

    /// How many times all of it must be done, just as it was, for the order to come back.
    pub fn period(&self) -> usize {
        let cards = self.run.cards();
        let next = |&place: &usize| Some(usize::from(cards[place].number) - 1);
        let cycle =
            |start: usize| 1 + std::iter::successors(next(&start), next).take_while(|&place| place != start).count();
        (0..cards.len()).map(cycle).fold(1, |period, length| {
            (1..=length).map(|times| times * period).find(|multiple| multiple.is_multiple_of(length)).unwrap_or(period)
        })
    }
}

#[test]
fn each_shuffle_comes_back_after_its_period_and_is_undone_by_its_inverse() {
    let done = |size, shuffles: &[Shuffle]| Shuffling::new(size, shuffles, &mut Random::from_seed(0));
    let is_back =
        |size, shuffles: &[Shuffle]| done(size, shuffles).unwrap().run.cards() == done(size, &[]).unwrap().run.cards();
    let one = |word| Shuffle::parse(word).unwrap();
    assert_eq!(["out", "in", "monge"].map(|word| done(52, &[one(word)]).unwrap().period()), [8, 52, 12]);
    for (size, shuffle) in (2..=52).flat_map(|size| Shuffle::NAMES[..5].iter().map(move |word| (size, one(word)))) {
        let Some(period) = done(size, &[shuffle]).map(|once| once.period()) else {
            assert!(!shuffle.fits(size));
            continue;
        };
        assert!(is_back(size, &[shuffle, Shuffle { is_backwards: true, ..shuffle }]));
        assert!(size > 16 || (1..=period).all(|times| is_back(size, &vec![shuffle; times]) == (times == period)));
    }
}
