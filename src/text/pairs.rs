//! Typed lists of pairs: `cat = gato`, or two columns.

use super::export::quoted_cell;
use super::list::{cells, leading_marker, names_a_list};
use super::split::{Row, Splitter, is_blank, is_rule};

const COLUMNS: Splitter = Splitter { marks: "\t", spaces: false };
const EQUALS: Splitter = Splitter { marks: "=", spaces: false };
const BETWEEN_PAIRS: Splitter = Splitter { marks: ",;|", spaces: false };
/// Each of these is also found inside words and sums, so it divides pairs only if it does so on most lines.
const WEAK_MARKS: [&str; 16] =
    ["→", "->", "↔", " - ", " – ", " — ", ";", "|", ",", ": ", "：", "，", "、", ":", " ", "-"];
/// What people call the columns of a spreadsheet.
const COLUMN_NAMES: &str = "word words term front back translation definition meaning question answer fact picture \
    english spanish french german español français deutsch palabra traducción mot traduction wort übersetzung";

/// What a line, or a part of one, was taken for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum PairLine {
    /// Two faces.
    Pair([String; 2]),
    /// One face, and an empty one.
    Half([String; 2]),
    /// More than two parts, as they were written.
    Crowded(String),
    /// A heading, or the names of the columns.
    Title(String),
}

impl PairLine {
    /// The line for these faces, either of which may be empty.
    pub fn of(faces: [String; 2]) -> PairLine {
        if faces.iter().any(String::is_empty) { PairLine::Half(faces) } else { PairLine::Pair(faces) }
    }

    /// A line that reads back as this one.
    pub fn written(&self) -> String {
        let face = |face: &String| {
            let is_plain = !face.contains(['=', '＝', '\t', '"'])
                && !face.starts_with(['\'', '“', '‘', '`', '#', '>'])
                && !face.ends_with([',', ';'])
                && leading_marker(face).is_none();
            if is_plain { face.clone() } else { quoted_cell(face) }
        };
        match self {
            PairLine::Pair(faces) | PairLine::Half(faces) => faces.each_ref().map(face).join(" = ").trim().into(),
            PairLine::Crowded(text) => text.clone(),
            PairLine::Title(text) => format!("# {text}"),
        }
    }
}

/// Everything in a list of pairs, each with the number of its line, from 1.
///
/// ```
/// use parlour::text::{PairLine, read_pairs};
///
/// let pair = |one: &str, other: &str| PairLine::Pair([one.into(), other.into()]);
/// assert_eq!(read_pairs("7 - 3 = 4\ncat\tgato"), [(1, pair("7 - 3", "4")), (2, pair("cat", "gato"))]);
/// ```
pub fn read_pairs(text: &str) -> Vec<(usize, PairLine)> {
    let lines = lines(text);
    let (weak, mut found, mut has_begun) = (weak_mark(&lines), Vec::new(), false);
    for line in &lines {
        let read = line.read(weak, has_begun);
        has_begun |= read.iter().any(|read| matches!(read, PairLine::Pair(_)));
        found.extend(read.into_iter().map(|read| (line.number, read)));
    }
    found
}

/// A line that holds something.
struct Line {
    number: usize,
    /// What its tabs divide it into, without the empty ones. There is at least one.
    columns: Vec<String>,
}

fn lines(text: &str) -> Vec<Line> {
    let line = |row: Row| Line {
        number: row[0].line,
        columns: row.iter().filter(|cell| !cell.text.is_empty()).map(|cell| cell.text.to_string()).collect(),
    };
    let mut lines: Vec<Line> = COLUMNS.rows(text).filter(|row| !is_blank(row) && !is_rule(row)).map(line).collect();
    lines.retain(|line| !line.columns.iter().all(|text| text.chars().all(|c| "{}[],;".contains(c))));
    // `3. Oktober` is a date, unless most lines begin like it.
    let unmarked = |line: &Line| {
        let (_, rest) = leading_marker(&line.columns[0])?;
        Some(rest.to_owned()).filter(|rest| !rest.starts_with('=') && (!rest.is_empty() || line.columns.len() > 2))
    };
    if 2 * lines.iter().filter_map(unmarked).count() > lines.len() {
        for line in &mut lines {
            line.columns[0] = unmarked(line).unwrap_or_else(|| line.columns[0].clone());
            line.columns.retain(|column| !column.is_empty());
        }
    }
    lines
}

