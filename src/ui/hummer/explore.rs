//! `/hummer`: a deck to cut and turn, and its invariant.

use super::linked_moves;
use super::readouts::{BalanceCounts, InvariantStatus, MoveList, TauSummary};
use super::switches::{MixButton, SizeMenu, Switch, ordered};
use crate::hummer::{Action, Deck};
use crate::ui::routes::{HummerPage, Page};
use crate::ui::settings::hummer::DeckSize;
use crate::ui::visit::use_visit;
use crate::ui::widgets::packet::{MoveButtons, Packet, PacketState, RedoButton, ResetButton, Rules, UndoButton};
use crate::ui::widgets::{Fold, PageLink, Panel};
use crate::ui::words::t;
use leptos::prelude::*;

#[component]
pub fn ExplorePage() -> impl IntoView {
    let visit = use_visit();
    let by_size = visit.read().map(|DeckSize(size)| ordered(size, false));
    let start = visit.read::<Deck>().or(by_size).unwrap_or_default();
    let moves = linked_moves::linked(visit, |moves| moves.fit(start.size()));
    let state = RwSignal::new(PacketState::new(start, Rules::Free).after(&moves));
    linked_moves::follow(visit, state);
    let random = visit.random();
    let (xray, circle, tau) = (RwSignal::new(false), RwSignal::new(false), RwSignal::new(false));
    let resize = move |size: usize| {
        visit.checkpoint();
        state.write().lay(ordered(size, false));
        visit.erase::<Deck>();
        visit.write(&DeckSize(size));
    };
    view! {
        <p class="lead">{t!("explore-lead")}</p>
        <div class="felt stack">
            <BalanceCounts state />
            <Packet state label=t!("explore-deck") xray circle tau />
            <MoveButtons state />
            <RuleBreakers state />
            <InvariantStatus state />
            <Show when=move || tau.get()>
                <TauSummary state />
            </Show>
            <div class="row">
                <UndoButton state />
                <RedoButton state />
                <ResetButton state />
                <MixButton state label=t!("mix") moves=5 random />
            </div>
        </div>
        <div class="row">
            <SizeMenu state on_choose=resize />
            <Switch label=t!("xray") on=xray />
            <Switch label=t!("circle") on=circle />
            <Switch label=t!("show-tau") on=tau />
        </div>
        <div class="columns">
            <Panel title=t!("explore-break-title")>
                <p>{t!("explore-break")}</p>
                <p>
                    <PageLink to=Page::Hummer(HummerPage::Why)>{t!("explore-why")}</PageLink>
                </p>
            </Panel>
            <Panel title=t!("moves")>
                <MoveList state />
                <Fold summary=t!("explore-keys-title")>
                    <p>{t!("explore-keys")}</p>
                </Fold>
            </Panel>
        </div>
    }
}

/// Turning the chosen block and flipping the chosen card, which the moves do not allow.
#[component]
fn RuleBreakers(state: RwSignal<PacketState>) -> impl IntoView {
    let chosen = move || state.read().chosen();
    let flip = move |_| state.update(|state| state.apply(Action::Flip(state.chosen())));
    view! {
        <div class="row breakers" role="group" aria-label=t!("explore-break-title")>
            <span class="note" aria-hidden="true">
                {t!("explore-break-title")}
            </span>
            <button on:click=move |_| state.write().turn_chosen()>{move || t!("turn-top", count = chosen())}</button>
            <button on:click=flip>{move || t!("flip-position", position = chosen())}</button>
        </div>
    }
}
