//! The one table of pages. The site builder reads it too, so it depends on nothing.

/// A group of pages, with tabs between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    Write,
}

/// Each page and its path, in the order of the tabs.
pub const ROUTES: &[(Page, &str)] = &[
    (Page::Home, "/"),
    (Page::Esme(EsmePage::Perform), "/esme"),
    (Page::Esme(EsmePage::Mind), "/esme/mind"),
    (Page::Esme(EsmePage::Decode), "/esme/decode"),
    (Page::Esme(EsmePage::How), "/esme/how"),
    (Page::Esme(EsmePage::Practice), "/esme/practice"),
    (Page::Esme(EsmePage::Crack), "/esme/crack"),
    (Page::Esme(EsmePage::Kleber), "/esme/124"),
    (Page::Hummer(HummerPage::Explore), "/hummer"),
    (Page::Hummer(HummerPage::Baby), "/hummer/baby"),
    (Page::Hummer(HummerPage::Ten), "/hummer/ten"),
    (Page::Hummer(HummerPage::Royal), "/hummer/royal"),
    (Page::Hummer(HummerPage::Game), "/hummer/game"),
    (Page::Hummer(HummerPage::Solve), "/hummer/solve"),
    (Page::Hummer(HummerPage::Why), "/hummer/why"),
    (Page::Spot(SpotPage::Pairs), "/spot"),
    (Page::Spot(SpotPage::Check), "/spot/check"),
    (Page::Spot(SpotPage::Make), "/spot/make"),
    (Page::Spot(SpotPage::Play), "/spot/play"),
    (Page::Spot(SpotPage::Plane), "/spot/plane"),
    (Page::Pi(PiPage::Digits), "/pi"),
    (Page::Pi(PiPage::Guess), "/pi/guess"),
    (Page::Pi(PiPage::Key), "/key"),
    (Page::Trick(TrickPage::Shelf), "/trick"),
    (Page::Trick(TrickPage::Play), "/trick/play"),
    (Page::Trick(TrickPage::Write), "/trick/write"),
    (Page::Teach, "/teach"),
];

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
}

impl Demo {
    pub const ALL: [Demo; 5] = [Demo::Esme, Demo::Hummer, Demo::Trick, Demo::Spot, Demo::Pi];

    pub fn pages(self) -> impl Iterator<Item = Page> {
        ROUTES.iter().map(|&(page, _)| page).filter(move |page| page.demo() == Some(self))
    }

    pub fn front_page(self) -> Page {
        self.pages().next().unwrap_or(Page::Home)
    }
}

impl Page {
    pub fn at(path: &str) -> Option<Page> {
        ROUTES.iter().find(|(_, known)| known.eq_ignore_ascii_case(path)).map(|&(page, _)| page)
    }

    pub fn path(self) -> &'static str {
        ROUTES.iter().find(|&&(page, _)| page == self).map_or("/", |(_, path)| path)
    }

    pub fn demo(self) -> Option<Demo> {
        match self {
            Page::Home | Page::Teach => None,
            Page::Esme(_) => Some(Demo::Esme),
            Page::Hummer(_) => Some(Demo::Hummer),
            Page::Spot(_) => Some(Demo::Spot),
            Page::Pi(_) => Some(Demo::Pi),
            Page::Trick(_) => Some(Demo::Trick),
        }
    }

    /// Whether it is for performing, and so fills the screen and takes `stage=1`.
    pub fn is_a_show(self) -> bool {
        matches!(self, Page::Esme(EsmePage::Perform | EsmePage::Mind))
    }

    /// `None` for the home page, which is in every bundle.
    pub fn bundle(self) -> Option<Bundle> {
        match self {
            Page::Home => None,
            Page::Esme(EsmePage::Perform | EsmePage::Mind) => Some(Bundle::Esme),
            Page::Esme(_) | Page::Teach => Some(Bundle::Lessons),
            Page::Hummer(_) => Some(Bundle::Hummer),
            Page::Spot(_) => Some(Bundle::Spot),
            Page::Pi(_) => Some(Bundle::Pi),
            Page::Trick(_) => Some(Bundle::Trick),
        }
    }
}
