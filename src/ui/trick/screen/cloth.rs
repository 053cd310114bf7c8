//! The cloth that a performance is given on, and its cards.

use super::table::TrickTable;
use crate::ui::memo::Memo;
use crate::ui::parts::PartName;
use crate::ui::trick::shown::{HeldUp, Revealed};
use crate::ui::widgets::Part;
use crate::ui::widgets::packet::{Packet, PacketFaces};
use crate::ui::words::t;
use leptos::prelude::*;

#[component]
pub fn Cloth(
    /// The performance.
    table: TrickTable,
    /// The words, the cards and the buttons.
    children: Children,
) -> impl IntoView {
    view! {
        <div
            class="felt stack performance"
            class:hosted=table.is_hosted
            class:over=move || table.is_over()
            class:pointing=move || table.question.read().is_some()
        >
            {children()}
        </div>
    }
}

#[component]
pub fn Cards(
    /// The performance.
    table: TrickTable,
    /// What its cards show.
    faces: PacketFaces,
    /// Whether their hidden sides and their places are shown.
    #[prop(optional, into)]
    xray: Signal<bool>,
    /// Whether they lie in a circle.
    #[prop(optional, into)]
    circle: Signal<bool>,
) -> impl IntoView {
    let TrickTable { sitting, dealer, display, ending, .. } = table;
    let marked = move || match display.read().marked.clone() {
        marked if marked.is_empty() || dealer.is_busy.get() => {
            Vec::from_iter(sitting.read().run().noted().filter(|_| xray.get()))
        }
        marked => marked,
    };
    let aloft = Memo::new(move |_| (ending.get().and_then(|ending| ending.secret), display.read().held_up.clone()));
    let asked = Signal::derive(move || {
        let question = table.question.get().filter(|question| question.each.is_some())?;
        Some(question.start().len() + table.given.read().len())
    });
    let held_up = move || match aloft.get() {
        (_, faces) if !faces.is_empty() => view! { <HeldUp faces asked /> }.into_any(),
        (Some(secret), _) => view! { <Revealed secret /> }.into_any(),
        (None, _) => ().into_any(),
    };
    view! {
        <Part name=PartName::Deck>
            {held_up}
            <Packet
                state=dealer.state
                label=t!("trick-deck")
                faces
                xray=move || xray.get() || table.holds() == Some(false)
                positions=xray
                circle
                is_read=dealer.is_read
                marked
                fills=true
                on_pile=Callback::new(move |name: String| table.tap_pile(&name))
                attr:data-testid="piles"
            />
        </Part>
    }
}
