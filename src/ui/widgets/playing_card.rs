//! Playing cards in SVG. The suits, courts and back are drawn once, in `public/page/art.svg`.

use parlour::cards::{Card, Suit};

pub const BACK: &str = "<svg viewBox='0 0 100 140' aria-hidden='true'><use href='#card-back'/></svg>";

const LEFT: i32 = 36;
const MIDDLE: i32 = 50;
const RIGHT: i32 = 64;

/// Where the pips of the two to the ten stand.
fn pips(count: u8) -> Vec<(i32, i32)> {
    let (sides, middle): (&[i32], &[i32]) = match count {
        2 => (&[], &[32, 108]),
        3 => (&[], &[32, 70, 108]),
        4 => (&[32, 108], &[]),
        5 => (&[32, 108], &[70]),
        6 => (&[32, 70, 108], &[]),
        7 => (&[32, 70, 108], &[51]),
        8 => (&[32, 70, 108], &[51, 89]),
        9 => (&[29, 56, 84, 111], &[70]),
        _ => (&[29, 56, 84, 111], &[42, 98]),
    };
    sides.iter().flat_map(|&y| [(LEFT, y), (RIGHT, y)]).chain(middle.iter().map(|&y| (MIDDLE, y))).collect()
}

/// A suit sign `size` units across, upside down in the card's lower half.
fn pip(suit: Suit, (x, y): (i32, i32), size: i32) -> String {
    let turn = if y > 70 { 180 } else { 0 };
    format!("<use href='#suit-{}' transform='translate({x} {y})rotate({turn})scale(.{size:02})'/>", suit.letter())
}

fn double_headed(half: &str) -> String {
    format!("{half}<g transform='rotate(180 50 70)'>{half}</g>")
}

fn framed(index: &str, suit: Suit, middle: &str) -> String {
    let squeeze = if index.len() > 1 { " textLength='22' lengthAdjust='spacingAndGlyphs'" } else { "" };
    let corner = format!("<text x='14' y='26'{squeeze}>{index}</text>{}", pip(suit, (14, 39), 17));
    format!(
        "<svg viewBox='0 0 100 140' aria-hidden='true' class='face {}'><use href='#card-blank'/>{middle}{}</svg>",
        colour(suit),
        double_headed(&corner)
    )
}

fn spots(count: u8, suit: Suit) -> String {
    if count == 1 { pip(suit, (MIDDLE, 70), 46) } else { pips(count).into_iter().map(|at| pip(suit, at, 19)).collect() }
}

pub fn colour(suit: Suit) -> &'static str {
    if suit.is_red() { "red" } else { "black" }
}

pub fn face(card: Card) -> String {
    let middle = match card.rank.number() {
        count @ ..=10 => spots(count, card.suit),
        _ => {
            let half = double_headed(&format!("<use href='#court-{}'/>", card.rank.label()));
            format!("<rect x='28' y='12' width='44' height='116' rx='3' fill='#f6ecd2' stroke='#c9b98f'/>{half}")
        }
    };
    framed(card.rank.label(), card.suit, &middle)
}

/// A card known by its number alone: odd ones are spades, even ones hearts.
pub fn numbered_face(number: u8) -> String {
    let suit = if number % 2 == 1 { Suit::Spades } else { Suit::Hearts };
    let middle =
        if number <= 10 { spots(number, suit) } else { format!("<text x='50' y='85' class='numeral'>{number}</text>") };
    framed(&number.to_string(), suit, &middle)
}

/// A face-up card with its spoken name, and an optional word beneath it.
pub fn card(card: Card, caption: &str) -> String {
    let comma = if caption.is_empty() { "" } else { ", " };
    format!(
        "<span class='card' role='img' aria-label='{}{comma}{caption}' data-card='{card}'>{}<small>{caption}</small></span>",
        card.name(),
        face(card)
    )
}

pub fn cards(cards: &[Card]) -> String {
    cards.iter().map(|&each| card(each, "")).collect()
}

/// A place where a card will go.
pub const GAP: &str = "<span class='card gap'></span>";

/// A suit's sign as a picture, since some phones turn the character into an emoji.
pub fn suit_sign(suit: Suit) -> String {
    format!(
        "<svg viewBox='-50 -50 100 100' aria-hidden='true' class='sign'><use href='#suit-{}'/></svg>",
        suit.letter()
    )
}
