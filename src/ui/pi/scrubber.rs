//! The ways to choose how many digits are counted: slider, field, presets and Play.

use super::engine::Engine;
use super::scale::{count_at, step_of};
use crate::ui::platform::timer::now;
use crate::ui::prelude::*;
use parlour::text::grouped;

/// The article's sizes, then the published tables'.
const PRESETS: [usize; 10] = [10, 30, 100, 300, 1000, 3000, 10_000, 100_000, 1_000_000, 10_000_000];
const MILLION: usize = 1_000_000;
const PLAY_STEP_MS: u32 = 45;
/// A slow phone takes up to this many steps at once, and so keeps pace.
const STEPS_AT_ONCE: u32 = 3;

#[derive(Clone, Copy)]
pub struct Scrubber {
    pub wanted: RwSignal<usize>,
    /// Where Play is heading, or 0.
    pub goal: RwSignal<usize>,
    typed: RwSignal<String>,
    timer: Timer,
}

impl Scrubber {
    pub fn new(visit: Visit) -> Scrubber {
        let wanted = visit.number(&params::DIGITS);
        Scrubber { wanted, goal: RwSignal::new(0), typed: RwSignal::new(grouped(wanted.get())), timer: Timer::new() }
    }

    fn pause(self) {
        self.timer.cancel();
        self.goal.set(0);
    }

    pub fn choose(self, count: usize) {
        self.pause();
        self.show(count);
    }

    fn show(self, count: usize) {
        self.wanted.set(count);
        self.typed.set(grouped(count));
    }

    fn play(self, engine: Engine) {
        if self.goal.get() > 0 {
            return self.pause();
        }
        let goal = if engine.available.get() > params::DIGITS.most { params::DIGITS.most } else { MILLION };
        if self.wanted.get() >= goal {
            self.show(PRESETS[0]);
        }
        self.goal.set(goal);
        let mut last = now();
        self.timer.play(PLAY_STEP_MS, move || {
            let steps = ((now() - last) / PLAY_STEP_MS).clamp(1, STEPS_AT_ONCE);
            last = now();
            let next = count_at(step_of(self.wanted.get()) + steps as usize).min(goal);
            let is_here = next < engine.available.get();
            if is_here {
                self.show(next);
            }
            let goes_on = if is_here { next < goal } else { engine.coming.get() > 0 };
            if !goes_on {
                // After a failure, asking outright keeps the message and its offer on screen.
                self.show(goal);
                self.goal.set(0);
            }
            goes_on
        });
    }

    pub fn view(self, engine: Engine) -> AnyView {
        let typed = move |text: &str| {
            params::DIGITS.read(text).map(|count| {
                self.pause();
                self.wanted.set(count);
            })
        };
        // At small counts several steps give the same count, and an arrow key must still get somewhere.
        let held = RwSignal::new(0);
        let step = move || {
            Some(held.get())
                .filter(|&step| count_at(step) == self.wanted.get())
                .unwrap_or_else(|| step_of(self.wanted.get()))
        };
        let slide = move |step| {
            held.set(step);
            self.choose(count_at(step));
        };
        block(
            "stack",
            [
                block(
                    "row scrubber",
                    [
                        changing_button(
                            "primary",
                            move || if self.goal.get() > 0 { "Pause" } else { "Play" }.into(),
                            move || self.play(engine),
                        ),
                        slider(
                            "How many",
                            (0, step_of(params::DIGITS.most)),
                            step,
                            move || grouped(self.wanted.get()),
                            slide,
                        ),
                        entry("Digits", self.typed, typed),
                    ],
                ),
                segmented(
                    "Jump to",
                    &PRESETS.map(grouped),
                    move || index_of(&PRESETS, &self.wanted.get()),
                    move |at| self.choose(PRESETS[at]),
                ),
            ],
        )
    }
}
