//! The positions of a packet, which stay put while its cards move.

use super::geometry::Geometry;
use super::state::{PacketState, Rules};
use crate::ui::memo::Memo;
use crate::ui::words::t;
use leptos::prelude::*;
use std::ops::Range;

/// An outline for each position, and its number.
#[component]
pub fn Places(
    /// The packet.
    state: RwSignal<PacketState>,
    /// Where each position lies.
    geometry: Memo<Geometry>,
    /// The indexes at which the cards that are held would land.
    landing: Memo<Range<usize>>,
    /// Whether the cards lie in a circle.
    circle: Signal<bool>,
    /// Whether the positions are numbered.
    positions: Signal<bool>,
    /// Whether each position shows its τ.
    tau: Signal<bool>,
) -> impl IntoView {
    let size = Memo::new(move |_| state.read().size());
    let chosen = Memo::new(move |_| {
        let state = state.read();
        match state.rules {
            Rules::Watch => 0..0,
            Rules::Edit => state.chosen() - 1..state.chosen(),
            Rules::Point | Rules::Cuts | Rules::Moves | Rules::Free => 0..state.chosen(),
        }
    });
    let taus = Memo::new(move |_| if tau.get() { state.read().deck().tau() } else { Vec::new() });
    let is_crowded = Memo::new(move |_| geometry.read().is_crowded());
    let place = move |index: usize| {
        let is_numbered = move || positions.get() && (!is_crowded.get() || index == 0 || index % 5 == 4);
        let tau_label = move || {
            let tau = *taus.read().get(index)?;
            let label = if circle.get() || geometry.read().place(1).covered > 0 {
                tau.to_string()
            } else {
                t!("tau-label", tau = tau)
            };
            Some(view! { <em style:transform=geometry.read().tau_label(index).upright_transform()>{label}</em> })
        };
        view! {
            <i
                class="outline"
                class:chosen=move || chosen.read().contains(&index)
                class:landing=move || landing.read().contains(&index)
                style:transform=move || geometry.read().place(index).transform()
            ></i>
            <Show when=is_numbered>
                <span style:transform=move || geometry.read().label(index).upright_transform()>
                    <b class=if index.is_multiple_of(2) { "odd" } else { "even" }>
                        {if index == 0 { t!("top") } else { (index + 1).to_string() }}
                    </b>
                </span>
            </Show>
            {tau_label}
        }
    };
    view! {
        <div class="places" aria-hidden="true">
            <For each=move || 0..size.get() key=|&index| index children=place />
        </div>
    }
}
