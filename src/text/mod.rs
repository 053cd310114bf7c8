//! Text as people really type and save it.

mod count;

pub use count::{CountError, grouped, parse_count};

/// Characters that editors and keyboards add unseen: byte-order marks, direction marks, soft
/// hyphens and emoji selectors.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{feff}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{1a}'
    )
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
