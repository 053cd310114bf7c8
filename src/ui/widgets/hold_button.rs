//! A button for what must not be done by accident.

use crate::ui::platform::timer::Timer;
use leptos::prelude::*;

/// As long as the fill in `style/stage.css`.
const HOLD_MS: u32 = 800;

/// It acts only when it has been held down, by a pointer or by a key.
#[component]
pub fn HoldButton(
    /// Its words.
    label: String,
    /// Hears that it has been held for long enough.
    #[prop(into)]
    on_held: Callback<()>,
) -> impl IntoView {
    let (is_held, set_held) = signal(false);
    let timer = Timer::new();
    let release = move || {
        set_held.set(false);
        timer.cancel();
    };
    let press = move || {
        set_held.set(true);
        timer.after(HOLD_MS, move || {
            set_held.set(false);
            on_held.run(());
        });
    };
    view! {
        <button
            class="hold"
            class:holding=move || is_held.get()
            on:pointerdown=move |event| {
                if event.button() == 0 {
                    press()
                }
            }
            on:keydown=move |event| {
                if !event.repeat() && matches!(event.key().as_str(), " " | "Enter") {
                    press()
                }
            }
            on:pointerup=move |_| release()
            on:pointerleave=move |_| release()
            on:pointercancel=move |_| release()
            on:keyup=move |_| release()
            on:blur=move |_| release()
            on:contextmenu=|event| event.prevent_default()
        >
            {label}
        </button>
    }
}
