//! One card of a packet. It slides when its place changes, and turns over when its face does.

use super::drag::Offset;
use super::faces::{CardSide, PacketFaces};
use super::geometry::Place;
use crate::hummer::Placed;
use crate::ui::memo::Memo;
use crate::ui::platform::{dom, timer::Timer};
use crate::ui::widgets::Keyed;
use crate::ui::words::t;
use leptos::{html, prelude::*};

/// As `--motion` in `style/tokens.css`.
const MOTION_MS: u32 = 250;

/// How a card lies at this moment.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pose {
    pub index: usize,
    pub face_up: bool,
    pub place: Place,
    pub is_held: bool,
    /// Cards jump to their places when this changes.
    pub table_width: i32,
}

impl Pose {
    /// Only a card that is held listens to the drag.
    fn drawn_at(self, offset: ReadSignal<Offset>) -> Place {
        if self.is_held { offset.get().carried(self.place) } else { self.place }
    }
}

#[component]
pub fn PacketCard(
    /// Which card it is, from 1.
    number: u8,
    /// How it lies at this moment.
    pose: Memo<Pose>,
    /// How far it has been carried, if it is held.
    offset: ReadSignal<Offset>,
    /// What each number stands for.
    faces: Signal<PacketFaces>,
    /// Whether its back says which card it is.
    xray: Signal<bool>,
) -> impl IntoView {
    let node = NodeRef::<html::Div>::new();
    let lying = Memo::new(move |_| (Placed { number, face_up: pose.read().face_up }, faces.read().card(number)));
    // The side that is turning away, while the card flips.
    let (old_side, set_old_side) = signal(None);
    let flip = Timer::new();
    Effect::new(move |before: Option<Pose>| {
        let now = pose.get();
        let (Some(before), Some(element)) = (before, node.get_untracked()) else { return now };
        let from = untrack(|| before.drawn_at(offset));
        if from != now.place && !now.is_held && before.table_width == now.table_width {
            dom::slide(&element, &from.facing(now.place).transform(), MOTION_MS);
        }
        if before.face_up != now.face_up {
            set_old_side.set(Some(Placed { number, face_up: before.face_up }));
            flip.after(MOTION_MS, move || set_old_side.set(None));
        }
        now
    });
    let position = Memo::new(move |_| pose.read().index + 1);
    let spoken =
        move || t!("card-at", position = position.get(), card = faces.read().spoken(lying.get().0, xray.get()));
    view! {
        <div
            class="slot"
            class:held=move || pose.read().is_held
            class:flipping=move || old_side.read().is_some()
            role="img"
            aria-label=spoken
            data-card=move || faces.read().code(number)
            data-face=move || if pose.read().face_up { "up" } else { "down" }
            style:transform=move || pose.get().drawn_at(offset).transform()
            style=("--upright", move || format!("{}deg", -pose.read().place.angle))
            node_ref=node
        >
            <Keyed value=move || Some(lying.get()) let((card, playing_card))>
                <i>
                    <CardSide card playing_card xray />
                </i>
            </Keyed>
            <Keyed value=move || old_side.get() let:card>
                <i class="old">
                    <CardSide card playing_card=lying.get_untracked().1 xray />
                </i>
            </Keyed>
        </div>
    }
}
