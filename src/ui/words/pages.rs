//! What the demos and pages are called.

use super::catalog::{Worded, say, t};
use crate::ui::parts::{Group, PartName};
use crate::ui::routes::{Demo, EsmePage, HummerPage, Page, PiPage, SpotPage, TrickPage};

impl Demo {
    pub fn name(self) -> String {
        match self {
            Demo::Esme => t!("demo-esme"),
            Demo::Hummer => t!("demo-hummer"),
            Demo::Spot => t!("demo-spot"),
            Demo::Pi => t!("demo-pi"),
            Demo::Trick => t!("demo-trick"),
        }
    }
}

impl Page {
    pub fn tab(self) -> String {
        self.names().0
    }

    pub fn title(self) -> String {
        self.names().1
    }

    fn names(self) -> (String, String) {
        match self {
            Page::Home => (t!("parlour"), t!("home-title")),
            Page::Teach => (t!("teach-tab"), t!("teach-title")),
            Page::Lesson => (t!("lesson-page"), t!("lesson-page")),
            Page::Plan => (t!("lesson-plan"), t!("lesson-plan")),
            Page::Esme(EsmePage::Perform) => (t!("perform-tab"), t!("perform-title")),
            Page::Esme(EsmePage::Mind) => (t!("mind-tab"), t!("mind-title")),
            Page::Esme(EsmePage::Crack) => (t!("crack-tab"), t!("crack-title")),
            Page::Esme(EsmePage::Decode) => (t!("decode-tab"), t!("decode-title")),
            Page::Esme(EsmePage::How) => (t!("how-tab"), t!("how-title")),
            Page::Esme(EsmePage::Practice) => (t!("practice-tab"), t!("practice-title")),
            Page::Esme(EsmePage::Kleber) => (t!("kleber-tab"), t!("kleber-title")),
            Page::Hummer(HummerPage::Explore) => (t!("explore-tab"), t!("explore-title")),
            Page::Hummer(HummerPage::Baby) => (t!("baby-tab"), t!("baby-title")),
            Page::Hummer(HummerPage::Ten) => (t!("ten-tab"), t!("ten-title")),
            Page::Hummer(HummerPage::Royal) => (t!("royal-tab"), t!("royal-title")),
            Page::Hummer(HummerPage::Game) => (t!("game-tab"), t!("game-title")),
            Page::Hummer(HummerPage::Solve) => (t!("solve-tab"), t!("solve-title")),
            Page::Hummer(HummerPage::Why) => (t!("why-tab"), t!("why-it-works")),
            Page::Spot(SpotPage::Pairs) => (t!("pairs-tab"), t!("pairs-title")),
            Page::Spot(SpotPage::Check) => (t!("check-tab"), t!("check-title")),
            Page::Spot(SpotPage::Make) => (t!("make-tab"), t!("make-title")),
            Page::Spot(SpotPage::Play) => (t!("play-tab"), t!("play-title")),
            Page::Spot(SpotPage::Plane) => (t!("plane-tab"), t!("plane-title")),
            Page::Trick(TrickPage::Shelf) => (t!("shelf-tab"), t!("shelf-title")),
            Page::Trick(TrickPage::Play) => (t!("play-tab"), t!("trick-title")),
            Page::Trick(TrickPage::Write) => (t!("write-tab"), t!("write-title")),
            Page::Trick(TrickPage::Learn) => (t!("learn-tab"), t!("learn-title")),
            Page::Trick(TrickPage::Table) => (t!("shuffles-tab"), t!("shuffles-title")),
            Page::Pi(PiPage::Digits) => (t!("pi-tab"), t!("pi-title")),
            Page::Pi(PiPage::Guess) => (t!("guess-tab"), t!("guess-title")),
            Page::Pi(PiPage::Key) => (t!("key-tab"), t!("key-title")),
        }
    }
}

impl Worded for Group {
    fn words(&self) -> String {
        match self {
            Group::Answers => t!("group-answers"),
            Group::Text => t!("group-text"),
            Group::Settings => t!("group-settings"),
        }
    }
}

impl Worded for PartName {
    fn words(&self) -> String {
        say(&format!("part-{}", self.name()), &[])
    }
}
