//! Sets a text on a few lines, as large as fits a symbol's circle. No word is ever cut.

use crate::ui::platform::cards::text_width;
use leptos::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

const FAMILY: &str = "system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif";
/// In hundredths of the font size, as are all lengths here until they are scaled.
const LINE_HEIGHT: i32 = 112;
const DIAMETER: i32 = 400;
/// A run that is wider, in a script with no spaces such as Thai, is a phrase.
const WIDEST_UNSPACED_WORD: usize = 14;
const LONGEST_UNBROKEN_SUM: usize = 16;

#[derive(Debug, PartialEq)]
pub struct Lettering {
    pub font_size: i32,
    lines: Vec<String>,
}

/// How wide `text` is on this device.
pub fn width(text: &str) -> i32 {
    text_width(text, &format!("700 100px {FAMILY}")).ceil() as i32
}

/// Such as `4 x 9`, whose 9 would look like a symbol of its own on a second line.
fn is_a_short_sum(text: &str) -> bool {
    let has_a_word = text.split(|c: char| !c.is_alphabetic()).any(|letters| letters.chars().count() > 1);
    text.contains(char::is_numeric) && !has_a_word && text.chars().count() <= LONGEST_UNBROKEN_SUM
}

/// Whether it is another number when seen from across the table, as 6 and 18 are.
fn turns_into_another(text: &str) -> bool {
    let turned = |digit: char| "01689".find(digit).and_then(|at| "01986".chars().nth(at));
    let other: Option<String> = text.chars().rev().map(turned).collect();
    other.is_some_and(|other| other != text && !other.starts_with('0'))
}

/// The pieces between which a line may end. Each keeps the space that follows it.
fn unbreakable(text: &str) -> Vec<&str> {
    if is_a_short_sum(text) {
        return vec![text];
    }
    let is_unspaced = |c: char| matches!(c, '\u{e00}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' | '\u{3000}'..='\u{9fff}');
    let is_a_phrase = |run: &str| {
        let width = |c: char| if c >= '\u{3000}' { 2 } else { 1 };
        run.chars().filter(|&c| is_unspaced(c)).map(width).sum::<usize>() > WIDEST_UNSPACED_WORD
    };
    let runs = text.split_inclusive([' ', '\u{200b}']);
    runs.flat_map(|run| if is_a_phrase(run) { run.graphemes(true).collect() } else { vec![run] }).collect()
}

impl Lettering {
    pub fn of(text: &str) -> Lettering {
        Lettering::measured(text, width)
    }

    /// Tries each length of line that the first line could have, and keeps the largest type.
    fn measured(text: &str, width: impl Fn(&str) -> i32) -> Lettering {
        let pieces: Vec<(&str, i32)> = unbreakable(text).into_iter().map(|piece| (piece, width(piece))).collect();
        let space = width(" ");
        let inked = |line: &str, width: i32| width - if line.ends_with(' ') { space } else { 0 };
        let within = |measure: i32| {
            let mut lines: Vec<(String, i32)> = Vec::new();
            for &(piece, width) in &pieces {
                match lines.last_mut() {
                    Some(line) if line.1 + inked(piece, width) <= measure => {
                        *line = (line.0.clone() + piece, line.1 + width)
                    }
                    _ => lines.push((piece.into(), width)),
                }
            }
            let tall = LINE_HEIGHT * lines.len() as i32;
            let diagonal = |((line, width), index): (&(String, i32), i32)| {
                let height = (tall - 2 * LINE_HEIGHT * index).max(2 * LINE_HEIGHT * (index + 1) - tall);
                f64::from(inked(line, *width)).hypot(height.into()) as i32
            };
            let font_size = 100 * DIAMETER / lines.iter().zip(0..).map(diagonal).fold(LINE_HEIGHT, i32::max);
            Lettering { font_size, lines: lines.into_iter().map(|(line, _)| line.trim_end().into()).collect() }
        };
        let measures = pieces.iter().scan(0, |sum, (_, width)| Some(*sum + width).inspect(|&next| *sum = next));
        measures.map(within).max_by_key(|lettering| lettering.font_size).unwrap_or_else(|| within(0))
    }

    /// The lines, round the origin.
    pub fn view(self) -> impl IntoView {
        let (size, tall) = (self.font_size, LINE_HEIGHT * self.lines.len() as i32);
        let is_right_to_left = is_right_to_left(&self.lines.concat());
        let underline = turns_into_another(&self.lines.join(" ")).then_some("underline");
        let line = move |(text, index): (String, i32)| {
            view! { <text y=size * (LINE_HEIGHT * index + 90 - tall / 2) / 100 text-decoration=underline>{text}</text> }
        };
        view! { <Type size is_right_to_left>{self.lines.into_iter().zip(0..).map(line).collect_view()}</Type> }
    }
}

/// Whether its first letter is Hebrew, Arabic or of a script that runs as they do.
pub fn is_right_to_left(text: &str) -> bool {
    let first = text.chars().find(|c| c.is_alphabetic());
    matches!(
        first,
        Some('\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}' | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
    )
}

/// Centres the texts within it, in the one typeface that cards have.
#[component]
pub fn Type(
    /// The font size.
    size: i32,
    /// Which way the texts run.
    #[prop(optional)]
    is_right_to_left: bool,
    /// The texts.
    children: Children,
) -> impl IntoView {
    let direction = if is_right_to_left { "rtl" } else { "ltr" };
    view! {
        <g font-family=FAMILY font-weight="700" font-size=size text-anchor="middle" direction=direction>
            {children()}
        </g>
    }
}

#[test]
fn lines_end_between_words_or_within_a_phrase_that_has_no_spaces() {
    let set = |text: &str| Lettering::measured(text, |text| 60 * text.chars().count() as i32).lines;
    let phrase = "the quick brown fox jumps over the lazy dog and runs far away";
    let (spaced, unspaced) = (set(phrase), set(&"猫".repeat(30)));
    assert_eq!((spaced.join(" "), unspaced.concat()), (phrase.into(), "猫".repeat(30)));
    assert!(spaced.len() > 3 && unspaced.len() > 3);
    for word in ["Donaudampfschifffahrtsgesellschaftskapitän", "図書館", "مستشفى", "7×8", "10 x 9", "2a + 3"]
    {
        assert_eq!(set(word), [word]);
    }
    assert_eq!(["¿qué?", "1. שלום", "7×8"].map(is_right_to_left), [false, true, false]);
}

#[test]
fn only_numbers_that_read_as_others_upside_down_are_underlined() {
    let underlined = (0..100).filter(|number| turns_into_another(&number.to_string()));
    assert_eq!(Vec::from_iter(underlined), [6, 9, 16, 18, 19, 61, 66, 68, 81, 86, 89, 91, 98, 99]);
}
