//! `/trick`: the tricks that come with Parlour, and the user's own.

use super::links::{TrickLink, carrying};
use super::saved::YourTricks;
use super::setup::needs_words;
use crate::trick::Script;
use crate::ui::parts::{Group, PartName};
use crate::ui::routes::{HummerPage, Page, TrickPage};
use crate::ui::settings::trick::Shelved;
use crate::ui::widgets::playing_card::CardFace;
use crate::ui::widgets::{Among, Intro, Part};
use crate::ui::words::t;
use crate::ui::{query::Query, settings::Param, visit::use_visit};
use crate::{Random, cards::Card};
use leptos::prelude::*;

/// How many of a trick's cards are fanned on its tile.
const FANNED: usize = 3;

#[component]
pub fn ShelfPage() -> impl IntoView {
    let tile = |trick: Shelved| trick.text().parse().ok().map(|script| view! { <Tile trick script /> });
    view! {
        <Intro text=t!("shelf-lead") />
        <Part name=PartName::Saving>
            <YourTricks />
        </Part>
        <Part name=PartName::Shelf class="shelf">
            {Shelved::all().map(tile).collect_view()}
        </Part>
        <Part name=PartName::Links class="row">
            <TrickLink to=TrickPage::Write query=carrying("cards 6\n") label=t!("shelf-write") />
        </Part>
    }
}

#[component]
fn Tile(trick: Shelved, script: Script) -> impl IntoView {
    let mut pack = Vec::from_iter(Card::all());
    Random::from_seed(trick.name.bytes().map(u64::from).sum()).shuffle(&mut pack);
    let dealt = script.recast(&pack).unwrap_or(script.clone());
    let fan = dealt
        .faces()
        .iter()
        .filter_map(|face| face.card())
        .take(FANNED)
        .map(|card| view! { <CardFace card /> })
        .collect_view();
    let (links, query) = (use_visit().links, Query::default().with(Shelved::NAME, trick.name));
    // These two have pages of their own, which do more than a script can.
    let play = match trick.name {
        "ten-cards" => links.href_with(Page::Hummer(HummerPage::Ten), Query::default()),
        "royal-flush" => links.href_with(Page::Hummer(HummerPage::Royal), Query::default()),
        _ => links.href_with(Page::Trick(TrickPage::Play), query.clone()),
    };
    let (needs, learning) = (needs_words(&script), query.clone());
    let title = script.title().unwrap_or(trick.name).to_owned();
    view! {
        <section class="panel stack" data-name=trick.name aria-label=title.clone()>
            <div class="row spread">
                <h2>{title.clone()}</h2>
                <div class="felt" aria-hidden="true">
                    {fan}
                </div>
            </div>
            <Among group=Group::Text>
                <p data-aside>{t!("shelf-effect", name = trick.name)}</p>
                <p class="note" data-aside>
                    {needs} ". " {t!("shelf-teaches", idea = t!("shelf-idea", idea = trick.idea))} ". "
                    {t!("shelf-credit", name = trick.name)}
                </p>
            </Among>
            <div class="row">
                <a class="button primary" href=play>{t!("play")}</a>
                <Among group=Group::Answers>
                    <TrickLink to=TrickPage::Learn query=learning label=t!("tab-learn") attr:data-aside="" />
                </Among>
                <TrickLink to=TrickPage::Write query label=t!("trick-change") attr:data-aside="" />
            </div>
        </section>
    }
}
