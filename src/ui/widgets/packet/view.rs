//! The cards on the table, and the pointer and keys that handle them.

use super::card::{PacketCard, Pose, Shared};
use super::drag::{Offset, Pointer};
use super::faces::PacketFaces;
use super::geometry::{Geometry, Patch, Room};
use super::places::Places;
use super::spread::Spreads;
use super::state::{News, PacketState, Rules};
use crate::hummer::Placed;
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
const LEAST_WIDTH: i32 = 120;

const TALL: i32 = 320;
const CROWDED: usize = 26;

/// Whether a finger that moves up or down scrolls the page: the packet could fill a phone, or has no card to take hold of.
fn lets_scroll(geometry: &Geometry) -> bool {
    geometry.height > TALL || geometry.places.len() > CROWDED
}

fn pointer(event: &ev::PointerEvent) -> Pointer {
    Pointer { id: event.pointer_id(), x: event.client_x(), y: event.client_y() }
}

/// Each card's number and pose: the packet's, top first, and then each pile's.
fn poses(state: &PacketState, geometry: &Geometry, landing: Range<usize>) -> Vec<(u8, Pose)> {
    let places = state.lifted().map_or_else(|| geometry.places.clone(), |drag| drag.places(landing, geometry));
    let piles = state.piles.iter().zip(&geometry.piles).map(|(pile, patch)| (&pile.cards[..], &patch.places));
    let mut poses = Vec::new();
    for (pile, (cards, places)) in [(state.deck().cards(), &places)].into_iter().chain(piles).enumerate() {
        for (index, (&Placed { number, face_up }, &place)) in cards.iter().zip(places).enumerate() {
            let is_held = pile == 0 && state.lifted().is_some_and(|drag| drag.held().contains(&index));
            let (card_width, table_width) = (geometry.card_width, geometry.room.width);
            let wait = state.order.iter().position(|&own| own == number).map_or(0, |place| state.wait(place));
            poses.push((number, Pose { pile, index, face_up, place, is_held, card_width, wait, table_width }));
        }
    }
    poses
}

