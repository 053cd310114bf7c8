//! What every moment on stage is made of: Esme and her line, some cards, and a way on or back.

use super::super::{convention::Agreement, convention_dialog::ConventionButton};
use crate::cards::Card;
use crate::ui::memo::Memo;
use crate::ui::parts::PartName;
use crate::ui::platform::history;
use crate::ui::query::Address;
use crate::ui::routes::{EsmePage, Page};
use crate::ui::settings::{Param, common::OnStage};
use crate::ui::visit::{Visit, use_visit};
use crate::ui::widgets::playing_card::{CardBack, CardFace, PlayingCard};
use crate::ui::widgets::{HoldButton, Mood, PageLink, Part, Speech};
use crate::ui::widgets::{Picker, voice};
use crate::ui::words::{Worded, t};
use leptos::prelude::*;

/// A page, on or off the stage.
pub fn stage_href(visit: Visit, page: Option<Page>, stage: OnStage) -> String {
    let mut address = Address::parse(&page.map(|page| visit.links.href(page)).unwrap_or_default());
    address.query.remove(OnStage::NAME);
    if stage.0 {
        address.query.set(OnStage::NAME, &stage.encode());
    }
    address.to_string()
}

/// What the performer sets before the show, and the way to begin it.
#[component]
pub fn StageBar(
    /// The convention in force.
    agreement: Agreement,
) -> impl IntoView {
    let visit = use_visit();
    let swap = move || {
        let is_mind = visit.page == Some(Page::Esme(EsmePage::Mind));
        let to = Page::Esme(if is_mind { EsmePage::Perform } else { EsmePage::Mind });
        view! {
            <Part name=PartName::Links class="stack swap">
                <PageLink to>{t!("stage-swap")}</PageLink>
            </Part>
        }
    };
    view! {
        <div class="row stage-bar">
            <ConventionButton agreement />
            {(!visit.is_embedded).then(swap)}
            <Part name=PartName::ToStage>
                <a class="button" data-testid="stage" href=move || stage_href(visit, visit.page, OnStage(true))>
                    {t!("stage")}
                </a>
            </Part>
        </div>
    }
}

/// Esme and what she is saying.
#[component]
pub fn StageSpeech(
    /// How she looks.
    #[prop(into)]
    mood: Signal<Mood>,
    /// What she says: aloud too, if that was asked for.
    #[prop(into)]
    line: Signal<String>,
    /// The convention in force.
    agreement: Agreement,
) -> impl IntoView {
    let (visit, line) = (use_visit(), Memo::new(move |_| line.get()));
    Effect::new(move || voice::speak(&line.get()));
    let leave = move |()| history::go_instead(&stage_href(visit, visit.page, OnStage(false)));
    view! {
        <Speech mood>
            <p role="status">{move || line.get()}</p>
            <Show when=move || visit.is_staged>
                <div>
                    <HoldButton label=t!("stage-leave") on_held=leave attr:data-testid="leave" />
                    // A magician whose key moves needs to know, and to anyone else it only counts the tricks.
                    {move || agreement.get().key_moves.then(|| t!("stage-round", round = agreement.round.get().0))}
                </div>
            </Show>
        </Speech>
    }
}

/// Cards being tapped in. A tap on one that is in takes it back.
#[component]
pub fn Tapping(
    /// The cards so far, in their places.
    #[prop(into)]
    places: Signal<Vec<Option<Card>>>,
    /// Hears the card that was tapped.
    #[prop(into)]
    on_tap: Callback<Card>,
    /// A button to stand beside the cards.
    children: Children,
) -> impl IntoView {
    let place = move |card: Option<Card>| match card {
        Some(card) => view! { <PlayingCard card /> }.into_any(),
        None => view! { <span class="card gap"></span> }.into_any(),
    };
    view! {
        <div class="tray-bar">
            <div class="tray">{move || places.get().into_iter().map(place).collect_view()}</div>
            {children()}
        </div>
        <Picker picked=Signal::derive(move || places.get().into_iter().flatten().collect()) on_pick=on_tap />
    }
}

/// The cards that were tapped, large enough to check. Each is a button that takes it back.
#[component]
pub fn Checking(
    /// The cards.
    cards: Vec<Card>,
    /// Hears the card that was tapped.
    #[prop(into)]
    on_tap: Callback<Card>,
) -> impl IntoView {
    let count = cards.len().to_string();
    let button = move |card: Card| {
        view! {
            <button on:click=move |_| on_tap.run(card)>
                <span class="visually-hidden">{t!("stage-change")} " "</span>
                <PlayingCard card />
            </button>
        }
    };
    view! {
        <div class="checking" style=("--count", count)>
            {cards.into_iter().map(button).collect_view()}
        </div>
    }
}

/// A card that lies face down, and turns over when it is given. Until then it is nowhere in the page.
#[component]
pub fn TurningCard(
    /// The card, once it may be seen.
    #[prop(into)]
    card: Signal<Option<Card>>,
) -> impl IntoView {
    let card = Memo::new(move |_| card.get());
    let face = move |card: Card| {
        view! {
            <span class="card" role="img" aria-label=card.words() data-testid="hidden" data-card=card.to_string()>
                <CardFace card />
            </span>
        }
    };
    view! {
        <div class="big-card">
            <div class="turning-over" class:turned=move || card.read().is_some()>
                <CardBack />
                {move || card.get().map(face)}
            </div>
        </div>
    }
}
