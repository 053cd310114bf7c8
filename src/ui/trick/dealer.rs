//! Lays scenes on the table, one after another.

use super::scene::Scene;
use crate::hummer::Deck;
use crate::ui::platform::{dom, timer::Timer};
use crate::ui::widgets::packet::{MOTION_MS, PacketState, Rules};
use leptos::prelude::*;
use std::collections::VecDeque;

#[derive(Clone, Copy)]
pub struct Dealer {
    pub state: RwSignal<PacketState>,
    pub is_read: RwSignal<bool>,
    /// Whether the last scene is still to come.
    pub is_busy: RwSignal<bool>,
    timer: Timer,
}

impl Dealer {
    pub fn new() -> Dealer {
        let state = RwSignal::new(PacketState::new(Deck::of(Vec::new()), Rules::Watch));
        Dealer { state, is_read: RwSignal::new(false), is_busy: RwSignal::new(false), timer: Timer::new() }
    }

    /// Drops whatever was being shown. `then` is called once the last scene has come to rest.
    pub fn show(self, mut scenes: VecDeque<Scene>, then: impl FnOnce() + 'static) {
        let is_still = dom::prefers_stillness();
        let Some(scene) = (if is_still { std::mem::take(&mut scenes).pop_back() } else { scenes.pop_front() }) else {
            return then();
        };
        let (pause, mut state) = (scene.pause, self.state.write());
        self.is_read.set(scene.is_read);
        self.is_busy.set(!scenes.is_empty());
        scene.lay_on(&mut state);
        let ms = if is_still { 0 } else { state.wait(state.order.len()) + MOTION_MS + pause };
        self.timer.after(ms, move || self.show(scenes, then));
    }
}