/// The mark that cuts most lines in two, among those with no tab or equals sign.
fn weak_mark(lines: &[Line]) -> Option<&'static str> {
    let undivided = |line: &&Line| line.columns.len() == 1 && !line.columns[0].contains(['=', '＝']);
    let cuts = |mark| lines.iter().filter(undivided).filter(|line| parts(line.text(), mark).len() == 2).count();
    let (mark, cuts) = WEAK_MARKS.into_iter().rev().map(|mark| (mark, cuts(mark))).max_by_key(|&(_, cuts)| cuts)?;
    (2 * cuts > lines.len()).then_some(mark)
}

fn parts(text: &str, mark: &'static str) -> Vec<String> {
    let parts = match mark.len() {
        1 => cells(text, Splitter { marks: mark, spaces: false }),
        _ => text.split(mark).flat_map(|part| cells(part, COLUMNS)).collect(),
    };
    without_number(parts)
}

/// A spreadsheet may count its rows in a column of their own, and have another for the equals sign.
fn without_number(mut parts: Vec<String>) -> Vec<String> {
    if parts.len() > 2 {
        parts.retain(|part| part != "=");
    }
    if parts.len() == 3 && (parts[0].parse::<usize>().is_ok() || parts[0] == "#") {
        parts.remove(0);
    }
    parts
}

impl Line {
    fn text(&self) -> &str {
        self.columns[0].trim_end_matches([',', ';', ' '])
    }

    fn is_heading(&self) -> bool {
        let text = self.text();
        let ends_in_a_colon = text.ends_with([':', '：']) && !text.contains('=');
        self.columns.len() == 1
            && (ends_in_a_colon || text.starts_with('#') && text.trim_start_matches('#').starts_with(' '))
    }

    /// Titles and the names of columns come before the pairs have begun.
    fn read(&self, weak: Option<&'static str>, has_begun: bool) -> Vec<PairLine> {
        let text = self.text();
        let title = || vec![PairLine::Title(self.columns.join(" ").trim_start_matches(['#', ' ']).into())];
        if self.is_heading() {
            return title();
        }
        let parts = match weak {
            _ if self.columns.len() > 1 => without_number(self.columns.clone()),
            _ if text.contains(['=', '＝']) => return equations(&text.replace(" => ", " = ")),
            Some(mark) => parts(text, mark),
            None => cells(text, BETWEEN_PAIRS),
        };
        let names_a_column = |part: &String| COLUMN_NAMES.split(' ').any(|name| name == part.to_lowercase());
        let is_a_title = parts.len() == 1 && names_a_list(text) || parts.len() > 1 && parts.iter().all(names_a_column);
        match &parts[..] {
            _ if !has_begun && is_a_title => title(),
            _ if parts.len() < 2 || weak.is_none() && self.columns.len() == 1 => {
                parts.into_iter().map(|word| PairLine::Half([word, String::new()])).collect()
            }
            [one, other] => vec![PairLine::Pair([one.clone(), other.clone()])],
            _ => vec![PairLine::Crowded(self.columns.join("\t"))],
        }
    }
}

/// One pair round an equals sign, or several on a line, as a link has them.
fn equations(text: &str) -> Vec<PairLine> {
    let text = if text.contains('=') { text.to_owned() } else { text.replace('＝', "=") };
    let equation = |text: &str| match &EQUALS.rows(text).next()?[..] {
        [one] => Some(PairLine::Half([one.text.to_string(), String::new()])),
        [one, other] => Some(PairLine::of([one, other].map(|cell| cell.text.to_string()))),
        _ => None,
    };
    let several = |pieces: Vec<String>, fewest: usize| {
        let lines: Vec<PairLine> = pieces.iter().map(|piece| equation(piece)).collect::<Option<_>>()?;
        (lines.iter().filter(|line| matches!(line, PairLine::Pair(_))).count() >= fewest).then_some(lines)
    };
    let words: Vec<String> = text.split_whitespace().map(String::from).collect();
    let round_the_spaced_sign = || match &parts(&text, " = ")[..] {
        [one, other] => Some(vec![PairLine::Pair([one.clone(), other.clone()])]),
        _ => None,
    };
    (equation(&text).map(|line| vec![line]))
        .or_else(|| several(cells(&text.replace(['，', '、', '،', '；'], ","), BETWEEN_PAIRS), 2))
        .or_else(round_the_spaced_sign)
        .or_else(|| several(words.clone(), words.len()))
        .unwrap_or_else(|| vec![PairLine::Crowded(text.clone())])
}
