//! One card of a packet. It slides when its place changes, and turns over when its face does.

use super::drag::Offset;
use super::faces::{CardSide, PacketFaces};
use super::geometry::Place;
use crate::hummer::Placed;
use crate::ui::memo::Memo;
use crate::ui::platform::{dom, timer, timer::Timer};
use crate::ui::widgets::Keyed;
use crate::ui::words::t;
use leptos::{html, prelude::*};
use std::collections::HashMap;

/// As `--motion` in `style/tokens.css`.
pub const MOTION_MS: u32 = 250;

/// How a card lies at this moment.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pose {
    /// 0 for the packet, and from 1 for the piles beside it.
    pub pile: usize,
    pub index: usize,
    pub face_up: bool,
    pub place: Place,
    pub is_held: bool,
    pub card_width: i32,
    /// How long it stays where it was before it comes here, in milliseconds.
    pub wait: u32,
    /// Cards jump to their places when this changes.
    pub table_width: i32,
}

impl Pose {
    /// Only a card that is held listens to the drag.
    fn drawn_at(self, offset: ReadSignal<Offset>) -> Place {
        if self.is_held { offset.get().carried(self.place) } else { self.place }
    }

    /// The top card lies over the rest.
    fn layer(self) -> usize {
        100 - self.index
    }

    /// The places that it goes through from `before`. A card that goes deeper into a spread is lifted clear of the rest,
    /// so a cut moves as a block. Cards that turn over go straight, and so turn as one.
    fn way_from(self, before: Pose, start: Place) -> Vec<Place> {
        let start =
            Place { shrink: 100 - 100 * before.card_width / self.card_width.max(1), ..start.facing(self.place) };
        let goes_deeper =
            self.pile == before.pile && self.index > before.index && self.face_up == before.face_up && self.wait == 0;
        if !goes_deeper || before.is_held || self.place.radius > 0 {
            return vec![start];
        }
        let lifted = |place: Place| Place { y: place.y - self.card_width / 2, ..place };
        vec![start, lifted(start), lifted(self.place)]
    }
}

/// What the cards of one table share.
#[derive(Clone, Copy)]
pub struct Shared {
    /// How far the cards that are held have been carried.
    pub offset: ReadSignal<Offset>,
    pub faces: Signal<PacketFaces>,
    pub xray: Signal<bool>,
    /// How each card was last drawn. A card that changes piles is a new element, and slides from there.
    pub drawn: StoredValue<HashMap<u8, Pose>>,
}

#[component]
pub fn PacketCard(
    /// Which card it is, from 1.
    number: u8,
    /// How it lies at this moment.
    pose: Memo<Pose>,
    /// The table's part.
    shared: Shared,
) -> impl IntoView {
    let (Shared { offset, faces, xray, drawn }, node) = (shared, NodeRef::<html::Div>::new());
    let side = Memo::new(move |_| (faces.read().face(number), pose.read().face_up));
    // The side that is turning away, while the card flips.
    let (old_side, set_old_side) = signal(None);
    let (flip, sliding) = (Timer::new(), StoredValue::new_local(Vec::new()));
    let arrives = StoredValue::new(0);
    Effect::new(move || {
        let now = pose.get();
        let (Some(before), Some(element)) = (drawn.write_value().insert(number, now), node.get_untracked()) else {
            return;
        };
        let from = untrack(|| before.drawn_at(offset));
        // A slide that is under way follows the card's place by itself, if the table shifts.
        let is_on_its_way = (before.pile, before.index) == (now.pile, now.index) && timer::now() < arrives.get_value();
        if from.transform() != now.place.transform()
            && !is_on_its_way
            && !now.is_held
            && before.table_width == now.table_width
        {
            let way = now.way_from(before, from).into_iter().map(Place::transform);
            arrives.set_value(timer::now() + now.wait + MOTION_MS);
            sliding.set_value(dom::slide(&element, way, MOTION_MS, now.wait, before.layer()));
        }
        if before.face_up != now.face_up {
            set_old_side.set(Some(before.face_up));
            flip.after(now.wait + MOTION_MS, move || set_old_side.set(None));
        }
    });
    let position = Memo::new(move |_| pose.read().index + 1);
    let spoken = move || {
        let card = faces.read().spoken(Placed { number, face_up: side.read().1 }, xray.get());
        t!("card-at", position = position.get(), card = card)
    };
    view! {
        <div
            class="slot"
            class:held=move || pose.read().is_held
            class:covered=move || { pose.read().place.covered * 4 > pose.read().card_width }
            class:flipping=move || old_side.read().is_some()
            role="img"
            aria-label=spoken
            data-card=move || faces.read().code(number)
            data-face=move || if pose.read().face_up { "up" } else { "down" }
            style:transform=move || pose.get().drawn_at(offset).transform()
            style:z-index=move || pose.read().layer().to_string()
            style=("--wait", move || format!("{}ms", pose.read().wait))
            style=("--number", number.to_string())
            style=("--covered", move || format!("{}px", pose.read().place.covered))
            style=("--upright", move || format!("{}deg", -pose.read().place.angle))
            node_ref=node
        >
            <Keyed value=move || Some(side.get()) let((face, face_up))>
                <i>
                    <CardSide face face_up xray />
                </i>
            </Keyed>
            <Keyed value=move || old_side.get() let:face_up>
                <i class="old">
                    <CardSide face=side.get_untracked().0 face_up xray />
                </i>
            </Keyed>
        </div>
    }
}
