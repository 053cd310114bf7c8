//! Drawings painted on a canvas, by `public/page/stills.js`. In SVG a page of them has thousands of shapes to style.
//! Only built-in pictures can be painted, so anything with words or the user's images stays SVG.

use super::art::{Drawn, card_title, units};
use crate::ui::markup::escape;

/// Half the side of the square that is painted.
const HALF: i32 = 1000;

/// A centre, measured from the top left, and a radius.
pub type Circle = (i32, i32, i32);

fn disc((x, y, radius): Circle) -> String {
    format!("[{x},{y},{radius}]")
}

fn picture(index: usize, (x, y, radius): Circle, angle: usize) -> String {
    format!("[{x},{y},{radius},{index},{angle}]")
}

fn still(label: &str, marks: &[String]) -> String {
    format!(
        "<still-picture role='img' aria-label='{}' data-marks='[{}]'></still-picture>",
        escape(label),
        marks.join(",")
    )
}

/// A round card.
pub fn card(drawn: &Drawn, card: usize) -> String {
    let pictures: Option<Vec<usize>> = drawn.deck.cards()[card].iter().map(|&symbol| drawn.picture(symbol)).collect();
    let Some(pictures) = pictures else { return drawn.numbered_card(card, &[]) };
    let mut marks = vec![disc((HALF, HALF, HALF))];
    for (index, place) in pictures.into_iter().zip(drawn.places(card)) {
        marks.push(picture(index, (HALF + units(place.x), HALF + units(place.y), units(place.radius)), place.angle));
    }
    still(&drawn.spoken(card, &card_title(card)), &marks)
}

pub fn tile(drawn: &Drawn, symbol: usize) -> String {
    match drawn.picture(symbol) {
        Some(index) => still(drawn.name(symbol), &[picture(index, (HALF, HALF, HALF * 93 / 100), 0)]),
        None => drawn.tile(symbol, 0),
    }
}

/// Every symbol on a disc of its own.
pub fn counters(drawn: &Drawn, label: &str, place: impl Fn(usize) -> Circle) -> String {
    let mut marks = Vec::new();
    for symbol in 0..drawn.deck.symbols().len() {
        let (x, y, radius) = place(symbol);
        marks.push(disc((x, y, radius)));
        marks.extend(drawn.picture(symbol).map(|index| picture(index, (x, y, radius * 83 / 100), 0)));
    }
    still(label, &marks)
}
