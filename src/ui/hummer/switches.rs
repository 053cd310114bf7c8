//! Controls that several Hummer pages have.

use crate::Random;
use crate::hummer::Deck;
use crate::ui::widgets::Select;
use crate::ui::widgets::packet::PacketState;
use crate::ui::words::t;
use leptos::prelude::*;

/// Cards 1 to `size`, for a size that the page has chosen.
pub fn ordered(size: usize, face_up: bool) -> Deck {
    Deck::ordered(size, face_up).unwrap_or_default()
}

#[component]
pub fn SizeMenu(
    /// The packet.
    state: RwSignal<PacketState>,
    /// Hears how many cards there should be.
    #[prop(into)]
    on_choose: Callback<usize>,
) -> impl IntoView {
    let options: Vec<_> = Deck::SIZES.map(|size| (size, size.to_string())).collect();
    view! { <Select label=t!("cards") options chosen=move || state.read().size() on_choose /> }
}

#[component]
pub fn MixButton(
    /// The packet.
    state: RwSignal<PacketState>,
    /// Its words.
    label: String,
    /// How many random moves it makes.
    moves: usize,
    /// Where the moves come from.
    random: StoredValue<Random>,
) -> impl IntoView {
    view! { <button on:click=move |_| state.write().mix(moves, &mut random.write_value())>{label}</button> }
}
