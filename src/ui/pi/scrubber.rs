//! The ways to choose how many digits are counted: slider, field, presets and Play.

use super::engine::Engine;
use super::scale::{count_at, step_of};
use crate::pi::MAX_DECIMALS;
use crate::ui::parts::PartName;
use crate::ui::platform::timer::{Timer, now};
use crate::ui::settings::{Param, Setting, pi::DigitCount};
use crate::ui::visit::{Linked, use_note, use_setting};
use crate::ui::widgets::{Part, Segmented, Slider, TextField};
use crate::ui::words::{number, t};
use leptos::prelude::*;

/// The sizes in McDonnell's "To Summarise", then the published tables'.
const PRESETS: [usize; 10] = [10, 30, 100, 300, 1000, 3000, 10_000, 100_000, 1_000_000, 10_000_000];
pub const MILLION: usize = 1_000_000;
const PLAY_STEP_MS: u32 = 60;
/// A slow phone takes up to this many steps at once, and so keeps pace.
const STEPS_AT_ONCE: u32 = 3;

/// How many digits the user wants counted.
#[derive(Clone, Copy)]
pub struct Scrubber {
    setting: Linked<DigitCount>,
    /// Where Play is heading.
    goal: RwSignal<Option<usize>>,
    /// The field's text, while it is the user's own.
    typed: RwSignal<Option<String>>,
    timer: Timer,
}

impl Scrubber {
    pub fn new() -> Scrubber {
        Scrubber {
            setting: use_setting(),
            goal: RwSignal::new(None),
            typed: use_note("digits", || None),
            timer: Timer::new(),
        }
    }

    pub fn wanted(self) -> usize {
        self.setting.get().0
    }

    /// The most that will be wanted, unless the user asks for something else.
    pub fn heading_for(self) -> usize {
        self.wanted().max(self.goal.get().unwrap_or(0))
    }

    pub fn choose(self, count: usize) {
        self.pause();
        self.show(count);
    }

    fn pause(self) {
        self.timer.cancel();
        self.goal.set(None);
    }

    fn show(self, count: usize) {
        self.setting.set(DigitCount(count));
        self.typed.set(None);
    }

    fn type_text(self, text: String) {
        if let Ok(DigitCount(count)) = DigitCount::parse(&text) {
            self.choose(count);
        }
        self.typed.set(Some(text));
    }

    fn play(self, engine: Engine) {
        let goal = if engine.has(MAX_DECIMALS) { MAX_DECIMALS } else { MILLION };
        if self.wanted() >= goal {
            self.show(PRESETS[0]);
        }
        self.goal.set(Some(goal));
        let mut last = now();
        self.timer.repeat(PLAY_STEP_MS, move || {
            let steps = ((now() - last) / PLAY_STEP_MS).clamp(1, STEPS_AT_ONCE);
            last = now();
            untrack(|| self.advance(steps as usize, goal, engine))
        });
    }

    /// Takes some steps of Play, if their digits are here. False once it is over.
    fn advance(self, steps: usize, goal: usize, engine: Engine) -> bool {
        let next = count_at(step_of(self.wanted()) + steps).min(goal);
        let is_here = engine.has(next);
        let goes_on = if is_here { next < goal } else { engine.is_computing() };
        if !goes_on {
            // After a failure, asking outright keeps the message and its offer on screen.
            self.choose(goal);
        } else if is_here {
            self.show(next);
        }
        goes_on
    }
}

#[component]
pub fn ScrubberControls(
    /// How many digits are wanted.
    scrubber: Scrubber,
    /// Where the digits come from.
    engine: Engine,
) -> impl IntoView {
    let is_playing = move || scrubber.goal.read().is_some();
    // At small counts several steps give the same count, and an arrow key must still get somewhere.
    let (held, set_held) = signal(0);
    let step = move || if count_at(held.get()) == scrubber.wanted() { held.get() } else { step_of(scrubber.wanted()) };
    let slide = move |step: usize| {
        set_held.set(step);
        scrubber.choose(count_at(step));
    };
    let smaller = move || PRESETS.into_iter().rfind(|&count| count < scrubber.wanted());
    let larger = move || PRESETS.into_iter().find(|&count| count > scrubber.wanted());
    let jump = move |count: Option<usize>| {
        if let Some(count) = count {
            scrubber.choose(count);
        }
    };
    view! {
        <Part name=PartName::Count class="row scrubber">
            <button
                class="primary"
                on:click=move |_| if is_playing() { scrubber.pause() } else { scrubber.play(engine) }
            >
                {move || if is_playing() { t!("pause") } else { t!("play") }}
            </button>
            <button
                class="projector-only"
                data-step="back"
                disabled=move || smaller().is_none()
                on:click=move |_| jump(smaller())
            >
                {t!("fewer")}
            </button>
            <button
                class="projector-only"
                data-step="next"
                disabled=move || larger().is_none()
                on:click=move |_| jump(larger())
            >
                {t!("more")}
            </button>
            <Slider
                label=t!("how-many")
                range=0..=step_of(MAX_DECIMALS)
                value=step
                spoken=move || Some(number(scrubber.wanted()))
                on_input=slide
            />
            <TextField
                label=DigitCount::label()
                value=move || scrubber.typed.get().unwrap_or_else(|| number(scrubber.wanted()))
                on_input=move |text: String| scrubber.type_text(text)
                error=move || scrubber.typed.get().and_then(|text| DigitCount::parse(&text).err())
            />
        </Part>
        <Part name=PartName::Size>
            <Segmented
                label=t!("jump-to")
                options=PRESETS.map(|count| (count, number(count))).to_vec()
                chosen=move || scrubber.wanted()
                on_choose=move |count: usize| scrubber.choose(count)
            />
        </Part>
    }
}
