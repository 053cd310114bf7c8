//! Writes out the style tokens that never change. A browser parses each `var()` anew for every element that it
//! styles, which is much of a slow phone's work after a tap.

/// `page`, with each token that is defined on a line of its own, and nowhere else, replaced by its value.
pub fn resolved(page: &str) -> String {
    let definitions = page.lines().filter_map(|line| line.trim().strip_suffix(';')?.split_once(": "));
    definitions
        .filter(|(name, _)| name.starts_with("--") && page.matches(&format!("{name}:")).count() == 1)
        .fold(page.into(), |page: String, (name, value)| page.replace(&format!("var({name})"), value))
}
