//! Gets digits: from those already here, from num-bigint in the page, or from workers.

use super::store::{self, DigitSource};
use crate::pi::{Digits, Number};
use crate::ui::platform::pi_worker::{Computation, PiFailure, PiNews};
use crate::ui::platform::timer::Timer;
use crate::ui::widgets::{ErrorMessage, Progress};
use crate::ui::words::t;
use js_sys::Uint8Array;
use leptos::prelude::*;

/// The steps, in decimals, in which the page computes for itself.
const IN_PAGE: [usize; 2] = [1000, 10_000];
/// What num-bigint can do in about a second, when there is no worker.
const FALLBACK: usize = 100_000;
/// A slider that is still moving should not start a worker at every step. Only a request that replaces another waits.
const SETTLE_MS: u32 = 60;
/// How many digits are indexed in one task.
const A_SLICE: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq)]
enum EngineState {
    Idle,
    Computing { number: Number, decimals: usize, percent: usize },
    Failed(PiFailure),
}

#[derive(Clone, Copy)]
pub struct Engine {
    /// The numbers that are wanted, and how many decimals of each.
    wanted: StoredValue<(Vec<Number>, usize)>,
    arrived: Trigger,
    status: RwSignal<EngineState>,
    run: StoredValue<Option<Computation>, LocalStorage>,
    timer: Timer,
}

fn digits_held(number: Number) -> usize {
    store::read(DigitSource::Number(number), Digits::count)
}

fn is_held(number: Number, decimals: usize) -> bool {
    digits_held(number) >= number.whole_digits() + decimals
}

fn compute_here(number: Number, decimals: usize) {
    let digits = number.small_digits(number.whole_digits() + decimals);
    store::extend(DigitSource::Number(number), digits.get(digits_held(number)..).unwrap_or_default());
}

impl Engine {
    pub fn new() -> Engine {
        Engine {
            wanted: StoredValue::default(),
            arrived: Trigger::new(),
            status: RwSignal::new(EngineState::Idle),
            run: StoredValue::new_local(None),
            timer: Timer::new(),
        }
    }

    /// Whether each of the numbers that were last requested has so many decimals in hand.
    pub fn has(self, decimals: usize) -> bool {
        self.arrived.track();
        self.wanted.read_value().0.iter().all(|&number| is_held(number, decimals))
    }

    /// Whether these are the numbers that were last requested.
    pub fn is_on(self, numbers: &[Number]) -> bool {
        self.arrived.track();
        self.wanted.read_value().0 == numbers
    }

    pub fn is_computing(self) -> bool {
        matches!(self.status.get(), EngineState::Computing { .. })
    }

    /// Sees to it that each number will have so many decimals. This replaces any earlier request.
    pub fn request(self, numbers: Vec<Number>, decimals: usize) {
        // The first few at once, so that a number that has just been chosen has something to show.
        let at_once = IN_PAGE.into_iter().find(|&step| step >= decimals).unwrap_or(IN_PAGE[0]);
        for &number in numbers.iter().filter(|&&number| !is_held(number, at_once.min(decimals))) {
            compute_here(number, at_once);
        }
        self.wanted.set_value((numbers, decimals));
        self.proceed();
    }

    /// Starts on the first number that lacks digits. They take turns, since each has every core.
    fn proceed(self) {
        self.arrived.notify();
        let (numbers, decimals) = self.wanted.get_value();
        let Some(number) = numbers.into_iter().find(|&number| !is_held(number, decimals)) else { return self.cancel() };
        let under_way = match self.status.get_untracked() {
            EngineState::Computing { number, decimals, .. } => Some((number, decimals)),
            _ => None,
        };
        if under_way == Some((number, decimals)) {
            return;
        }
        self.cancel();
        self.status.set(EngineState::Computing { number, decimals, percent: 0 });
        let hear = move |news| self.hear(number, decimals, news);
        let start =
            move || self.run.set_value(Some(Computation::start(number, number.whole_digits() + decimals, hear)));
        if under_way.is_some() { self.timer.after(SETTLE_MS, start) } else { start() }
    }

    fn cancel(self) {
        self.timer.cancel();
        self.run.set_value(None);
        self.status.set(EngineState::Idle);
    }

    fn hear(self, number: Number, decimals: usize, news: PiNews) {
        match news {
            PiNews::Percent(percent) => self.status.set(EngineState::Computing { number, decimals, percent }),
            PiNews::Digits(computed) => self.take_in(number, computed),
            PiNews::Failure(cause) => self.status.set(EngineState::Failed(cause)),
        }
    }

    fn take_in(self, number: Number, computed: Uint8Array) {
        self.timer.repeat(0, move || {
            let known = digits_held(number);
            let slice = computed.subarray(known as u32, (known + A_SLICE) as u32).to_vec();
            store::extend(DigitSource::Number(number), &slice);
            if slice.len() < A_SLICE {
                self.status.set(EngineState::Idle);
                self.proceed();
            }
            slice.len() == A_SLICE
        });
    }
}

/// Progress with its Cancel, or a failure with what can be done instead. It stays in view as the page scrolls.
#[component]
pub fn EngineStatus(
    /// Where the digits come from.
    engine: Engine,
    /// Hears that the work was called off.
    #[prop(into)]
    on_cancel: Callback<()>,
    /// Hears how many digits the slower engine has computed in the worker's place.
    #[prop(into)]
    on_fallback: Callback<usize>,
) -> impl IntoView {
    let percent = move || if let EngineState::Computing { percent, .. } = engine.status.get() { percent } else { 0 };
    let failure = move || if let EngineState::Failed(cause) = engine.status.get() { Some(advice(cause)) } else { None };
    let offer = move || {
        engine.arrived.track();
        engine.wanted.read_value().1.min(FALLBACK)
    };
    let cancel = move |()| {
        engine.cancel();
        on_cancel.run(());
    };
    let fall_back = move |_| {
        engine.wanted.get_value().0.into_iter().for_each(|number| compute_here(number, offer()));
        engine.cancel();
        engine.arrived.notify();
        on_fallback.run(offer());
    };
    view! {
        <Show when=move || engine.is_computing()>
            <div class="engine-news floating">
                <div class="panel">
                    <Progress label=t!("engine-computing") percent=Signal::derive(percent) on_cancel=cancel />
                </div>
            </div>
        </Show>
        <Show when=move || failure().is_some()>
            <div class="engine-news panel stack">
                <ErrorMessage message=failure />
                <div class="row">
                    <Show when=move || engine.status.get() == EngineState::Failed(PiFailure::CannotStart)>
                        <button on:click=move |_| engine.proceed()>{t!("try-again")}</button>
                    </Show>
                    <button on:click=fall_back>{move || t!("engine-compute-here", count = offer())}</button>
                </div>
            </div>
        </Show>
    }
}

fn advice(failure: PiFailure) -> String {
    let cause = match failure {
        PiFailure::CannotStart => t!("engine-cannot-start"),
        PiFailure::NoSimd => t!("engine-no-simd"),
        PiFailure::OutOfMemory => t!("engine-out-of-memory"),
        PiFailure::Rounding => t!("engine-rounding"),
    };
    t!("engine-failed", cause = cause, most = FALLBACK)
}