/// Any packet, numbered or of playing cards, top first, and any piles beside it.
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
    /// Whether it lies in a circle, and not in a spread.
    #[prop(optional, into)]
    circle: Signal<bool>,
    /// Whether its positions are numbered, which is for where something is being explained.
    #[prop(optional, into)]
    positions: Signal<bool>,
    /// Whether each position shows its τ.
    #[prop(optional, into)]
    tau: Signal<bool>,
    /// The numbers of the cards to ring in gold.
    #[prop(optional, into)]
    marked: Signal<Vec<u8>>,
    /// How many cards at the bottom have been dealt to the table.
    #[prop(optional, into)]
    dealt: Signal<usize>,
    /// Whether the faces must be read, so that no corner may be covered.
    #[prop(optional, into)]
    is_read: Signal<bool>,
    /// Whether the style sheet gives the table its height, and the cards fill that.
    #[prop(optional)]
    fills: bool,
    /// Hears the name of a pile that is tapped.
    #[prop(optional)]
    on_pile: Option<Callback<String>>,
) -> impl IntoView {
    let table = NodeRef::<html::Div>::new();
    let room = use_room(table, fills);
    let size = Memo::new(move |_| state.read().size());
    let positions = Signal::derive(move || positions.get() || tau.get());
    let spreads = Memo::new(move |_| Spreads {
        packet: size.get() as i32,
        piles: state.read().piles.iter().map(|pile| pile.cards.len() as i32).collect(),
        is_read: is_read.get() || xray.get(),
        labels: i32::from(positions.get()) + i32::from(tau.get()),
    });
    let geometry = Memo::new(move |_| {
        let room = room.get().unwrap_or(Room::in_a_page(LEAST_WIDTH));
        if circle.get() { Geometry::circle(size.get(), room) } else { spreads.read().lay(room) }
    });
    let (offset, set_offset) = signal(Offset::default());
    let landing =
        Memo::new(move |_| state.read().lifted().map_or(0..0, |drag| drag.landing(offset.get(), &geometry.read())));
    let poses = Memo::new(move |_| poses(&state.read(), &geometry.read(), landing.get()));
    // The cards wait until the table has been measured, which is before it is first drawn.
    let is_measured = move || room.read().is_some();
    let shared = Shared { offset, faces, xray, drawn: StoredValue::default() };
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
        if state.read_untracked().lifted().is_some() && !lets_scroll(&geometry.read_untracked()) && event.cancelable() {
            event.prevent_default();
        }
    };
    let on_release = move |event: ev::PointerEvent| {
        let Some(moved) = state.read_untracked().offset_of(pointer(&event)) else { return };
        let geometry = geometry.get_untracked();
        state.write().release(moved, &geometry, now());
    };
    let card = move |(pile, number): (usize, u8)| {
        // A card that has left this pile stays as it was until its element goes.
        let pose = Memo::new(move |before: Option<&Pose>| {
            let own = poses.read().iter().find(|(each, pose)| (*each, pose.pile) == (number, pile)).copied();
            own.map(|(_, pose)| pose).or(before.copied()).unwrap_or_default()
        });
        let press = move |event: ev::PointerEvent| {
            if let Some(table) =
                table.get_untracked().filter(|_| pile == 0 && event.button() == 0 && event.is_primary())
            {
                let _ = table.set_pointer_capture(event.pointer_id());
                let index = pose.get_untracked().index;
                state.write().press(index, pointer(&event));
            }
        };
        view! {
            <PacketCard
                number
                pose
                shared
                class:marked=move || marked.read().contains(&number)
                class:dealt=move || { pile == 0 && pose.read().index + dealt.get() >= size.get() }
                on:pointerdown=press
            />
        }
    };
    let cards_of = move |pile: usize| {
        let order = Memo::new(move |_| {
            let is_shown = |(_, pose): &&(u8, Pose)| pose.pile == pile && is_measured();
            Vec::from_iter(poses.read().iter().filter(is_shown).map(|&(number, _)| (pile, number)))
        });
        view! { <For each=move || order.get() key=|&card| card children=card /> }
    };
    let names = Memo::new(move |_| {
        Vec::from_iter(state.read().piles.iter().map(|pile| (pile.name.clone(), pile.label.clone())).enumerate())
    });
    let pile = move |(index, (name, label)): (usize, (String, String))| {
        let patch = Memo::new(move |_| {
            let Patch { left, top, width, height, .. } = *geometry.read().piles.get(index)?;
            Some(format!("--left: {left}px; --top: {top}px; width: {width}px; height: {height}px"))
        });
        view! {
            <div class="patch" role="group" aria-label=label.clone() data-pile=name.clone() style=move || patch.get() on:click=move |_| _ = on_pile.map(|on_pile| on_pile.run(name.clone()))>
                <small dir="auto" aria-hidden="true">{label.clone()}</small>
                {cards_of(index + 1)}
            </div>
        }
    };
    view! {
        <div
            class="packet"
            class:handled=is_handled
            class:fills=fills
            class:scrolls-page=move || lets_scroll(&geometry.read())
            data-figure=figure
            style=("--laid-for", move || format!("{}px", geometry.read().room.width))
            style=("--height", move || format!("{}px", geometry.read().height))
            style=("--width", move || format!("{}px", geometry.read().card_width))
        >
            <Show when=is_measured>
                <Places state geometry landing circle positions tau />
            </Show>
            <div
                class="slots"
                role="group"
                aria-label=label
                data-testid=test_id
                data-pile="hand"
                tabindex=move || if is_handled() { "0" } else { "-1" }
                node_ref=table
                on:keydown=on_key
                on:pointermove=on_move
                on:pointerup=on_release
                on:touchmove=claim_touch
                on:pointercancel=move |_| state.write().cancel_drag()
            >
                {cards_of(0)}
            </div>
            <div class="patches">
                <For each=move || names.get() key=Clone::clone children=pile />
            </div>
        </div>
    }
}

/// On a projector the style sheet sizes the table and its labels, and the cards fill it.
fn use_room(table: NodeRef<html::Div>, fills: bool) -> Memo<Option<Room>> {
    let (size, big) = (use_size(table), use_setting::<Big>());
    Memo::new(move |_| {
        let ((width, height), table) = (size.get()?, table.get_untracked());
        let room = Room::in_a_page(LEAST_WIDTH.max(width as i32));
        Some(match table.filter(|_| big.get().0).and_then(|table| font_size(&table.parent_element()?)) {
            Some(type_size) => Room { height: Some(height as i32), label: (type_size * 11.0 / 6.0) as i32, ..room },
            None => Room { height: fills.then_some(height as i32), ..room },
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
