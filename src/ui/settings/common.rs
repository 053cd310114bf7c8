//! The parameters of every page.

use super::declare::{choice, number, switch};
use super::{Param, not_among};
use crate::text::parse_count;
use crate::ui::language::{LANGUAGES, Language};
use crate::ui::parameters::Parameter;
use crate::ui::platform::host;
use crate::ui::words::{Worded, t};

switch! {
    /// Whether the page is for a projector.
    Big { name: Big, usual: false, label: t!("big") }
}

number! {
    /// Which step of an explanation a projector shows, from 1.
    SlideNumber { name: Slide, range: 1..=99 }
}

switch! {
    /// Whether the demo is shown alone, inside someone else's page.
    Embed { name: Embed, usual: false, label: t!("embed") }
}

switch! {
    /// Whether the page shows only what an audience may see.
    OnStage { name: Stage, usual: false, label: t!("stage") }
}

choice! {
    enum Theme { name: Theme, label: t!("theme") }
    "auto" => Auto, t!("theme-auto");
    "light" => Light, t!("theme-light");
    "dark" => Dark, t!("theme-dark");
}

/// `public/page/language.js` acts on it, before any words are fetched.
impl Param for Language {
    const PARAMETER: Parameter = Parameter::Lang;

    fn parse(text: &str) -> Result<Self, String> {
        Language::tagged(text).ok_or_else(|| not_among(text, LANGUAGES.iter().map(|language| language.tag)))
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
    const PARAMETER: Parameter = Parameter::Seed;

    fn parse(text: &str) -> Result<Self, String> {
        parse_count(text, 0..=u64::MAX).map(Seed).map_err(|error| error.words())
    }

    fn encode(&self) -> String {
        self.0.to_string()
    }
}

number! {
    /// Which of a seed's deals comes first, from 1.
    Deal { name: Deal, range: 1..=Self::MOST }
}

impl Deal {
    const MOST: usize = 10_000;

    #[must_use]
    pub fn next(self) -> Deal {
        Deal(self.0 % Self::MOST + 1)
    }
}

/// Stands in the address for a text that is too long for it: its number on the device, from 1.
#[derive(Clone, Copy, PartialEq)]
pub struct Kept(pub u64);

impl Kept {
    /// What a shared link says, since the text stays behind.
    pub const ELSEWHERE: Kept = Kept(0);
}

impl Param for Kept {
    const PARAMETER: Parameter = Parameter::Kept;

    fn parse(text: &str) -> Result<Self, String> {
        text.parse().map(Kept).map_err(|_| t!("source-not-kept"))
    }

    fn encode(&self) -> String {
        self.0.to_string()
    }
}

/// The number under which a deck's images are on the device.
#[derive(Clone, Copy, PartialEq)]
pub struct KeptImages(pub u64);

impl KeptImages {
    pub const NONE: KeptImages = KeptImages(0);
}

impl Param for KeptImages {
    const PARAMETER: Parameter = Parameter::Images;

    fn parse(text: &str) -> Result<Self, String> {
        text.parse().map(KeptImages).map_err(|_| t!("images-not-kept"))
    }

    fn encode(&self) -> String {
        self.0.to_string()
    }
}

/// A question from whoever made the link.
#[derive(Clone, PartialEq)]
pub struct Task(pub String);

impl Task {
    pub const LONGEST: usize = 600;
}

impl Param for Task {
    const PARAMETER: Parameter = Parameter::Task;

    fn parse(text: &str) -> Result<Self, String> {
        match text.chars().nth(Self::LONGEST) {
            Some(_) => Err(t!("task-too-long", most = Self::LONGEST)),
            None => Ok(Task(text.trim().into())),
        }
    }

    fn encode(&self) -> String {
        self.0.clone()
    }
}
