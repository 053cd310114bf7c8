//! The named parts that pages are made of. The site builder reads this too, so it depends only on the routes.

use super::routes::{EsmePage, HummerPage, Page, PiPage, SpotPage, TrickPage};

/// Parts that a link can name all at once, on any page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// Whatever gives the method or the solution away.
    Answers,
    Text,
    Settings,
}

impl Group {
    pub const ALL: [Group; 3] = [Group::Answers, Group::Text, Group::Settings];

    pub fn name(self) -> &'static str {
        match self {
            Group::Answers => "answers",
            Group::Text => "text",
            Group::Settings => "settings",
        }
    }
}

/// How a part is shown with `big=1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnProjector {
    Shown,
    /// One of a series, of which one is shown at a time.
    Slide,
    /// Left off, unless `only=` asks for it.
    Aside,
}

macro_rules! parts {
    ($($part:ident = $name:literal, $projector:ident, [$($group:ident),*];)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum PartName { $($part),* }

        impl PartName {
            pub const ALL: &[PartName] = &[$(PartName::$part),*];

            /// What links and `data-part` call it. The catalog's `part-NAME` is what people do.
            pub fn name(self) -> &'static str {
                match self { $(PartName::$part => $name),* }
            }

            pub fn groups(self) -> &'static [Group] {
                match self { $(PartName::$part => &[$(Group::$group),*]),* }
            }

            pub fn on_projector(self) -> OnProjector {
                match self { $(PartName::$part => OnProjector::$projector),* }
            }
        }
    };
}

parts! {
    Tabs = "tabs", Aside, [];
    Title = "title", Shown, [Text];
    Intro = "intro", Aside, [Text];
    Help = "help", Aside, [Text];
    Links = "links", Aside, [Text];
    Why = "why", Aside, [Text, Answers];
    Size = "size", Shown, [Settings];
    Switches = "switches", Shown, [Settings];
    Entry = "entry", Shown, [];
    Reading = "reading", Aside, [Settings];
    Export = "export", Aside, [Settings];
    Table = "table", Shown, [];
    Verdict = "verdict", Shown, [];
    Score = "score", Shown, [];
    HandIn = "hand-in", Aside, [];
    Demos = "demos", Shown, [];

    Convention = "convention", Shown, [Settings, Answers];
    ToStage = "to-stage", Aside, [Settings];
    Hands = "hands", Shown, [];
    Rule = "rule", Shown, [Answers];
    Hand = "hand", Shown, [];
    Fifth = "fifth", Shown, [Answers];
    Picker = "picker", Shown, [];
    Role = "role", Shown, [Settings];
    TooFew = "too-few", Slide, [Answers];
    Pair = "pair", Slide, [Answers];
    KeyCard = "key-card", Slide, [Answers];
    Clock = "clock", Slide, [Answers];
    Orders = "orders", Slide, [Answers];
    Showing = "showing", Slide, [Answers];
    Ways = "ways", Slide, [Answers];
    Assistant = "assistant", Slide, [];
    Numbering = "numbering", Slide, [Answers];
    Magician = "magician", Slide, [];
    Limit = "limit", Slide, [Answers];

    Deck = "deck", Shown, [];
    Start = "start", Shown, [];
    Target = "target", Shown, [];
    Patter = "patter", Shown, [];
    Moves = "moves", Shown, [];
    Watch = "watch", Shown, [];
    Steps = "steps", Shown, [];
    Breakers = "breakers", Aside, [Settings];
    Balance = "balance", Shown, [Answers];
    Invariant = "invariant", Shown, [Answers];
    Tau = "tau", Shown, [Answers];
    History = "history", Aside, [Text];
    Design = "design", Shown, [Settings];
    Impossible = "impossible", Shown, [];
    Hints = "hints", Shown, [Answers];
    Par = "par", Shown, [Answers];
    Evidence = "evidence", Shown, [Answers];
    Solution = "solution", Shown, [Answers];
    Gap = "gap", Slide, [Answers];
    Blocks = "blocks", Slide, [Answers];
    TauRule = "tau-rule", Slide, [Answers];
    Reachable = "reachable", Slide, [Answers];
    OddDecks = "odd-decks", Slide, [Answers];
    AnyStart = "any-start", Slide, [Answers];
    Strength = "strength", Slide, [Answers];
    Distance = "distance", Slide, [Answers];

    Cards = "cards", Shown, [];
    Gallery = "gallery", Shown, [];
    Repairs = "repairs", Shown, [Answers];
    Missing = "missing", Shown, [Answers];
    Frequencies = "frequencies", Aside, [Answers];
    Printing = "printing", Aside, [Settings];
    Plane = "plane", Shown, [];

    Number = "number", Aside, [Settings];
    Histogram = "histogram", Shown, [];
    Band = "band", Shown, [Answers];
    Count = "count", Shown, [];
    Convergence = "convergence", Aside, [Answers];
    Chance = "chance", Aside, [Answers];
    Followers = "followers", Aside, [];
    Runs = "runs", Aside, [];
    Caveats = "caveats", Aside, [Text, Answers];
    Search = "search", Aside, [];
    Examples = "examples", Shown, [Settings];
    Grouping = "grouping", Shown, [Settings];
    Chart = "chart", Shown, [];
    Summary = "summary", Shown, [];
    Sorter = "sorter", Aside, [Answers];

    Shelf = "shelf", Shown, [];
    Builder = "builder", Aside, [];
    Saving = "saving", Aside, [Settings];
    SetUp = "set-up", Slide, [];
    PatterAndSteps = "patter-and-steps", Slide, [];
    Rehearsal = "rehearsal", Slide, [];
    Crib = "crib", Slide, [Answers];

    Lessons = "lessons", Aside, [];
    Plan = "plan", Aside, [];
    Pigeonholes = "pigeonholes", Slide, [];
    Cracking = "cracking", Slide, [];
    Race = "race", Slide, [];
    Invariants = "invariants", Slide, [];
    Mending = "mending", Slide, [];
    Geometry = "geometry", Slide, [];
    Randomness = "randomness", Slide, [];
    Faking = "faking", Slide, [];
    Groups = "groups", Slide, [];
    Marking = "marking", Aside, [];
    Embedding = "embedding", Aside, [Text];
}

