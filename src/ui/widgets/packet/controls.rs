//! Buttons that do whatever a gesture does.

use super::state::{PacketState, Rules};
use crate::hummer::Action;
use crate::ui::{visit::use_visit, words::t};
use leptos::prelude::*;

/// Cut, with its size, and turn two.
#[component]
pub fn MoveButtons(
    /// The packet.
    state: RwSignal<PacketState>,
) -> impl IntoView {
    let is_watching = move || state.read().rules == Rules::Watch;
    let step = move |by: isize| state.update(|state| state.choose(state.chosen().saturating_add_signed(by)));
    view! {
        <div class="row">
            <div class="stepper">
                <button aria-label=t!("one-card-fewer") disabled=is_watching on:click=move |_| step(-1)>
                    "−"
                </button>
                <button
                    data-testid="cut"
                    disabled=move || !state.read().can_cut()
                    on:click=move |_| state.write().cut_chosen()
                >
                    {move || t!("cut", count = state.read().chosen())}
                </button>
                <button aria-label=t!("one-card-more") disabled=is_watching on:click=move |_| step(1)>
                    "+"
                </button>
            </div>
            <button
                class="primary"
                data-testid="turn"
                disabled=is_watching
                on:click=move |_| state.write().apply(Action::Turn(2))
            >
                {t!("turn-two")}
            </button>
        </div>
    }
}

/// Move and flip the chosen card.
#[component]
pub fn EditButtons(
    /// The packet.
    state: RwSignal<PacketState>,
) -> impl IntoView {
    let carry = move |by: isize| state.update(|state| state.carry_chosen_to(state.chosen().saturating_add_signed(by)));
    view! {
        <div class="row">
            <button on:click=move |_| carry(-1)>{t!("move-left")}</button>
            <button on:click=move |_| state.write().turn_chosen()>{t!("flip")}</button>
            <button on:click=move |_| carry(1)>{t!("move-right")}</button>
        </div>
    }
}

/// Takes back a move or, at the start, whatever replaced the packet.
#[component]
pub fn UndoButton(
    /// The packet.
    state: RwSignal<PacketState>,
) -> impl IntoView {
    let (visit, is_at_start) = (use_visit(), move || state.read().done() == 0);
    let undo = move |_| if is_at_start() { visit.checkpoints.restore() } else { state.write().undo() };
    view! {
        <button data-step="back" disabled=move || is_at_start() && !visit.checkpoints.has_any() on:click=undo>
            {t!("undo")}
        </button>
    }
}

#[component]
pub fn RedoButton(
    /// The packet.
    state: RwSignal<PacketState>,
) -> impl IntoView {
    let has_nothing = move || state.read().history().undone().is_empty();
    view! {
        <button data-step="next" disabled=has_nothing on:click=move |_| state.write().redo()>
            {t!("redo")}
        </button>
    }
}

/// Goes back to the start. Redo can replay what was done.
#[component]
pub fn ResetButton(
    /// The packet.
    state: RwSignal<PacketState>,
    /// Its words.
    #[prop(default = t!("reset"))]
    label: String,
) -> impl IntoView {
    view! {
        <button disabled=move || state.read().done() == 0 on:click=move |_| state.write().go_to(0)>
            {label}
        </button>
    }
}
