//! Typed lists of words or phrases.

use super::split::{Row, Splitter, is_blank, is_rule};
use super::{Names, Separator, flashcards, heading, month_called, parse_count};

pub const BULLETS: [&str; 10] = ["-", "*", "•", "–", "—", "·", "・", "◦", "▪", "\u{f0b7}"];
/// What a first line may be, or hold beside other words, to be a title.
const TITLE_WORDS: [&str; 9] = ["words", "word", "list", "vocabulary", "vocab", "spellings", "week", "unit", "lesson"];
const BETWEEN_ENTRIES: Splitter = Splitter { marks: ",;\t|", spaces: false };

/// A list, and how it was read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct WordList {
    /// The different entries.
    pub words: Vec<String>,
    /// Those that were there already.
    pub repeated: Vec<String>,
    /// The lines taken for titles, from 1.
    pub title_lines: Vec<usize>,
}

/// The different entries of a list, and any that were repeated. Spaces separate them only if nothing else does.
///
/// ```
/// let (different, repeated) = parlour::text::read_list("ice cream, Tea\ntea", false);
/// assert_eq!((different, repeated), (vec!["ice cream".into(), "Tea".into()], vec!["tea".into()]));
/// ```
pub fn read_list(text: &str, match_case: bool) -> (Vec<String>, Vec<String>) {
    let list = read_words(text, match_case);
    (list.words, list.repeated)
}

/// Like [`read_list`], and also says which lines were passed over.
pub fn read_words(text: &str, match_case: bool) -> WordList {
    read_headed_words(text, match_case, None).0
}

/// Also gives whether the first line was taken for a heading, which `has_header` can settle.
pub fn read_headed_words(text: &str, match_case: bool, has_header: Option<bool>) -> (WordList, bool) {
    let text = flashcards::without_anki(text).replace(['、', '，', '；', '､', '،'], ",");
    let mut lines = lines(unbracketed(&text));
    let first = lines.first().map(|line| line.number);
    let title_lines = remove_titles(&mut lines, has_header);
    let has_header = first.is_some() && title_lines.first() == first.as_ref();
    let is_numbered = 2 * lines.iter().filter(|line| line.marker == Some(Marker::Number)).count() > lines.len();
    // Numbers count the entries, so where most have one, a comma in another is part of it.
    let keeps_commas = is_numbered && 2 * lines.iter().filter(|line| line.entries.len() > 1).count() < lines.len();
    let entries: Vec<String> = match &lines[..] {
        [only] if only.entries.len() == 1 => cells(&only.text, Separator::Spaces.splitter()),
        _ => {
            let entries =
                |line: Line| if keeps_commas && line.entries.len() > 1 { vec![line.text] } else { line.entries };
            lines.into_iter().flat_map(entries).collect()
        }
    };
    let mut names = Names::new(match_case);
    let repeated = entries.into_iter().filter(|entry| names.len() > names.number(entry)).collect();
    (WordList { words: names.into_list(), repeated, title_lines }, has_header)
}

