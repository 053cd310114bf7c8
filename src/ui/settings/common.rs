//! The parameters of every page.

use super::param::{Choice, Param, whole_number};
use super::parts::{HIDE, ONLY};
use crate::text::parse_count;
use crate::ui::language::{LANGUAGES, Language};
use crate::ui::platform::host;
use crate::ui::words::{Worded, alternatives, quoted, t};

/// The parameters that say how any page is shown, and so hold as links are followed.
pub const PRESENTATION: [&str; 6] =
    [<Embed as Param>::NAME, <Theme as Param>::NAME, Language::NAME, <Big as Param>::NAME, HIDE, ONLY];

/// Whether the page is for a projector.
#[derive(Clone, Copy, PartialEq)]
pub struct Big(pub bool);

impl Choice for Big {
    const NAME: &str = "big";
    const VALUES: &[(Self, &str)] = &[(Big(false), "0"), (Big(true), "1")];

    fn label() -> String {
        t!("big")
    }
}

/// Which step of an explanation a projector shows, from 1.
pub struct SlideNumber(pub usize);

impl Param for SlideNumber {
    const NAME: &str = "slide";

    fn parse(text: &str) -> Result<Self, String> {
        whole_number(text, 1..=99).map(SlideNumber)
    }

    fn encode(&self) -> String {
        self.0.to_string()
    }
}

/// Whether the demo is shown alone, inside someone else's page.
#[derive(Clone, Copy, PartialEq)]
pub struct Embed(pub bool);

impl Choice for Embed {
    const NAME: &str = "embed";
    const VALUES: &[(Self, &str)] = &[(Embed(false), "0"), (Embed(true), "1")];

    fn label() -> String {
        t!("embed")
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Theme {
    Auto,
    Light,
    Dark,
}

impl Choice for Theme {
    const NAME: &str = "theme";
    const VALUES: &[(Self, &str)] = &[(Self::Auto, "auto"), (Self::Light, "light"), (Self::Dark, "dark")];

    fn label() -> String {
        t!("theme")
    }

    fn caption(self) -> String {
        match self {
            Self::Auto => t!("theme-auto"),
            Self::Light => t!("theme-light"),
            Self::Dark => t!("theme-dark"),
        }
    }
}

/// `public/page/language.js` acts on it, before any words are fetched.
impl Param for Language {
    const NAME: &str = "lang";

    fn parse(text: &str) -> Result<Self, String> {
        let tags = || alternatives(LANGUAGES.iter().map(|language| language.tag.into()));
        Language::tagged(text).ok_or_else(|| t!("not-a-choice", text = quoted(text), values = tags()))
    }

    fn encode(&self) -> String {
        self.tag.into()
    }
}

/// Fixes whatever is random.
#[derive(Clone, Copy, PartialEq)]
pub struct Seed(pub u64);

impl Seed {
    /// Short enough to read out to a class.
    pub fn fresh() -> Seed {
        Seed(host::entropy() % 1_000_000)
    }
}

impl Param for Seed {
    const NAME: &str = "seed";

    fn parse(text: &str) -> Result<Self, String> {
        parse_count(text, 0..=u64::MAX).map(Seed).map_err(|error| error.words())
    }

    fn encode(&self) -> String {
        self.0.to_string()
    }
}

/// Stands in the address for a text that is too long for it: its number on the device, from 1.
#[derive(Clone, Copy, PartialEq)]
pub struct Kept(pub u32);

impl Kept {
    /// What a shared link says, since the text stays behind.
    pub const ELSEWHERE: Kept = Kept(0);
}

impl Param for Kept {
    const NAME: &str = "kept";

    fn parse(text: &str) -> Result<Self, String> {
        text.parse().map(Kept).map_err(|_| t!("source-not-kept"))
    }

    fn encode(&self) -> String {
        self.0.to_string()
    }
}
