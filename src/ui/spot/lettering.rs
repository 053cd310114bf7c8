//! Sets a name on a few lines, as large as fits a symbol's circle.

/// Each is dark enough to read on a white card.
const INKS: [&str; 8] = ["#b3261e", "#1558b0", "#1b6b3a", "#7b2d9b", "#a14a00", "#00696f", "#ad1466", "#33302b"];
const LONGEST_WORD: usize = 40;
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

impl Lettering {
    pub fn of(name: &str) -> Lettering {
        let shown: String =
            name.chars().take(LONGEST_WORD).chain(name.chars().nth(LONGEST_WORD).map(|_| '…')).collect();
        let mut texts: Vec<String> = Vec::new();
        for word in shown.split(' ') {
            match texts.last_mut() {
                Some(line) if width(line) + width(word) < (width(&shown) / 2).max(300) => *line += &format!(" {word}"),
                _ => texts.push(word.into()),
            }
        }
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
