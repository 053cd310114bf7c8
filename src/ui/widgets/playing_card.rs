//! Playing cards in SVG, of as few elements as can be, since each costs a slow phone time.
//! The courts are drawn in `public/page/courts.svg`, and the back in `style/cards.css`.

use parlour::cards::{Card, Suit};

pub const BACK: &str = "<span class='back'></span>";

/// A pip's width, on a card 100 wide.
const PIP: i32 = 18;
const ACE_PIP: i32 = 46;
const LEFT: i32 = 36;
const MIDDLE: i32 = 50;
const RIGHT: i32 = 64;

/// Where the pips of the two to the ten stand. Each row is the same from left to right as from right to left.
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
        10 => (&[29, 56, 84, 111], &[42, 98]),
        _ => (&[], &[]),
    };
    sides.iter().flat_map(|&y| [(LEFT, y), (RIGHT, y)]).chain(middle.iter().map(|&y| (MIDDLE, y))).collect()
}

/// A suit's sign, 100 across, round wherever the pen is.
fn sign_path(suit: Suit) -> &'static str {
    match suit {
        Suit::Clubs => {
            "m-12-8a22 22 0 1 1 24 0l-3 5a22 22 0 1 1-5 21c1 15 5 25 12 31h-32c7-6 11-16 12-31a22 22 0 1 1-5-21z"
        }
        Suit::Diamonds => "m0-50q16 28 39 50q-23 22-39 50q-16-28-39-50q23-22 39-50z",
        Suit::Hearts => {
            "m0 46c-14-22-46-38-46-65c0-17 11-26 23-26c11 0 20 7 23 19c3-12 12-19 23-19c12 0 23 9 23 26c0 27-32 43-46 65z"
        }
        Suit::Spades => {
            "m0-49c12 22 44 37 44 61c0 14-10 21-21 21c-8 0-15-4-19-11c1 13 5 21 12 27h-32c7-6 11-14 12-27c-4 7-11 11-19 11\
             c-11 0-21-7-21-21c0-24 32-39 44-61z"
        }
    }
}

/// One path of suit signs, each `size` across.
fn signs(suit: Suit, places: &[(i32, i32)], size: i32, turn: &str) -> String {
    let sign = |&(x, y): &(i32, i32)| format!("M{} {}{}", x * 100 / size, y * 100 / size, sign_path(suit));
    format!("<path transform='{turn} scale(.{size})' d='{}'/>", places.iter().map(sign).collect::<String>())
}

/// A card with `count` pips. The drawing with the id `half` is put at both ends, and `middle` between them.
fn framed(index: &str, suit: Suit, count: u8, half: &str, middle: &str) -> String {
    let squeeze = if index.len() > 1 { " textLength='22' lengthAdjust='spacingAndGlyphs'" } else { "" };
    let mut body = if count == 1 { signs(suit, &[(MIDDLE, 70)], ACE_PIP, "") } else { middle.into() };
    for (turn, is_lower) in [("rotate(0)", false), ("rotate(180 50 70)", true)] {
        let mut places = vec![(14, 39)];
        places.extend(pips(count).into_iter().filter(|&(_, y)| (y > 70) == is_lower).map(|(x, y)| (x, y.min(140 - y))));
        body += &format!("<text x='14' y='26' transform='{turn}'{squeeze}>{index}</text>");
        body += &signs(suit, &places, PIP, turn);
        if !half.is_empty() {
            body += &format!("<use href='#{half}' transform='{turn}'/>");
        }
    }
    format!(
        "<svg viewBox='0 0 100 140' aria-hidden='true' class='face {}'>\
         <rect x='.5' y='.5' width='99' height='139' rx='8' fill='#fffdf7' stroke='#b9b1a0'/>{body}</svg>",
        colour(suit)
    )
}

pub fn colour(suit: Suit) -> &'static str {
    if suit.is_red() { "red" } else { "black" }
}

pub fn face(card: Card) -> String {
    let (index, count) = (card.rank.label(), card.rank.number());
    if count <= 10 {
        return framed(index, card.suit, count, "", "");
    }
    let panel = "<rect x='28' y='12' width='44' height='116' rx='3' fill='#f6ecd2' stroke='#c9b98f'/>";
    framed(index, card.suit, count, &format!("court-{index}"), panel)
}

/// A card known by its number alone: odd ones are spades, even ones hearts.
pub fn numbered_face(number: u8) -> String {
    let suit = if number % 2 == 1 { Suit::Spades } else { Suit::Hearts };
    let numeral =
        if number > 10 { format!("<text x='50' y='85' class='numeral'>{number}</text>") } else { String::new() };
    framed(&number.to_string(), suit, number, "", &numeral)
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

/// `held`, and an empty place for each card short of `places`.
pub fn cards_with_gaps(held: &[Card], places: usize) -> String {
    cards(held) + &"<span class='card gap'></span>".repeat(places.saturating_sub(held.len()))
}

/// A suit's sign as a picture, since some phones turn the character into an emoji.
pub fn suit_sign(suit: Suit) -> String {
    format!("<svg viewBox='-50 -50 100 100' aria-hidden='true' class='sign'><path d='{}'/></svg>", sign_path(suit))
}
