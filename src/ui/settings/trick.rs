//! The trick workshop's parameters.

use super::declare::{switch, text};
use super::packet::StepsTaken;
use super::{Param, not_among};
use crate::text::list_words;
use crate::trick::{Choice, IDEAS, SHELF, performing::Shuffle};
use crate::ui::parameters::Parameter;
use crate::ui::words::{alternatives, quoted, t};

text! {
    /// A script as it was typed, faults and all.
    ScriptText { name: Script }
}

text! {
    /// The name that a script is saved under on this device, or is to be.
    SavedName { name: Saved }
}

/// A trick from the shelf.
#[derive(Clone, Copy, PartialEq)]
pub struct Shelved {
    pub name: &'static str,
    english: &'static str,
    /// The catalog's word for what it teaches.
    pub idea: &'static str,
}

impl Shelved {
    pub fn all() -> impl Iterator<Item = Shelved> {
        SHELF.iter().zip(IDEAS).map(|(&(name, english), idea)| Shelved { name, english, idea })
    }

    /// What a link that names no trick opens with.
    pub fn first() -> Shelved {
        Shelved { name: SHELF[0].0, english: SHELF[0].1, idea: IDEAS[0] }
    }

    /// The trick whose script this is, unchanged.
    pub fn with_text(text: &str) -> Option<Shelved> {
        Shelved::all().find(|trick| trick.text() == text)
    }

    pub fn title(self) -> String {
        t!("shelf-patter", name = self.name).trim().lines().next().unwrap_or(self.name).into()
    }

    /// The trick that a script of this title was made from.
    pub fn with_title(title: &str) -> Option<Shelved> {
        Shelved::all().find(|trick| trick.title() == title)
    }

    /// Its script, with the title and the patter in the page's language.
    pub fn text(self) -> String {
        with_patter(self.english, &t!("shelf-patter", name = self.name))
    }
}

/// `script` with the lines of `patter` in place of the words of its `title` and each `say`.
fn with_patter(script: &str, patter: &str) -> String {
    let mut patter = patter.trim().lines();
    let line = |line: &str| match line.trim_start().split_once(' ') {
        Some(("title" | "say", words)) => {
            format!("{}{}\n", &line[..line.len() - words.len()], patter.next().unwrap_or(words))
        }
        _ => format!("{line}\n"),
    };
    script.lines().map(line).collect()
}

impl Param for Shelved {
    const PARAMETER: Parameter = Parameter::Name;

    fn parse(text: &str) -> Result<Self, String> {
        let found = Shelved::all().find(|trick| trick.name.eq_ignore_ascii_case(text.trim()));
        found.ok_or_else(|| not_among(text, Shelved::all().map(|trick| trick.name)))
    }

    fn encode(&self) -> String {
        self.name.into()
    }
}

/// What the spectator has chosen, from the start.
#[derive(Default)]
pub struct Choices(pub Vec<Choice>);

impl Param for Choices {
    const PARAMETER: Parameter = Parameter::Run;

    fn parse(text: &str) -> Result<Self, String> {
        let words = list_words(text);
        if words.len() > StepsTaken::MOST {
            return Err(t!("moves-too-many", most = StepsTaken::MOST));
        }
        let choice = |(word, number): (&String, usize)| {
            word.parse().map_err(|_| t!("run-misfit", number = number, text = quoted(word)))
        };
        words.iter().zip(1..).map(choice).collect::<Result<_, _>>().map(Choices)
    }

    fn encode(&self) -> String {
        Vec::from_iter(self.0.iter().map(Choice::to_string)).join(",")
    }
}

switch! {
    /// Whether the trick starts to play by itself.
    Playing { name: Playing, usual: false, label: t!("trick-play-on") }
}

switch! {
    /// Whether the cards are real, so that the page only instructs, asks and reveals.
    RealCards { name: Real, usual: false, label: t!("real-label") }
}

/// What has been done at the shuffling table.
#[derive(Clone, Default, PartialEq)]
pub struct Shuffles(pub Vec<Shuffle>);

impl Shuffles {
    pub const MOST: usize = 300;
}

impl Param for Shuffles {
    const PARAMETER: Parameter = Parameter::Shuffles;

    fn parse(text: &str) -> Result<Self, String> {
        let words = Vec::from_iter(text.split([',', ' ']).filter(|word| !word.is_empty()));
        if words.len() > Shuffles::MOST {
            return Err(t!("moves-too-many", most = Shuffles::MOST));
        }
        let unknown =
            |word| t!("shuffles-unknown", text = quoted(word), names = alternatives(Shuffle::NAMES.map(String::from)));
        words
            .into_iter()
            .map(|word| Shuffle::parse(word).ok_or_else(|| unknown(word)))
            .collect::<Result<_, _>>()
            .map(Shuffles)
    }

    fn encode(&self) -> String {
        Vec::from_iter(self.0.iter().map(Shuffle::to_string)).join(",")
    }
}

#[test]
fn patter_replaces_only_what_is_said() {
    let script = "title Two\ncards 2\nrepeat 2\n  say Look.\nend\n";
    assert_eq!(with_patter(script, "Deux\nRegardez."), "title Deux\ncards 2\nrepeat 2\n  say Regardez.\nend\n");
}
