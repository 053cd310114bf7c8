//! The picture on each subject's tile.

use crate::cards::{Suit, parse_cards};
use crate::ui::routes::Demo;
use crate::ui::widgets::playing_card::{CardBack, CardFace, NumberedFace, sign_path};
use leptos::prelude::*;

pub fn picture(demo: Demo) -> AnyView {
    match demo {
        Demo::Esme => view! { <Fan /> }.into_any(),
        Demo::Hummer => view! { <Spread /> }.into_any(),
        Demo::Trick => view! { <ProvedScript /> }.into_any(),
        Demo::Spot => view! { <MatchingCards /> }.into_any(),
        Demo::Pi => view! { <SettlingBars /> }.into_any(),
    }
}

/// A card that turns face up when its tile is pointed at.
#[component]
fn Turning(children: Children) -> impl IntoView {
    view! { <span class="turning">{children()} <CardBack /></span> }
}

#[component]
fn Fan() -> impl IntoView {
    let mut cards = parse_cards("9D AD 2C TH 5C").unwrap_or_default();
    let hidden = cards.pop();
    view! {
        <div class="fan">
            {cards.into_iter().map(|card| view! { <CardFace card /> }).collect_view()}
            {hidden
                .map(|card| {
                    view! {
                        <Turning>
                            <CardFace card />
                        </Turning>
                    }
                })}
        </div>
    }
}

#[component]
fn Spread() -> impl IntoView {
    view! {
        <div class="spread-cards">
            <Turning>
                <NumberedFace number=1 />
            </Turning>
            <Turning>
                <NumberedFace number=2 />
            </Turning>
            <CardBack />
            <NumberedFace number=4 />
            <CardBack />
        </div>
    }
}

#[component]
fn ProvedScript() -> impl IntoView {
    view! {
        <div class="proved-script">
            <code>"cut any\nturn 2\nflip evens\nclaim 5 up"</code>
            <b>"∎"</b>
        </div>
    }
}

#[component]
fn MatchingCards() -> impl IntoView {
    view! {
        <svg viewBox="0 0 420 200" class="match">
            <g>
                <circle cx="100" cy="100" r="98" fill="#fff" />
                <circle cx="132" cy="72" r="41" class="ring" />
                <path d=sign_path(Suit::Hearts) fill="#d12a36" transform="translate(132 74) rotate(18) scale(.56)" />
                <path d=sign_path(Suit::Clubs) fill="#1b7a43" transform="translate(52 84) rotate(-40) scale(.52)" />
                <path d="M96 118l10 20 22 3-16 15 4 22-20-10-20 10 4-22-16-15 22-3z" fill="#e9a400" />
                <circle cx="156" cy="142" r="12" fill="none" stroke="#7b2d9b" stroke-width="8" />
            </g>
            <g>
                <circle cx="320" cy="100" r="98" fill="#fff" />
                <circle cx="274" cy="132" r="30" class="ring" />
                <path d=sign_path(Suit::Hearts) fill="#d12a36" transform="translate(275 132) rotate(-70) scale(.4)" />
                <path d=sign_path(Suit::Spades) fill="#1558b0" transform="translate(356 122) rotate(30) scale(.72)" />
                <path d="M300 22a33 33 0 1 0 28 50 30 30 0 0 1-28-50z" fill="#e06a10" />
                <path d=sign_path(Suit::Diamonds) fill="#00858c" transform="translate(362 54) rotate(50) scale(.36)" />
            </g>
        </svg>
    }
}

#[component]
fn SettlingBars() -> impl IntoView {
    view! {
        <div class="settling">
            <b>"π"</b>
            {(0..10).map(|digit| view! { <i style=format!("--digit: {digit}")></i> }).collect_view()}
        </div>
    }
}
