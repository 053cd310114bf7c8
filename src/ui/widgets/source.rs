//! Text that the user types, pastes, opens or drops. It outlasts the page, and travels in a shared link.

use super::file_input::{Take, drop_zone, file_button};
use crate::ui::platform::slow::Errands;
use crate::ui::prelude::*;
use crate::ui::{params::Query, share::LONGEST_LINK};
use parlour::text::{decode, grouped, quoted};
use std::{cell::RefCell, rc::Rc, thread::LocalKey};
use wasm_bindgen::JsValue;
use web_sys::{ClipboardEvent, Event, File};

/// Browsers take seconds to lay out a text area that holds more.
const LONGEST_EDITED: usize = 200_000;
const TYPING_PAUSE_MS: u32 = 120;
const UNDO_STEPS: usize = 30;

type Memory = LocalKey<RefCell<Option<String>>>;

pub struct Kind {
    /// `deck` gives the test ids `deck-text` and `deck-file`.
    pub noun: &'static str,
    pub label: &'static str,
    pub param: &'static str,
    pub max_bytes: usize,
    pub memory: &'static Memory,
}

#[derive(Clone, Copy)]
pub struct Source {
    kind: &'static Kind,
    pub text: RwSignal<String>,
    /// What the text area holds, which is ahead of `text` while the user types.
    typed: RwSignal<String>,
    earlier: RwSignal<Vec<String>>,
    /// Where the text came from, or why a file was refused.
    news: RwSignal<Result<String, String>>,
    pause: Timer,
    visit: Visit,
}

impl Source {
    pub fn new(kind: &'static Kind, visit: Visit, example: impl FnOnce() -> String) -> Source {
        if let Some(linked) = visit.raw(kind.param) {
            kind.memory.set(Some(linked));
        }
        let text = kind.memory.with_borrow(Clone::clone).unwrap_or_else(example);
        let source = Source {
            kind,
            text: RwSignal::new(String::new()),
            typed: RwSignal::new(text.clone()),
            earlier: RwSignal::new(Vec::new()),
            news: RwSignal::new(Ok(String::new())),
            pause: Timer::new(),
            visit,
        };
        source.publish(text);
        source
    }

    fn publish(self, text: String) {
        // One character too many is enough to tell Share that it does not fit.
        let shared: String = text.chars().take(LONGEST_LINK + 1).collect();
        self.visit.attach(Query::default().with(self.kind.param, &shared));
        self.text.set(text);
    }

    fn hold(self, text: &str) {
        self.kind.memory.set(Some(text.into()));
        // In the address, it survives a reload.
        self.visit.write(self.kind.param, if text.len() <= LONGEST_LINK { text } else { "" });
        self.news.set(Ok(String::new()));
        self.typed.set(text.into());
    }

    /// Even with no delay the work waits for the next task, since dictation sends an event for every line.
    fn edit(self, text: String, delay_ms: u32) {
        self.hold(&text);
        self.pause.after(delay_ms, move || self.publish(text));
    }

    /// Changes the text in a way that can be undone.
    pub fn replace(self, text: String) {
        self.earlier.update(|earlier| {
            earlier.push(self.typed.get_untracked());
            while earlier.len() > UNDO_STEPS
                || earlier.len() > 1 && earlier.iter().map(String::len).sum::<usize>() > 4 * self.kind.max_bytes
            {
                earlier.remove(0);
            }
        });
        self.edit_now(text);
    }

    fn edit_now(self, text: String) {
        self.hold(&text);
        self.pause.cancel();
        self.publish(text);
    }

    fn undo_button(self) -> AnyView {
        let undo = move || {
            if let Some(text) = self.earlier.try_update(Vec::pop).flatten() {
                self.edit_now(text);
            }
        };
        button_if("Undo", move || !self.earlier.with(Vec::is_empty), undo)
    }

    fn open(self, file: &File, errands: Errands) {
        let (name, most) = (quoted(&file.name()), self.kind.max_bytes);
        if file.size() > most as f64 {
            return self.news.set(Err(format!("{name} is over the limit of {} MB, so it was not opened.", most >> 20)));
        }
        errands.read_bytes(file, move |bytes| match bytes.map(|bytes| decode(&bytes)) {
            None => self.news.set(Err(format!("{name} could not be opened."))),
            Some(Err(cause)) => self.news.set(Err(format!("{name} was not opened. {cause}"))),
            Some(Ok((text, encoding))) => {
                self.replace(text);
                self.news.set(Ok(format!("Opened {name} as {encoding}.")));
            }
        });
    }

    /// The text area, with its file button and `more` buttons beside that.
    pub fn view(self, more: Vec<AnyView>) -> AnyView {
        let errands = Errands::new();
        let take: Take = Rc::new(move |files| files.iter().take(1).for_each(|file| self.open(file, errands)));
        let mut buttons = vec![file_button(format!("{}-file", self.kind.noun), false, take.clone())];
        buttons.extend([button("Clear", move || self.replace(String::new())), self.undo_button()]);
        buttons.extend(more);
        let news = live(move || match self.news.get() {
            Ok(words) if words.is_empty() => nothing(),
            Ok(words) => note(words),
            Err(cause) => refusal(cause),
        });
        drop_zone(vec![self.text_area(), row(buttons), news], take)
    }

    fn text_area(self) -> AnyView {
        let shown =
            move || self.typed.with(|text| if text.len() > LONGEST_EDITED { String::new() } else { text.clone() });
        let hint = move || match self.typed.with(String::len) {
            length if length > LONGEST_EDITED => {
                format!("{} KB of text is in use: too much to show here.", grouped(length >> 10))
            }
            _ => "Type, paste, or drop a file here".into(),
        };
        let on_input = move |event: Event| {
            let text = event_target_value(&event);
            if self.typed.with_untracked(String::len) > LONGEST_EDITED {
                return self.replace(text);
            }
            let field = |name: &str| js_sys::Reflect::get(&event, &JsValue::from_str(name)).ok()?.as_string();
            let is_keystroke = field("data").is_some_and(|data| data.len() <= 4)
                || field("inputType").is_some_and(|kind| kind.starts_with("deleteContent"));
            self.edit(text, if is_keystroke { TYPING_PAUSE_MS } else { 0 });
        };
        let on_paste = move |event: ClipboardEvent| {
            let pasted = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
            if let Some(text) = pasted.filter(|text| text.len() > LONGEST_EDITED) {
                event.prevent_default();
                self.replace(text);
            }
        };
        view! {
            <label class="field">
                {self.kind.label}
                <textarea rows="6" class="source" wrap="off" spellcheck="false" autocapitalize="off" data-testid=format!("{}-text", self.kind.noun)
                    placeholder=hint prop:value=shown on:input=on_input on:paste=on_paste></textarea>
            </label>
        }
        .into_any()
    }
}

/// The menu for overruling how many lines at the top are not data.
pub fn skip_menu(setting: RwSignal<usize>) -> AnyView {
    menu("Title lines to skip", &[&["Work it out"], &params::SKIP.values[1..]].concat(), setting)
}

pub const OVERRULINGS: [&str; 3] = ["Work it out", "Yes", "No"];

/// What a choice among [`OVERRULINGS`] means.
pub fn overruled(setting: RwSignal<usize>) -> Option<bool> {
    [None, Some(true), Some(false)][setting.get()]
}
