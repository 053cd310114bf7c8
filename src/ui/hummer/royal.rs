//! `/hummer/royal`: twenty cards, the spectator's choices, and a royal flush.

use super::model::royal::{KEEP, ROWS, Royal, RoyalStep, TURN, fold_word};
use super::routine::LinkedRoutine;
use crate::hummer::Placed;
use crate::hummer::royal::{Edge, dealt_at};
use crate::ui::parts::PartName;
use crate::ui::settings::packet::Xray;
use crate::ui::visit::use_setting;
use crate::ui::widgets::packet::{CardSide, Packet, PacketState};
use crate::ui::widgets::{Fold, Part, SettingSwitch, UndoButtons};
use crate::ui::words::{card_label, t};
use leptos::prelude::*;

#[component]
pub fn RoyalPage() -> impl IntoView {
    let routine = LinkedRoutine::<Royal>::new();
    let LinkedRoutine { trick: royal, state, .. } = routine;
    let xray_setting = use_setting::<Xray>();
    let xray = Signal::derive(move || xray_setting.get().0);
    let step = move || royal.read().step;
    let restart = move |_| routine.restart();
    let fold_button = move |edge: Edge, label: String| {
        view! {
            <button
                disabled=move || !royal.read().can_fold(edge)
                data-step="next"
                on:click=move |_| routine.take(fold_word(edge))
            >
                {label}
            </button>
        }
    };
    view! {
        <div class="felt stack">
            <Part name=PartName::Patter>
                <p class="verdict script" role="status">
                    {move || instruction(&royal.read(), &state.read())}
                </p>
            </Part>
            <Part name=PartName::Deck>
                <Show when=move || step() != RoyalStep::Folding fallback=move || view! { <Piles royal xray /> }>
                    <Packet
                        state
                        label=t!("royal-deck")
                        faces=move || royal.read().faces.clone()
                        xray
                        positions=xray
                        marked=move || royal.read().marked(state.read().deck())
                        dealt=move || royal.read().dealt
                    />
                </Show>
            </Part>
            <Part name=PartName::Moves>
                <div class="row" class:folds=move || step() == RoyalStep::Folding>
                    <UndoButtons moves=routine label=t!("back") />
                    <Show when=move || matches!(step(), RoyalStep::Pairs | RoyalStep::Fours)>
                        <button class="primary" data-step="next" on:click=move |_| routine.take(KEEP)>
                            {t!("royal-keep")}
                        </button>
                        <button class="primary" on:click=move |_| routine.take(TURN)>
                            {t!("royal-turn")}
                        </button>
                    </Show>
                    <Show when=move || step() == RoyalStep::Snake>
                        <button
                            class="primary"
                            data-step="next"
                            on:click=move |_| routine.take(ROWS)
                        >
                            {t!("royal-deal-rows")}
                        </button>
                    </Show>
                    <Show when=move || {
                        step() == RoyalStep::Folding
                    }>
                        {fold_button(Edge::Left, t!("fold-left"))} {fold_button(Edge::Right, t!("fold-right"))}
                        {fold_button(Edge::Top, t!("fold-top"))} {fold_button(Edge::Bottom, t!("fold-bottom"))}
                    </Show>
                    <Show when=move || step() == RoyalStep::Ended>
                        <button class="primary" on:click=restart>
                            {t!("again")}
                        </button>
                    </Show>
                </div>
            </Part>
        </div>
        <Part name=PartName::Switches class="row">
            <SettingSwitch setting=xray_setting on=Xray(true) />
            <button on:click=restart>{t!("start-again")}</button>
        </Part>
        <Part name=PartName::Why>
            <Fold summary=t!("why-it-works")>
                <p>{t!("royal-why-rigged")}</p>
                <p>{t!("royal-why-deals")}</p>
                <p>{t!("royal-why-folds")}</p>
            </Fold>
        </Part>
    }
}

fn instruction(royal: &Royal, packet: &PacketState) -> String {
    let left = packet.size() - royal.dealt;
    match royal.step {
        RoyalStep::Pairs => t!("royal-pairs", count = left),
        RoyalStep::Fours => t!("royal-fours", count = left),
        RoyalStep::Snake => t!("royal-snake"),
        RoyalStep::Folding => t!("royal-fold"),
        RoyalStep::Ended => {
            let face_up = packet.deck().face_up_numbers().into_iter().filter_map(|number| royal.faces.card(number));
            let cards = face_up.map(card_label).collect::<Vec<_>>().join(" ");
            if packet.done() > 0 { t!("royal-turned", cards = cards) } else { t!("royal-spread", cards = cards) }
        }
    }
}

/// The rows of piles, as they are folded.
#[component]
fn Piles(royal: RwSignal<Royal>, xray: Signal<bool>) -> impl IntoView {
    let rows = move || royal.read().layout.as_ref().map(|layout| layout.rows().to_vec()).unwrap_or_default();
    // A pile that has been folded onto is a new one, and so swings in.
    let piles = move |row: usize| rows().into_iter().nth(row).unwrap_or_default().into_iter().enumerate();
    view! {
        <div class="piles" data-figure=t!("figure-cards")>
            <For each=move || 0..rows().len() key=|&row| row let:row>
                <div>
                    <For each=move || piles(row) key=Clone::clone let((column, cards))>
                        <Pile royal xray row column cards />
                    </For>
                </div>
            </For>
        </div>
    }
}

#[component]
fn Pile(
    royal: RwSignal<Royal>,
    xray: Signal<bool>,
    row: usize,
    column: usize,
    /// Top first.
    cards: Vec<Placed>,
) -> impl IntoView {
    let (top, count, trick) = (cards[0], cards.len(), royal.read_untracked());
    let rows = trick.layout.as_ref().map_or(&[][..], |layout| layout.rows());
    let motion = match trick.last_fold {
        None => "dealt",
        Some(Edge::Top) if row == 0 => "from-top",
        Some(Edge::Bottom) if row + 1 == rows.len() => "from-bottom",
        Some(Edge::Left) if column == 0 => "from-left",
        Some(Edge::Right) if column + 1 == rows.first().map_or(0, Vec::len) => "from-right",
        Some(_) => "",
    };
    let spoken = move || {
        let card = royal.read().faces.spoken(top, xray.get());
        t!("royal-pile", row = row + 1, column = column + 1, count = count, card = card)
    };
    let face = trick.faces.face(top.number);
    view! {
        <span
            class=format!("pile {motion}")
            style=format!("--order: {}", dealt_at(row, column).unwrap_or(0))
            role="img"
            aria-label=spoken
        >
            <CardSide face face_up=top.face_up xray />
            {(count > 1).then(|| view! { <small>{count}</small> })}
        </span>
    }
}
