//! Reading a list of words for a deck.

use super::{Job, Run};
use crate::spot::{MAX_BYTES, MAX_NAME, MAX_SYMBOLS_A_CARD, full_size};
use crate::text::{WordList, read_words};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

const REPEATS_NAMED: usize = 5;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ReadWords {
    pub text: Arc<String>,
    pub match_case: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Words {
    /// As many words as any deck could use, and the first few repeats.
    pub list: WordList,
    /// How many different words there are in all.
    pub count: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum WordsError {
    TooLong,
    /// The entry at this index, which starts with this text, would not be legible on a card.
    LongEntry(usize, String),
}

impl Job for ReadWords {
    type Answer = Result<Words, WordsError>;
    const NAME: &str = "words";
}

impl Run for ReadWords {
    fn run(self) -> Self::Answer {
        if self.text.len() > MAX_BYTES {
            return Err(WordsError::TooLong);
        }
        let mut list = read_words(&self.text, self.match_case);
        if let Some(index) = list.words.iter().position(|word| word.chars().nth(MAX_NAME).is_some()) {
            return Err(WordsError::LongEntry(index, list.words[index].chars().take(MAX_NAME).collect()));
        }
        let count = list.words.len();
        list.words.truncate(full_size(MAX_SYMBOLS_A_CARD));
        list.repeated.truncate(REPEATS_NAMED);
        Ok(Words { list, count })
    }
}

#[test]
fn a_phrase_is_kept_whole_or_refused() {
    let read = |length: usize| {
        super::answered(ReadWords { text: format!("ant\n{}", "é".repeat(length)).into(), match_case: false })
    };
    assert_eq!(read(MAX_NAME).unwrap().list.words[1], "é".repeat(MAX_NAME));
    assert!(matches!(read(MAX_NAME + 1), Err(WordsError::LongEntry(1, _))));
}
