//! Playing cards in SVG. The courts are drawn in `public/page/artwork.svg`, and the back in `style/cards.css`.

use crate::cards::{Card, Suit};
use crate::ui::words::{Worded, t};
use leptos::prelude::*;

/// A pip's width, on a card 100 wide.
const PIP: i32 = 18;
const ACE_PIP: i32 = 46;
const LEFT: i32 = 36;
const MIDDLE: i32 = 50;
const RIGHT: i32 = 64;
const HALF_HEIGHT: i32 = 70;
const LEFT_CORNER: i32 = 14;
const RIGHT_CORNER: i32 = 86;
const CORNER_SIGN: i32 = 39;
const UPSIDE_DOWN: &str = "rotate(180 50 70)";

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
pub fn sign_path(suit: Suit) -> &'static str {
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

/// The class that gives a suit its ink.
pub fn colour(suit: Suit) -> &'static str {
    if suit.is_red() { "red" } else { "black" }
}

/// A suit's sign as a picture, since some phones turn the character into an emoji.
#[component]
pub fn SuitSign(
    /// Whose sign to draw.
    suit: Suit,
) -> impl IntoView {
    view! {
        <svg viewBox="-50 -50 100 100" aria-hidden="true" class="sign">
            <path d=sign_path(suit) />
        </svg>
    }
}

#[component]
pub fn CardBack() -> impl IntoView {
    view! { <span class="back"></span> }
}

#[component]
pub fn CardFace(
    /// The card to draw.
    card: Card,
    /// Whether other cards may cover its left side, so that it needs an index in every corner.
    #[prop(optional)]
    is_spread: bool,
) -> impl IntoView {
    let court = ["#court-J", "#court-Q", "#court-K"].get(usize::from(card.rank.number()).wrapping_sub(11));
    view! {
        <Face index=card.rank.index() suit=card.suit pip_count=card.rank.number() is_spread>
            {court
                .map(|&court| {
                    view! {
                        <rect x="28" y="12" width="44" height="116" rx="3" fill="#f6ecd2" stroke="#c9b98f" />
                        <use href=court />
                        <use href=court transform=UPSIDE_DOWN />
                    }
                })}
        </Face>
    }
}

/// A card known by its number alone. Odd ones are black, and even ones red.
#[component]
pub fn NumberedFace(
    /// Which card it is, from 1.
    number: u8,
) -> impl IntoView {
    view! { <PlainFace sign=number.to_string() ink=if number % 2 == 1 { "black" } else { "red" } /> }
}

#[component]
pub fn JokerFace() -> impl IntoView {
    view! { <PlainFace sign="★".into() ink="black" /> }
}

/// One sign, in the middle and in each corner.
#[component]
fn PlainFace(sign: String, ink: &'static str) -> impl IntoView {
    let end = |turn| view! { <g transform=turn>{[LEFT_CORNER, RIGHT_CORNER].map(|x| corner_index(x, &sign))}</g> };
    view! {
        <svg viewBox="0 0 100 140" aria-hidden="true" class=format!("face {ink}")>
            <Blank />
            <circle cx="50" cy="70" r="30" fill="#f6ecd2" stroke="#c9b98f" />
            {[None, Some(UPSIDE_DOWN)].map(end)}
            <text x="50" y="85" class="numeral">
                {sign.clone()}
            </text>
        </svg>
    }
}

fn corner_index(x: i32, index: &str) -> impl IntoView + use<> {
    view! {
        <text x=x y="26" textLength=(index.chars().count() > 1).then_some("22") lengthAdjust="spacingAndGlyphs">
            {index.to_owned()}
        </text>
    }
}

