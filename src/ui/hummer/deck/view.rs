//! The cards on the table, and the pointer that handles them.

use super::drag::{self, Drag};
use super::draw::{self, Drawn};
use super::{Look, Rules, Table, geometry::Geometry, patch::Laid};
use crate::ui::platform::{dom, timer::now};
use crate::ui::prelude::*;
use leptos::html::Div;
use parlour::hummer::Deck;
use web_sys::{Element, PointerEvent};

const DOUBLE_TAP_MS: u32 = 400;

#[derive(Clone, Copy)]
struct Surface {
    table: Table,
    cards: NodeRef<Div>,
    places: NodeRef<Div>,
    drawn: StoredValue<Option<Drawn>>,
    laid: StoredValue<Laid, LocalStorage>,
    /// What the places were last drawn from: the table's shape, and the deck if τ is shown.
    places_basis: StoredValue<String>,
    drag: StoredValue<Option<Drag>>,
    /// When the chosen card was last tapped.
    tapped: StoredValue<Option<u32>>,
    frame: Timer,
    late_start: Timer,
}

impl Table {
    /// The deck. `name` is its test id, and `label` its spoken name.
    pub fn cards(self, name: &'static str, label: &'static str) -> AnyView {
        let surface = Surface {
            table: self,
            cards: NodeRef::new(),
            places: NodeRef::new(),
            drawn: StoredValue::new(None),
            laid: StoredValue::new_local(Laid::default()),
            places_basis: StoredValue::new(String::new()),
            drag: StoredValue::new(None),
            tapped: StoredValue::new(None),
            frame: Timer::new(),
            late_start: Timer::new(),
        };
        let width = dom::width_of(surface.cards);
        effect(move || surface.redraw(width.get()));
        effect(move || surface.mark_packet());
        dom::on_window("visibilitychange", move |_| surface.cancel());

        let handled = move || self.rules() != Rules::Watch;
        view! {
            <div class=move || if handled() { "deck handled" } else { "deck" }>
                <div class="places" aria-hidden="true" node_ref=surface.places></div>
                <div class="slots" role="group" aria-label=label data-testid=name node_ref=surface.cards
                    tabindex=move || if handled() { "0" } else { "-1" }
                    on:keydown=move |event| if event.key() == "Escape" { surface.cancel() } else { self.on_key(&event) }
                    on:pointerdown=move |event| surface.press(&event)
                    on:pointermove=move |event| surface.track(&event)
                    on:pointerup=move |event| surface.release(&event)
                    on:pointercancel=move |_| surface.cancel()></div>
            </div>
        }
        .into_any()
    }
}

impl Surface {
    fn redraw(self, width: usize) {
        let (deck, look) = (self.table.deck(), self.table.look.get());
        let Some(cards) = self.cards.get() else { return };
        self.drag.set_value(None);
        if self.should_wait(&cards) {
            self.laid.write_value().rename(draw::names(&deck, &look));
            self.late_start.after_paint(move || self.show(&cards, deck, &look, width));
        } else {
            self.late_start.cancel();
            self.show(&cards, deck, &look, width);
        }
    }

    /// A tap is answered before the cards set off: a slide's first frame would look the same, and is slow to draw.
    /// Cards that a finger has just let go of cannot wait.
    fn should_wait(self, cards: &Element) -> bool {
        dom::is_handling_tap() && !self.laid.read_value().is_empty() && !drag::is_lifted(cards)
    }

    fn show(self, cards: &Element, deck: Deck, look: &Look, width: usize) {
        let geometry = match look.circle {
            true => Geometry::circle(deck.size(), width as i32),
            false => Geometry::rows(deck.size(), width as i32, look.tau),
        };
        let size = format!("height:{}px;--width:{}px", geometry.height, geometry.card_width);
        cards.parent_element().map(|whole| whole.set_attribute("style", &size));
        let before = self.drawn.get_value();
        let now = Drawn { deck, geometry, offbeat: before.as_ref().is_some_and(|before| !before.offbeat) };
        let is_lifted = drag::is_lifted(cards);
        let hurried = before.as_ref().filter(|_| !is_lifted).map(|before| now.hurried(before));
        if let Some(places) = self.places.get_untracked().filter(|_| is_lifted) {
            drag::unmark_landing(&places);
        }
        self.laid.write_value().patch(cards, draw::cards(&now, before.as_ref(), look, &hurried.unwrap_or_default()));
        self.show_places(&now, look);
        self.drawn.set_value(Some(now));
    }

