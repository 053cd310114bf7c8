//! The one table of URL parameters. `settings` gives each its type, and `docs/links.md` its meaning. The site builder
//! reads this too, so it depends on nothing.

/// A set of parameters that travel together. One that is in none stays with its page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// They say how any page is shown, and so go with every link.
    Presentation,
    /// What Esme's partners have agreed.
    Convention,
    /// That, and how far into their show they are.
    Performance,
    /// The deck that Make prints and Play deals.
    Deck,
    /// The deck that the checker reads and Pairs shows.
    CheckedDeck,
    /// They go with the page's text, and come back with it.
    WithText,
    /// What was done with a deck, which would not fit another.
    Progress,
    /// What the reader has done with a puzzle, as against the puzzle itself.
    Work,
    /// They name something on this device, so a shared link leaves them out.
    Device,
}

impl Scope {
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        let members = Parameter::ALL.iter().filter(move |parameter| parameter.scopes().contains(&self));
        members.map(|parameter| parameter.name())
    }
}

macro_rules! parameters {
    ($($parameter:ident = $name:literal $(, $scope:ident)*;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Parameter { $($parameter),* }

        impl Parameter {
            pub const ALL: &[Parameter] = &[$(Parameter::$parameter),*];

            /// What links call it.
            pub const fn name(self) -> &'static str {
                match self { $(Parameter::$parameter => $name),* }
            }

            fn scopes(self) -> &'static [Scope] {
                match self { $(Parameter::$parameter => &[$(Scope::$scope),*]),* }
            }
        }
    };
}

parameters! {
    Embed = "embed", Presentation;
    Theme = "theme", Presentation;
    Lang = "lang", Presentation;
    Big = "big", Presentation;
    Hide = "hide", Presentation;
    Only = "only", Presentation;
    Task = "task", Presentation;
    Slide = "slide", Work;
    Seed = "seed";
    Kept = "kept", Deck, CheckedDeck;
    Stage = "stage";
    Class = "class";
    Work = "work", Work;

    Key = "key", Convention, Performance;
    Order = "order", Convention, Performance;
    Suits = "suits", Convention, Performance;
    Ace = "ace", Convention, Performance;
    Code = "code", Convention, Performance;
    Round = "round", Performance;
    Hand = "hand";
    Log = "log";
    Shown = "shown";
    Numbers = "numbers";
    Role = "role";
    Deal = "deal";
    Hands = "hands";
    Answers = "answers", Work;
    Level = "level";
    Plays = "plays", Work;

    N = "n";
    Deck = "deck";
    Target = "target";
    Moves = "moves", Work;
    Call = "call", Work;
    Step = "step", Work;
    Xray = "xray";
    Circle = "circle";
    Tau = "tau";
    Chosen = "chosen";

    Script = "script";
    Saved = "saved", WithText, Device;
    Run = "run", Work;
    Playing = "playing";
    Real = "real";
    Shuffles = "shuffles", Work;

    Art = "art", Deck;
    Symbols = "symbols", Deck;
    Faces = "faces", Deck, WithText;
    Case = "case", Deck, CheckedDeck, WithText;
    Colours = "colours", Deck, WithText;
    Name = "name", Deck;
    Cards = "cards", Deck, CheckedDeck;
    Layout = "layout", Deck, CheckedDeck, WithText;
    Labels = "labels", Deck, CheckedDeck, WithText;
    Skip = "skip", Deck, CheckedDeck, WithText;
    Words = "words", Deck;
    Images = "images", Deck, Device;
    Rule = "rule", CheckedDeck;
    Pick = "pick";
    Pair = "pair", Progress, Work;
    Straight = "straight";
    Shape = "shape";
    Margin = "margin";
    Mm = "mm";
    Paper = "paper";
    Marks = "marks";
    Bleed = "bleed";
    Backs = "backs";
    Rules = "rules";
    Players = "players";
    Game = "game", Progress, Work;

    Number = "number";
    Versus = "versus";
    Typed = "typed";
    Digits = "digits";
    Three = "three";
    Find = "find";
    Show = "show";
    Magnify = "magnify";
    View = "view";
    Guesses = "guesses", Work;

    Table = "table";
    Separator = "separator", WithText;
    Header = "header", Deck, WithText;
    Columns = "columns", Deck, WithText;
    Dates = "dates", WithText;
    Asides = "asides", WithText;
    Decimal = "decimal", WithText;
    By = "by", WithText;
    Of = "of", WithText;
    Apply = "apply", WithText;
    Sort = "sort", WithText;
    Keys = "keys", WithText;
    Problems = "problems", WithText;
}
