//! Buttons that do whatever a gesture does.

use super::state::{PacketState, Rules};
use crate::hummer::Action;
use crate::ui::{settings::common::Big, visit::use_setting};
use crate::ui::{widgets::Undoable, words::t};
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

/// For [`UndoButtons`](crate::ui::widgets::UndoButtons).
impl From<RwSignal<PacketState>> for Undoable {
    fn from(state: RwSignal<PacketState>) -> Undoable {
        // A clicker's Back takes back all that its Next did.
        let big = use_setting::<Big>();
        Undoable {
            can_undo: Signal::derive(move || state.read().done() > 0),
            can_redo: Signal::derive(move || !state.read().history().undone().is_empty()),
            undo: Callback::new(move |()| if big.get().0 { state.write().stride_back() } else { state.write().undo() }),
            redo: Callback::new(move |()| if big.get().0 { state.write().stride_on() } else { state.write().redo() }),
        }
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
