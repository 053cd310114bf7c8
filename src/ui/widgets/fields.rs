//! Text fields and sliders, and the message that says what is wrong with input.

use crate::ui::memo::Memo;
use crate::ui::platform::timer::Timer;
use leptos::{ev::KeyboardEvent, html, prelude::*};
use std::ops::RangeInclusive;

/// Half-typed text is nearly always wrong, so a complaint waits for a pause.
const PAUSE_MS: u32 = 600;

/// A message about refused input, shown while there is one.
#[component]
pub fn ErrorMessage(
    /// The cause and the place, or nothing while all is well.
    #[prop(into)]
    message: Signal<Option<String>>,
) -> impl IntoView {
    let message = Memo::new(move |_| message.get());
    view! {
        <Show when=move || message.read().is_some()>
            <p class="error" role="alert" data-testid="error">
                {move || message.get()}
            </p>
        </Show>
    }
}

/// A line of text, with what is wrong with it beside it.
#[component]
pub fn TextField(
    /// The words beside it.
    label: String,
    /// What it shows.
    #[prop(into)]
    value: Signal<String>,
    /// Hears the text at every keystroke.
    #[prop(into)]
    on_input: Callback<String>,
    /// What is wrong with the text. It is shown once the user has typed, and paused.
    #[prop(optional, into)]
    error: Signal<Option<String>>,
    /// A button's words, and what it and the Enter key do.
    #[prop(optional)]
    submit: Option<(String, Callback<()>)>,
    /// The input, for giving it the focus.
    #[prop(optional)]
    node_ref: NodeRef<html::Input>,
) -> impl IntoView {
    let (has_paused, set_paused) = signal(false);
    let timer = Timer::new();
    let shown_error = move || has_paused.get().then(|| error.get()).flatten();
    let type_text = move |text: String| {
        set_paused.set(false);
        timer.after(PAUSE_MS, move || set_paused.set(true));
        on_input.run(text);
    };
    let on_submit = submit.as_ref().map(|&(_, on_submit)| on_submit);
    let finish = move || {
        set_paused.set(true);
        if let Some(on_submit) = on_submit {
            on_submit.run(());
        }
    };
    // Not a <form>: a sandboxed frame blocks those.
    let finish_on_enter = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            event.prevent_default();
            finish();
        }
    };
    view! {
        <div class="entry">
            <label class="field">
                {label}
                <input
                    type="text"
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    enterkeyhint="done"
                    node_ref=node_ref
                    aria-invalid=move || shown_error().is_some().to_string()
                    prop:value=move || value.get()
                    on:input:target=move |event| type_text(event.target().value())
                    on:keydown=finish_on_enter
                />
            </label>
            {submit.map(|(action, _)| view! { <button on:click=move |_| finish()>{action}</button> })}
            <ErrorMessage message=shown_error />
        </div>
    }
}

#[component]
pub fn Slider(
    /// The words beside it.
    label: String,
    /// The least and greatest value.
    range: RangeInclusive<usize>,
    /// What it shows.
    #[prop(into)]
    value: Signal<usize>,
    /// What a screen reader says for the value, where that is not the number itself.
    #[prop(optional, into)]
    spoken: Signal<Option<String>>,
    /// Hears each new value.
    #[prop(into)]
    on_input: Callback<usize>,
) -> impl IntoView {
    view! {
        <label class="field slider">
            {label}
            <input
                type="range"
                min=*range.start()
                max=*range.end()
                prop:value=move || value.get()
                aria-valuetext=move || spoken.get()
                on:input:target=move |event| on_input.run(event.target().value_as_number() as usize)
            />
        </label>
    }
}
