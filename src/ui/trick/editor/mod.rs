//! The box in which a script is written. It is a real text area with no ink, over a coloured copy of its text.

mod colouring;
mod suggestions;

use crate::trick::ScriptError;
use crate::ui::memo::Memo;
use crate::ui::widgets::{SourceArea, TextSource};
use crate::ui::words::t;
use colouring::Stretch;
use leptos::{attr::custom::custom_attribute, ev, prelude::*};
use suggestions::{SuggestionList, Suggestions};
use wasm_bindgen::JsCast;
use web_sys::{HtmlTextAreaElement, InputEvent};

/// A text with more lines or bytes than these is shown plain.
const MOST_COLOURED: (usize, usize) = (1000, 40_000);

/// With the line ends that a text area gives it.
pub fn as_edited(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// An area's text, and how many of its bytes come before the cursor.
fn text_and_cursor(area: &HtmlTextAreaElement) -> (String, usize) {
    let (text, mut units) = (area.value(), area.selection_start().ok().flatten().unwrap_or(0) as usize);
    let is_past = |letter: char| units.checked_sub(letter.len_utf16()).map(|left| units = left).is_none();
    let cursor = text.find(is_past).unwrap_or(text.len());
    (text, cursor)
}

#[component]
pub fn ScriptEditor(
    /// The script.
    source: TextSource,
    /// What is wrong with it, as it was at the last pause in the typing.
    faults: Memo<Vec<ScriptError>>,
    /// The line that is marked, from 1.
    line: Memo<usize>,
    /// Hears the line that the cursor has gone to.
    #[prop(into)]
    on_point: Callback<usize>,
) -> impl IntoView {
    let suggestions = Suggestions::new();
    let follow_cursor = move |event: &ev::Event| {
        let (text, cursor) = text_and_cursor(&event_target(event));
        on_point.run(1 + text[..cursor].matches('\n').count());
    };
    let on_input = move |event: ev::Event| {
        follow_cursor(&event);
        // A paste is not in want of suggestions. Some keyboards send the whole of a word for each letter.
        let is_typed = |event: &InputEvent| {
            event.input_type() != "insertFromPaste"
                && !event.data().unwrap_or_default().trim_end().contains(char::is_whitespace)
        };
        suggestions.close();
        if event.dyn_ref().is_some_and(is_typed) {
            let (text, cursor) = text_and_cursor(&event_target(&event));
            suggestions.offer(event_target(&event), &text, cursor);
        }
    };
    let lines = Memo::new(move |_| {
        let (typed, faults) = (source.typed(), faults.read());
        if typed.len() > MOST_COLOURED.1 || typed.lines().count() > MOST_COLOURED.0 {
            return None;
        }
        let marked = if typed == source.text() { &faults[..] } else { &[] };
        Some(colouring::lines(&as_edited(&typed), marked.iter().map(|fault| fault.span.clone())))
    });
    let stretch = |Stretch { text, class }: &Stretch| view! { <span class=class.clone()>{text.clone()}</span> };
    let row = move |number: usize| {
        let stretches = Memo::new(move |_| lines.read().as_ref().and_then(|lines| lines.get(number - 1).cloned()));
        view! {
            <div
                data-line=number
                class:current=move || line.get() == number
                class:faulty=move || faults.read().iter().any(|fault| fault.line == number)
            >
                {move || stretches.read().iter().flatten().map(stretch).collect_view()}
            </div>
        }
    };
    let count = Memo::new(move |_| lines.read().as_ref().map_or(0, Vec::len));
    view! {
        <div class="field">
            <span><label for="script">{t!("write-field")}</label></span>
            <div class="script-editor" class:plain=move || count.get() == 0>
                <div class="coloured" aria-hidden="true">
                    <For each=move || 1..=count.get() key=|&number| number children=row />
                </div>
                <SourceArea
                    source
                    test_id="script"
                    wraps=true
                    attr:id="script"
                    {..custom_attribute("autocorrect", "off")}
                    attr:aria-autocomplete="list"
                    attr:aria-activedescendant=move || suggestions.active_id()
                    on:input=on_input
                    on:keydown=move |event| suggestions.press(&event)
                    on:keyup=move |event| follow_cursor(&event)
                    on:click=move |event| {
                        follow_cursor(&event);
                        suggestions.close();
                    }
                    on:blur=move |_| suggestions.close()
                />
                <SuggestionList suggestions line />
            </div>
        </div>
    }
}
