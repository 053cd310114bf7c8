//! The home page: a way in for each kind of visitor, and a table for each demo.

use super::parts::PartName;
use super::routes::{Demo, EsmePage, Page};
use super::visit::use_visit;
use super::widgets::playing_card::{CardBack, CardFace, NumberedFace, sign_path};
use super::widgets::{Intro, PageLink, Part};
use super::words::t;
use crate::cards::{Suit, parse_cards};
use leptos::prelude::*;

#[component]
pub fn HomePage() -> impl IntoView {
    view! {
        <div class="stack">
            <Intro text=t!("home-lead") />
            <Part name=PartName::Links class="ways-in">
                <WayIn to=Page::Esme(EsmePage::Mind) purpose=t!("home-performer") blurb=t!("home-performer-blurb") />
                <WayIn to=Page::Teach purpose=t!("home-teacher") blurb=t!("home-teacher-blurb") />
                <WayIn to=Page::Esme(EsmePage::Crack) purpose=t!("home-student") blurb=t!("home-student-blurb") />
            </Part>
            <Part name=PartName::Demos class="tiles-of-demos">
                <Tile demo=Demo::Esme title=t!("home-esme") blurb=t!("home-esme-blurb")>
                    <Fan />
                </Tile>
                <Tile demo=Demo::Hummer title=t!("home-hummer") blurb=t!("home-hummer-blurb")>
                    <Spread />
                </Tile>
                <Tile demo=Demo::Trick title=t!("home-trick") blurb=t!("home-trick-blurb")>
                    <ProvedScript />
                </Tile>
                <Tile demo=Demo::Spot title=t!("home-spot") blurb=t!("home-spot-blurb")>
                    <MatchingCards />
                </Tile>
                <Tile demo=Demo::Pi title=t!("home-pi") blurb=t!("home-pi-blurb")>
                    <SettlingBars />
                </Tile>
            </Part>
        </div>
    }
}

/// Where a performer, a teacher or a student might start.
#[component]
fn WayIn(to: Page, purpose: String, blurb: String) -> impl IntoView {
    view! {
        <PageLink to>
            <b>{purpose}</b>
            " "
            <span>{blurb}</span>
        </PageLink>
    }
}

#[component]
fn Tile(
    /// Where it leads.
    demo: Demo,
    title: String,
    blurb: String,
    /// The picture on its table.
    children: Children,
) -> impl IntoView {
    let visit = use_visit();
    view! {
        <a class="tile" href=move || visit.links.href(demo.front_page())>
            <div class="felt" aria-hidden="true">
                {children()}
            </div>
            <div>
                <small>{demo.name()}</small>
                <h2>{title}</h2>
                <p>{blurb}</p>
            </div>
        </a>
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