/// A program's list without its brackets.
fn unbracketed(text: &str) -> &str {
    text.trim().strip_prefix('[').and_then(|inner| inner.strip_suffix(']')).unwrap_or(text)
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Marker {
    Number,
    Bullet,
}

/// A line that holds something.
struct Line {
    number: usize,
    marker: Option<Marker>,
    /// What follows the marker.
    text: String,
    entries: Vec<String>,
}

pub(super) fn cells(text: &str, splitter: Splitter) -> Vec<String> {
    splitter.rows(text).flatten().filter(|cell| !cell.text.is_empty()).map(|cell| cell.text.into_owned()).collect()
}

fn lines(text: &str) -> Vec<Line> {
    let rows: Vec<Row> = BETWEEN_ENTRIES.rows(text).filter(|row| !is_blank(row) && !is_rule(row)).collect();
    let source = |row: &Row, from: usize| {
        let filled = || row.iter().filter(|cell| !cell.text.is_empty()).skip(from);
        filled().next().zip(filled().last()).map_or("", |(first, last)| &text[first.span.start..last.span.end])
    };
    // A spreadsheet has the numbers in a column of their own.
    let counted = |row: &Row| row.iter().find(|cell| !cell.text.is_empty())?.text.parse::<usize>().ok();
    let counts_on = |two: &[Row]| {
        counted(&two[0]).zip(counted(&two[1])).is_some_and(|(one, next)| next.checked_sub(one) == Some(1))
    };
    let has_number_column = 2 * rows.windows(2).filter(|two| counts_on(two)).count() >= rows.len();
    let texts = Vec::from_iter(rows.iter().map(|row| source(row, 0)));
    let line = |(index, row): (usize, &Row)| {
        let (whole, rest) = (texts[index], source(row, 1));
        if starts_with_a_day(&texts, index) {
            return Line {
                number: row[0].line,
                marker: None,
                text: whole.into(),
                entries: cells(whole, BETWEEN_ENTRIES),
            };
        }
        let is_one_number = whole.contains(',') && parse_count(whole, 0..=u64::MAX).is_ok();
        let (marker, text) = match marker(whole) {
            None if has_number_column && counted(row).is_some() && !rest.is_empty() && !is_one_number => {
                (Some(Marker::Number), rest)
            }
            None => (None, whole),
            Some((marker, rest)) => (Some(marker), rest.trim_start_matches([',', ';', '\t', '|', ' '])),
        };
        let entries = if is_one_number { vec![text.into()] } else { cells(text, BETWEEN_ENTRIES) };
        Line { number: row[0].line, marker, text: text.into(), entries: without_markers(entries) }
    };
    rows.iter().enumerate().map(line).filter(|line| !line.entries.is_empty()).collect()
}

/// The later entries of `1. ant, 2. bee`, or of a spreadsheet's quoted cells, have markers too.
fn without_markers(entries: Vec<String>) -> Vec<String> {
    entries
        .into_iter()
        .map(|entry| marker(&entry).map(|(_, rest)| rest.to_owned()).unwrap_or(entry))
        .filter(|entry| !entry.is_empty())
        .collect()
}

/// A line's marker or label, and what follows. `7 - 3` is a sum, and has neither.
fn marker(text: &str) -> Option<(Marker, &str)> {
    let is_a_sum = |rest: &str| text.starts_with(char::is_numeric) && rest.starts_with(char::is_numeric);
    leading_marker(text).or_else(|| Some((Marker::Number, without_marker(text).filter(|rest| !is_a_sum(rest))?)))
}

/// A number or a bullet, which needs no space after it where it cannot be part of a word, and what follows.
pub(super) fn leading_marker(text: &str) -> Option<(Marker, &str)> {
    let after_digits = text.trim_start_matches('(').trim_start_matches(|c: char| c.is_numeric());
    let has_digits = after_digits.len() < text.trim_start_matches('(').len();
    let numbered = after_digits
        .strip_prefix(['.', ')', '．', '）'])
        .filter(|rest| has_digits && !rest.starts_with(char::is_numeric));
    let bulleted = BULLETS.iter().find_map(|bullet| {
        text.strip_prefix(bullet).filter(|rest| rest.starts_with(char::is_whitespace) || !"-*–—".contains(bullet))
    });
    let found = numbered.map(|rest| (Marker::Number, rest)).or(bulleted.map(|rest| (Marker::Bullet, rest)));
    found.map(|(marker, rest)| (marker, rest.trim_start()))
}

/// `1. Mai` is a date, unless its number counts the lines and is not said again, as in `1. Januar = January`.
pub(super) fn starts_with_a_day(lines: &[&str], index: usize) -> bool {
    let split = |index: usize| {
        let (number, rest) = lines.get(index)?.trim_start_matches('"').split_once('.')?;
        Some((number.parse::<u8>().ok()?, rest))
    };
    let Some((day @ 1..=31, rest)) = split(index) else { return false };
    let has_number = |index: usize, wanted: u8| split(index).is_some_and(|(number, _)| number == wanted);
    let counts_lines = has_number(index.wrapping_sub(1), day - 1) || has_number(index + 1, day + 1);
    let is_said_again = rest.split(|c: char| !c.is_ascii_digit()).any(|number| number.parse() == Ok(day));
    rest.split(|c: char| !c.is_alphabetic()).any(|word| month_called(word).is_some())
        && (is_said_again || !counts_lines)
}

pub(super) fn names_a_list(text: &str) -> bool {
    let titles = if text.contains(' ') { &TITLE_WORDS[..] } else { &TITLE_WORDS[..4] };
    text.split(' ').any(|word| titles.iter().any(|title| title.eq_ignore_ascii_case(word)))
}

/// Takes out the lines that head a list, or a part of one, and gives their numbers.
fn remove_titles(lines: &mut Vec<Line>, has_header: Option<bool>) -> Vec<usize> {
    let rows = Vec::from_iter(lines.iter().map(|line| &line.entries[..]));
    let names_columns = rows.split_first().is_some_and(|(first, below)| {
        let is_a_row = first.len() > 1 && below.iter().all(|row| row.len() <= first.len()) && below.len() > 1;
        heading::has_known_names(first, below) && (is_a_row || heading::stands_out(first, below))
    });
    let is_marked = 2 * lines.iter().filter(|line| line.marker.is_some()).count() > lines.len();
    let is_title = |index: usize| {
        if let (0, Some(is_header)) = (index, has_header.or(names_columns.then_some(true))) {
            return is_header;
        }
        let (line, Some(next)) = (&lines[index], lines.get(index + 1)) else { return false };
        let entry = &line.entries[0];
        let stands_apart =
            next.number > line.number + 1 && lines[1..].windows(2).all(|two| two[1].number == two[0].number + 1);
        let heads_the_list = line.entries.len() == 1 && (names_a_list(entry) || entry.contains(' ') && stands_apart);
        let could_be_a_title = index == 0 || line.entries.len() == 1;
        let heads_marked_lines =
            is_marked && could_be_a_title && lines[index..].iter().take(4).any(|line| line.marker.is_some());
        let is_heading = line.text.ends_with([':', '：']) || line.text.trim_start_matches('#').starts_with(' ');
        line.marker.is_none() && (is_heading || heads_marked_lines || index == 0 && heads_the_list)
    };
    let titles: Vec<usize> =
        (0..lines.len()).filter(|&index| is_title(index)).map(|index| lines[index].number).collect();
    lines.retain(|line| titles.binary_search(&line.number).is_err());
    titles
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
