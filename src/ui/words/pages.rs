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
    /// Every subject takes the same path, so its tabs share their words.
    pub fn tab(self) -> String {
        match self {
            Page::Esme(EsmePage::Watch) | Page::Hummer(HummerPage::Baby) => t!("tab-watch"),
            Page::Spot(SpotPage::Pairs) | Page::Pi(PiPage::Digits) => t!("tab-look"),
            Page::Trick(TrickPage::Shelf) => t!("tab-choose"),
            Page::Esme(EsmePage::Crack) | Page::Pi(PiPage::Guess) => t!("tab-guess"),
            Page::Hummer(HummerPage::Explore) => t!("tab-try"),
            Page::Spot(SpotPage::Play) | Page::Trick(TrickPage::Play) => t!("tab-play"),
            Page::Esme(EsmePage::How) | Page::Hummer(HummerPage::Why) | Page::Spot(SpotPage::Plane) => t!("tab-why"),
            Page::Trick(TrickPage::Learn) => t!("tab-learn"),
            Page::Esme(EsmePage::Perform) => t!("tab-perform"),
            Page::Hummer(HummerPage::Ten) => t!("tab-own-trick"),
            Page::Trick(TrickPage::Write) => t!("tab-write"),
            Page::Spot(SpotPage::Make) => t!("tab-make"),
            Page::Pi(PiPage::Key) => t!("tab-own-table"),
            _ => self.title(),
        }
    }

    pub fn title(self) -> String {
        self.names().0
    }

    /// One line on what a reader can do there.
    pub fn about(self) -> String {
        self.names().1
    }

    fn names(self) -> (String, String) {
        match self {
            Page::Home => (t!("home-title"), t!("about-home")),
            Page::Contents => (t!("contents-title"), t!("about-contents")),
            Page::Teach => (t!("teach-title"), t!("about-teach")),
            Page::Lesson => (t!("lesson-page"), t!("about-lesson")),
            Page::Plan => (t!("lesson-plan"), t!("about-plan")),
            Page::Esme(EsmePage::Watch) => (t!("watch-title"), t!("about-watch")),
            Page::Esme(EsmePage::Perform) => (t!("perform-title"), t!("about-perform")),
            Page::Esme(EsmePage::Mind) => (t!("mind-title"), t!("about-mind")),
            Page::Esme(EsmePage::Crack) => (t!("crack-title"), t!("about-crack")),
            Page::Esme(EsmePage::Decode) => (t!("decode-title"), t!("about-decode")),
            Page::Esme(EsmePage::How) => (t!("how-title"), t!("about-how")),
            Page::Esme(EsmePage::Practice) => (t!("practice-title"), t!("about-practice")),
            Page::Esme(EsmePage::Kleber) => (t!("kleber-title"), t!("about-kleber")),
            Page::Hummer(HummerPage::Explore) => (t!("explore-title"), t!("about-explore")),
            Page::Hummer(HummerPage::Baby) => (t!("baby-title"), t!("about-baby")),
            Page::Hummer(HummerPage::Ten) => (t!("ten-title"), t!("about-ten")),
            Page::Hummer(HummerPage::Royal) => (t!("royal-title"), t!("about-royal")),
            Page::Hummer(HummerPage::Game) => (t!("game-title"), t!("about-game")),
            Page::Hummer(HummerPage::Solve) => (t!("solve-title"), t!("about-solve")),
            Page::Hummer(HummerPage::Why) => (t!("why-it-works"), t!("about-why")),
            Page::Spot(SpotPage::Pairs) => (t!("pairs-title"), t!("about-pairs")),
            Page::Spot(SpotPage::Check) => (t!("check-title"), t!("about-check")),
            Page::Spot(SpotPage::Make) => (t!("make-title"), t!("about-make")),
            Page::Spot(SpotPage::Play) => (t!("play-title"), t!("about-play")),
            Page::Spot(SpotPage::Plane) => (t!("plane-title"), t!("about-plane")),
            Page::Trick(TrickPage::Shelf) => (t!("shelf-title"), t!("about-shelf")),
            Page::Trick(TrickPage::Play) => (t!("trick-title"), t!("about-trick")),
            Page::Trick(TrickPage::Write) => (t!("write-title"), t!("about-write")),
            Page::Trick(TrickPage::Learn) => (t!("learn-title"), t!("about-learn")),
            Page::Trick(TrickPage::Table) => (t!("shuffles-title"), t!("about-shuffles")),
            Page::Pi(PiPage::Digits) => (t!("pi-title"), t!("about-pi")),
            Page::Pi(PiPage::Guess) => (t!("guess-title"), t!("about-guess")),
            Page::Pi(PiPage::Key) => (t!("key-title"), t!("about-key")),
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
