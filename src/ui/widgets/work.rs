//! Work in a worker: its progress, the way to cancel it, and the way to try again.

use super::fields::ErrorMessage;
use crate::jobs::Job;
use crate::ui::memo::Memo;
use crate::ui::platform::jobs::{JobFailure, Running};
use crate::ui::platform::timer::Timer;
use crate::ui::words::t;
use leptos::prelude::*;
use std::rc::Rc;

/// Work that ends sooner shows no progress, which would only flicker.
const PATIENCE_MS: u32 = 300;

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Unasked,
    Idle,
    Started,
    Slow,
    Cancelled,
    Failed(JobFailure),
}

/// The state behind a [`WorkStatus`]. It runs one job at a time: starting another ends the one before.
#[derive(Clone, Copy)]
pub struct Work {
    status: RwSignal<Status>,
    running: StoredValue<Option<Running>, LocalStorage>,
    /// Starts the latest job.
    start: StoredValue<Option<Rc<dyn Fn() -> Running>>, LocalStorage>,
    patience: Timer,
}

impl Work {
    pub fn new() -> Work {
        Work {
            status: RwSignal::new(Status::Unasked),
            running: StoredValue::new_local(None),
            start: StoredValue::new_local(None),
            patience: Timer::new(),
        }
    }

    pub fn run<J: Job>(self, job: J, on_answer: impl Fn(J::Answer) + Clone + 'static) {
        let hear = move |outcome: Result<J::Answer, JobFailure>| {
            self.patience.cancel();
            self.status.set(outcome.as_ref().err().map_or(Status::Idle, |&failure| Status::Failed(failure)));
            if let Ok(answer) = outcome {
                self.start.set_value(None);
                on_answer(answer);
            }
        };
        self.start.set_value(Some(Rc::new(move || Running::start(&job, hear.clone()))));
        self.restart();
    }

    /// Runs `job` whenever it changes, and gives it with its answer. An answer that is out of date stays only until
    /// progress is shown.
    pub fn follow<J>(self, job: impl Fn() -> J + Send + Sync + 'static) -> Signal<Option<(J, J::Answer)>>
    where
        J: Job<Answer: Clone> + Clone + PartialEq + Send + Sync,
    {
        let (job, latest) = (Memo::new(move |_| job()), RwSignal::new(None));
        Effect::new(move || {
            let asked = job.get();
            untrack(|| self.run(asked.clone(), move |answer| latest.set(Some((asked.clone(), answer)))));
        });
        Effect::new(move || {
            if self.is_stale() && latest.read_untracked().is_some() {
                latest.set(None);
            }
        });
        latest.into()
    }

    fn restart(self) {
        self.running.set_value(None);
        self.running.set_value(self.start.get_value().map(|start| start()));
        if self.status.get_untracked() != Status::Slow {
            self.status.set(Status::Started);
            self.patience.after(PATIENCE_MS, move || self.status.set(Status::Slow));
        }
    }

    fn cancel(self) {
        self.running.set_value(None);
        self.status.set(Status::Cancelled);
    }

    /// Ends the job, if there is one, and says nothing about it.
    pub fn abandon(self) {
        self.running.set_value(None);
        self.patience.cancel();
        self.status.set(Status::Idle);
    }

    /// Whether the last answer is too far out of date to show.
    pub fn is_stale(self) -> bool {
        matches!(self.status.get(), Status::Slow | Status::Cancelled | Status::Failed(_))
    }

    pub fn is_busy(self) -> bool {
        matches!(self.status.get(), Status::Started | Status::Slow)
    }
}

#[component]
pub fn WorkStatus(
    /// The work to report on.
    work: Work,
    /// What is being done, such as "Checking the deck…".
    label: String,
) -> impl IntoView {
    let status = Memo::new(move |_| work.status.get());
    let again = move || view! { <button on:click=move |_| work.restart()>{t!("try-again")}</button> };
    move || match status.get() {
        Status::Unasked | Status::Idle | Status::Started => ().into_any(),
        Status::Slow => view! { <Progress label=label.clone() on_cancel=move |()| work.cancel() /> }.into_any(),
        Status::Cancelled => view! {
            <div class="row spread">
                <p class="note" role="status">
                    {t!("work-cancelled")}
                </p>
                {again()}
            </div>
        }
        .into_any(),
        Status::Failed(failure) => {
            let cause = match failure {
                JobFailure::CannotStart => t!("work-cannot-start"),
                JobFailure::OutOfMemory => t!("work-out-of-memory"),
            };
            view! {
                <ErrorMessage message=Some(cause) />
                <div class="row">{again()}</div>
            }
            .into_any()
        }
    }
}

/// A result, the controls that make it, and the details.
#[component]
pub fn Workbench(
    /// The work that gives the result.
    work: Work,
    /// One element for each of the three.
    children: Children,
) -> impl IntoView {
    let is_opening =
        Memo::new(move |was| was != Some(&false) && matches!(work.status.get(), Status::Unasked | Status::Started));
    view! {
        <div class="columns workbench" class:opening=move || is_opening.get() aria-busy=move || work.is_busy().to_string()>
            {children()}
        </div>
    }
}

/// A bar, with the way to stop what it measures.
#[component]
pub fn Progress(
    /// What is being done.
    label: String,
    /// How far it has come. Without this, the bar only shows that work is going on.
    #[prop(optional, into)]
    percent: Option<Signal<usize>>,
    /// Hears Cancel.
    #[prop(into)]
    on_cancel: Callback<()>,
) -> impl IntoView {
    view! {
        <div class="row spread">
            <p class="note" role="status">
                {label.clone()}
            </p>
            <progress
                max="100"
                value=move || percent.map(|percent| percent.get())
                aria-label=label
                data-testid="progress"
            ></progress>
            <button data-testid="cancel" on:click=move |_| on_cancel.run(())>
                {t!("cancel")}
            </button>
        </div>
    }
}
