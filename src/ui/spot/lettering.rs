//! Sets a name on a few lines, as large as fits a symbol's circle.

use std::iter;
use unicode_segmentation::UnicodeSegmentation;

/// Each is dark enough to read on a white card.
const INKS: [&str; 8] = ["#b3261e", "#1558b0", "#1b6b3a", "#7b2d9b", "#a14a00", "#00696f", "#ad1466", "#33302b"];
/// A wider run of letters may be broken, as scripts without spaces need.
const WIDEST_WORD: i32 = 1400;
/// In hundredths of the font size, as are all widths here until they are scaled.
const LINE_HEIGHT: i32 = 110;
const DIAMETER: i32 = 400;

pub struct Lettering {
    pub ink: &'static str,
    pub font_size: i32,
    pub lines: Vec<Line>,
}

pub struct Line {
    pub text: String,
    pub baseline: i32,
    /// The line is held to this, whatever the font.
    pub width: i32,
}

fn width(text: &str) -> i32 {
    let letter = |c: char| match c {
        'i' | 'j' | 'l' | 't' | 'f' | 'r' | 'I' | ' ' | '.' | '\'' | '!' | '-' => 38,
        'm' | 'w' | 'M' | 'W' => 92,
        '\u{200d}' | '\u{fe0f}' => 0,
        '\u{1100}'.. => 110,
        _ if c.is_uppercase() => 72,
        _ => 61,
    };
    text.chars().map(letter).sum::<i32>().max(38)
}

/// The name on lines that make a block of about a square's shape.
fn wrapped(name: &str) -> Vec<String> {
    let measure = (width(name) * LINE_HEIGHT * 3 / 2).isqrt().max(300);
    let mut lines: Vec<String> = Vec::new();
    for word in name.split(' ') {
        let is_too_wide = width(word) > WIDEST_WORD;
        let pieces = if is_too_wide { word.graphemes(true).collect() } else { vec![word] };
        for (piece, gap) in pieces.into_iter().zip(iter::once(" ").chain(iter::repeat(""))) {
            match lines.last_mut() {
                Some(line) if width(line) + width(piece) < measure => *line += &format!("{gap}{piece}"),
                _ => lines.push(piece.into()),
            }
        }
    }
    lines
}

impl Lettering {
    pub fn of(name: &str) -> Lettering {
        let texts = wrapped(name);
        let (wide, tall) = (texts.iter().map(|line| width(line)).max().unwrap_or(1), LINE_HEIGHT * texts.len() as i32);
        let font_size = 100 * DIAMETER / (wide * wide + tall * tall).isqrt();
        let line = |(text, index): (String, i32)| Line {
            baseline: font_size * (LINE_HEIGHT * index + 88 - tall / 2) / 100,
            width: font_size * width(&text) / 100,
            text,
        };
        let ink = INKS[name.bytes().fold(0usize, |hash, byte| (hash * 31 + usize::from(byte)) % 1009) % INKS.len()];
        Lettering { ink, font_size, lines: texts.into_iter().zip(0..).map(line).collect() }
    }
}

#[test]
fn a_long_name_is_wrapped_whole() {
    let phrase = "the quick brown fox jumps over the lazy dog and runs far away";
    let (spaced, unspaced) = (wrapped(phrase), wrapped(&"猫".repeat(30)));
    assert_eq!((spaced.join(" "), unspaced.concat()), (phrase.into(), "猫".repeat(30)));
    assert!(spaced.len() > 3 && unspaced.len() > 3);
    assert_eq!(wrapped("Schubfachprinzip"), ["Schubfachprinzip"]);
}
