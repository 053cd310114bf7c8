//! Cards set out on paper. Lengths are in millimetres.

use super::art::{Drawn, HEXAGON_SIDE, half_height, outline};
use parlour::spot::Shape;

/// What nearly every printer leaves blank.
const MARGIN: i32 = 8;
const BLEED: i32 = 3;
/// Between cards, with room for the cut marks.
const GAP: i32 = 5;

#[derive(Clone, Copy)]
pub struct Paper {
    name: &'static str,
    width: i32,
    height: i32,
}

impl Paper {
    pub const NAMES: [&str; 2] = ["A4", "Letter"];
    pub const ALL: [Paper; 2] =
        [Paper { name: "A4", width: 210, height: 296 }, Paper { name: "letter", width: 215, height: 279 }];
}

#[derive(Clone, Copy)]
pub struct Printing {
    pub paper: Paper,
    /// Of a card, once cut.
    pub width: i32,
    pub marks: bool,
    pub bleed: bool,
}

impl Printing {
    fn bleed(self) -> i32 {
        if self.bleed { BLEED } else { 0 }
    }

    /// The room that one card takes, across and down.
    fn cell(self, shape: Shape) -> (i32, i32) {
        let across = self.width + 2 * self.bleed();
        (across + GAP, (across * half_height(shape) + 999) / 1000 + GAP)
    }

    fn grid(self, shape: Shape) -> (usize, usize) {
        let (across, down) = self.cell(shape);
        (
            ((self.paper.width - 2 * MARGIN) / across).max(1) as usize,
            ((self.paper.height - 2 * MARGIN) / down).max(1) as usize,
        )
    }

    pub fn cards_a_sheet(self, shape: Shape) -> usize {
        let (columns, rows) = self.grid(shape);
        columns * rows
    }

    pub fn sheets(self, drawn: &Drawn) -> String {
        let ((across, down), (columns, rows)) = (self.cell(drawn.shape), self.grid(drawn.shape));
        let (width, height) = (across * columns as i32, down * rows as i32);
        let mut html = format!("<style>@page{{size:{};margin:{MARGIN}mm}}</style>", self.paper.name);
        let cards: Vec<usize> = (0..drawn.deck.cards().len()).collect();
        for sheet in cards.chunks(columns * rows) {
            html += &format!(
                "<svg class='sheet' width='{width}mm' height='{height}mm' viewBox='0 0 {} {}'>",
                2 * width,
                2 * height
            );
            for (at, &card) in sheet.iter().enumerate() {
                let (x, y) = ((2 * (at % columns) as i32 + 1) * across, (2 * (at / columns) as i32 + 1) * down);
                html += &format!(
                    "<g transform='translate({x} {y})scale({}e-3)'>{}{}</g>",
                    self.width,
                    self.edge(drawn.shape),
                    drawn.face(card, &[])
                );
            }
            html += "</svg>";
        }
        html
    }

    /// The coloured rim, which bleeds past the cut, and the marks that guide the cut.
    fn edge(self, shape: Shape) -> String {
        let units = |mm: i32| mm * 2000 / self.width;
        let outer = 1000 + units(self.bleed());
        let mut svg = format!(
            "<path fill='#8cc5a9' d='{}'/><path fill='#fff' d='{}'/>",
            outline(shape, outer),
            outline(shape, 965)
        );
        if !self.marks {
            return svg;
        }
        svg += &format!(
            "<g fill='none' stroke='#000' stroke-width='{}'><path d='{}'/>",
            units(1) / 6,
            outline(shape, 1000)
        );
        // Each straight side is continued at both ends, for a ruler or a guillotine.
        let (sides, clear) = match shape {
            Shape::Square => (4, outer + units(1) / 2),
            Shape::Hexagon => (6, HEXAGON_SIDE / 2 + (outer - 1000 + units(1) / 2) * HEXAGON_SIDE / 1000),
            _ => (0, 0),
        };
        for side in 0..sides {
            svg += &format!(
                "<path transform='rotate({})' d='M1000 {clear}v{1}M1000-{clear}v-{1}'/>",
                side * 360 / sides,
                units(2)
            );
        }
        svg + "</g>"
    }
}
