//! The trick workshop's parameters.

use super::param::{self, Param};
use crate::text::list_words;
use crate::trick::{Choice, SHELF};
use crate::ui::words::{alternatives, quoted, t};

/// A script as it was typed, faults and all.
pub struct ScriptText(pub String);

impl Param for ScriptText {
    const NAME: &str = "script";

    fn parse(text: &str) -> Result<Self, String> {
        Ok(ScriptText(text.into()))
    }

    fn encode(&self) -> String {
        self.0.clone()
    }
}

/// A trick from the shelf.
#[derive(Clone, Copy, PartialEq)]
pub struct Shelved {
    pub name: &'static str,
    english: &'static str,
}

impl Shelved {
    pub fn all() -> impl Iterator<Item = Shelved> {
        SHELF.iter().map(|&(name, english)| Shelved { name, english })
    }

    /// What a link that names no trick opens with.
    pub fn first() -> Shelved {
        Shelved { name: SHELF[0].0, english: SHELF[0].1 }
    }

    /// The trick whose script this is, unchanged.
    pub fn with_text(text: &str) -> Option<Shelved> {
        Shelved::all().find(|trick| trick.text() == text)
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
    const NAME: &str = "name";

    fn parse(text: &str) -> Result<Self, String> {
        Shelved::all().find(|trick| trick.name.eq_ignore_ascii_case(text.trim())).ok_or_else(|| {
            t!(
                "not-a-choice",
                text = quoted(text),
                values = alternatives(Shelved::all().map(|trick| trick.name.into()))
            )
        })
    }

    fn encode(&self) -> String {
        self.name.into()
    }
}

/// What the spectator has chosen, from the start.
#[derive(Default)]
pub struct Choices(pub Vec<Choice>);

impl Choices {
    pub const MOST: usize = 30_000;
}

impl Param for Choices {
    const NAME: &str = "run";

    fn parse(text: &str) -> Result<Self, String> {
        let words = list_words(text);
        if words.len() > Self::MOST {
            return Err(t!("moves-too-many", most = Self::MOST));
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

/// Whether the trick starts to play by itself.
#[derive(Clone, Copy, PartialEq)]
pub struct Playing(pub bool);

impl param::Choice for Playing {
    const NAME: &str = "playing";
    const VALUES: &[(Self, &str)] = &[(Playing(false), "0"), (Playing(true), "1")];

    fn label() -> String {
        t!("trick-play-on")
    }
}

#[test]
fn patter_replaces_only_what_is_said() {
    let script = "title Two\ncards 2\nrepeat 2\n  say Look.\nend\n";
    assert_eq!(with_patter(script, "Deux\nRegardez."), "title Deux\ncards 2\nrepeat 2\n  say Regardez.\nend\n");
}
