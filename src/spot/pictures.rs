//! The names of the built-in pictures. The pictures themselves are in the site's sprite, in this order.

/// A name and its emoji on each line.
const PICTURES: &str = include_str!("pictures.txt");

/// Enough for 12 symbols a card.
pub const PICTURE_COUNT: usize = 133;

const DISPLAY_NAMES: [(&str, &str); 4] =
    [("Canada", "maple leaf"), ("bang", "exclamation mark"), ("question", "question mark"), ("ice", "ice cube")];

fn pictures() -> impl Iterator<Item = (&'static str, &'static str)> {
    PICTURES.lines().filter_map(|line| line.split_once(' '))
}

/// The name of the picture at `index`.
pub fn picture_name(index: usize) -> Option<&'static str> {
    pictures().nth(index).map(|(name, _)| name)
}

/// The picture that goes with a symbol's name or emoji, if there is one.
pub fn picture_for(symbol: &str) -> Option<usize> {
    let hyphenless = |byte: u8| if byte == b'-' { b' ' } else { byte.to_ascii_lowercase() };
    let is = |name: &str| name.len() == symbol.len() && name.bytes().map(hyphenless).eq(symbol.bytes().map(hyphenless));
    let is_emoji =
        |emoji: &str| !emoji.is_ascii() && emoji.trim_end_matches('\u{fe0f}') == symbol.trim_end_matches('\u{fe0f}');
    pictures().position(|(name, emoji)| is(name) || is(display_name(name)) || is_emoji(emoji))
}

/// What to call a symbol aloud: the classic deck's `Canada` is the maple leaf.
pub fn display_name(symbol: &str) -> &str {
    DISPLAY_NAMES.iter().find(|(name, _)| *name == symbol).map_or(symbol, |(_, display)| display)
}
