//! The languages that Parlour speaks. The site builder reads this too, so it depends on nothing.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// What links call it, and its folder in `locales/`.
    pub tag: &'static str,
    /// Whose numbers, lists, alphabet and voice are used.
    pub locale: &'static str,
    /// What it calls itself.
    pub name: &'static str,
}

pub const ENGLISH: Language = Language { tag: "en", locale: "en-GB", name: "English" };

pub const LANGUAGES: &[Language] = &[
    ENGLISH,
    Language { tag: "es", locale: "es-ES", name: "Español" },
    Language { tag: "fr", locale: "fr-FR", name: "Français" },
    Language { tag: "de", locale: "de-DE", name: "Deutsch" },
];

impl Language {
    /// A region makes no difference: `fr-CA` is French.
    pub fn tagged(tag: &str) -> Option<Language> {
        let tag = tag.trim().split(['-', '_']).next()?;
        LANGUAGES.iter().copied().find(|language| language.tag.eq_ignore_ascii_case(tag))
    }
}
