//! The cards on the table, and the pointer and keys that handle them.

use super::card::{PacketCard, Pose};
use super::drag::{Offset, Pointer};
use super::faces::PacketFaces;
use super::geometry::{Geometry, Room};
use super::places::Places;
use super::state::{News, PacketState, Rules};
use crate::ui::memo::Memo;
use crate::ui::platform::dom::{announce, use_window_event};
use crate::ui::platform::size::{font_size, use_size};
use crate::ui::platform::timer::{Timer, now};
use crate::ui::settings::common::Big;
use crate::ui::visit::use_setting;
use crate::ui::words::{Worded, t};
use leptos::{ev, html, prelude::*};
use std::ops::Range;

/// A little longer than a card's slide, so that each queued action is seen.
const PLAY_MS: u32 = 340;
/// The width to lay out for on a table that is narrower, or hidden.
const LEAST_WIDTH: i32 = 200;

/// A packet higher than this could fill a phone, so a finger that moves up or down on it scrolls the page.
const TALL: i32 = 320;

fn pointer(event: &ev::PointerEvent) -> Pointer {
    Pointer { id: event.pointer_id(), x: event.client_x(), y: event.client_y() }
}

/// Each card's number and pose, top first.
fn poses(state: &PacketState, geometry: &Geometry, landing: Range<usize>, piles: &[Vec<u8>]) -> Vec<(u8, Pose)> {
    let places = state.lifted().map_or_else(|| geometry.places.clone(), |drag| drag.places(landing, geometry));
    let cards = state.deck().cards().iter().zip(places).enumerate();
    cards
        .map(|(index, (card, place))| {
            let piled = piles.iter().enumerate().find_map(|(pile, cards)| {
                let index = cards.iter().position(|&number| number == card.number)?;
                Some(geometry.in_pile(piles.len(), pile, cards.len(), index))
            });
            let place = piled.unwrap_or(place);
            let is_held = state.lifted().is_some_and(|drag| drag.held().contains(&index));
            (card.number, Pose { index, face_up: card.face_up, place, is_held, table_width: geometry.room.width })
        })
        .collect()
}

