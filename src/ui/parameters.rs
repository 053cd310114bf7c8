//! The one table of URL parameters. `settings` gives each its type, and `docs/links.md` its meaning. The site builder
//! reads this too, so it depends on nothing.

/// How far a parameter travels as links are followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// It stays with its page.
    Page,
    /// It says how any page is shown, and so goes with every link.
    Presentation,
    /// It is part of what Esme's partners have agreed.
    Convention,
    /// It says how far into their show they are.
    Performance,
    /// It says which deck Make prints and Play deals.
    Recipe,
    /// It gives the checker's deck, or says how to read that.
    CheckedDeck,
}

impl Scope {
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        Parameter::ALL.iter().filter(move |parameter| parameter.scope() == self).map(|parameter| parameter.name())
    }
}

macro_rules! parameters {
    ($($parameter:ident = $name:literal, $scope:ident;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Parameter { $($parameter),* }

        impl Parameter {
            pub const ALL: &[Parameter] = &[$(Parameter::$parameter),*];

            /// What links call it.
            pub const fn name(self) -> &'static str {
                match self { $(Parameter::$parameter => $name),* }
            }

            fn scope(self) -> Scope {
                match self { $(Parameter::$parameter => Scope::$scope),* }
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
    Slide = "slide", Page;
    Seed = "seed", Page;
    Kept = "kept", Page;
    Stage = "stage", Page;
    Class = "class", Page;

    Key = "key", Convention;
    Order = "order", Convention;
    Suits = "suits", Convention;
    Ace = "ace", Convention;
    Code = "code", Convention;
    Round = "round", Performance;
    Hand = "hand", Page;
    Shown = "shown", Page;
    Numbers = "numbers", Page;
    Role = "role", Page;
    Deal = "deal", Page;
    Hands = "hands", Page;
    Answers = "answers", Page;
    Level = "level", Page;
    Plays = "plays", Page;

    N = "n", Page;
    Deck = "deck", Page;
    Target = "target", Page;
    Moves = "moves", Page;
    Step = "step", Page;
    Xray = "xray", Page;
    Circle = "circle", Page;
    Tau = "tau", Page;
    Chosen = "chosen", Page;

    Script = "script", Page;
    Run = "run", Page;
    Playing = "playing", Page;

    Art = "art", Recipe;
    Symbols = "symbols", Recipe;
    Faces = "faces", Recipe;
    Case = "case", Recipe;
    Colours = "colours", Recipe;
    Name = "name", Recipe;
    Cards = "cards", CheckedDeck;
    Layout = "layout", CheckedDeck;
    Labels = "labels", CheckedDeck;
    Skip = "skip", CheckedDeck;
    Words = "words", Page;
    Pick = "pick", Page;
    Pair = "pair", Page;
    Straight = "straight", Page;
    Shape = "shape", Page;
    Margin = "margin", Page;
    Mm = "mm", Page;
    Paper = "paper", Page;
    Marks = "marks", Page;
    Bleed = "bleed", Page;
    Backs = "backs", Page;
    Rules = "rules", Page;
    Players = "players", Page;
    Game = "game", Page;

    Number = "number", Page;
    Versus = "versus", Page;
    Typed = "typed", Page;
    Digits = "digits", Page;
    Three = "three", Page;
    Find = "find", Page;
    Show = "show", Page;
    Magnify = "magnify", Page;
    View = "view", Page;
    Guesses = "guesses", Page;

    Table = "table", Page;
    Separator = "separator", Page;
    Header = "header", Page;
    Decimal = "decimal", Page;
    By = "by", Page;
    Of = "of", Page;
    Apply = "apply", Page;
    Sort = "sort", Page;
    Keys = "keys", Page;
    Problems = "problems", Page;
}
