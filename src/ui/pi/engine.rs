//! Gets digits: from those already here, from num-bigint in the page, or from the worker.

use super::shown::DIGITS;
use crate::pi::{Digits, small_digits};
use crate::ui::platform::pi_worker::{PiFailure, PiNews, PiRun};
use crate::ui::platform::timer::Timer;
use crate::ui::widgets::{ErrorMessage, Progress};
use crate::ui::words::t;
use js_sys::Uint8Array;
use leptos::prelude::*;

/// With the 3, the steps in which the page computes for itself.
const IN_PAGE: [usize; 2] = [1001, 10_001];
/// What num-bigint can do in about a second, when there is no worker.
const FALLBACK: usize = 100_000;
/// A slider that is still moving should not start a worker at every step.
const SETTLE_MS: u32 = 60;
/// How many digits are indexed in one task.
const A_SLICE: usize = 400_000;

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Idle,
    Computing { count: usize, percent: usize },
    Failed(PiFailure),
}

#[derive(Clone, Copy)]
pub struct Engine {
    /// How many digits [`DIGITS`] holds.
    available: RwSignal<usize>,
    status: RwSignal<Status>,
    run: StoredValue<Option<PiRun>, LocalStorage>,
    timer: Timer,
}

impl Engine {
    pub fn new() -> Engine {
        Engine {
            available: RwSignal::new(DIGITS.with_borrow(Digits::count)),
            status: RwSignal::new(Status::Idle),
            run: StoredValue::new_local(None),
            timer: Timer::new(),
        }
    }

    pub fn available(self) -> usize {
        self.available.get()
    }

    pub fn is_computing(self) -> bool {
        matches!(self.status.get(), Status::Computing { .. })
    }

    /// Sees to it that `count` digits will be available. This replaces any earlier request.
    pub fn request(self, count: usize) {
        if matches!(self.status.get_untracked(), Status::Computing { count: coming, .. } if coming == count) {
            return;
        }
        self.cancel();
        if count <= self.available.get_untracked() {
            return;
        }
        if let Some(step) = IN_PAGE.into_iter().find(|&step| step >= count) {
            return self.compute_here(step);
        }
        self.status.set(Status::Computing { count, percent: 0 });
        self.timer.after(SETTLE_MS, move || {
            self.run.set_value(Some(PiRun::start(count, move |news| self.hear(count, news))))
        });
    }

    fn cancel(self) {
        self.timer.cancel();
        self.run.set_value(None);
        self.status.set(Status::Idle);
    }

    fn compute_here(self, count: usize) {
        DIGITS.with_borrow_mut(|digits| digits.extend(small_digits(count).get(digits.count()..).unwrap_or_default()));
        self.publish();
    }

    fn publish(self) {
        self.available.set(DIGITS.with_borrow(Digits::count));
        self.status.set(Status::Idle);
    }

    fn hear(self, count: usize, news: PiNews) {
        match news {
            PiNews::Percent(percent) => self.status.set(Status::Computing { count, percent }),
            PiNews::Digits(computed) => self.take_in(computed),
            PiNews::Failure(cause) => self.status.set(Status::Failed(cause)),
        }
    }

    fn take_in(self, computed: Uint8Array) {
        self.timer.repeat(0, move || {
            let known = DIGITS.with_borrow(Digits::count);
            let slice = computed.subarray(known as u32, (known + A_SLICE) as u32).to_vec();
            DIGITS.with_borrow_mut(|digits| digits.extend(&slice));
            if slice.len() < A_SLICE {
                self.publish();
            }
            slice.len() == A_SLICE
        });
    }
}

/// Progress with its Cancel, or a failure with what can be done instead.
#[component]
pub fn EngineStatus(
    /// Where the digits come from.
    engine: Engine,
    /// How many digits the user has asked for.
    #[prop(into)]
    wanted: Signal<usize>,
    /// Hears that the work was called off.
    #[prop(into)]
    on_cancel: Callback<()>,
    /// Hears how many digits the slower engine has computed in the worker's place.
    #[prop(into)]
    on_fallback: Callback<usize>,
) -> impl IntoView {
    let percent = move || if let Status::Computing { percent, .. } = engine.status.get() { percent } else { 0 };
    let failure = move || if let Status::Failed(cause) = engine.status.get() { Some(advice(cause)) } else { None };
    let offer = move || wanted.get().min(FALLBACK);
    let cancel = move |()| {
        engine.cancel();
        on_cancel.run(());
    };
    let fall_back = move |_| {
        engine.compute_here(offer() + 1);
        on_fallback.run(offer());
    };
    view! {
        <Show when=move || engine.is_computing()>
            <Progress label=t!("engine-computing") percent=Signal::derive(percent) on_cancel=cancel />
        </Show>
        <ErrorMessage message=failure />
        <Show when=move || failure().is_some()>
            <div class="row">
                <Show when=move || engine.status.get() == Status::Failed(PiFailure::CannotStart)>
                    <button on:click=move |_| engine.request(wanted.get() + 1)>{t!("try-again")}</button>
                </Show>
                <button on:click=fall_back>{move || t!("engine-compute-here", count = offer())}</button>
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
