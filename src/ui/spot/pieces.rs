//! What is cut out: cards, their backs and the rule card, in a card's units.

use super::art::{HEXAGON_SIDE, IllustratedDeck, outline};
use super::card::CardSymbols;
use super::lettering::{Lettering, Type};
use super::paper::{Piece, Printing};
use crate::spot::Shape;
use crate::ui::words::{number, t};
use leptos::prelude::*;

/// A back runs this many millimetres past the cut, since no printer lines two sides up exactly.
const BACK_OVERLAP: i32 = 2;

/// Green with no pile. The piles differ in lightness too, for a grey printer.
fn tint(pile: Option<usize>) -> &'static str {
    pile.map_or("#8cc5a9", |pile| ["#f6cf7d", "#7fa9dc"][pile])
}

#[component]
pub fn PieceDrawing(
    /// The deck, and how it looks.
    art: IllustratedDeck,
    /// What to draw.
    piece: Piece,
    /// The size and cut of the cards.
    printing: Printing,
) -> impl IntoView {
    let shape = art.shape;
    match piece {
        Piece::Card(card) => view! {
            <CardEdge shape printing pile=art.pile(card) />
            <CardSymbols art card />
        }
        .into_any(),
        Piece::Rules => view! {
            <CardEdge shape printing pile=None />
            <Rules art />
        }
        .into_any(),
        Piece::Back(pile) => view! { <Back shape printing pile /> }.into_any(),
    }
}

/// `text`, as large as fits a circle of `radius` whose centre is `down` from the card's.
fn lettered(text: &str, radius: i32, down: i32) -> impl IntoView + use<> {
    view! { <g transform=format!("translate(0 {down})scale({}e-3)", 5 * radius)>{Lettering::of(text).view()}</g> }
}

#[component]
fn Rules(art: IllustratedDeck) -> impl IntoView {
    let rules = match (art.faces(), art.pile(0)) {
        (None, _) => t!("rules-plain"),
        (Some(_), None) => t!("rules-mixed"),
        (Some(_), Some(_)) => t!("rules-piles"),
    };
    view! {
        <g fill="#26231f">
            <Type size=150>
                <text y="-600">{t!("rules-title")}</text>
            </Type>
            {lettered(&rules, 760, 110)}
        </g>
    }
}

#[component]
fn Back(shape: Shape, printing: Printing, pile: Option<usize>) -> impl IntoView {
    let outer = 1000 + printing.bleed().max(BACK_OVERLAP) * 2000 / printing.width;
    let name = if printing.name.is_empty() { t!("back-name") } else { printing.name };
    let words = match pile {
        Some(pile) => vec![lettered(&number(pile + 1), 330, -230), lettered(&name, 330, 260)],
        None => vec![lettered(&name, 520, 0)],
    };
    view! {
        <path fill=tint(pile) d=outline(shape, outer) />
        <path fill="none" stroke="#fff" stroke-width="44" stroke-linecap="round" stroke-dasharray="0 100" pathLength="4000" d=outline(shape, 780) />
        <path fill="#fff" d=outline(shape, 660) />
        <g fill="#26231f">{words}</g>
    }
}

/// The coloured rim, which bleeds past the cut, and the marks that guide the cut.
#[component]
fn CardEdge(shape: Shape, printing: Printing, pile: Option<usize>) -> impl IntoView {
    let width = printing.width;
    let units = move |mm: i32| mm * 2000 / width;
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
        <path fill=tint(pile) d=outline(shape, outer) />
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
