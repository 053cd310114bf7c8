//! `/spot/plane`: symbols as points and cards as lines. The drawing is 1000 units wide.

use super::art::{Drawn, pictures};
use super::gallery::button_gallery;
use super::{size, still};
use crate::ui::markup::{escape, listed};
use crate::ui::prelude::*;
use parlour::spot::{Plane, Point};

/// The points of order 2, placed so that the line at infinity is the circle.
const FANO: [(usize, usize); 7] = [(500, 585), (500, 110), (89, 822), (911, 822), (706, 466), (294, 466), (500, 822)];

#[derive(Clone, Copy, PartialEq)]
enum Touched {
    Card(usize),
    Symbol(usize),
}

pub fn page(visit: Visit) -> AnyView {
    let (symbols, seed) = (visit.number(&params::SYMBOLS), visit.read(&params::SEED).unwrap_or(0));
    block(
        "stack",
        [
            lead(
                "Each symbol is a point and each card is a line. Two lines cross at one point, so two cards share one symbol.",
            ),
            row([size::chooser(symbols), pressable("Fano plane", move || symbols.get() == 3, move || symbols.set(3))]),
            pictures(),
            size::with_plane(symbols, move |plane| explorer(plane, seed)),
        ],
    )
}

fn explorer(plane: Plane, seed: u64) -> AnyView {
    let (order, count) = (plane.order(), plane.lines().len());
    let drawn = Drawn::new(plane.picture_deck(seed), seed);
    let touched = RwSignal::new(Touched::Card(order));
    let points: String = (0..count).map(|point| point_button(&plane, &drawn, point)).collect();
    let symbols =
        drawing("points", still::counters(&drawn, "Every symbol, at its point", |point| counter(&plane, point)));
    let world = StoredValue::new((plane, drawn.clone()));
    let lit_cards = move || match touched.get() {
        Touched::Card(card) => vec![card],
        Touched::Symbol(symbol) => world.with_value(|(_, drawn)| drawn.deck.holding(&[symbol])),
    };
    let lines = live_drawing("lines", move || world.with_value(|(plane, _)| lines(plane, &lit_cards(), touched.get())));
    let words = move || {
        world.with_value(|(_, drawn)| match touched.get() {
            Touched::Card(card) => {
                format!("Card {} is the line through {}.", card + 1, listed(&drawn.names(&drawn.deck.cards()[card])))
            }
            Touched::Symbol(symbol) => {
                let cards: Vec<String> = lit_cards().iter().map(|card| (card + 1).to_string()).collect();
                format!("{} lines pass through {}: cards {}.", order + 1, drawn.name(symbol), listed(&cards))
            }
        })
    };
    let board = block(
        "plane",
        [lines, symbols, picking(drawing("", points), move |point| touched.set(Touched::Symbol(point)))],
    );
    let cards = button_gallery(
        "gallery",
        count,
        move |card| still::card(&drawn, card),
        lit_cards,
        move |card| touched.set(Touched::Card(card)),
    );
    block(
        "stack",
        [
            block("beside", [block("felt stack pinned", [board, status("note script", words)]), cards]),
            paragraph(world.with_value(|(plane, _)| explanation(plane))),
        ],
    )
}

fn explanation(plane: &Plane) -> String {
    let order = plane.order();
    if order == 2 {
        return "The Fano plane is the smallest: seven points and seven lines, one of which has to be drawn as a circle.".into();
    }
    let arithmetic = match plane.is_modular() {
        false => format!(
            "Remainders after dividing by {order} would give a broken deck, so the arithmetic is that of the finite field with {order} elements, and lines look scattered"
        ),
        true => format!("Arithmetic is modulo {order}, so a line that leaves the top comes back at the bottom"),
    };
    format!(
        "The grid has {order} × {order} points, and lines y = mx + c. {arithmetic}. Parallel lines would never meet, so each of \
         the {} directions gets a point at infinity, in the top row. Those points make one last line.",
        order + 1
    )
}

fn spacing(plane: &Plane) -> usize {
    if plane.order() == 2 { 175 } else { 1000 / (plane.order() + 1) }
}

fn position(plane: &Plane, point: usize) -> (usize, usize) {
    let (order, step) = (plane.order(), spacing(plane));
    match plane.point(point) {
        _ if order == 2 => FANO[point],
        Point::Grid(x, y) => (step * (x + 1), 1000 - step * y - step / 2),
        Point::Slope(slope) => (step * slope + step / 2, step / 2),
        Point::Upright => (step * order + step / 2, step / 2),
    }
}

fn point_button(plane: &Plane, drawn: &Drawn, point: usize) -> String {
    let ((x, y), step) = (position(plane, point), spacing(plane));
    format!(
        "<button type='button' data-pick='{point}' aria-label='{}' style='left:{x}e-1%;top:{y}e-1%;width:{step}e-1%'></button>",
        escape(drawn.name(point))
    )
}

/// The disc under a point's symbol. A still has twice the units of this drawing.
fn counter(plane: &Plane, point: usize) -> still::Circle {
    let (x, y) = position(plane, point);
    (2 * x as i32, 2 * y as i32, spacing(plane) as i32 * 77 / 100)
}

fn lines(plane: &Plane, lit: &[usize], touched: Touched) -> String {
    let (is_fano, step) = (plane.order() == 2, spacing(plane));
    let mut svg = if is_fano {
        String::new()
    } else {
        format!("<rect class='infinity' width='1000' height='{step}' rx='{}'/>", step / 2)
    };
    for (card, line) in plane.lines().iter().enumerate().filter(|(card, _)| is_fano || lit.contains(card)) {
        let path: Vec<String> =
            line.iter().map(|&point| position(plane, point)).map(|(x, y)| format!("{x} {y}")).collect();
        let path = if is_fano && card == 6 { "500 822a237 237 0 1 1 1 0".into() } else { path.join("L") };
        let hue = 45 + 360 * index_of(lit, &card).min(lit.len()) / lit.len();
        let style =
            if lit.contains(&card) { format!("class='lit' stroke='hsl({hue} 85% 68%)'") } else { String::new() };
        svg += &format!("<path {style} d='M{path}'/>");
    }
    let ringed = match touched {
        Touched::Card(card) => plane.lines()[card].clone(),
        Touched::Symbol(symbol) => vec![symbol],
    };
    for (x, y) in ringed.into_iter().map(|point| position(plane, point)) {
        svg += &format!("<circle cx='{x}' cy='{y}' r='{}'/>", step * 51 / 100);
    }
    format!("<svg viewBox='0 0 1000 1000' aria-hidden='true'>{svg}</svg>")
}