impl Page {
    /// In the order in which they stand.
    pub fn parts(self) -> impl Iterator<Item = PartName> {
        use PartName::*;
        let own: &[PartName] = match self {
            Page::Home => &[Patter, Deck, Moves, Steps, Why, Intro, Demos],
            Page::Contents => &[Demos],
            Page::Teach => &[
                Intro,
                Lessons,
                Pigeonholes,
                Cracking,
                Race,
                Invariants,
                Mending,
                Geometry,
                Randomness,
                Faking,
                Groups,
                Marking,
                Embedding,
            ],
            Page::Plan => &[Start, Plan],
            Page::Lesson => &[Table, Verdict, Steps, HandIn],
            Page::Esme(EsmePage::Watch) => &[Table],
            Page::Esme(EsmePage::Perform) => &[Convention, ToStage, Table],
            Page::Esme(EsmePage::Mind) => &[Convention, ToStage, Table],
            Page::Esme(EsmePage::Crack) => &[Intro, Table, Rule, HandIn, Entry, Hands, Hints, Size],
            Page::Esme(EsmePage::Decode) => &[Convention, Hand, Fifth, Picker, Entry, KeyCard, Orders, Clock],
            Page::Esme(EsmePage::How) => &[Intro, Convention, Hand, Entry, TooFew, Pair, Clock, Orders, Showing, Ways],
            Page::Esme(EsmePage::Practice) => &[Role, Table, Score, HandIn, KeyCard, Orders, Clock, Convention, Help],
            Page::Esme(EsmePage::Kleber) => &[Intro, Assistant, Numbering, Magician, Limit],
            Page::Hummer(HummerPage::Explore) => {
                &[Intro, Deck, Moves, Watch, Balance, Invariant, Tau, Breakers, Steps, Size, Switches, Help, History]
            }
            Page::Hummer(HummerPage::Baby) | Page::Trick(TrickPage::Play) => {
                &[Patter, Deck, Verdict, Moves, Steps, Switches, Why]
            }
            Page::Hummer(HummerPage::Ten) => &[Design, Patter, Deck, Moves, Steps, Balance, Switches, Why],
            Page::Hummer(HummerPage::Royal) => &[Patter, Deck, Moves, Switches, Why],
            Page::Hummer(HummerPage::Game) => {
                &[Intro, Target, Deck, Moves, Verdict, Evidence, Score, Par, Impossible, Hints, Steps, HandIn, Size]
            }
            Page::Hummer(HummerPage::Solve) => &[Intro, Start, Target, Size, Solution],
            Page::Hummer(HummerPage::Why) => {
                &[Intro, Gap, Blocks, TauRule, Reachable, OddDecks, AnyStart, Strength, Distance]
            }
            Page::Spot(SpotPage::Pairs) => &[Intro, Switches, Cards, Gallery, Why],
            Page::Spot(SpotPage::Check) => {
                &[Intro, Verdict, HandIn, Entry, Reading, Repairs, Missing, Frequencies, Export, Why]
            }
            Page::Spot(SpotPage::Make) => &[Intro, Gallery, Switches, Entry, Size, Printing, Saving],
            Page::Spot(SpotPage::Play) => &[Table, Size],
            Page::Spot(SpotPage::Plane) => &[Intro, Size, Plane, Gallery, Why],
            Page::Pi(PiPage::Digits) => &[
                Histogram,
                Band,
                Entry,
                Count,
                Size,
                Number,
                Switches,
                Followers,
                Runs,
                Convergence,
                Chance,
                Caveats,
                Search,
                Export,
            ],
            Page::Pi(PiPage::Guess) => &[Intro, Switches, Verdict, Table, Caveats],
            Page::Trick(TrickPage::Shelf) => &[Intro, Saving, Shelf],
            Page::Trick(TrickPage::Write) => &[Intro, Deck, Entry, Builder, Verdict, Saving, Help],
            Page::Trick(TrickPage::Learn) => &[Intro, SetUp, PatterAndSteps, Rehearsal, Crib, Why],
            Page::Trick(TrickPage::Table) => &[Intro, Deck, Count, Invariant, Moves, Steps, Size],
            Page::Pi(PiPage::Key) => &[Intro, Chart, Grouping, Examples, Entry, Reading, Summary, Sorter],
        };
        [Tabs, Title].into_iter().chain(own.iter().copied()).chain([Links])
    }
}
