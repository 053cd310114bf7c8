//! The words that could come next, offered under the line as it is typed.

use crate::trick::Kind;
use crate::trick::editing::{Completions, completions};
use crate::ui::memo::Memo;
use crate::ui::platform::dom;
use crate::ui::words::{Worded, t};
use leptos::{ev, html, prelude::*};
use std::ops::Range;
use web_sys::HtmlTextAreaElement;

const LIST: &str = "suggestions";

#[derive(Clone)]
struct Offer {
    area: HtmlTextAreaElement,
    /// What a word would replace, in the area's own units.
    typed: Range<u32>,
    words: Vec<(String, Option<Kind>)>,
}

#[derive(Clone, Copy)]
pub struct Suggestions {
    offer: RwSignal<Option<Offer>, LocalStorage>,
    /// The word that the arrow keys have come to. Until they do, Enter starts a new line.
    active: RwSignal<Option<usize>>,
}

impl Suggestions {
    pub fn new() -> Suggestions {
        Suggestions { offer: RwSignal::new_local(None), active: RwSignal::new(None) }
    }

    pub fn close(self) {
        self.offer.set(None);
        self.active.set(None);
    }

    /// Offers what fits at `cursor`.
    pub fn offer(self, area: HtmlTextAreaElement, text: &str, cursor: usize) {
        let Completions { typed, words, opener } = completions(text, cursor);
        let is_in_a_word = text[cursor..].starts_with(char::is_alphanumeric);
        let is_begun = !typed.is_empty() || opener.is_some() && text[..cursor].ends_with(' ');
        if is_begun && !is_in_a_word && !words.is_empty() {
            let units = |end: usize| text[..end].encode_utf16().count() as u32;
            self.offer.set(Some(Offer { area, typed: units(typed.start)..units(typed.end), words }));
        }
    }

    pub fn press(self, event: &ev::KeyboardEvent) {
        let Some(Offer { typed, words, .. }) = self.offer.get().filter(|_| !event.is_composing()) else { return };
        match (event.key().as_str(), self.active.get()) {
            ("ArrowDown", active) => self.point_at(active.map_or(0, |active| (active + 1) % words.len())),
            ("ArrowUp", Some(active)) => self.point_at((active + words.len() - 1) % words.len()),
            ("Enter" | "Tab", Some(active)) => self.take(active),
            ("Tab", None) if !typed.is_empty() && !event.shift_key() => self.take(0),
            ("Escape", _) => self.close(),
            ("ArrowUp" | "ArrowLeft" | "ArrowRight" | "Home" | "End" | "PageUp" | "PageDown", _) => {
                return self.close();
            }
            _ => return,
        }
        event.prevent_default();
    }

    fn point_at(self, index: usize) {
        self.active.set(Some(index));
        if let Some(list) = dom::by_id(LIST) {
            dom::centre_within(&list, &format!("#{}", option_id(index)));
        }
    }

    fn take(self, index: usize) {
        if let Some(Offer { area, typed, words }) = self.offer.get() {
            dom::type_over(&area, typed, &format!("{} ", words[index].0));
        }
    }

    pub fn active_id(self) -> Option<String> {
        self.active.get().map(option_id)
    }
}

fn option_id(index: usize) -> String {
    format!("suggestion-{index}")
}

#[component]
pub fn SuggestionList(
    /// What is offered.
    suggestions: Suggestions,
    /// The line that it stands under, from 1.
    line: Memo<usize>,
) -> impl IntoView {
    let option = move |(index, (word, kind)): (usize, (String, Option<Kind>))| {
        let help = kind
            .map_or_else(|| t!("word-help", word = word.as_str()), |kind| t!("write-own-name", kind = kind.words()));
        view! {
            <li
                role="option"
                id=option_id(index)
                aria-selected=move || (suggestions.active.get() == Some(index)).to_string()
                on:click=move |_| suggestions.take(index)
            >
                <code>{word}</code>
                " "
                <small>{help}</small>
            </li>
        }
    };
    // A press on the list must not take the focus, which would close a phone's keyboard.
    move || {
        suggestions.offer.get().map(|offer| {
            let node_ref = NodeRef::<html::Ul>::new();
            node_ref.on_load(|list| request_animation_frame(move || dom::bring_into_view(&list)));
            view! {
                <ul
                    node_ref=node_ref
                    class="suggestions"
                    id=LIST
                    role="listbox"
                    tabindex="-1"
                    aria-label=t!("write-completions")
                    style:grid-row=move || format!("{} / span 1", line.get())
                    on:mousedown=|event| event.prevent_default()
                >
                    {offer.words.into_iter().enumerate().map(option).collect_view()}
                </ul>
            }
        })
    }
}
