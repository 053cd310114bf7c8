//! The one table of pages. The site builder reads it too, so it depends only on the parameters.

use super::parameters::Scope::{self, CheckedDeck, Deck, Performance};

/// A group of pages, with tabs between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Demo {
    Esme,
    Hummer,
    Spot,
    Pi,
    Trick,
}

/// A wasm file. A first visit downloads only the one that its page is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bundle {
    Esme,
    Lessons,
    Hummer,
    Spot,
    Pi,
    Trick,
    /// Every page, for offline use and the single file.
    Whole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Home,
    Teach,
    /// A pupil's.
    Lesson,
    /// The teacher's page for a lesson.
    Plan,
    Esme(EsmePage),
    Hummer(HummerPage),
    Spot(SpotPage),
    Pi(PiPage),
    Trick(TrickPage),
}

/// The five-card trick's pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EsmePage {
    Perform,
    Mind,
    Decode,
    How,
    Practice,
    Crack,
    Kleber,
}

/// The Hummer shuffle's pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HummerPage {
    Explore,
    Baby,
    Ten,
    Royal,
    Game,
    Solve,
    Why,
}

/// Spot It's pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpotPage {
    Pairs,
    Check,
    Make,
    Play,
    Plane,
}

/// The digits of π, and the idea that counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PiPage {
    Digits,
    Guess,
    Key,
}

/// The trick workshop's pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrickPage {
    Shelf,
    Play,
    Learn,
    Write,
    Table,
}

/// A row for each page: its path, its bundle, and what the methods of those names say. A page without one does not
/// compile.
macro_rules! routes {
    ($(
        $demo:ident $(($page:path))? => $path:literal, $bundle:ident,
        gives_answers: $gives_answers:literal, is_a_show: $is_a_show:literal, shares: $shares:expr;
    )*) => {
        impl Page {
            /// In the order of the tabs.
            pub const ALL: &[Page] = &[$(Page::$demo $(($page))?),*];

            pub fn path(self) -> &'static str {
                match self { $(Page::$demo $(($page))? => $path),* }
            }

            /// The one that a first visit to it downloads. The home page is in all the others too.
            pub fn bundle(self) -> Bundle {
                match self { $(Page::$demo $(($page))? => Bundle::$bundle),* }
            }

            /// Whether it is there to explain or to solve, so that links to it go when answers are held back.
            pub fn gives_answers(self) -> bool {
                match self { $(Page::$demo $(($page))? => $gives_answers),* }
            }

            /// The document that it has in common with other pages: what is changed on one is changed on them all.
            pub fn shares(self) -> Option<Scope> {
                match self { $(Page::$demo $(($page))? => $shares),* }
            }

            /// Whether it is for performing, and so fills the screen and takes `stage=1`.
            pub fn is_a_show(self) -> bool {
                match self { $(Page::$demo $(($page))? => $is_a_show),* }
            }
        }
    };
}

