//! The names of the built-in pictures. The pictures themselves are in the site's sprite, in this order.

use std::sync::LazyLock;

/// A name and its emoji on each line.
const LIST: &str = include_str!("pictures.txt");
/// It may follow an emoji, or not.
const AS_EMOJI: char = '\u{fe0f}';

/// Enough for 12 symbols a card.
pub const PICTURE_COUNT: usize = 133;

const DISPLAY_NAMES: [(&str, &str); 4] =
    [("Canada", "maple leaf"), ("bang", "exclamation mark"), ("question", "question mark"), ("ice", "ice cube")];

/// Each one's name, what it is called aloud, and its emoji. A card asks for every symbol, so the list is read once.
static PICTURES: LazyLock<Vec<[&str; 3]>> = LazyLock::new(|| {
    let lines = LIST.lines().filter_map(|line| line.split_once(' '));
    lines.map(|(name, emoji)| [name, display_name(name), emoji.trim_end_matches(AS_EMOJI)]).collect()
});

/// The name of the picture at `index`.
pub fn picture_name(index: usize) -> Option<&'static str> {
    PICTURES.get(index).map(|&[name, ..]| name)
}

/// The picture that goes with a symbol's name or emoji, if there is one.
pub fn picture_for(symbol: &str) -> Option<usize> {
    let hyphenless = |byte: u8| if byte == b'-' { b' ' } else { byte.to_ascii_lowercase() };
    let is = |name: &str| name.len() == symbol.len() && name.bytes().map(hyphenless).eq(symbol.bytes().map(hyphenless));
    let as_emoji = Some(symbol.trim_end_matches(AS_EMOJI)).filter(|sign| !sign.is_ascii());
    PICTURES.iter().position(|&[name, aloud, emoji]| is(name) || is(aloud) || as_emoji == Some(emoji))
}

/// What to call a symbol aloud: the classic deck's `Canada` is the maple leaf.
pub fn display_name(symbol: &str) -> &str {
    DISPLAY_NAMES.iter().find(|(name, _)| *name == symbol).map_or(symbol, |(_, display)| display)
}
