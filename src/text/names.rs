//! Numbers the distinct names in a text.

use super::is_invisible;
use icu_normalizer::ComposingNormalizerBorrowed;
use std::collections::HashMap;

/// A name with composed accents and single spaces.
fn tidy(name: &str) -> String {
    let spaced = name.split_whitespace().collect::<Vec<_>>().join(" ");
    if spaced.is_ascii() {
        spaced
    } else {
        ComposingNormalizerBorrowed::new_nfc().normalize_iter(spaced.chars()).collect()
    }
}

/// Names that differ only in accent encoding, spacing or invisible marks get the same number.
#[derive(Clone, Debug, Default)]
pub struct Names {
    match_case: bool,
    by_key: HashMap<String, usize>,
    /// Saves folding a spelling twice. It leads to an entry of `spellings`.
    by_spelling: HashMap<String, usize>,
    /// Each spelling's text, its name's number, and how often it was seen.
    spellings: Vec<(String, usize, usize)>,
}

impl Names {
    pub fn new(match_case: bool) -> Names {
        Names { match_case, ..Names::default() }
    }

    pub fn len(&self) -> usize {
        self.by_key.len()
    }

    /// The name's number, counting from 0 in order of first appearance.
    pub fn number(&mut self, spelling: &str) -> usize {
        if let Some(&at) = self.by_spelling.get(spelling) {
            self.spellings[at].2 += 1;
            return self.spellings[at].1;
        }
        let text = tidy(spelling);
        let plain: String =
            text.chars().filter(|&c| !is_invisible(c)).map(|c| if c == '’' { '\'' } else { c }).collect();
        let key = if self.match_case { plain } else { plain.to_lowercase().replace('ß', "ss") };
        let next = self.len();
        let number = *self.by_key.entry(key).or_insert(next);
        self.by_spelling.insert(spelling.into(), self.spellings.len());
        self.spellings.push((text, number, 1));
        number
    }

    /// Whether any name came in more than one spelling.
    pub fn has_variants(&self) -> bool {
        self.spellings.len() > self.len()
    }

    /// Each name in its commonest spelling.
    pub fn into_list(self) -> Vec<String> {
        let (mut list, mut uses) = (vec![String::new(); self.len()], vec![0; self.len()]);
        for (text, number, count) in self.spellings {
            if count > uses[number] {
                (list[number], uses[number]) = (text, count);
            }
        }
        list
    }
}
