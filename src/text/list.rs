//! Typed lists of words or phrases.

use super::split::{Row, Splitter};
use super::{Names, Separator, parse_count};

pub const BULLETS: [&str; 4] = ["-", "*", "•", "–"];

/// The different entries of a list, and any that were repeated. Spaces separate them only if nothing else does.
///
/// ```
/// let (different, repeated) = parlour::text::read_list("ice cream, Tea\ntea", false);
/// assert_eq!((different, repeated), (vec!["ice cream".into(), "Tea".into()], vec!["tea".into()]));
/// ```
pub fn read_list(text: &str, match_case: bool) -> (Vec<String>, Vec<String>) {
    let (mut names, mut repeated) = (Names::new(match_case), Vec::new());
    let entries = entries(text);
    let marked = entries.iter().all(|cell| without_marker(&cell.text).is_some());
    for cell in &entries {
        let entry = without_marker(&cell.text).filter(|_| marked).unwrap_or(&cell.text);
        if names.len() > names.number(entry) {
            repeated.push(entry.into());
        }
    }
    (names.into_list(), repeated)
}

fn entries(text: &str) -> Row<'_> {
    let cells =
        |splitter: Splitter| -> Row { splitter.rows(text).flatten().filter(|cell| !cell.text.is_empty()).collect() };
    let [lines, listed] = ["", ",;\t"].map(|marks| cells(Splitter { marks, spaces: false }));
    let is_list = |line: &str| line.contains([',', ';', '\t']) && parse_count(line, 0..=u64::MAX).is_err();
    // Where most lines hold one entry, a comma in another is part of it.
    if lines.len() > 2 && 2 * lines.iter().filter(|line| is_list(&line.text)).count() < lines.len() {
        lines
    } else if listed.len() == 1 {
        cells(Separator::Spaces.splitter())
    } else {
        listed
    }
}

/// What follows a list's marker: `1. `, `2) `, `- `, `• ` or `Card 3 - `.
pub fn without_marker(text: &str) -> Option<&str> {
    let is_number = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    let (word, rest) = text.split_once(' ')?;
    if BULLETS.contains(&word) || word.strip_suffix(['.', ')']).is_some_and(is_number) {
        return Some(rest.trim_start());
    }
    let (label, rest) = text.split_once(" - ").or_else(|| text.split_once(" – "))?;
    label.rsplit(' ').next().is_some_and(is_number).then(|| rest.trim_start())
}
