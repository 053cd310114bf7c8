//! Cards set out on paper. Lengths are in millimetres.

use super::art::{HEXAGON_SIDE, IllustratedDeck, half_height, outline};
use super::card::CardSymbols;
use crate::spot::Shape;
use crate::ui::settings::{Param, spot::Paper};
use crate::ui::words::t;
use leptos::prelude::*;

/// What nearly every printer leaves blank.
pub const MARGIN: i32 = 8;
const BLEED: i32 = 3;
/// Between cards, with room for the cut marks.
const GAP: i32 = 5;
const RULER: i32 = 50;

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

    /// How many cards fit across a sheet, and how many down it.
    fn grid(self, shape: Shape) -> (i32, i32) {
        let (width, height) = match self.paper {
            Paper::A4 => (210, 296),
            Paper::Letter => (215, 279),
        };
        let (across, down) = self.cell(shape);
        (((width - 2 * MARGIN) / across).max(1), ((height - 2 * MARGIN) / down).max(1))
    }

    pub fn cards_a_sheet(self, shape: Shape) -> usize {
        let (columns, rows) = self.grid(shape);
        (columns * rows) as usize
    }
}

#[component]
pub fn Sheets(
    /// The deck, and how it looks.
    art: IllustratedDeck,
    /// The paper, and the size and cut of the cards.
    printing: Printing,
) -> impl IntoView {
    let shape = art.shape;
    let ((across, down), (columns, rows)) = (printing.cell(shape), printing.grid(shape));
    let (width, height) = (across * columns, down * rows);
    // A sheet is drawn in half millimetres, so that the centre of each cell is a whole number.
    let card = |(&card, index): (&usize, i32)| {
        let (x, y) = ((2 * (index % columns) + 1) * across, (2 * (index / columns) + 1) * down);
        view! {
            <g transform=format!("translate({x} {y})scale({}e-3)", printing.width)>
                <CardEdge shape printing />
                <CardSymbols art=art.clone() card />
            </g>
        }
    };
    let has_pictures = (0..art.deck.symbols().len()).any(|symbol| art.picture(symbol).is_some());
    let sheet = |cards: &[usize]| {
        view! {
            <svg
                class="sheet"
                width=format!("{width}mm")
                height=format!("{height}mm")
                viewBox=format!("0 0 {} {}", 2 * width, 2 * height)
            >
                {cards.iter().zip(0..).map(card).collect_view()}
                <SmallPrint height has_pictures />
            </svg>
        }
    };
    let cards: Vec<usize> = (0..art.deck.cards().len()).collect();
    view! {
        <style>{format!("@page {{ size: {}; margin: {MARGIN}mm }}", printing.paper.encode())}</style>
        {cards.chunks(printing.cards_a_sheet(shape)).map(sheet).collect_view()}
    }
}

/// A ruler, since some browsers print too large, and the pictures' credit. Both lie in the gap round the cards.
#[component]
fn SmallPrint(height: i32, has_pictures: bool) -> impl IntoView {
    view! {
        <g font-size="3.6" font-family="sans-serif" fill="#000">
            <path
                class="ruler"
                fill="none"
                stroke="#000"
                stroke-width="0.3"
                d=format!("M2 0.5v3v-1.5h{}v-1.5v3", 2 * RULER)
            />
            <text x=2 * RULER + 5 y="3.4">
                {t!("sheet-ruler", length = RULER)}
            </text>
            {has_pictures
                .then(|| {
                    view! {
                        <text x="2" y=2 * height - 1>
                            {t!("pictures-credit")}
                        </text>
                    }
                })}
        </g>
    }
}

/// The coloured rim, which bleeds past the cut, and the marks that guide the cut.
#[component]
fn CardEdge(shape: Shape, printing: Printing) -> impl IntoView {
    let units = move |mm: i32| mm * 2000 / printing.width;
    let outer = 1000 + units(printing.bleed());
    // Each straight side is continued at both ends, for a ruler or a guillotine.
    let (sides, clear) = match shape {
        Shape::Round => (0, 0),
        Shape::Square => (4, outer + units(1) / 2),
        Shape::Hexagon => (6, HEXAGON_SIDE / 2 + (outer - 1000 + units(1) / 2) * HEXAGON_SIDE / 1000),
    };
    let guides = move |side: i32| {
        view! {
            <path
                transform=format!("rotate({})", side * 360 / sides)
                d=format!("M1000 {clear}v{0}M1000-{clear}v-{0}", units(2))
            />
        }
    };
    view! {
        <path fill="#8cc5a9" d=outline(shape, outer) />
        <path fill="#fff" d=outline(shape, 965) />
        {printing
            .marks
            .then(|| {
                view! {
                    <g fill="none" stroke="#000" stroke-width=units(1) / 6>
                        <path d=outline(shape, 1000) />
                        {(0..sides).map(guides).collect_view()}
                    </g>
                }
            })}
    }
}
