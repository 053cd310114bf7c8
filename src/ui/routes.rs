//! The one table of pages, and addresses of the form `#/PAGE?name=value&…`.

use super::params::Query;

/// One of the app's two wasm binaries.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// Home, Esme and Hummer.
    Cards,
    /// Spot It, π and key, which read users' files.
    Tables,
}

impl Part {
    pub(super) fn name(self) -> &'static str {
        match self {
            Part::Cards => "cards",
            Part::Tables => "tables",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Demo {
    Esme,
    Hummer,
    Spot,
    Pi,
}

impl Demo {
    pub const ALL: [Demo; 4] = [Demo::Esme, Demo::Hummer, Demo::Spot, Demo::Pi];

    pub fn name(self) -> &'static str {
        ["Esme", "Hummer", "Spot It", "π"][self as usize]
    }

    pub fn pages(self) -> impl Iterator<Item = Page> {
        PAGES.iter().filter(move |row| row.demo == Some(self)).map(|row| row.page)
    }

    pub fn front_page(self) -> Page {
        self.pages().next().unwrap_or(Page::Home)
    }
}

pub struct PageRow {
    page: Page,
    pub path: &'static str,
    pub demo: Option<Demo>,
    pub tab: &'static str,
    pub title: &'static str,
    /// The height in pixels that suits a plain iframe in a column of notes.
    pub height: u16,
}

macro_rules! pages {
    ($($page:ident $path:literal $demo:expr, $tab:literal $title:literal $height:literal;)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Page { $($page),* }

        const PAGES: &[PageRow] =
            &[$(PageRow { page: Page::$page, path: $path, demo: $demo, tab: $tab, title: $title, height: $height }),*];
    };
}

pages! {
    Home         "/"              None,               "Home"     "The mathematics of card tricks and games" 1220;
    Esme         "/esme"          Some(Demo::Esme),   "Perform"  "The five-card trick"        640;
    EsmeDecode   "/esme/decode"   Some(Demo::Esme),   "Decode"   "Find the fifth card"        1400;
    EsmeHow      "/esme/how"      Some(Demo::Esme),   "How"      "How the trick works"        1300;
    EsmePractice "/esme/practice" Some(Demo::Esme),   "Practise" "Practise the trick"         800;
    Esme124      "/esme/124"      Some(Demo::Esme),   "124"      "The trick with 124 cards"   1000;
    Hummer       "/hummer"        Some(Demo::Hummer), "Deck"     "Cut and turn two"           900;
    HummerBaby   "/hummer/baby"   Some(Demo::Hummer), "Baby"     "Baby Hummer"                640;
    HummerTen    "/hummer/ten"    Some(Demo::Hummer), "Ten"      "The ten-card trick"         720;
    HummerRoyal  "/hummer/royal"  Some(Demo::Hummer), "Royal"    "Royal Hummer"               640;
    HummerGame   "/hummer/game"   Some(Demo::Hummer), "Game"     "Reach the target"           900;
    HummerSolve  "/hummer/solve"  Some(Demo::Hummer), "Solve"    "Find the moves"             1100;
    HummerWhy    "/hummer/why"    Some(Demo::Hummer), "Why"      "Why it works"               1300;
    Spot         "/spot"          Some(Demo::Spot),   "Pairs"    "One symbol in common"       1300;
    SpotCheck    "/spot/check"    Some(Demo::Spot),   "Check"    "Check a deck"               1300;
    SpotMake     "/spot/make"     Some(Demo::Spot),   "Make"     "Make your own deck"         1100;
    SpotPlay     "/spot/play"     Some(Demo::Spot),   "Play"     "Find the match"             660;
    SpotPlane    "/spot/plane"    Some(Demo::Spot),   "Plane"    "Cards are lines"            1300;
    Pi           "/pi"            Some(Demo::Pi),     "Digits"   "The digits of π"            1300;
    Key          "/key"           Some(Demo::Pi),     "Key"      "Group by key"               1150;
}

impl Page {
    pub fn row(self) -> &'static PageRow {
        &PAGES[self as usize]
    }

    pub fn part(self) -> Part {
        match self.row().demo {
            Some(Demo::Spot | Demo::Pi) => Part::Tables,
            _ => Part::Cards,
        }
    }
}

#[derive(Clone)]
pub struct Route {
    pub path: String,
    pub query: Query,
}

impl Route {
    pub fn to(page: Page) -> Route {
        Route { path: page.row().path.into(), query: Query::default() }
    }

    pub fn parse(fragment: &str) -> Route {
        let fragment = fragment.trim_start_matches('#');
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        Route { path: format!("/{}", path.trim_matches('/')), query: Query::parse(query) }
    }

    pub fn page(&self) -> Option<Page> {
        PAGES.iter().find(|row| row.path.eq_ignore_ascii_case(&self.path)).map(|row| row.page)
    }

    pub fn fragment(&self) -> String {
        let query = self.query.encode();
        format!("#{}{}{query}", self.path, if query.is_empty() { "" } else { "?" })
    }
}
