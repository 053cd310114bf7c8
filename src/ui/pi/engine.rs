//! Gets digits: from those already here, from num-bigint in the page, or from the worker.

use crate::ui::platform::slow::{PiNews, PiRun};
use crate::ui::prelude::*;
use js_sys::Uint8Array;
use parlour::pi::{Digits, small_digits};
use parlour::text::grouped;
use std::cell::RefCell;

/// With the 3, the steps in which the page computes for itself.
const IN_PAGE: [usize; 2] = [1001, 10_001];
/// What num-bigint can do in about a second, when there is no worker.
const FALLBACK: usize = 100_000;
/// A slider that is still moving should not start a worker at every step.
const SETTLE_MS: u32 = 60;
/// How many digits are indexed or searched in one task.
pub const A_SLICE: usize = 400_000;

thread_local! {
    pub static DIGITS: RefCell<Digits> = RefCell::default();
}

#[derive(Clone, Copy)]
pub struct Engine {
    /// How many digits [`DIGITS`] holds.
    pub available: RwSignal<usize>,
    /// How many are on their way, or 0.
    pub coming: RwSignal<usize>,
    percent: RwSignal<usize>,
    failure: RwSignal<String>,
    run: StoredValue<Option<PiRun>, LocalStorage>,
    timer: Timer,
}

impl Engine {
    pub fn new() -> Engine {
        Engine {
            available: RwSignal::new(DIGITS.with_borrow(Digits::count)),
            coming: RwSignal::new(0),
            percent: RwSignal::new(0),
            failure: RwSignal::new(String::new()),
            run: StoredValue::new_local(None),
            timer: Timer::new(),
        }
    }

    /// Sees to it that `count` digits will be available. This replaces any earlier request.
    pub fn request(self, count: usize) {
        if count == self.coming.get_untracked() {
            return;
        }
        self.cancel();
        if count <= self.available.get_untracked() {
            return;
        }
        self.coming.set(count);
        match IN_PAGE.into_iter().position(|step| step >= count) {
            Some(0) => self.publish(compute_here(IN_PAGE[0])),
            // Computing and drawing each get a task, so that neither is long.
            Some(step) => self.timer.after(0, move || {
                let known = compute_here(IN_PAGE[step]);
                self.timer.after(0, move || self.publish(known));
            }),
            None => self
                .timer
                .after(SETTLE_MS, move || self.run.set_value(Some(PiRun::start(count, move |news| self.hear(news))))),
        }
    }

    pub fn cancel(self) {
        self.timer.cancel();
        self.run.set_value(None);
        self.failure.set(String::new());
        self.percent.set(0);
        self.coming.set(0);
    }

    fn publish(self, known: usize) {
        self.available.set(known);
        self.coming.set(0);
    }

    fn hear(self, news: PiNews) {
        match news {
            PiNews::Percent(percent) => self.percent.set(percent),
            PiNews::Digits(computed) => self.take_in(computed),
            PiNews::Failure(cause) => {
                self.coming.set(0);
                self.failure.set(cause);
            }
        }
    }

    fn take_in(self, computed: Uint8Array) {
        let known = DIGITS.with_borrow(Digits::count);
        let slice = computed.subarray(known as u32, (known + A_SLICE) as u32).to_vec();
        DIGITS.with_borrow_mut(|digits| digits.extend(&slice));
        if slice.len() == A_SLICE {
            return self.timer.after(0, move || self.take_in(computed));
        }
        self.publish(known + slice.len());
    }

    /// Progress with its Cancel, or a failure with what can be done instead. `settle` is told what will be had.
    pub fn view(self, wanted: RwSignal<usize>, settle: impl Fn(Option<usize>) + Copy + Send + 'static) -> AnyView {
        let progress = move || {
            let bar = live_drawing("progress", move || {
                format!("<progress max='100' value='{}' aria-label='Computing digits'></progress>", self.percent.get())
            });
            let cancel = move || {
                self.cancel();
                settle(None);
            };
            block("row spread", [status("note", || "Computing…".into()), bar, button("Cancel", cancel)])
        };
        let failure = live(move || {
            let (cause, offer) = (self.failure.get(), wanted.get_untracked().min(FALLBACK));
            if cause.is_empty() {
                return nothing();
            }
            let fall_back = move || {
                self.cancel();
                self.publish(compute_here(offer + 1));
                settle(Some(offer));
            };
            block(
                "stack",
                [
                    refusal(format!(
                        "{cause} The slower engine can do up to {} digits, with a short pause.",
                        grouped(FALLBACK)
                    )),
                    row([button(&format!("Compute {} digits here", grouped(offer)), fall_back)]),
                ],
            )
        });
        block("engine", [when(move || self.coming.get() > IN_PAGE[1], progress), failure])
    }
}

/// Extends [`DIGITS`] with num-bigint, and says how many it then holds.
fn compute_here(count: usize) -> usize {
    DIGITS.with_borrow_mut(|digits| {
        digits.extend(small_digits(count).get(digits.count()..).unwrap_or_default());
        digits.count()
    })
}
