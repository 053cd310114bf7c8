//! Typed lists of pairs: `cat = gato`, or two columns.

use super::export::quoted_cell;
use super::list::{cells, leading_marker, names_a_list, starts_with_a_day};
use super::split::{Row, Splitter, is_blank, is_rule};
use super::{flashcards, heading, wide::Wide};

const COLUMNS: Splitter = Splitter { marks: "\t", spaces: false };
const EQUALS: Splitter = Splitter { marks: "=", spaces: false };
const BETWEEN_PAIRS: Splitter = Splitter { marks: ",;|", spaces: false };
/// Each of these is also found inside words and sums, so it divides pairs only if it does so on most lines.
const WEAK_MARKS: [&str; 16] =
    ["→", "->", "↔", " - ", " – ", " — ", ";", "|", ",", ": ", "：", "，", "、", ":", " ", "-"];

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
    read_pair_list(text, ListOptions::default()).lines
}

/// Choices that overrule the reader's guesses.
#[derive(Clone, Copy, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ListOptions {
    pub has_header: Option<bool>,
    /// Which two of three or more make the pairs.
    pub columns: Option<[usize; 2]>,
}

#[cfg_attr(not(feature = "jobs"), expect(dead_code, reason = "only the site offers the choices"))]
pub struct PairList {
    pub lines: Vec<(usize, PairLine)>,
    pub has_header: bool,
    /// If there are three or more, the first cell of each, and the two that were used.
    pub columns: Option<(Vec<String>, [usize; 2])>,
}

pub fn read_pair_list(text: &str, options: ListOptions) -> PairList {
    let text = flashcards::without_anki(text);
    let (mut lines, mut columns, mut is_known) = (Vec::new(), None, false);
    if let Some(cards) = flashcards::quizlet_cards(&text) {
        let faces = |card: &[String]| [0, 1].map(|side| card.get(side).cloned().unwrap_or_default());
        lines.extend(cards.iter().zip(1..).map(|(card, number)| (number, PairLine::of(faces(card)))));
    } else if let Some(Wide { titles, rows }) = Wide::of(&text) {
        let first = rows[0].1.clone();
        let chosen = options.columns.filter(|two| two.iter().all(|&column| column < first.len()));
        let chosen = chosen.unwrap_or_else(|| heading::likely_columns(&first));
        lines.extend(titles.into_iter().map(|(number, title)| (number, PairLine::Title(title))));
        lines.extend(
            rows.iter().map(|(number, cells)| (*number, PairLine::of(chosen.map(|column| cells[column].clone())))),
        );
        is_known = heading::has_known_names(&first, &[]);
        columns = Some((first, chosen));
    } else {
        lines = in_two_parts(&text);
    }
    let header = header_in(&lines, options.has_header.or(is_known.then_some(true)));
    if let Some((number, line)) = header.map(|at| &mut lines[at]) {
        let written = COLUMNS.rows(&text).find(|row| row[0].line == *number).into_iter().flatten();
        *line = PairLine::Title(Vec::from_iter(written.map(|cell| cell.text)).join(" "));
    }
    PairList { lines, has_header: header.is_some(), columns }
}

/// Where the first pair is, if it names the columns.
fn header_in(lines: &[(usize, PairLine)], has_header: Option<bool>) -> Option<usize> {
    let pairs = lines.iter().enumerate().filter_map(|(at, (_, line))| match line {
        PairLine::Pair(faces) => Some((at, &faces[..])),
        _ => None,
    });
    let (places, pairs): (Vec<usize>, Vec<&[String]>) = pairs.unzip();
    let (first, below) = pairs.split_first()?;
    let has_header =
        has_header.unwrap_or_else(|| heading::has_known_names(first, below) || heading::stands_out(first, below));
    has_header.then_some(places[0])
}

fn in_two_parts(text: &str) -> Vec<(usize, PairLine)> {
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
    let texts = Vec::from_iter(lines.iter().map(|line| line.columns.join(" ")));
    let texts = Vec::from_iter(texts.iter().map(String::as_str));
    // A number is a marker only if most lines begin with one.
    let unmarked = |line: &Line| {
        let (_, rest) = leading_marker(&line.columns[0])?;
        Some(rest.to_owned()).filter(|rest| !rest.starts_with('=') && (!rest.is_empty() || line.columns.len() > 2))
    };
    if 2 * lines.iter().filter_map(unmarked).count() > lines.len() {
        for (_, line) in lines.iter_mut().enumerate().filter(|&(index, _)| !starts_with_a_day(&texts, index)) {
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

    /// Titles come before the pairs have begun.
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
        let is_a_title = parts.len() == 1 && names_a_list(text);
        match &parts[..] {
            _ if !has_begun && is_a_title => title(),
            _ if parts.len() < 2 || weak.is_none() && self.columns.len() == 1 => {
                parts.into_iter().map(|word| PairLine::Half([word, String::new()])).collect()
            }
            [one, other] => vec![PairLine::Pair([one.clone(), other.clone()])],
            // Quizlet puts no space after its own comma, and quotes nothing.
            [one, rest @ ..] if weak == Some(",") && text == format!("{one},{}", rest.join(", ")) => {
                vec![PairLine::Pair([one.clone(), rest.join(", ")])]
            }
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
