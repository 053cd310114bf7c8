//! Symbols and cards in SVG. A card is 2000 units across, and a symbol fills a circle of radius 200.

use crate::ui::markup::{escape, picture};
use crate::ui::platform::slow::Errands;
use crate::ui::prelude::*;
use parlour::spot::{Deck, Placement, Shape, display_name, picture_for};
use std::sync::Arc;

/// Each is dark enough to read on a white card.
const INKS: [&str; 8] = ["#b3261e", "#1558b0", "#1b6b3a", "#7b2d9b", "#a14a00", "#00696f", "#ad1466", "#33302b"];
/// From a hexagonal card's centre to a corner, which is also the length of a side.
pub const HEXAGON_SIDE: i32 = 1155;
const LONGEST_WORD: usize = 40;

/// How a deck's symbols are drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Art {
    /// As the built-in picture of that name, or else as the word.
    Pictures,
    Words,
    /// As the user's images, which `images.rs` defines.
    Images,
}

/// A deck with a look. Clones share it.
#[derive(Clone)]
pub struct Drawn {
    pub deck: Arc<Deck>,
    pub art: Art,
    pub shape: Shape,
    pub seed: u64,
}

/// Fetches the built-in pictures, and says so if they cannot be had.
pub fn pictures() -> AnyView {
    let failed = RwSignal::new(false);
    Errands::new().load_pictures(move |loaded| failed.set(!loaded));
    error(move || failed.get().then(|| "The pictures could not be loaded. Check the connection and reload.".into()))
}

pub fn card_title(card: usize) -> String {
    format!("Card {}", card + 1)
}

/// A length on a card, in drawing units.
pub fn units(length: f64) -> i32 {
    (length * 1000.0) as i32
}

/// The path of a card's edge, `reach` units from its centre.
pub fn outline(shape: Shape, reach: i32) -> String {
    let (r, low) = (reach, -reach);
    match shape {
        Shape::Square => format!("M{low} {low}H{r}V{r}H{low}z"),
        Shape::Hexagon => {
            let side = r * HEXAGON_SIDE / 2000;
            format!("M0 {}L{r} {}V{side}L0 {}L{low} {side}V{}z", -2 * side, -side, 2 * side, -side)
        }
        _ => format!("M{low} 0a{r} {r} 0 1 0 {} 0a{r} {r} 0 1 0 {} 0z", 2 * r, 2 * low),
    }
}

/// How far a card reaches up and down, when it reaches 1000 to each side.
pub fn half_height(shape: Shape) -> i32 {
    if shape == Shape::Hexagon { HEXAGON_SIDE } else { 1000 }
}

impl Drawn {
    pub fn new(deck: Deck, seed: u64) -> Drawn {
        Drawn { deck: Arc::new(deck), art: Art::Pictures, shape: Shape::Round, seed }
    }

    pub fn name(&self, symbol: usize) -> &str {
        let name = &self.deck.symbols()[symbol];
        if self.art == Art::Pictures { display_name(name) } else { name }
    }

    pub fn names(&self, symbols: &[usize]) -> Vec<String> {
        symbols.iter().map(|&symbol| self.name(symbol).into()).collect()
    }

    /// The built-in picture that stands for `symbol`, if one does.
    pub fn picture(&self, symbol: usize) -> Option<usize> {
        picture_for(&self.deck.symbols()[symbol]).filter(|_| self.art == Art::Pictures)
    }

    fn symbol(&self, symbol: usize, angle: usize) -> String {
        let name = &self.deck.symbols()[symbol];
        match (self.art, self.picture(symbol)) {
            (Art::Images, _) => format!("<use href='#image-{symbol}' transform='rotate({angle})'/>"),
            (_, Some(index)) => format!("<use href='#picture-{index}' transform='rotate({angle})'/>"),
            // Words lean, but are never upside down.
            _ => word(name, if angle == 0 { 0 } else { angle as i32 % 100 - 50 }),
        }
    }