    fn show_places(self, now: &Drawn, look: &Look) {
        let order = if look.tau { now.deck.to_string() } else { String::new() };
        let basis = format!("{} {} {} {order}", now.geometry.width, now.deck.size(), look.circle);
        if let Some(places) = self.places.get_untracked().filter(|_| basis != *self.places_basis.read_value()) {
            places.set_inner_html(&draw::places(now, look));
            self.places_basis.set_value(basis);
            untrack(|| self.mark_packet());
        }
    }

    fn mark_packet(self) {
        let (packet, rules) = (self.table.packet(), self.table.rules());
        let Some(places) = self.places.get() else { return };
        for (place, position) in dom::children(&places).zip(1..) {
            let chosen = if rules == Rules::Edit { position == packet } else { position <= packet };
            place.set_class_name(if chosen && rules != Rules::Watch { "chosen" } else { "" });
        }
    }

    fn press(self, event: &PointerEvent) {
        let rules = self.table.rules();
        // For one frame after a change of size, the old cards are still on show.
        let Some(at) = dom::number_at(event, "data-at").filter(|&at| at < self.table.size()) else { return };
        if rules == Rules::Watch || event.button() != 0 || !event.is_primary() {
            return;
        }
        // A redraw would end the drag, so a run of moves waits until it is over.
        self.table.player.cancel();
        if let Some(cards) = self.cards.get_untracked() {
            let _ = cards.set_pointer_capture(event.pointer_id());
        }
        let origin = (event.client_x(), event.client_y());
        self.drag.set_value(Some(Drag {
            pointer: event.pointer_id(),
            at,
            rules,
            origin,
            offset: (0, 0),
            lifted: false,
        }));
    }

    /// The drag, brought up to date, if `event` belongs to it.
    fn follow(self, event: &PointerEvent) -> Option<Drag> {
        let mut drag = self.drag.get_value().filter(|drag| drag.pointer == event.pointer_id())?;
        drag.move_to(event.client_x(), event.client_y());
        self.drag.set_value(Some(drag.clone()));
        Some(drag)
    }

    fn track(self, event: &PointerEvent) {
        if self.follow(event).is_some_and(|drag| drag.lifted) {
            self.frame.next_frame(move || {
                if let (Some(drag), Some(drawn), Some(cards), Some(places)) = (
                    self.drag.get_value(),
                    self.drawn.get_value(),
                    self.cards.get_untracked(),
                    self.places.get_untracked(),
                ) {
                    drag.draw(&drawn, &cards, &places);
                }
            });
        }
    }

    fn release(self, event: &PointerEvent) {
        let (Some(drag), Some(mut drawn)) = (self.follow(event), self.drawn.get_value()) else { return };
        let Some(action) = drag.action(&drawn) else {
            self.cancel();
            return if drag.lifted { announce("Nothing moved") } else { self.tap(drag.at + 1) };
        };
        // The cards then slide home from where they were let go.
        for (at, (x, y)) in drag.offsets(&drawn).into_iter().enumerate() {
            drawn.geometry.spots[at].x += x;
            drawn.geometry.spots[at].y += y;
        }
        self.drawn.set_value(Some(drawn));
        self.drag.set_value(None);
        self.table.apply(action);
    }

    fn tap(self, position: usize) {
        let again =
            self.table.packet() == position && self.tapped.get_value().is_some_and(|then| now() - then < DOUBLE_TAP_MS);
        self.tapped.set_value((!again).then(now));
        if again { self.table.turn_packet() } else { self.table.choose(position) }
    }

    fn cancel(self) {
        if self.drag.write_value().take().is_some()
            && let (Some(cards), Some(places)) = (self.cards.get_untracked(), self.places.get_untracked())
        {
            drag::settle(&cards, &places);
            self.table.catch_up();
        }
    }
}