routes! {
    Home => "/", Esme, gives_answers: false, is_a_show: false, shares: None;
    Esme(EsmePage::Perform) => "/esme", Esme, gives_answers: false, is_a_show: true, shares: Some(Performance);
    Esme(EsmePage::Mind) => "/esme/mind", Esme, gives_answers: true, is_a_show: true, shares: Some(Performance);
    Esme(EsmePage::Decode) => "/esme/decode", Lessons, gives_answers: true, is_a_show: false, shares: Some(Performance);
    Esme(EsmePage::How) => "/esme/how", Lessons, gives_answers: true, is_a_show: false, shares: Some(Performance);
    Esme(EsmePage::Practice) => "/esme/practice", Lessons, gives_answers: false, is_a_show: false, shares: Some(Performance);
    Esme(EsmePage::Crack) => "/esme/crack", Lessons, gives_answers: false, is_a_show: false, shares: None;
    Esme(EsmePage::Kleber) => "/esme/124", Lessons, gives_answers: true, is_a_show: false, shares: None;
    Hummer(HummerPage::Explore) => "/hummer", Hummer, gives_answers: false, is_a_show: false, shares: None;
    Hummer(HummerPage::Baby) => "/hummer/baby", Trick, gives_answers: false, is_a_show: false, shares: None;
    Hummer(HummerPage::Ten) => "/hummer/ten", Hummer, gives_answers: false, is_a_show: false, shares: None;
    Hummer(HummerPage::Royal) => "/hummer/royal", Hummer, gives_answers: false, is_a_show: false, shares: None;
    Hummer(HummerPage::Game) => "/hummer/game", Hummer, gives_answers: false, is_a_show: false, shares: None;
    Hummer(HummerPage::Solve) => "/hummer/solve", Hummer, gives_answers: true, is_a_show: false, shares: None;
    Hummer(HummerPage::Why) => "/hummer/why", Hummer, gives_answers: true, is_a_show: false, shares: None;
    Spot(SpotPage::Pairs) => "/spot", Spot, gives_answers: false, is_a_show: false, shares: Some(CheckedDeck);
    Spot(SpotPage::Check) => "/spot/check", Spot, gives_answers: false, is_a_show: false, shares: Some(CheckedDeck);
    Spot(SpotPage::Make) => "/spot/make", Spot, gives_answers: true, is_a_show: false, shares: Some(Deck);
    Spot(SpotPage::Play) => "/spot/play", Spot, gives_answers: false, is_a_show: false, shares: Some(Deck);
    Spot(SpotPage::Plane) => "/spot/plane", Spot, gives_answers: true, is_a_show: false, shares: None;
    Pi(PiPage::Digits) => "/pi", Pi, gives_answers: false, is_a_show: false, shares: None;
    Pi(PiPage::Guess) => "/pi/guess", Pi, gives_answers: false, is_a_show: false, shares: None;
    Pi(PiPage::Key) => "/key", Pi, gives_answers: false, is_a_show: false, shares: None;
    Trick(TrickPage::Shelf) => "/trick", Trick, gives_answers: false, is_a_show: false, shares: None;
    Trick(TrickPage::Play) => "/trick/play", Trick, gives_answers: false, is_a_show: false, shares: None;
    Trick(TrickPage::Learn) => "/trick/learn", Trick, gives_answers: true, is_a_show: false, shares: None;
    Trick(TrickPage::Write) => "/trick/write", Trick, gives_answers: false, is_a_show: false, shares: None;
    Trick(TrickPage::Table) => "/trick/table", Trick, gives_answers: false, is_a_show: false, shares: None;
    Teach => "/teach", Lessons, gives_answers: true, is_a_show: false, shares: None;
    Plan => "/teach/lesson", Lessons, gives_answers: true, is_a_show: false, shares: None;
    Lesson => "/lesson", Lessons, gives_answers: false, is_a_show: false, shares: None;
}

impl Bundle {
    /// The name of its binary in `src/bin`.
    pub fn name(self) -> &'static str {
        match self {
            Bundle::Esme => "esme",
            Bundle::Lessons => "lessons",
            Bundle::Hummer => "hummer",
            Bundle::Spot => "spot",
            Bundle::Pi => "pi",
            Bundle::Trick => "trick",
            Bundle::Whole => "whole",
        }
    }

    pub fn holds(self, page: Page) -> bool {
        self == Bundle::Whole || page == Page::Home || page.bundle() == self
    }

    /// The files of the catalog that it is sent with.
    #[allow(dead_code, reason = "the site builder reads it")]
    pub fn catalog(self) -> &'static [&'static str] {
        match self {
            Bundle::Esme => &["shell", "esme"],
            Bundle::Lessons => &["shell", "esme", "hummer", "teach"],
            Bundle::Hummer => &["shell", "hummer"],
            Bundle::Spot => &["shell", "spot"],
            Bundle::Pi => &["shell", "pi", "key"],
            Bundle::Trick => &["shell", "trick"],
            Bundle::Whole => &["shell", "esme", "hummer", "spot", "pi", "key", "trick", "teach"],
        }
    }
}

impl Demo {
    pub const ALL: [Demo; 5] = [Demo::Esme, Demo::Hummer, Demo::Trick, Demo::Spot, Demo::Pi];

    pub fn pages(self) -> impl Iterator<Item = Page> {
        Page::ALL.iter().copied().filter(move |page| page.demo() == Some(self))
    }

    pub fn front_page(self) -> Page {
        self.pages().next().unwrap_or(Page::Home)
    }

    /// Whether it draws the built-in pictures, which an embed must credit.
    pub fn shows_pictures(self) -> bool {
        match self {
            Demo::Spot => true,
            Demo::Esme | Demo::Hummer | Demo::Pi | Demo::Trick => false,
        }
    }
}

impl Page {
    pub fn at(path: &str) -> Option<Page> {
        Page::ALL.iter().copied().find(|page| page.path().eq_ignore_ascii_case(path))
    }

    pub fn demo(self) -> Option<Demo> {
        match self {
            Page::Home | Page::Teach | Page::Lesson | Page::Plan => None,
            Page::Esme(_) => Some(Demo::Esme),
            Page::Hummer(_) => Some(Demo::Hummer),
            Page::Spot(_) => Some(Demo::Spot),
            Page::Pi(_) => Some(Demo::Pi),
            Page::Trick(_) => Some(Demo::Trick),
        }
    }
}