    /// A symbol alone, with its spoken name.
    pub fn tile(&self, symbol: usize, angle: usize) -> String {
        picture("-215 -215 430 430", self.name(symbol), &self.symbol(symbol, angle))
    }

    pub fn places(&self, card: usize) -> Vec<Placement> {
        match self.art {
            Art::Words => self.deck.word_layout(card, self.shape, self.seed),
            _ => self.deck.layout(card, self.shape, self.seed),
        }
    }

    /// A card's symbols, with rings round the `lit` ones.
    pub fn face(&self, card: usize, lit: &[usize]) -> String {
        let mut face = String::new();
        for (&symbol, place) in self.deck.cards()[card].iter().zip(self.places(card)) {
            let ring = if lit.contains(&symbol) { "<circle r='205' class='ring'/>" } else { "" };
            face += &format!(
                "<g data-symbol='{}' transform='translate({} {})scale({}e-4)'>{ring}{}</g>",
                escape(&self.deck.symbols()[symbol]),
                units(place.x),
                units(place.y),
                units(place.radius * 50.0),
                self.symbol(symbol, place.angle)
            );
        }
        face
    }

    pub fn spoken(&self, card: usize, title: &str) -> String {
        format!("{title}: {}", self.names(&self.deck.cards()[card]).join(", "))
    }

    /// A whole card, which a screen reader announces as `title` and its symbols.
    pub fn card(&self, card: usize, title: &str, lit: &[usize]) -> String {
        let body = format!(
            "<path class='blank' fill='#fff' stroke='#b9ad95' stroke-width='14' d='{}'/>{}",
            outline(self.shape, 1000),
            self.face(card, lit)
        );
        let half = half_height(self.shape) + 15;
        picture(&format!("-1015 {} 2030 {}", -half, 2 * half), &self.spoken(card, title), &body)
    }

    pub fn numbered_card(&self, card: usize, lit: &[usize]) -> String {
        self.card(card, &card_title(card), lit)
    }
}

/// A name on one to three lines, as large as fits its circle.
fn word(name: &str, angle: i32) -> String {
    // In hundredths of the font size. Each line is then held to this width, whatever the font.
    let letter = |c: char| match c {
        'i' | 'j' | 'l' | 't' | 'f' | 'r' | 'I' | ' ' | '.' | '\'' | '!' | '-' => 38,
        'm' | 'w' | 'M' | 'W' => 92,
        '\u{200d}' | '\u{fe0f}' => 0,
        '\u{1100}'.. => 110,
        _ if c.is_uppercase() => 72,
        _ => 61,
    };
    let width = |line: &str| line.chars().map(letter).sum::<i32>().max(38);
    let shown: String = name.chars().take(LONGEST_WORD).chain(name.chars().nth(LONGEST_WORD).map(|_| '…')).collect();
    let mut lines: Vec<String> = Vec::new();
    for word in shown.split(' ') {
        match lines.last_mut() {
            Some(line) if width(line) + width(word) < (width(&shown) / 2).max(300) => *line += &format!(" {word}"),
            _ => lines.push(word.into()),
        }
    }
    let (wide, tall) = (lines.iter().map(|line| width(line)).max().unwrap_or(1), 110 * lines.len() as i32);
    let size = 40_000 / (wide * wide + tall * tall).isqrt();
    let ink = INKS[name.bytes().fold(0usize, |hash, byte| (hash * 31 + usize::from(byte)) % 1009) % INKS.len()];
    let mut svg = format!("<g class='word' fill='{ink}' font-size='{size}' transform='rotate({angle})'>");
    for (at, line) in lines.iter().enumerate() {
        let y = size * (110 * at as i32 + 88 - tall / 2) / 100;
        svg += &format!(
            "<text y='{y}' textLength='{}' lengthAdjust='spacingAndGlyphs'>{}</text>",
            size * width(line) / 100,
            escape(line)
        );
    }
    svg + "</g>"
}
