//! `/trick`: the tricks that come with Parlour, and the user's own.

use super::links::{TrickLink, carrying};
use super::saved::YourTricks;
use crate::trick::Script;
use crate::ui::parts::{Group, PartName};
use crate::ui::routes::TrickPage;
use crate::ui::settings::trick::Shelved;
use crate::ui::widgets::playing_card::{CardFace, NumberedFace};
use crate::ui::widgets::{Among, Intro, Part};
use crate::ui::words::t;
use leptos::prelude::*;

/// How many of a trick's cards are fanned on its tile.
const FANNED: usize = 5;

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
    let card = |index: usize| match script.cards().get(index) {
        Some(&card) => view! { <CardFace card /> }.into_any(),
        None => view! { <NumberedFace number=(index + 1 + script.size().saturating_sub(FANNED)) as u8 /> }.into_any(),
    };
    let fan = (0..script.size().min(FANNED)).map(card).collect_view();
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
                    {t!("shelf-credit", name = trick.name)}
                </p>
            </Among>
            <div class="row">
                <TrickLink to=TrickPage::Play query=carrying(&trick.text()) label=t!("play") class:primary=true />
                <TrickLink to=TrickPage::Write query=carrying(&trick.text()) label=t!("trick-change") attr:data-aside="" />
            </div>
        </section>
    }
}
