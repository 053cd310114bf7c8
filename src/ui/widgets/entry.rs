//! One-line text fields that say what is wrong beside what was typed.

use super::{controls::aria_flag, live::error};
use crate::ui::platform::timer::Timer;
use leptos::prelude::*;
use std::rc::Rc;

/// Half-typed text is nearly always wrong, so a complaint waits for a pause.
const PAUSE_MS: u32 = 600;

type Apply = Rc<dyn Fn(&str) -> Result<(), String>>;

/// A field that applies its text at every keystroke.
pub fn entry(
    label: &'static str,
    typed: RwSignal<String>,
    apply: impl Fn(&str) -> Result<(), String> + 'static,
) -> AnyView {
    form(label, None, typed, Rc::new(apply))
}

/// A field that applies its text on Enter or on its button.
pub fn submitted_entry(
    label: &'static str,
    action: &'static str,
    typed: RwSignal<String>,
    apply: impl Fn(&str) -> Result<(), String> + 'static,
) -> AnyView {
    form(label, Some(action), typed, Rc::new(apply))
}

fn form(label: &'static str, action: Option<&'static str>, typed: RwSignal<String>, apply: Apply) -> AnyView {
    // A complaint is about one text, and goes when the page or the user changes that.
    let complaint = RwSignal::new(Vec::<String>::new());
    let message = move || complaint.with(|pair| pair.get(1).filter(|_| pair[0] == typed.get()).cloned());
    let timer = Timer::new();
    let check = Rc::new(move |delay: u32| {
        let text = typed.get_untracked();
        match apply(&text) {
            Ok(()) => timer.cancel(),
            Err(cause) => timer.after(delay, move || complaint.set(vec![text, cause])),
        }
    });
    let (on_enter, on_press) = (check.clone(), check.clone());
    let on_input = move |event| {
        typed.set(event_target_value(&event));
        if action.is_none() {
            check(PAUSE_MS);
        }
    };
    // Not a <form>: a sandboxed frame blocks those.
    let on_key = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Enter" {
            event.prevent_default();
            on_enter(0);
        }
    };
    view! {
        <div class="entry">
            <label class="field">
                {label}
                <input type="text" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="done"
                    aria-invalid=move || aria_flag(message().is_some())
                    prop:value=move || typed.get() on:input=on_input on:keydown=on_key />
            </label>
            {action.map(|action| super::controls::button(action, move || on_press(0)))}
            {error(message)}
        </div>
    }
    .into_any()
}
