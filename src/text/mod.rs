//! Text as people really type and save it.

mod bytes;
mod count;
mod decode;
pub(crate) mod export;
mod flashcards;
mod heading;
mod list;
mod months;
mod names;
mod pairs;
pub(crate) mod split;
mod wide;

pub use bytes::{FileText, read_file, read_file_from};
pub use count::{CountError, CountFault, grouped, parse_count};
#[allow(deprecated)]
pub use decode::{Encoding, NotText, decode};
pub(crate) use list::{BULLETS, without_marker};
pub use list::{WordList, read_list, read_words};
pub(crate) use months::month_called;
pub(crate) use names::Names;
#[cfg(feature = "jobs")]
pub(crate) use names::tidy;
pub use pairs::{PairLine, read_pairs};
pub use split::Separator;
#[cfg(feature = "jobs")]
pub(crate) use {
    list::read_headed_words,
    pairs::{ListOptions, read_pair_list},
};

/// Characters that editors and keyboards add unseen: byte-order marks, direction marks, soft
/// hyphens and emoji selectors.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{feff}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{1a}'
    )
}

/// Whether `text`, in any letter case, is one of these lower-case words, which have spaces between them.
pub(crate) fn is_among(words: &str, text: &str) -> bool {
    words.split(' ').any(|word| word.chars().eq(text.chars().flat_map(char::to_lowercase)))
}

/// The words of a typed list, whatever separates, quotes or brackets them.
pub(crate) fn list_words(text: &str) -> Vec<String> {
    let visible: String = text.chars().filter(|&c| !is_invisible(c)).collect();
    visible
        .split(|c: char| c.is_whitespace() || ",/;|+\"'“”‘’[]()，；、".contains(c))
        .map(|word| word.trim_end_matches('.'))
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// `text` in quotation marks, cut short if it would swamp a message.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("“{}…”", &text[..end]),
        None => format!("“{text}”"),
    }
}

/// The commonest of some small numbers, and the larger of two that tie.
pub(crate) fn commonest(numbers: impl Iterator<Item = usize>) -> usize {
    let mut counts = Vec::new();
    for number in numbers {
        counts.resize(counts.len().max(number + 1), 0usize);
        counts[number] += 1;
    }
    (0..counts.len()).max_by_key(|&number| counts[number]).unwrap_or(0)
}

/// About the first 32 KB, in whole lines: enough to guess a format from.
pub(crate) fn sample(text: &str) -> &str {
    let rest = text.as_bytes().get(32_000..).unwrap_or_default();
    let line_end = rest.iter().take(32_000).position(|&byte| byte == b'\n').map(|end| 32_000 + end);
    &text[..line_end.or_else(|| (64_000..text.len()).find(|&at| text.is_char_boundary(at))).unwrap_or(text.len())]
}
