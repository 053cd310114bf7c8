//! The box for a [`TextSource`], with the ways to open a file, clear it and undo.

use super::file_input::{DropZone, FileButton};
use super::library::{Library, LibraryList};
use super::{file_source::FileNews, text_source::TextSource, undo::UndoButtons};
use crate::ui::keeping::{Kind, Thing, attachments, draft};
use crate::ui::platform::files;
use crate::ui::{parameters::Parameter, query::Query};
use crate::ui::{visit::use_visit, words::t};
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{File, HtmlTextAreaElement, InputEvent};

/// Browsers take seconds to lay out a text area that holds more.
const LONGEST_EDITED: usize = 200_000;

#[component]
pub fn TextSourceField(
    /// The text, which the page reads.
    source: TextSource,
    /// The words beside it.
    #[prop(optional)]
    label: String,
    /// `deck` gives the test ids `deck-text` and `deck-file`.
    test_id: &'static str,
    /// Whether it is for a run of digits, which wraps and brings up a phone's keypad.
    #[prop(optional)]
    is_digits: bool,
    /// What stands in place of the plain box and its label. It is built round a [`SourceArea`].
    #[prop(optional)]
    editor: Option<AnyView>,
    /// Takes a file that is opened or dropped, in place of the source.
    #[prop(optional)]
    on_file: Option<Callback<File>>,
    /// More controls, to stand beside Clear and Undo.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let is_on_device = !use_visit().is_embedded;
    let on_files = Callback::new(move |files: Vec<File>| {
        if let Some(file) = files.into_iter().next() {
            on_file.map_or_else(|| source.open(file.clone()), |on_file| on_file.run(file.clone()));
        }
    });
    let plain = move || {
        view! {
            <label class="field">
                {label} <SourceArea source test_id wraps=is_digits attr:inputmode=is_digits.then_some("numeric") />
            </label>
        }
    };
    view! {
        <DropZone on_files>
            {editor.unwrap_or_else(|| plain().into_any())}
            <div class="row">
                <FileButton label=t!("open-file") test_id=format!("{test_id}-file") on_files />
                <button on:click=move |_| source.replace_whole(String::new())>{t!("clear")}</button>
                <UndoButtons />
                {children.map(|children| children())}
            </div>
            <FileNews source=source.file />
            <Show when=move || is_on_device && attachments::is_long(&source.text())>
                <div class="row spread">
                    <p class="note">{t!("source-kept")}</p>
                    <button on:click=move |_| files::save(
                        &format!("{test_id}.txt"),
                        &[&source.text()],
                    )>{t!("source-save")}</button>
                </div>
            </Show>
            {match Kind::of(source.keeper().kind()) {
                Kind::Drafts(kind) => Some(view! { <ReplacedTexts kind /> }),
                Kind::Decks | Kind::Tricks | Kind::Conventions => None,
            }}
        </DropZone>
    }
}

/// Recently removed, for a text that has no list of saved ones to stand under.
#[component]
fn ReplacedTexts(kind: Parameter) -> impl IntoView {
    let checkpoints = use_visit().checkpoints;
    let on_open = Callback::new(move |(_, Thing { settings, text, .. })| {
        checkpoints
            .open(draft::settings_in(kind, &Query::parse(&settings)).merged(&attachments::carrying(kind, &text)));
    });
    view! { <LibraryList library=Library::new(Kind::Drafts(kind)) label=t!("library-removed") on_open /> }
}

#[component]
pub fn SourceArea(
    /// The text.
    source: TextSource,
    /// `deck` gives the test id `deck-text`.
    test_id: &'static str,
    /// Whether long lines wrap.
    wraps: bool,
) -> impl IntoView {
    let length = move || source.typed().len();
    let is_too_long = move || length() > LONGEST_EDITED;
    let shown = move || if is_too_long() { String::new() } else { source.typed().to_string() };
    let hint =
        move || if is_too_long() { t!("source-too-long", kilobytes = length() >> 10) } else { t!("source-hint") };
    let on_input = move |event: ev::Event| {
        let text = event_target::<HtmlTextAreaElement>(&event).value();
        if is_too_long() {
            return source.replace_whole(text);
        }
        let is_keystroke = event.dyn_ref::<InputEvent>().is_some_and(|event| {
            event.data().is_some_and(|data| data.len() <= 4) || event.input_type().starts_with("deleteContent")
        });
        source.edit(text, is_keystroke);
    };
    let on_paste = move |event: ev::ClipboardEvent| {
        let pasted = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
        if let Some(text) = pasted.filter(|text| text.len() > LONGEST_EDITED) {
            event.prevent_default();
            source.replace_whole(text);
        }
    };
    view! {
        <textarea
            rows="6"
            class="source"
            wrap=if wraps { "soft" } else { "off" }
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
