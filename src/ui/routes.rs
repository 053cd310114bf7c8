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
    Workshop,
    /// Every page, for offline use and the single file.
    Whole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Home,
    Contents,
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
    Watch,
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
            /// In the order of the contents.
            pub const ALL: &[Page] = &[$(Page::$demo $(($page))?),*];

            pub fn path(self) -> &'static str {
                match self { $(Page::$demo $(($page))? => $path),* }
            }

            /// The one that a first visit to it downloads. The contents are in all the others too.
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
    Home => "/", Trick, gives_answers: false, is_a_show: false, shares: None;
    Esme(EsmePage::Watch) => "/esme/watch", Lessons, gives_answers: false, is_a_show: false, shares: None;
    Esme(EsmePage::Crack) => "/esme/crack", Lessons, gives_answers: false, is_a_show: false, shares: None;
    Esme(EsmePage::How) => "/esme/how", Lessons, gives_answers: true, is_a_show: false, shares: Some(Performance);
    Esme(EsmePage::Decode) => "/esme/decode", Lessons, gives_answers: true, is_a_show: false, shares: Some(Performance);
    Esme(EsmePage::Practice) => "/esme/practice", Lessons, gives_answers: false, is_a_show: false, shares: Some(Performance);
    Esme(EsmePage::Perform) => "/esme", Esme, gives_answers: false, is_a_show: true, shares: Some(Performance);
    Esme(EsmePage::Mind) => "/esme/mind", Esme, gives_answers: true, is_a_show: true, shares: Some(Performance);
    Esme(EsmePage::Kleber) => "/esme/124", Lessons, gives_answers: true, is_a_show: false, shares: None;
    Hummer(HummerPage::Baby) => "/hummer/baby", Trick, gives_answers: false, is_a_show: false, shares: None;
    Hummer(HummerPage::Explore) => "/hummer", Hummer, gives_answers: false, is_a_show: false, shares: None;
    Hummer(HummerPage::Game) => "/hummer/game", Hummer, gives_answers: false, is_a_show: false, shares: None;
    Hummer(HummerPage::Solve) => "/hummer/solve", Hummer, gives_answers: true, is_a_show: false, shares: None;
    Hummer(HummerPage::Why) => "/hummer/why", Hummer, gives_answers: true, is_a_show: false, shares: None;
    Hummer(HummerPage::Ten) => "/hummer/ten", Hummer, gives_answers: false, is_a_show: false, shares: None;
    Hummer(HummerPage::Royal) => "/hummer/royal", Hummer, gives_answers: false, is_a_show: false, shares: None;
    Trick(TrickPage::Shelf) => "/trick", Trick, gives_answers: false, is_a_show: false, shares: None;
    Trick(TrickPage::Play) => "/trick/play", Trick, gives_answers: false, is_a_show: false, shares: None;
    Trick(TrickPage::Learn) => "/trick/learn", Trick, gives_answers: true, is_a_show: false, shares: None;
    Trick(TrickPage::Write) => "/trick/write", Workshop, gives_answers: false, is_a_show: false, shares: None;
    Trick(TrickPage::Table) => "/trick/table", Trick, gives_answers: false, is_a_show: false, shares: None;
    Spot(SpotPage::Pairs) => "/spot", Spot, gives_answers: false, is_a_show: false, shares: Some(CheckedDeck);
    Spot(SpotPage::Play) => "/spot/play", Spot, gives_answers: false, is_a_show: false, shares: Some(Deck);
    Spot(SpotPage::Plane) => "/spot/plane", Spot, gives_answers: true, is_a_show: false, shares: None;
    Spot(SpotPage::Make) => "/spot/make", Spot, gives_answers: true, is_a_show: false, shares: Some(Deck);
    Spot(SpotPage::Check) => "/spot/check", Spot, gives_answers: false, is_a_show: false, shares: Some(CheckedDeck);
    Pi(PiPage::Digits) => "/pi", Pi, gives_answers: false, is_a_show: false, shares: None;
    Pi(PiPage::Guess) => "/pi/guess", Pi, gives_answers: false, is_a_show: false, shares: None;
    Pi(PiPage::Key) => "/key", Pi, gives_answers: false, is_a_show: false, shares: None;
    Teach => "/teach", Lessons, gives_answers: true, is_a_show: false, shares: None;
    Plan => "/teach/lesson", Lessons, gives_answers: true, is_a_show: false, shares: None;
    Lesson => "/lesson", Lessons, gives_answers: false, is_a_show: false, shares: None;
    Contents => "/contents", Hummer, gives_answers: false, is_a_show: false, shares: None;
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
            Bundle::Workshop => "workshop",
            Bundle::Whole => "whole",
        }
    }

    pub fn holds(self, page: Page) -> bool {
        self == Bundle::Whole || page == Page::Contents || page.bundle() == self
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
            Bundle::Trick | Bundle::Workshop => &["shell", "trick"],
            Bundle::Whole => &["shell", "esme", "hummer", "spot", "pi", "key", "trick", "teach"],
        }
    }
}

impl Demo {
    pub const ALL: [Demo; 5] = [Demo::Esme, Demo::Hummer, Demo::Trick, Demo::Spot, Demo::Pi];

    pub fn pages(self) -> impl Iterator<Item = Page> {
        Page::ALL.iter().copied().filter(move |page| page.demo() == Some(self))
    }

