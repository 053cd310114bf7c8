//! The home page: a trick, and then a tile for each subject.

mod pictures;

use super::parts::PartName;
use super::routes::{Demo, EsmePage, Page};
use super::trick::OpeningTrick;
use super::visit::use_visit;
use super::widgets::{Intro, PageLink, Part};
use super::words::t;
use leptos::prelude::*;

#[component]
pub fn HomePage() -> impl IntoView {
    view! {
        <OpeningTrick />
        <Intro text=t!("home-lead") />
        <Part name=PartName::Demos class="tiles-of-demos">
            {Demo::ALL.map(|demo| view! { <Tile demo /> })}
        </Part>
        <Part name=PartName::Links class="row ways-in">
            <PageLink to=Page::Esme(EsmePage::Perform)>{t!("home-perform")}</PageLink>
            <PageLink to=Page::Teach>{Page::Teach.title()}</PageLink>
            <PageLink to=Page::Contents>{Page::Contents.title()}</PageLink>
        </Part>
    }
}

#[component]
fn Tile(demo: Demo) -> impl IntoView {
    let visit = use_visit();
    let (title, blurb) = match demo {
        Demo::Esme => (t!("home-esme"), t!("home-esme-blurb")),
        Demo::Hummer => (t!("home-hummer"), t!("home-hummer-blurb")),
        Demo::Trick => (t!("home-trick"), t!("home-trick-blurb")),
        Demo::Spot => (t!("home-spot"), t!("home-spot-blurb")),
        Demo::Pi => (t!("home-pi"), t!("home-pi-blurb")),
    };
    view! {
        <a class="tile" href=move || visit.links.href(demo.front_page())>
            <div class="felt" aria-hidden="true">
                {pictures::picture(demo)}
            </div>
            <div>
                <small>{demo.name()}</small>
                <h2>{title}</h2>
                <p>{blurb}</p>
            </div>
        </a>
    }
}