#[component]
fn Face(
    /// What the corners show.
    index: String,
    suit: Suit,
    /// Above ten there are none.
    pip_count: u8,
    is_spread: bool,
    /// What stands in the middle where there are no pips.
    children: Children,
) -> impl IntoView {
    let (upper, lower): (Vec<_>, Vec<_>) = pips(pip_count).into_iter().partition(|&(_, y)| y <= HALF_HEIGHT);
    let lower = lower.into_iter().map(|(x, y)| (x, 2 * HALF_HEIGHT - y)).collect();
    let corners: &[i32] = if is_spread { &[LEFT_CORNER, RIGHT_CORNER] } else { &[LEFT_CORNER] };
    let end = |turn: Option<&'static str>, mut places: Vec<(i32, i32)>| {
        places.extend(corners.iter().map(|&x| (x, CORNER_SIGN)));
        view! {
            <g transform=turn>
                {corners.iter().map(|&x| corner_index(x, &index)).collect_view()}
                <Signs suit places size=PIP />
            </g>
        }
    };
    view! {
        <svg viewBox="0 0 100 140" aria-hidden="true" class=format!("face {}", colour(suit))>
            <Blank />
            {children()}
            {(pip_count == 1).then(|| view! { <Signs suit places=vec![(MIDDLE, HALF_HEIGHT)] size=ACE_PIP /> })}
            {end(None, upper)}
            {end(Some(UPSIDE_DOWN), lower)}
        </svg>
    }
}

#[component]
fn Blank() -> impl IntoView {
    view! { <rect x=".5" y=".5" width="99" height="139" rx="8" fill="#fffdf7" stroke="#b9b1a0" /> }
}

/// Suit signs, as one path.
#[component]
fn Signs(
    suit: Suit,
    /// Their centres.
    places: Vec<(i32, i32)>,
    /// The width of each.
    size: i32,
) -> impl IntoView {
    let sign = |(x, y): (i32, i32)| format!("M{} {}{}", x * 100 / size, y * 100 / size, sign_path(suit));
    view! { <path transform=format!("scale(.{size})") d=String::from_iter(places.into_iter().map(sign)) /> }
}

/// A face-up card with its spoken name.
#[component]
pub fn PlayingCard(
    /// The card to draw.
    card: Card,
    /// A word beneath it.
    #[prop(optional_no_strip)]
    caption: Option<String>,
) -> impl IntoView {
    let spoken = match &caption {
        Some(caption) => t!("card-captioned", card = card.words(), caption = caption),
        None => card.words(),
    };
    view! {
        <span class="card" role="img" aria-label=spoken data-card=card.to_string()>
            <CardFace card />
            {caption.map(|caption| view! { <small>{caption}</small> })}
        </span>
    }
}

/// Face-up cards side by side.
#[component]
pub fn CardRow(
    /// The cards, first on the left.
    #[prop(into)]
    cards: Signal<Vec<Card>>,
    /// An empty place is shown for each card short of this many.
    #[prop(optional)]
    places: usize,
) -> impl IntoView {
    view! {
        <For each=move || cards.get() key=|&card| card let:card>
            <PlayingCard card />
        </For>
        <For each=move || cards.read().len()..places key=|&place| place let:_place>
            <span class="card gap"></span>
        </For>
    }
}

/// A card of the deck of 124, which has only its number.
#[component]
pub fn NumberCard(
    /// Which card it is, from 0.
    number: u8,
    /// A word beneath it.
    #[prop(optional_no_strip)]
    caption: Option<String>,
) -> impl IntoView {
    let name = t!("numbered-card", number = number);
    let spoken = caption.as_ref().map_or(name.clone(), |caption| t!("card-captioned", card = name, caption = caption));
    view! {
        <span class="card" role="img" aria-label=spoken data-card=number>
            <svg viewBox="0 0 100 140" aria-hidden="true" class="face black">
                <Blank />
                <rect x="14" y="38" width="72" height="64" rx="32" fill="#f6ecd2" stroke="#c9b98f" />
                <text x="50" y="82" font-size="38">
                    {number}
                </text>
                {[None, Some(UPSIDE_DOWN)]
                    .map(|turn| {
                        view! {
                            <text x="8" y="24" text-anchor="start" transform=turn class="red">
                                {number}
                            </text>
                        }
                    })}
            </svg>
            {caption.map(|caption| view! { <small>{caption}</small> })}
        </span>
    }
}

/// A card as small as a word, for tables.
#[component]
pub fn CardChip(
    /// The card to draw.
    card: Card,
) -> impl IntoView {
    view! {
        <span
            class=format!("chip-card {}", colour(card.suit))
            role="img"
            aria-label=card.words()
            data-card=card.to_string()
        >
            {card.rank.index()}
            <SuitSign suit=card.suit />
        </span>
    }
}
