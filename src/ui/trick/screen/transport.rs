//! Undo, and the ways to have the choosing done.

use super::table::TrickTable;
use crate::ui::platform::timer::Timer;
use crate::ui::settings::trick::Playing;
use crate::ui::visit::use_visit;
use crate::ui::widgets::{UndoButtons, Undoable};
use crate::ui::words::t;
use leptos::prelude::*;

/// How long each step is left to be seen, when the trick plays itself.
const BEAT_MS: u32 = 900;

#[component]
pub fn Transport(
    /// The performance.
    table: TrickTable,
) -> impl IntoView {
    let (visit, is_playing, timer) = (use_visit(), RwSignal::new(false), Timer::new());
    let is_over = move || table.is_over();
    let pause = move || {
        timer.cancel();
        is_playing.set(false);
    };
    let undo = move || {
        pause();
        table.undo();
    };
    let moves = Undoable::backwards(move || table.can_undo(), undo);
    let play_on = move || {
        if !table.dealer.is_busy.get() {
            table.answer_for_them();
        }
        is_playing.set(!is_over());
        !is_over()
    };
    if visit.params.read() == Some(Playing(true)) {
        visit.params.erase::<Playing>();
        is_playing.set(true);
        timer.repeat(BEAT_MS, move || untrack(play_on));
    }
    let play_or_pause = move |_| {
        if is_playing.get() {
            pause();
        } else if play_on() {
            timer.repeat(BEAT_MS, move || untrack(play_on));
        }
    };
    view! {
        <div class="row transport">
            <UndoButtons moves />
            <ChooseButton table />
            <button aria-pressed=move || is_playing.get().to_string() disabled=is_over on:click=play_or_pause>
                {t!("trick-play-on")}
            </button>
        </div>
    }
}

/// Takes one step for the spectator. It is the button that a clicker presses.
#[component]
pub fn ChooseButton(
    /// The performance.
    table: TrickTable,
) -> impl IntoView {
    let is_planned = move || table.sitting.read().planned().is_some();
    view! {
        <button data-testid="choose" data-step="next" disabled=move || table.is_over() on:click=move |_| table.answer_for_them()>
            {move || if is_planned() { t!("trick-next-step") } else { t!("trick-choose") }}
        </button>
    }
}