/// Any packet, numbered or of playing cards, top first.
#[component]
pub fn Packet(
    /// The packet.
    state: RwSignal<PacketState>,
    /// Its spoken name.
    label: String,
    /// What Share calls it among the page's figures.
    #[prop(default = t!("figure-cards"))]
    figure: String,
    /// Its `data-testid`.
    #[prop(default = "deck")]
    test_id: &'static str,
    /// What each number stands for.
    #[prop(optional, into)]
    faces: Signal<PacketFaces>,
    /// Whether the backs say which cards they are.
    #[prop(optional, into)]
    xray: Signal<bool>,
    /// Whether it lies in a circle, and not in rows.
    #[prop(optional, into)]
    circle: Signal<bool>,
    /// Whether each position shows its τ.
    #[prop(optional, into)]
    tau: Signal<bool>,
    /// The numbers of the cards to ring in gold.
    #[prop(optional, into)]
    marked: Signal<Vec<u8>>,
    /// How many cards at the bottom have been dealt to the table.
    #[prop(optional, into)]
    dealt: Signal<usize>,
    /// While the packet is being dealt or riffled, the numbers of the cards in each pile.
    #[prop(optional, into)]
    piles: Signal<Vec<Vec<u8>>>,
    /// The least height of the table in pixels, which piles need.
    #[prop(optional)]
    least_height: i32,
) -> impl IntoView {
    let table = NodeRef::<html::Div>::new();
    let room = use_room(table);
    let size = Memo::new(move |_| state.read().size());
    let geometry = Memo::new(move |_| {
        let (size, room) = (size.get(), room.get().unwrap_or(Room::in_a_page(LEAST_WIDTH)));
        if circle.get() {
            Geometry::circle(size, room)
        } else {
            Geometry::rows(size, room, tau.get()).at_least(least_height)
        }
    });
    let (offset, set_offset) = signal(Offset::default());
    let landing =
        Memo::new(move |_| state.read().lifted().map_or(0..0, |drag| drag.landing(offset.get(), &geometry.read())));
    let poses = Memo::new(move |_| poses(&state.read(), &geometry.read(), landing.get(), &piles.read()));
    // The cards wait until the table has been measured, which is before it is first drawn.
    let is_measured = move || room.read().is_some();
    let order = Memo::new(move |_| match is_measured() {
        true => Vec::from_iter(poses.read().iter().map(|&(number, _)| number)),
        false => Vec::new(),
    });
    let is_handled = move || state.read().rules != Rules::Watch;
    play_queued_actions(state);
    announce_news(state, faces, xray);
    use_window_event(ev::visibilitychange, move |_| state.write().cancel_drag());

    let on_key = move |event: ev::KeyboardEvent| {
        let is_shortcut =
            event.alt_key() || (event.ctrl_key() || event.meta_key()) && !event.key().eq_ignore_ascii_case("z");
        if !is_shortcut && state.write().press_key(&event.key(), event.shift_key()) {
            event.prevent_default();
        }
    };
    let on_move = move |event: ev::PointerEvent| {
        let Some(moved) = state.read_untracked().offset_of(pointer(&event)) else { return };
        set_offset.set(moved);
        if moved.lifts() && state.read_untracked().lifted().is_none() {
            state.write().lift();
        }
    };
    // Chrome takes a quick drag for a fling unless it is told otherwise, and then swallows the next tap.
    let claim_touch = move |event: ev::TouchEvent| {
        if state.read_untracked().lifted().is_some() && geometry.read_untracked().height <= TALL && event.cancelable() {
            event.prevent_default();
        }
    };
    let on_release = move |event: ev::PointerEvent| {
        let Some(moved) = state.read_untracked().offset_of(pointer(&event)) else { return };
        let geometry = geometry.get_untracked();
        state.write().release(moved, &geometry, now());
    };
    let card = move |number: u8| {
        let find = move |poses: &[(u8, Pose)]| poses.iter().find(|(each, _)| *each == number).map(|&(_, pose)| pose);
        let pose = Memo::new(move |_| find(&poses.read()).unwrap_or_default());
        let press = move |event: ev::PointerEvent| {
            if let Some(table) = table.get_untracked().filter(|_| event.button() == 0 && event.is_primary()) {
                let _ = table.set_pointer_capture(event.pointer_id());
                let index = pose.get_untracked().index;
                state.write().press(index, pointer(&event));
            }
        };
        view! {
            <PacketCard
                number
                pose
                offset
                faces
                xray
                class:marked=move || marked.read().contains(&number)
                class:dealt=move || { pose.read().index + dealt.get() >= size.get() }
                on:pointerdown=press
            />
        }
    };
    view! {
        <div
            class="packet"
            class:handled=is_handled
            class:piled=move || !piles.read().is_empty()
            class:tall=move || { geometry.read().height > TALL }
            data-figure=figure
            style=("--laid-for", move || format!("{}px", geometry.read().room.width))
            style=("--height", move || format!("{}px", geometry.read().height))
            style=("--width", move || format!("{}px", geometry.read().card_width))
        >
            <Show when=is_measured>
                <Places state geometry landing circle tau />
            </Show>
            <div
                class="slots"
                role="group"
                aria-label=label
                data-testid=test_id
                tabindex=move || if is_handled() { "0" } else { "-1" }
                node_ref=table
                on:keydown=on_key
                on:pointermove=on_move
                on:pointerup=on_release
                on:touchmove=claim_touch
                on:pointercancel=move |_| state.write().cancel_drag()
            >
                <For each=move || order.get() key=|&number| number children=card />
            </div>
        </div>
    }
}

/// On a projector the style sheet sizes the table and its labels, and the cards fill it.
fn use_room(table: NodeRef<html::Div>) -> Memo<Option<Room>> {
    let (size, big) = (use_size(table), use_setting::<Big>());
    Memo::new(move |_| {
        let ((width, height), table) = (size.get()?, table.get_untracked());
        let room = Room::in_a_page(LEAST_WIDTH.max(width as i32));
        Some(match table.filter(|_| big.get().0).and_then(|table| font_size(&table.parent_element()?)) {
            Some(type_size) => Room { height: Some(height as i32), label: (type_size * 11.0 / 6.0) as i32, ..room },
            None => room,
        })
    })
}

fn play_queued_actions(state: RwSignal<PacketState>) {
    let is_playing = Memo::new(move |_| state.read().is_playing());
    let timer = Timer::new();
    Effect::new(move || match is_playing.get() {
        true => timer.repeat(PLAY_MS, move || {
            state.write().play_next();
            true
        }),
        false => timer.cancel(),
    });
}

fn announce_news(state: RwSignal<PacketState>, faces: Signal<PacketFaces>, xray: Signal<bool>) {
    let news = Memo::new(move |_| state.read().news());
    let words = move |news: News| match news {
        News::Did(action) => action.words(),
        News::NothingMoved => t!("nothing-moved"),
        News::Chose(position) => {
            let card = state.read().deck().cards()[position - 1];
            t!("card-at", position = position, card = faces.read().spoken(card, xray.get()))
        }
    };
    Effect::new(move || {
        if let Some(news) = news.get() {
            announce(&untrack(|| words(news)));
        }
    });
}
