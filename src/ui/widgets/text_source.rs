//! Text that the user types, pastes, opens or drops. It outlasts the page, and travels in a shared link.

use super::draft::Draft;
use super::fields::ErrorMessage;
use super::file_input::{DropZone, FileButton};
use crate::text::decode;
use crate::ui::platform::{files, timer::Timer};
use crate::ui::query::Query;
use crate::ui::settings::Param;
use crate::ui::visit::{LONGEST_LINK, use_visit};
use crate::ui::words::{quoted, t};
use leptos::{ev, prelude::*, task::spawn_local_scoped_with_cancellation};
use std::{cell::RefCell, collections::BTreeMap, sync::Arc};
use wasm_bindgen::JsCast;
use web_sys::{File, HtmlTextAreaElement, InputEvent};

/// Browsers take seconds to lay out a text area that holds more.
const LONGEST_EDITED: usize = 200_000;
const TYPING_PAUSE_MS: u32 = 120;

thread_local! {
    /// Each parameter's text, for when the user comes back to its page.
    static REMEMBERED: RefCell<BTreeMap<&'static str, Arc<str>>> = RefCell::default();
}

/// The state behind a [`TextSourceField`].
#[derive(Clone, Copy)]
pub struct TextSource {
    draft: RwSignal<Draft>,
    /// The text to work on, which waits for a pause in the typing.
    text: RwSignal<Arc<str>>,
    /// Where the text came from, or why a file was refused.
    news: RwSignal<Option<Result<String, String>>>,
    pause: Timer,
    /// Keeps a changed text in the link and in memory.
    keep: Callback<Arc<str>>,
}

impl TextSource {
    /// Starts from the parameter `P` of the link, else the text last used, else `example`.
    pub fn new<P: Param>(example: impl FnOnce() -> String) -> TextSource {
        let visit = use_visit();
        let remember = |text: &Arc<str>| REMEMBERED.with_borrow_mut(|texts| texts.insert(P::NAME, text.clone()));
        let linked = visit.text::<P>().map(Arc::from).inspect(|text| drop(remember(text)));
        let first = linked.or_else(|| REMEMBERED.with_borrow(|texts| texts.get(P::NAME).cloned()));
        let first = first.unwrap_or_else(|| example().into());
        let attach = move |text: &str| {
            // One character too many is enough to tell Share that it does not fit.
            visit.attach(Query::default().with(P::NAME, &text.chars().take(LONGEST_LINK + 1).collect::<String>()));
        };
        attach(&first);
        let keep = Callback::new(move |text: Arc<str>| {
            remember(&text);
            attach(&text);
            match (1..=LONGEST_LINK).contains(&text.len()).then(|| P::parse(&text)) {
                Some(Ok(value)) => visit.write(&value),
                _ => visit.erase::<P>(),
            }
        });
        let draft = RwSignal::new(Draft::new(first.clone()));
        TextSource { draft, text: RwSignal::new(first), news: RwSignal::new(None), pause: Timer::new(), keep }
    }

    pub fn text(self) -> Arc<str> {
        self.text.get()
    }

    /// Changes the text in a way that can be undone.
    pub fn replace(self, text: &str) {
        self.change(None, |draft| draft.replace(text));
    }

    fn change(self, delay_ms: Option<u32>, change: impl FnOnce(&mut Draft)) {
        self.draft.update(change);
        self.news.set(None);
        let text = self.draft.read_untracked().text().clone();
        self.keep.run(text.clone());
        self.pause.cancel();
        match delay_ms {
            Some(ms) => self.pause.after(ms, move || self.text.set(text)),
            None => self.text.set(text),
        }
    }

    async fn open(self, file: File, max_bytes: usize) {
        let name = quoted(&file.name());
        let news = if file.size() > max_bytes as f64 {
            Err(t!("file-too-large", name = name, megabytes = max_bytes >> 20))
        } else {
            match files::read_bytes(&file).await.map(|bytes| decode(&bytes)) {
                None => Err(t!("file-unreadable", name = name)),
                Some(Err(_)) => Err(t!("file-not-text", name = name)),
                Some(Ok((text, encoding))) => {
                    self.replace(&text);
                    Ok(t!("file-opened", name = name, encoding = encoding.to_string()))
                }
            }
        };
        self.news.set(Some(news));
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
    /// A larger file is refused.
    max_bytes: usize,
    /// More controls, to stand beside Clear and Undo.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let owner = Owner::current().expect("a component has an owner");
    let on_files = Callback::new(move |files: Vec<File>| {
        if let Some(file) = files.into_iter().next() {
            owner.with(|| spawn_local_scoped_with_cancellation(source.open(file, max_bytes)));
        }
    });
    view! {
        <DropZone on_files>
            <label class="field">{label} <SourceArea source test_id /></label>
            <div class="row">
                <FileButton label=t!("open-file") test_id=format!("{test_id}-file") on_files />
                <button on:click=move |_| source.replace("")>{t!("clear")}</button>
                <button
                    disabled=move || !source.draft.read().can_undo()
                    on:click=move |_| source.change(None, Draft::undo)
                >
                    {t!("undo")}
                </button>
                {children.map(|children| children())}
            </div>
            {move || source.news.get()?.ok().map(|news| view! { <p class="note">{news}</p> })}
            <ErrorMessage message=move || source.news.get().and_then(Result::err) />
        </DropZone>
    }
}

#[component]
fn SourceArea(source: TextSource, test_id: &'static str) -> impl IntoView {
    let length = move || source.draft.read().text().len();
    let is_too_long = move || length() > LONGEST_EDITED;
    let shown = move || if is_too_long() { String::new() } else { source.draft.read().text().to_string() };
    let hint =
        move || if is_too_long() { t!("source-too-long", kilobytes = length() >> 10) } else { t!("source-hint") };
    let on_input = move |event: ev::Event| {
        let text = event_target::<HtmlTextAreaElement>(&event).value();
        if is_too_long() {
            return source.replace(&text);
        }
        let is_keystroke = event.dyn_ref::<InputEvent>().is_some_and(|event| {
            event.data().is_some_and(|data| data.len() <= 4) || event.input_type().starts_with("deleteContent")
        });
        // Even with no pause the work waits for the next task, since dictation sends an event for every line.
        source.change(Some(if is_keystroke { TYPING_PAUSE_MS } else { 0 }), |draft| draft.edit(&text));
    };
    let on_paste = move |event: ev::ClipboardEvent| {
        let pasted = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
        if let Some(text) = pasted.filter(|text| text.len() > LONGEST_EDITED) {
            event.prevent_default();
            source.replace(&text);
        }
    };
    view! {
        <textarea
            rows="6"
            class="source"
            wrap="off"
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
