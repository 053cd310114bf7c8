//! What Anki and Quizlet export, as plain columns.

use super::export::quoted_cell;
use super::split::{Splitter, is_line_end};
use std::borrow::Cow;

const ANKI_SETTINGS: [&str; 7] = ["separator", "html", "columns", "tags", "deck", "notetype", "if matches"];
const ANKI_SEPARATORS: [(&str, &str); 6] =
    [("tab", "\t"), ("comma", ","), ("semicolon", ";"), ("pipe", "|"), ("colon", ":"), ("space", " ")];
/// These tags are within a word. Any other parts two.
const INLINE_TAGS: [&str; 11] = ["b", "i", "u", "em", "strong", "span", "font", "sub", "sup", "a", "ruby"];
const FEWEST_CARDS: usize = 3;
/// Both of Quizlet's separators are among the first few marks.
const MARKS_TRIED: usize = 8;

/// Anki's notes as lines of tab-separated text, each on the line that it was on. Any other text is left alone.
pub fn without_anki(text: &str) -> Cow<'_, str> {
    let opening = text.trim_start_matches('\u{feff}');
    let settings = Vec::from_iter(opening.lines().map_while(anki_setting));
    if settings.is_empty() && !text.contains("[sound:") {
        return text.into();
    }
    let setting = |name: &str| settings.iter().find(|setting| setting.0 == name).map(|setting| setting.1);
    let is_asked = |(name, mark): &(&str, &str)| {
        setting("separator").is_some_and(|asked| asked.eq_ignore_ascii_case(name) || asked == *mark)
    };
    let is_used =
        |(_, mark): &(&str, &str)| opening.lines().nth(settings.len()).is_some_and(|line| line.contains(mark));
    let separator = ANKI_SEPARATORS.into_iter().find(is_asked).or(ANKI_SEPARATORS[..4].iter().copied().find(is_used));
    let own_columns = Vec::from_iter(
        settings.iter().filter(|setting| setting.0.ends_with(" column")).filter_map(|setting| setting.1.parse().ok()),
    );
    let (mut plain, mut line) = (String::new(), 1);
    for row in (Splitter { marks: separator.map_or("\t", |(_, mark)| mark), spaces: false }).rows(opening) {
        if row[0].line > settings.len() {
            plain += &"\n".repeat(row[0].line - line);
            line = row[0].line;
            let fields = row.iter().zip(1..).filter(|(_, column): &(_, usize)| !own_columns.contains(column));
            plain += &Vec::from_iter(
                fields.map(|(cell, _)| quoted_cell(&field_text(&cell.text, setting("html") != Some("false")))),
            )
            .join("\t");
        }
    }
    plain.into()
}

/// From `#separator:tab` or `#tags column:6`.
fn anki_setting(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.trim_start_matches('"').strip_prefix('#')?.split_once(':')?;
    let bare = value.trim_end_matches(['\t', '"', ' ']);
    (ANKI_SETTINGS.contains(&name) || name.ends_with(" column")).then_some((name, bare))
}

fn field_text(field: &str, is_html: bool) -> String {
    let mut text = without(field, "[sound:", ']', |_| Some(" "));
    if is_html {
        let gap = |tag: &str| {
            let name = tag.trim_start_matches('/').split([' ', '/']).next()?.to_ascii_lowercase();
            name.starts_with(char::is_alphabetic).then(|| if INLINE_TAGS.contains(&&*name) { "" } else { " " })
        };
        text = html_escape::decode_html_entities(&without(&text, "<", '>', gap)).into();
    }
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// `text` with each tag replaced by what `gap` makes of its inside, if anything.
fn without(text: &str, open: &str, close: char, gap: impl Fn(&str) -> Option<&'static str>) -> String {
    let mut pieces = text.split(open);
    let first = pieces.next().unwrap_or_default();
    pieces.fold(first.into(), |text: String, piece| {
        match piece.split_once(close).and_then(|(tag, rest)| Some((gap(tag)?, rest))) {
            Some((gap, rest)) => text + gap + rest,
            None => text + open + piece,
        }
    })
}

/// The faces of each card, where the user has chosen a mark between cards, or an unusual one between faces.
pub fn quizlet_cards(text: &str) -> Option<Vec<Vec<String>>> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let marks = first_marks(text);
    let cards = |between_faces: &str, between_cards: &str| {
        let cards = Vec::from_iter(text.split(between_cards).filter(|card| !card.trim().is_empty()));
        let paired = cards.iter().filter(|card| card.contains(between_faces)).count();
        let faces = |card: &&str| {
            Vec::from_iter(card.splitn(2, between_faces).map(|face| Vec::from_iter(face.split_whitespace()).join(" ")))
        };
        (paired >= FEWEST_CARDS && 5 * paired >= 4 * cards.len()).then(|| Vec::from_iter(cards.iter().map(faces)))
    };
    let lines = text.split(is_line_end).filter(|line| !line.trim().is_empty()).count();
    let choices =
        marks.iter().enumerate().flat_map(|(at, first)| marks[at + 1..].iter().map(move |second| (*first, *second)));
    let choices =
        choices.filter(|&(faces, cards)| faces != "=" && (cards == ";" || cards == "|" || cards.trim().len() > 1));
    // A definition may hold a line break, but most do not.
    let run_together =
        choices.filter_map(|(faces, between)| cards(faces, between)).filter(|cards| cards.len() > 2 * lines);
    let is_unusual =
        |mark: &&&str| mark.len() > 1 && !mark.contains(['=', '-', ',', ';', '\t']) && !text.contains(['=', '\t']);
    run_together
        .rev()
        .max_by_key(Vec::len)
        .or_else(|| marks.iter().filter(is_unusual).find_map(|mark| cards(mark, "\n")))
}

/// Different runs of punctuation, in order. One that stands between spaces keeps them.
fn first_marks(text: &str) -> Vec<&str> {
    let is_mark = |c: char| "\t,;:|/\\-–~*#=@&+^_$%>".contains(c);
    let (mut marks, mut at) = (Vec::new(), 0);
    while let Some(start) =
        text[at..].find(is_mark).map(|found| at + found).filter(|&start| marks.len() < MARKS_TRIED && start < 2000)
    {
        at = text[start..].find(|c| !is_mark(c)).map_or(text.len(), |length| start + length);
        let is_spaced =
            text[..start].ends_with(' ') && text[at..].starts_with(' ') && !text[start..].starts_with(['=', ';', '|']);
        let mark = if is_spaced { &text[start - 1..=at] } else { &text[start..at] };
        marks.extend((start > 0 && !marks.contains(&mark)).then_some(mark));
    }
    marks
}
