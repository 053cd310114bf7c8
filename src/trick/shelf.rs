//! The tricks that come with Parlour.

macro_rules! shelf {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("shelf/", $name, ".trick")))),*] };
}

/// Each trick's name and its script.
pub const SHELF: &[(&str, &str)] = shelf![
    "baby-hummer",
    "ten-cards",
    "royal-flush",
    "twenty-one",
    "twenty-seven",
    "gilbreath-colours",
    "gilbreath-suits",
    "eight-faros",
    "monge",
    "down-under"
];
