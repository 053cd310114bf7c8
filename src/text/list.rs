//! Typed lists of words or phrases.

use super::split::{Row, Splitter};
use super::{Names, Separator};

/// The different entries of a list, and any that were repeated. Spaces separate them only if nothing else does.
///
/// ```
/// let (different, repeated) = parlour::text::read_list("ice cream, Tea\ntea", false);
/// assert_eq!((different, repeated), (vec!["ice cream".into(), "Tea".into()], vec!["tea".into()]));
/// ```
pub fn read_list(text: &str, match_case: bool) -> (Vec<String>, Vec<String>) {
    let cells =
        |splitter: Splitter| -> Row { splitter.rows(text).flatten().filter(|cell| !cell.text.is_empty()).collect() };
    let listed = cells(Splitter { marks: ",;\t", spaces: false });
    let (mut names, mut repeated) = (Names::new(match_case), Vec::new());
    for cell in if listed.len() == 1 { cells(Separator::Spaces.splitter()) } else { listed } {
        if names.len() > names.number(&cell.text) {
            repeated.push(cell.text.into());
        }
    }
    (names.into_list(), repeated)
}
