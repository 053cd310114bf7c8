//! Text that the user types, pastes, opens or drops. It outlasts the page, and travels in a shared link.

use super::draft::Draft;
use super::file_input::{DropZone, FileButton};
use super::file_source::{FileNews, FileSource};
use super::kept_text::{self, FirstText};
use crate::ui::platform::{files, timer::Timer};
use crate::ui::query::Query;
use crate::ui::settings::{Param, common::Kept};
use crate::ui::visit::{LONGEST_LINK, Visit, use_visit};
use crate::ui::words::t;
use leptos::{ev, prelude::*, task::spawn_local_scoped_with_cancellation};
use std::sync::Arc;
use wasm_bindgen::JsCast;
use web_sys::{File, HtmlTextAreaElement, InputEvent};

/// Browsers take seconds to lay out a text area that holds more.
const LONGEST_EDITED: usize = 200_000;
const TYPING_PAUSE_MS: u32 = 120;

/// The state behind a [`TextSourceField`].
#[derive(Clone, Copy)]
pub struct TextSource {
    draft: RwSignal<Draft>,
    /// The text to work on, which waits for a pause in the typing.
    text: RwSignal<Arc<String>>,
    file: FileSource,
    pause: Timer,
    /// Keeps a changed text in the link and on the device.
    keep: Callback<Arc<String>>,
    visit: Visit,
    /// Texts that an example replaced, each with the page's settings as they were.
    shelved: StoredValue<Vec<(Arc<String>, Query)>>,
}

impl TextSource {
    /// Builds `page` round the text of the link's parameter `P`, else the text that was kept, else `example`. It opens
    /// no file of over `max_bytes`.
    pub fn with<P: Param + 'static, V: IntoView + 'static>(
        max_bytes: usize,
        example: fn() -> String,
        page: fn(TextSource) -> V,
    ) -> impl IntoView {
        let (visit, first) = (use_visit(), RwSignal::new(None));
        let start = move |text: String| first.set(Some(Arc::new(text)));
        let has_example = !example().is_empty();
        match kept_text::first::<P>(visit, has_example) {
            FirstText::Linked(text) => start(text),
            FirstText::Example => start(example()),
            FirstText::Short(text) => {
                // Or a reload after a change of setting would bring the example.
                if has_example {
                    kept_text::put_in_address::<P>(visit, &text);
                }
                start(text);
            }
            FirstText::Long(kept) => spawn_local_scoped_with_cancellation(async move {
                let text = kept_text::load_long::<P>(kept).await;
                if text.is_some() {
                    visit.params.write(&kept)
                } else {
                    visit.refusals.add::<Kept>(t!("source-not-kept"))
                }
                start(text.unwrap_or_else(example));
            }),
        }
        move || first.get().map(|first| untrack(|| page(TextSource::new::<P>(max_bytes, first))))
    }

    fn new<P: Param>(max_bytes: usize, first: Arc<String>) -> TextSource {
        let visit = use_visit();
        let attach = move |text: &str| {
            // One character too many is enough to tell Share that it does not fit.
            visit
                .sharing
                .attach(Query::default().with(P::NAME, &text.chars().take(LONGEST_LINK + 1).collect::<String>()));
        };
        attach(&first);
        let own = StoredValue::new(None);
        let keep = Callback::new(move |text: Arc<String>| {
            attach(&text);
            kept_text::keep::<P>(visit, &text, &mut own.write_value());
        });
        let (draft, text, pause) = (RwSignal::new(Draft::new(first.clone())), RwSignal::new(first), Timer::new());
        let take_file = Callback::new(move |opened: String| {
            pause.cancel();
            draft.write().replace(opened);
            text.set(draft.read_untracked().text().clone());
            keep.run(text.get_untracked());
        });
        TextSource {
            draft,
            text,
            file: FileSource::new(max_bytes, take_file),
            pause,
            keep,
            visit,
            shelved: StoredValue::default(),
        }
    }

    pub fn text(self) -> Arc<String> {
        self.text.get()
    }

    /// The text as it is this instant, without waiting for a pause.
    pub fn typed(self) -> Arc<String> {
        self.draft.read().text().clone()
    }

    /// Changes the text in a way that can be undone.
    pub fn replace(self, text: String) {
        self.change(None, |draft| draft.replace(text));
    }

    /// Call this before `example` changes the settings.
    pub fn shelve_settings(self, example: &str) {
        let text = self.draft.read_untracked().text().clone();
        if *text != example {
            self.shelved.write_value().push((text, self.visit.params.query()));
        }
    }

