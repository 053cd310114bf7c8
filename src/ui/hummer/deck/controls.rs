//! Buttons and keys that do whatever a gesture does.

use super::{Look, Rules, Table, draw};
use crate::ui::prelude::*;
use parlour::hummer::{Action, Deck};

impl Table {
    pub(super) fn choose(self, position: usize) {
        self.packet.set(position.clamp(1, self.size()));
        let card = self.deck().cards()[self.packet() - 1];
        announce(&self.look.with(|look| draw::spoken_at(self.packet(), card, look)));
    }

    fn cut_packet(self) {
        if self.packet() < self.size() {
            self.apply(Action::Cut(self.packet()));
        }
    }

    /// A double tap: as much of a turn as the rules allow.
    pub(super) fn turn_packet(self) {
        match self.rules() {
            Rules::Free => self.apply(Action::Turn(self.packet())),
            Rules::Edit => self.apply(Action::Flip(self.packet())),
            Rules::Moves if self.packet() <= 2 => self.apply(Action::Turn(2)),
            _ => {}
        }
    }

    fn carry_to(self, position: usize) {
        if (1..=self.size()).contains(&position) {
            self.apply(Action::Carry(self.packet(), position));
            self.packet.set(position);
        }
    }

    fn undo(self) {
        self.go_to(self.done().saturating_sub(1));
    }

    fn redo(self) {
        self.go_to(self.done() + 1);
    }

    pub(super) fn on_key(self, event: &web_sys::KeyboardEvent) {
        use Rules::{Edit, Free, Moves, Watch};
        let (key, packet) = (event.key().to_ascii_lowercase(), self.packet());
        if event.alt_key() || (event.ctrl_key() || event.meta_key()) && key != "z" {
            return;
        }
        match (key.as_str(), self.rules(), event.shift_key()) {
            (_, Watch, _) => return,
            ("arrowleft", Edit, true) => self.carry_to(packet - 1),
            ("arrowright", Edit, true) => self.carry_to(packet + 1),
            ("arrowleft", ..) => self.choose(packet - 1),
            ("arrowright", ..) => self.choose(packet + 1),
            ("enter" | "c", Moves | Free, _) => self.cut_packet(),
            ("t" | " ", Moves | Free, _) => self.apply(Action::Turn(2)),
            ("b", Free, _) => self.turn_packet(),
            ("f", Free, _) | ("f" | "enter" | " ", Edit, _) => self.apply(Action::Flip(packet)),
            ("y", ..) | ("z", _, true) => self.redo(),
            ("z", ..) => self.undo(),
            _ => return,
        }
        event.prevent_default();
    }

    /// Cut, with its size, and turn two.
    pub fn move_buttons(self) -> AnyView {
        let watching = move || self.rules() == Rules::Watch;
        let step = |sign: &'static str, spoken: &'static str, by: isize| {
            let step = move |_| self.choose(self.packet().saturating_add_signed(by));
            view! { <button type="button" aria-label=spoken disabled=watching on:click=step>{sign}</button> }.into_any()
        };
        let cut = view! {
            <button type="button" data-testid="cut" disabled=move || watching() || self.packet() == self.size() on:click=move |_| self.cut_packet()>
                {text(move || format!("Cut {}", self.packet()))}
            </button>
        };
        let turn = view! {
            <button type="button" class="primary" data-testid="turn" disabled=watching on:click=move |_| self.apply(Action::Turn(2))>"Turn two"</button>
        };
        let stepper = [step("−", "One card fewer", -1), cut.into_any(), step("+", "One card more", 1)];
        row([block("stepper", stepper), turn.into_any()])
    }

    pub fn undo_button(self) -> AnyView {
        button_if("Undo", move || self.done() > 0, move || self.undo())
    }

    pub fn redo_button(self) -> AnyView {
        button_if("Redo", move || self.history.with(|history| !history.undone().is_empty()), move || self.redo())
    }

    /// Goes back to the start. Redo can replay what was done.
    pub fn reset_button(self, label: &str) -> AnyView {
        button_if(label, move || self.done() > 0, move || self.go_to(0))
    }

    /// Turning the chosen block and flipping the chosen card, which the moves do not allow.
    pub fn rule_breakers(self) -> AnyView {
        row([
            changing_button("", move || format!("Turn top {}", self.packet()), move || self.turn_packet()),
            changing_button(
                "",
                move || format!("Flip position {}", self.packet()),
                move || self.apply(Action::Flip(self.packet())),
            ),
        ])
    }

    pub fn edit_buttons(self) -> AnyView {
        row([
            button("Move left", move || self.carry_to(self.packet() - 1)),
            button("Flip", move || self.turn_packet()),
            button("Move right", move || self.carry_to(self.packet() + 1)),
        ])
    }

    /// The choice of how many cards there are.
    pub fn size_menu(self, resize: impl Fn(usize) + 'static) -> AnyView {
        let (sizes, least) = (Deck::SIZES.map(|size| size.to_string()).collect(), *Deck::SIZES.start());
        select("Cards", sizes, move || self.size() - least, move |at| resize(least + at))
    }

    /// A tick box for one of the look's switches.
    pub fn switch(self, label: &'static str, field: fn(&mut Look) -> &mut bool) -> AnyView {
        checkbox(label, move || *field(&mut self.look.get()), move |on| self.look.update(|look| *field(look) = on))
    }

    pub fn xray_switch(self) -> AnyView {
        self.switch("X-ray", |look| &mut look.xray)
    }
}
