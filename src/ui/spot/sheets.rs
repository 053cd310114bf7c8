//! The pages that are printed. Lengths are in millimetres.

use super::art::{Drawing, IllustratedDeck};
use super::card::drawn;
use super::lettering::{Type, is_right_to_left, width};
use super::paper::{PAGE_MARGIN, PAIRS_A_KEY, Piece, Printing, Side};
use super::pieces::PieceDrawing;
use crate::ui::settings::Param;
use crate::ui::words::t;
use leptos::prelude::*;

const RULER: i32 = 50;
/// The height of a strip for the small print, below the cards.
const FOOT: i32 = 14;
/// The key fits both sizes of paper.
const KEY: (i32, i32) = (190, 260);

#[component]
pub fn Sheets(
    /// The deck, and how it looks.
    art: IllustratedDeck,
    /// The paper, and the size and cut of the cards.
    printing: Printing,
) -> impl IntoView {
    let ((across, down), (columns, rows)) = (printing.cell(art.shape), printing.grid(art.shape));
    let (has_foot, has_pictures) = (printing.spare(art.shape) >= FOOT, art.has_pictures());
    let size = (across * columns, down * rows + if has_foot { FOOT } else { 0 });
    let piece = |(piece, column, row): (Piece, i32, i32)| {
        let (x, y) = ((2 * column + 1) * across, (2 * row + 1) * down);
        view! {
            <g transform=format!("translate({x} {y})scale({}e-3)", printing.width)>
                <PieceDrawing art=art.clone() piece printing=printing.clone() />
            </g>
        }
    };
    let side = |side: Side| {
        let is_front = !matches!(side[0].0, Piece::Back(_));
        let small_print = is_front.then(|| view! { <SmallPrint size has_foot has_pictures /> });
        sheet(size, (side.into_iter().map(piece).collect_view(), small_print))
    };
    let key = |page: usize| sheet(KEY, view! { <Key art=art.clone() name=printing.name.clone() page /> });
    view! {
        <style>{format!("@page {{ size: {}; margin: {PAGE_MARGIN}mm }}", printing.paper.encode())}</style>
        {printing.sides(&art).into_iter().map(side).collect_view()}
        {(0..printing.key_pages(&art)).map(key).collect_view()}
    }
}

/// A sheet is drawn in half millimetres, so that the centre of each cell is a whole number.
fn sheet((width, height): (i32, i32), contents: impl IntoView + 'static) -> AnyView {
    view! {
        <svg
            class="sheet"
            width=format!("{width}mm")
            height=format!("{height}mm")
            viewBox=format!("0 0 {} {}", 2 * width, 2 * height)
        >
            {contents.into_any()}
        </svg>
    }
    .into_any()
}

/// One page of the pairs, in two columns.
#[component]
fn Key(art: IllustratedDeck, name: String, page: usize) -> impl IntoView {
    let symbols: Vec<usize> = (0..art.deck.symbols().len()).skip(page * PAIRS_A_KEY).take(PAIRS_A_KEY).collect();
    let rows = symbols.len().div_ceil(2).max(8) as i32;
    // In tenths of the sheet's units, since font sizes are whole numbers.
    let (column, pitch) = (10 * KEY.0, (4700 / rows).min(320));
    let line = |text: &str, largest: i32, room: i32| {
        let (size, text) = (largest.min(100 * room / width(text).max(1)), text.to_owned());
        view! { <Type size is_right_to_left=is_right_to_left(&text)><text y=size / 3>{text}</text></Type> }
    };
    let pair = |(&symbol, at): (&usize, i32)| {
        let face = |face: usize| {
            let shown = match art.drawing(symbol, face) {
                Drawing::Word(word) => line(&word, 90, 800).into_any(),
                drawing => {
                    view! { <g transform=format!("scale({}e-4)", 24 * pitch)>{drawn(drawing, 0)}</g> }.into_any()
                }
            };
            view! { <g transform=format!("translate({} 0)", [-460, 460][face])>{shown}</g> }
        };
        let (x, y) = (column * (at / rows) + column / 2, 220 + pitch * (at % rows) + pitch / 2);
        view! {
            <g transform=format!("translate({x} {y})")>
                {[0, 1].map(face)}
                {line("=", 80, 80)}
                <path stroke="#bbb" stroke-width="3" d=format!("M-880 {}h1760", pitch / 2) />
            </g>
        }
    };
    let title = if name.is_empty() { t!("key-to-pairs") } else { t!("key-to-named-pairs", name = name) };
    view! {
        <g transform="scale(0.1)" fill="#26231f">
            <g transform=format!("translate({column} 130)")>{line(&title, 130, 3600)}</g>
            {symbols.iter().zip(0..).map(pair).collect_view()}
        </g>
        <SmallPrint size=KEY has_foot=true has_pictures=art.has_pictures() />
    }
}

/// A ruler, since some browsers print too large, and the pictures' credit. With no foot, they lie in the gap round the cards.
#[component]
fn SmallPrint(size: (i32, i32), has_foot: bool, has_pictures: bool) -> impl IntoView {
    let bottom = 2 * size.1;
    let (font_size, ruler, (x, y)) = match has_foot {
        true => ((size.0 / 25).min(5).to_string(), bottom - 22, (2, bottom - 10)),
        false => ("3.6".into(), 0, (2 * RULER + 5, 3)),
    };
    view! {
        <g font-size=font_size font-family="sans-serif" fill="#000">
            <path
                class="ruler"
                fill="none"
                stroke="#000"
                stroke-width="0.3"
                d=format!("M2 {ruler}.5v3v-1.5h{}v-1.5v3", 2 * RULER)
            />
            <text x=x y=y dy="0.4">{t!("sheet-ruler", length = RULER)}</text>
            {has_pictures.then(|| view! { <text x="2" y=bottom - 1>{t!("pictures-credit")}</text> })}
        </g>
    }
}
