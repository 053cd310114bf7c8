//! The choices made in Share, and the addresses that they come to.

use crate::ui::language::{ENGLISH, Language};
use crate::ui::parameters::{Parameter, Scope};
use crate::ui::parts::Group;
use crate::ui::query::Address;
use crate::ui::settings::common::{Big, Embed, Task, Theme};
use crate::ui::settings::packet::StepsTaken;
use crate::ui::settings::{Param, parts::Selection};

/// Where the reader finds the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    AsItIs,
    /// Before the moves, which wait to be stepped through.
    Stepping,
    /// The same puzzle, with nothing done.
    Afresh,
}

#[derive(Clone)]
pub struct Composition {
    page: Address,
    pub selection: Selection,
    pub theme: Theme,
    /// Nothing leaves it to the reader.
    pub language: Option<Language>,
    pub start: Start,
    pub big: bool,
    pub task: String,
}

impl Composition {
    /// Someone who works in a translation is likely to be sharing with others who do.
    pub fn new(page: Address, theme: Theme, spoken: Language) -> Composition {
        let language = (spoken != ENGLISH || page.query.get(Language::NAME).is_some()).then_some(spoken);
        let (selection, task) = (Selection::of(&page.query), page.query.get(Task::NAME).unwrap_or_default().into());
        Composition { selection, page, theme, language, start: Start::AsItIs, big: false, task }
    }

    /// The author's own moves are an answer too.
    pub fn show_group(&mut self, group: Group, is_shown: bool) {
        self.selection.show_group(group, is_shown);
        match (group, is_shown, self.start) {
            (Group::Answers, false, Start::AsItIs) => self.start = Start::Afresh,
            (Group::Answers, true, Start::Afresh) => self.start = Start::AsItIs,
            _ => {}
        }
    }

    pub fn starts(&self) -> &'static [Start] {
        match self.page.query.get(Parameter::Moves.name()) {
            Some(_) => &[Start::AsItIs, Start::Stepping, Start::Afresh],
            None => &[Start::AsItIs, Start::Afresh],
        }
    }

    pub fn link(&self) -> Address {
        let mut link = self.page.clone();
        let query = &mut link.query;
        match self.start {
            Start::AsItIs => {}
            Start::Stepping => query.set(StepsTaken::NAME, &StepsTaken(0).encode()),
            Start::Afresh => query.remove_all(Scope::Work.names()),
        }
        query.remove(Task::NAME);
        if let Ok(Task(task)) = Task::parse(&self.task)
            && !task.is_empty()
        {
            query.set(Task::NAME, &task);
        }
        self.selection.write_to(query);
        query.remove(Theme::NAME);
        if self.theme != Theme::Auto {
            query.set(Theme::NAME, &self.theme.encode());
        }
        query.remove(Language::NAME);
        if let Some(language) = self.language {
            query.set(Language::NAME, language.tag);
        }
        if self.big {
            query.set(Big::NAME, &Big(true).encode());
        }
        link
    }

    /// It names its theme even where that is the default, to show the author what to change.
    pub fn embed(&self) -> Address {
        let link = self.link();
        let query = link.query.with(Theme::NAME, &self.theme.encode()).with(Embed::NAME, &Embed(true).encode());
        Address { query, ..link }
    }
}

#[test]
fn each_start_keeps_the_presentation() {
    let mut composition = Composition::new(Address::parse("#/hummer?n=6&moves=c1,t2&hide=text"), Theme::Dark, ENGLISH);
    let links = composition.starts().iter().map(|&start| {
        composition.start = start;
        composition.link().query.to_string()
    });
    assert_eq!(
        Vec::from_iter(links),
        [
            "n=6&moves=c1,t2&hide=text&theme=dark",
            "n=6&moves=c1,t2&step=0&hide=text&theme=dark",
            "n=6&hide=text&theme=dark"
        ]
    );
}

#[test]
fn holding_the_answers_back_leaves_the_puzzle_and_not_its_solution() {
    let mut composition =
        Composition::new(Address::parse("#/hummer/game?n=6&seed=2&moves=c1,t2"), Theme::Auto, ENGLISH);
    composition.show_group(Group::Answers, false);
    assert_eq!(composition.link().query.to_string(), "n=6&seed=2&hide=answers");
}

#[test]
fn a_translation_is_shared_as_it_is_unless_it_is_left_to_the_reader() {
    let mut composition = Composition::new(Address::parse("#/pi"), Theme::Auto, Language::tagged("fr-CA").unwrap());
    assert_eq!(composition.link().query.to_string(), "lang=fr");
    composition.language = None;
    assert_eq!(composition.link().query.to_string(), "");
}
