//! Numbers the distinct names in a text.

use super::is_invisible;
use icu_normalizer::ComposingNormalizerBorrowed;
use indexmap::IndexMap;
use std::borrow::Cow;

/// A name with composed accents and single spaces.
pub fn tidy(name: &str) -> Cow<'_, str> {
    let is_tidy = name.split(' ').all(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_graphic()));
    if is_tidy {
        return name.into();
    }
    let spaced = name.split_whitespace().collect::<Vec<_>>().join(" ");
    ComposingNormalizerBorrowed::new_nfc().normalize(&spaced).into_owned().into()
}

/// Names that differ only in accent encoding, spacing or invisible marks get the same number.
#[derive(Clone, Debug, Default)]
pub struct Names {
    match_case: bool,
    /// Each name's first spelling, by what its spellings have in common.
    first: IndexMap<Box<str>, Spelling>,
    /// How often each later spelling was seen, by its name's number and its text.
    later: IndexMap<(usize, Box<str>), usize>,
}

#[derive(Clone, Debug)]
struct Spelling {
    /// `None` where that is the key itself, as it is for most of a million names.
    text: Option<Box<str>>,
    uses: usize,
}

impl Names {
    pub fn new(match_case: bool) -> Names {
        Names { match_case, ..Names::default() }
    }

    pub fn len(&self) -> usize {
        self.first.len()
    }

    fn key<'a>(&self, spelling: &'a str) -> Cow<'a, str> {
        let mut key = tidy(spelling);
        if !key.is_ascii() {
            key = key.chars().filter(|&c| !is_invisible(c)).map(|c| if c == '’' { '\'' } else { c }).collect();
        }
        if !self.match_case && key.bytes().any(|byte| byte.is_ascii_uppercase() || !byte.is_ascii()) {
            key = key.to_lowercase().replace('ß', "ss").into();
        }
        key
    }

    /// The name's number, counting from 0 in order of first appearance.
    pub fn number(&mut self, spelling: &str) -> usize {
        let key = self.key(spelling);
        let Some((number, key, first)) = self.first.get_full_mut(&*key) else {
            let text = (key != spelling).then(|| spelling.into());
            return self.first.insert_full(key.into(), Spelling { text, uses: 1 }).0;
        };
        if first.text.as_deref().unwrap_or(key) == spelling {
            first.uses += 1;
        } else {
            *self.later.entry((number, spelling.into())).or_default() += 1;
        }
        number
    }

    /// Whether any name came in more than one spelling.
    pub fn has_variants(&self) -> bool {
        !self.later.is_empty()
    }

    /// Each name in its commonest spelling.
    pub fn into_list(mut self) -> Vec<String> {
        for ((number, text), uses) in self.later {
            if uses > self.first[number].uses {
                self.first[number] = Spelling { text: Some(text), uses };
            }
        }
        self.first
            .into_iter()
            .map(|(key, first)| first.text.map_or_else(|| key.into(), |text| tidy(&text).into()))
            .collect()
    }
}
