//! The choices made in Share, and the addresses that they come to.

use crate::ui::language::{ENGLISH, Language};
use crate::ui::parameters::Parameter;
use crate::ui::query::{Address, Query};
use crate::ui::settings::common::{Big, Embed, Theme};
use crate::ui::settings::packet::StepsTaken;
use crate::ui::settings::{Param, parts::Selection};

/// Where the reader finds the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    AsItIs,
    /// Before the moves, which wait to be stepped through.
    Stepping,
    WithoutMoves,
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
}

impl Composition {
    /// Someone who works in a translation is likely to be sharing with others who do.
    pub fn new(page: Address, theme: Theme, spoken: Language) -> Composition {
        let language = (spoken != ENGLISH || page.query.get(Language::NAME).is_some()).then_some(spoken);
        Composition { selection: Selection::of(&page.query), page, theme, language, start: Start::AsItIs, big: false }
    }

    pub fn starts(&self) -> &'static [Start] {
        match self.page.query.get(Parameter::Moves.name()) {
            Some(_) => &[Start::AsItIs, Start::Stepping, Start::WithoutMoves, Start::Afresh],
            None => &[Start::AsItIs, Start::Afresh],
        }
    }

    pub fn link(&self) -> Address {
        let mut link = self.page.clone();
        let query = &mut link.query;
        match self.start {
            Start::AsItIs => {}
            Start::Stepping => query.set(StepsTaken::NAME, &StepsTaken(0).encode()),
            Start::WithoutMoves => query.remove_all([Parameter::Moves.name(), StepsTaken::NAME]),
            Start::Afresh => *query = Query::default(),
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
            "n=6&hide=text&theme=dark",
            "hide=text&theme=dark"
        ]
    );
}

#[test]
fn a_translation_is_shared_as_it_is_unless_it_is_left_to_the_reader() {
    let mut composition = Composition::new(Address::parse("#/pi"), Theme::Auto, Language::tagged("fr-CA").unwrap());
    assert_eq!(composition.link().query.to_string(), "lang=fr");
    composition.language = None;
    assert_eq!(composition.link().query.to_string(), "");
}
