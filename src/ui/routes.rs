//! The one table of pages. The site builder reads it too, so it depends on nothing.

/// A group of pages. Each demo is a bundle of its own, so that no visitor downloads every page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demo {
    Esme,
    Hummer,
    Spot,
    Pi,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Home,
    Esme(EsmePage),
    Hummer(HummerPage),
    Spot(SpotPage),
    Pi(PiPage),
}

/// The five-card trick's pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EsmePage {
    Perform,
    Decode,
    How,
    Practice,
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
    Key,
}

/// Each page and its path, in the order of the tabs.
pub const ROUTES: &[(Page, &str)] = &[
    (Page::Home, "/"),
    (Page::Esme(EsmePage::Perform), "/esme"),
    (Page::Esme(EsmePage::Decode), "/esme/decode"),
    (Page::Esme(EsmePage::How), "/esme/how"),
    (Page::Esme(EsmePage::Practice), "/esme/practice"),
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
    (Page::Pi(PiPage::Key), "/key"),
];

impl Demo {
    pub const ALL: [Demo; 4] = [Demo::Esme, Demo::Hummer, Demo::Spot, Demo::Pi];

    /// The name of its binary in `src/bin`.
    pub fn bundle(self) -> &'static str {
        match self {
            Demo::Esme => "esme",
            Demo::Hummer => "hummer",
            Demo::Spot => "spot",
            Demo::Pi => "pi",
        }
    }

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

    /// `None` for the home page, which is in every bundle.
    pub fn demo(self) -> Option<Demo> {
        match self {
            Page::Home => None,
            Page::Esme(_) => Some(Demo::Esme),
            Page::Hummer(_) => Some(Demo::Hummer),
            Page::Spot(_) => Some(Demo::Spot),
            Page::Pi(_) => Some(Demo::Pi),
        }
    }

    /// The height in pixels that suits a plain iframe in a column of notes.
    pub fn frame_height(self) -> u16 {
        match self {
            Page::Esme(EsmePage::Perform) | Page::Hummer(HummerPage::Baby | HummerPage::Royal) => 640,
            Page::Spot(SpotPage::Play) => 660,
            Page::Hummer(HummerPage::Ten) => 720,
            Page::Esme(EsmePage::Practice) => 800,
            Page::Hummer(HummerPage::Explore | HummerPage::Game) => 900,
            Page::Esme(EsmePage::Kleber) => 1000,
            Page::Hummer(HummerPage::Solve) | Page::Spot(SpotPage::Make) => 1100,
            Page::Pi(PiPage::Key) => 1150,
            Page::Home => 1220,
            Page::Esme(EsmePage::Decode) => 1400,
            _ => 1300,
        }
    }
}
