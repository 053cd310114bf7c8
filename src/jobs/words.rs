//! Reading a list of words or pairs for a deck.

use super::{Job, Perform};
use crate::spot::{Fit, MAX_BYTES, MAX_NAME, full_size, look_alikes};
use crate::text::{ListOptions, Names, PairLine, read_headed_words, read_pair_list};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// How many of each kind of oddity are named.
const NAMED: usize = 5;
/// More entries than any deck uses, and as many as are worth showing one by one.
pub const MOST_LISTED: usize = 2 * full_size(Fit::LARGEST_CARD);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ReadWords {
    pub text: Arc<String>,
    pub match_case: bool,
    pub is_paired: bool,
    pub options: ListOptions,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Words {
    /// The first [`MOST_LISTED`] different entries, each as its one or two faces.
    pub entries: Vec<Vec<String>>,
    /// How many different entries there are in all.
    pub count: usize,
    pub repeated: Vec<String>,
    pub title_lines: Vec<usize>,
    /// Whether the first row was taken for a heading.
    pub has_header: bool,
    /// If there are three or more columns, the first cell of each, and the two that make the pairs.
    pub columns: Option<(Vec<String>, [usize; 2])>,
    /// The lines that have half a pair.
    pub half_lines: Vec<usize>,
    /// The lines that have more than two parts.
    pub crowded_lines: Vec<usize>,
    /// Groups of entries, by their indexes.
    pub look_alikes: Vec<Vec<usize>>,
    /// Whether a list that was read as single words would make a deck of pairs.
    pub could_be_pairs: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum WordsError {
    TooLong,
    /// The entry at this index, which starts with this text, would not be legible on a card.
    LongEntry(usize, String),
}

impl Job for ReadWords {
    type Answer = Result<Words, WordsError>;
}

impl Perform for ReadWords {
    fn perform(self) -> Self::Answer {
        if self.text.len() > MAX_BYTES {
            return Err(WordsError::TooLong);
        }
        let mut words = if self.is_paired { self.pairs() } else { self.singles() };
        for (index, name) in words.entries.iter().map(|faces| faces.join("=")).enumerate() {
            if name.chars().nth(MAX_NAME).is_some() {
                return Err(WordsError::LongEntry(index, name.chars().take(MAX_NAME).collect()));
            }
        }
        words.count = words.entries.len();
        words.entries.truncate(MOST_LISTED);
        words.repeated.truncate(NAMED);
        words.look_alikes = look_alikes(&words.entries);
        Ok(words)
    }
}

impl ReadWords {
    fn singles(&self) -> Words {
        let (list, has_header) = read_headed_words(&self.text, self.match_case, self.options.has_header);
        let lines = || self.text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
        let in_columns = lines().filter(|line| line.trim().contains('\t')).count();
        let is_exported = || {
            let pairs = read_pair_list(&self.text, ListOptions::default());
            pairs.has_header
                || lines().count() == 1
                    && pairs.lines.iter().filter(|(_, line)| matches!(line, PairLine::Pair(_))).count() > 2
        };
        let with_a_sign = list.words.iter().filter(|word| word.contains(['=', '＝'])).count();
        Words {
            could_be_pairs: 2 * with_a_sign > list.words.len() || 2 * in_columns > lines().count() || is_exported(),
            has_header,
            entries: list.words.into_iter().map(|word| vec![word]).collect(),
            repeated: list.repeated,
            title_lines: list.title_lines,
            ..Words::default()
        }
    }

    fn pairs(&self) -> Words {
        let (list, mut names) = (read_pair_list(&self.text, self.options), Names::new(self.match_case));
        let mut words = Words { has_header: list.has_header, columns: list.columns, ..Words::default() };
        for (number, line) in list.lines {
            let lines = match line {
                PairLine::Pair(faces) if names.len() > names.number(&faces.join("=")) => {
                    words.repeated.push(faces.join(" = "));
                    continue;
                }
                PairLine::Pair(faces) => {
                    words.entries.push(faces.iter().map(|face| crate::text::tidy(face).into()).collect());
                    continue;
                }
                PairLine::Half(_) => &mut words.half_lines,
                PairLine::Crowded(_) => &mut words.crowded_lines,
                PairLine::Title(_) => &mut words.title_lines,
            };
            lines.extend((lines.last() != Some(&number)).then_some(number));
        }
        words
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, is_paired: bool) -> Result<Words, WordsError> {
        crate::jobs::answered(ReadWords {
            text: text.to_owned().into(),
            match_case: false,
            is_paired,
            options: ListOptions::default(),
        })
    }

    #[test]
    fn a_phrase_is_kept_whole_or_refused() {
        let read = |length: usize| read(&format!("ant\n{}", "é".repeat(length)), false);
        assert_eq!(read(MAX_NAME).unwrap().entries[1], ["é".repeat(MAX_NAME)]);
        assert!(matches!(read(MAX_NAME + 1), Err(WordsError::LongEntry(1, _))));
    }

    #[test]
    fn pairs_are_told_from_repeats_halves_and_look_alikes() {
        let words = read("7×8 = 56\n7×8=56\nowl\n8×7 = 56\na=b=c\ncafe\u{301} = x", true).unwrap();
        assert_eq!(words.entries, [["7×8", "56"], ["8×7", "56"], ["café", "x"]]);
        assert_eq!(
            (words.repeated, words.half_lines, words.crowded_lines),
            (vec!["7×8 = 56".into()], vec![3], vec![5])
        );
        assert_eq!(words.look_alikes, [[0, 1]]);
    }

    #[test]
    fn a_teacher_can_choose_the_columns_and_overrule_the_heading() {
        let text = Arc::new(include_str!("../../tests/samples/exports/words-csv-header.csv").to_owned());
        let first = |is_paired, has_header, columns| {
            let job = ReadWords {
                text: text.clone(),
                match_case: false,
                is_paired,
                options: ListOptions { has_header, columns },
            };
            crate::jobs::answered(job).unwrap().entries.remove(0)
        };
        assert_eq!(first(true, None, None), ["猫", "cat"]);
        assert_eq!(first(true, None, Some([1, 0])), ["ねこ", "猫"]);
        assert_eq!(first(true, Some(false), Some([0, 9])), ["word", "meaning"]);
        assert_eq!([None, Some(false)].map(|has_header| first(false, has_header, None)), [["猫"], ["word"]]);
    }

    #[test]
    fn a_list_that_is_not_read_as_pairs_keeps_its_signs_and_says_that_it_could_be() {
        let words = read("7×8=56\n6×9=54", false).unwrap();
        assert_eq!((words.entries[0].clone(), words.could_be_pairs), (vec!["7×8=56".into()], true));
        assert!(read("cat\tgato\ndog\tperro", false).unwrap().could_be_pairs);
        assert!(!read("cat\ndog\nE=mc²", false).unwrap().could_be_pairs);
    }
}