    /// Its one path: see it, try it, learn why, make it yours.
    pub fn tabs(self) -> Vec<Page> {
        match self {
            Demo::Esme => [EsmePage::Watch, EsmePage::Crack, EsmePage::How, EsmePage::Perform].map(Page::Esme).into(),
            Demo::Hummer => {
                [HummerPage::Baby, HummerPage::Explore, HummerPage::Why, HummerPage::Ten].map(Page::Hummer).into()
            }
            Demo::Trick => {
                [TrickPage::Shelf, TrickPage::Play, TrickPage::Learn, TrickPage::Write].map(Page::Trick).into()
            }
            Demo::Spot => [SpotPage::Pairs, SpotPage::Play, SpotPage::Plane, SpotPage::Make].map(Page::Spot).into(),
            Demo::Pi => [PiPage::Digits, PiPage::Guess, PiPage::Key].map(Page::Pi).into(),
        }
    }

    pub fn front_page(self) -> Page {
        self.tabs()[0]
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

    /// The tab that it belongs under, which may be its own.
    pub fn under(self) -> Page {
        use Page::{Esme, Hummer, Spot, Trick};
        match self {
            Esme(EsmePage::Decode | EsmePage::Kleber) => Esme(EsmePage::How),
            Esme(EsmePage::Practice | EsmePage::Mind) => Esme(EsmePage::Perform),
            Hummer(HummerPage::Royal) => Hummer(HummerPage::Baby),
            Hummer(HummerPage::Game | HummerPage::Solve) => Hummer(HummerPage::Explore),
            Trick(TrickPage::Table) => Trick(TrickPage::Shelf),
            Spot(SpotPage::Check) => Spot(SpotPage::Make),
            tab => tab,
        }
    }

    /// The pages that it ends by offering. Home, a show and a lesson have ways on of their own.
    pub fn onward(self) -> &'static [Page] {
        use Page::{Esme, Hummer, Pi, Spot, Trick};
        match self {
            Page::Home | Page::Lesson | Esme(EsmePage::Perform | EsmePage::Mind) => &[],
            Page::Contents => &[Page::Home],
            Page::Teach => &[Page::Contents],
            Page::Plan => &[Page::Teach, Page::Contents],
            Esme(EsmePage::Watch) => &[Esme(EsmePage::Crack), Esme(EsmePage::How)],
            Esme(EsmePage::Crack | EsmePage::Decode) => &[Esme(EsmePage::How), Esme(EsmePage::Practice)],
            Esme(EsmePage::How) => &[Esme(EsmePage::Practice), Esme(EsmePage::Decode), Esme(EsmePage::Kleber)],
            Esme(EsmePage::Practice) => &[Esme(EsmePage::Perform), Esme(EsmePage::Mind)],
            Esme(EsmePage::Kleber) => &[Esme(EsmePage::Practice), Hummer(HummerPage::Baby)],
            Hummer(HummerPage::Baby) => &[Hummer(HummerPage::Explore), Hummer(HummerPage::Royal)],
            Hummer(HummerPage::Explore | HummerPage::Solve) => &[Hummer(HummerPage::Game), Hummer(HummerPage::Why)],
            Hummer(HummerPage::Game) => &[Hummer(HummerPage::Why), Hummer(HummerPage::Solve), Hummer(HummerPage::Ten)],
            Hummer(HummerPage::Why) => &[Hummer(HummerPage::Ten), Hummer(HummerPage::Game)],
            Hummer(HummerPage::Ten) => &[Hummer(HummerPage::Royal), Trick(TrickPage::Write)],
            Hummer(HummerPage::Royal) => &[Hummer(HummerPage::Ten), Trick(TrickPage::Shelf)],
            Trick(TrickPage::Shelf) => &[Trick(TrickPage::Table)],
            Trick(TrickPage::Play | TrickPage::Learn | TrickPage::Table) => &[Trick(TrickPage::Shelf)],
            Trick(TrickPage::Write) => &[Trick(TrickPage::Shelf), Trick(TrickPage::Table)],
            Spot(SpotPage::Pairs) => &[Spot(SpotPage::Play), Spot(SpotPage::Plane), Spot(SpotPage::Check)],
            Spot(SpotPage::Play) => &[Spot(SpotPage::Plane), Spot(SpotPage::Pairs)],
            Spot(SpotPage::Plane) => &[Spot(SpotPage::Make), Spot(SpotPage::Check)],
            Spot(SpotPage::Make) => &[Spot(SpotPage::Play), Spot(SpotPage::Check)],
            Spot(SpotPage::Check) => &[Spot(SpotPage::Pairs), Spot(SpotPage::Plane)],
            Pi(PiPage::Digits) => &[Pi(PiPage::Guess), Pi(PiPage::Key)],
            Pi(PiPage::Guess) => &[Pi(PiPage::Digits), Pi(PiPage::Key)],
            Pi(PiPage::Key) => &[Pi(PiPage::Digits), Page::Contents],
        }
    }

    pub fn demo(self) -> Option<Demo> {
        match self {
            Page::Home | Page::Contents | Page::Teach | Page::Lesson | Page::Plan => None,
            Page::Esme(_) => Some(Demo::Esme),
            Page::Hummer(_) => Some(Demo::Hummer),
            Page::Spot(_) => Some(Demo::Spot),
            Page::Pi(_) => Some(Demo::Pi),
            Page::Trick(_) => Some(Demo::Trick),
        }
    }
}

#[test]
fn a_subject_has_at_most_four_tabs_and_leads_on_to_all_its_other_pages() {
    for demo in Demo::ALL {
        let mut reached = demo.tabs();
        assert!(reached.len() <= 4 && demo.pages().all(|page| reached.contains(&page.under())), "{demo:?}");
        for _ in Page::ALL {
            reached.extend(Vec::from_iter(
                demo.pages()
                    .filter(|page| !reached.contains(page) && reached.iter().any(|at| at.onward().contains(page))),
            ));
        }
        assert_eq!(reached.len(), demo.pages().count(), "{demo:?}");
    }
}