    /// If Undo has brought back a text that an example replaced, brings back its settings too.
    pub fn unshelve_settings(self) {
        let text = self.text.get_untracked();
        if let Some((_, query)) = self.shelved.write_value().pop_if(|(shelved, _)| Arc::ptr_eq(shelved, &text)) {
            self.visit.params.set_query(query);
            self.keep.run(text);
        }
    }

    fn change(self, delay_ms: Option<u32>, change: impl FnOnce(&mut Draft)) {
        self.draft.update(change);
        self.file.forget();
        let text = self.draft.read_untracked().text().clone();
        self.keep.run(text.clone());
        self.pause.cancel();
        match delay_ms {
            Some(ms) => self.pause.after(ms, move || self.text.set(text)),
            None => self.text.set(text),
        }
    }
}

#[component]
pub fn TextSourceField(
    /// The text, which the page reads.
    source: TextSource,
    /// The words beside it.
    label: String,
    /// `deck` gives the test ids `deck-text` and `deck-file`.
    test_id: &'static str,
    /// Whether it is for a run of digits, which wraps and brings up a phone's keypad.
    #[prop(optional)]
    is_digits: bool,
    /// What is drawn over the edge of the text, such as the numbers of its lines.
    #[prop(optional)]
    margin: Option<AnyView>,
    /// More controls, to stand beside Clear and Undo.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let is_on_device = !use_visit().is_embedded;
    let on_files = Callback::new(move |files: Vec<File>| {
        if let Some(file) = files.into_iter().next() {
            source.file.open(file);
        }
    });
    view! {
        <DropZone on_files>
            <label class="field">
                {label} <SourceArea source test_id is_digits />
                {margin
                    .map(|margin| {
                        view! {
                            <span class="margin" aria-hidden="true">
                                {margin}
                            </span>
                        }
                    })}
            </label>
            <div class="row">
                <FileButton label=t!("open-file") test_id=format!("{test_id}-file") on_files />
                <button on:click=move |_| source.replace(String::new())>{t!("clear")}</button>
                <button
                    disabled=move || !source.draft.read().can_undo()
                    on:click=move |_| source.change(None, Draft::undo)
                >
                    {t!("undo")}
                </button>
                <Show when=move || source.draft.read().can_redo()>
                    <button on:click=move |_| source.change(None, Draft::redo)>{t!("redo")}</button>
                </Show>
                {children.map(|children| children())}
            </div>
            <FileNews source=source.file />
            <Show when=move || is_on_device && kept_text::is_long(&source.text())>
                <div class="row spread">
                    <p class="note">{t!("source-kept")}</p>
                    <button on:click=move |_| files::save(
                        &format!("{test_id}.txt"),
                        &[&source.text()],
                    )>{t!("source-save")}</button>
                </div>
            </Show>
        </DropZone>
    }
}

#[component]
fn SourceArea(source: TextSource, test_id: &'static str, is_digits: bool) -> impl IntoView {
    let length = move || source.draft.read().text().len();
    let is_too_long = move || length() > LONGEST_EDITED;
    let shown = move || if is_too_long() { String::new() } else { source.draft.read().text().to_string() };
    let hint =
        move || if is_too_long() { t!("source-too-long", kilobytes = length() >> 10) } else { t!("source-hint") };
    let on_input = move |event: ev::Event| {
        let text = event_target::<HtmlTextAreaElement>(&event).value();
        if is_too_long() {
            return source.replace(text);
        }
        let is_keystroke = event.dyn_ref::<InputEvent>().is_some_and(|event| {
            event.data().is_some_and(|data| data.len() <= 4) || event.input_type().starts_with("deleteContent")
        });
        // Even with no pause the work waits for the next task, since dictation sends an event for every line.
        source.change(Some(if is_keystroke { TYPING_PAUSE_MS } else { 0 }), |draft| draft.edit(text));
    };
    let on_paste = move |event: ev::ClipboardEvent| {
        let pasted = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
        if let Some(text) = pasted.filter(|text| text.len() > LONGEST_EDITED) {
            event.prevent_default();
            source.replace(text);
        }
    };
    view! {
        <textarea
            rows="6"
            class="source"
            wrap=if is_digits { "soft" } else { "off" }
            inputmode=is_digits.then_some("numeric")
            spellcheck="false"
            autocapitalize="off"
            data-testid=format!("{test_id}-text")
            placeholder=hint
            prop:value=shown
            on:input=on_input
            on:paste=on_paste
        ></textarea>
    }
}
