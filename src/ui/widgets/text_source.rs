//! Text that the user types, pastes, opens or drops. It outlasts the page, and travels in a shared link.

use super::file_source::FileSource;
use crate::ui::keeping::{Keeper, attachments, once_loaded};
use crate::ui::platform::timer::Timer;
use crate::ui::query::Query;
use crate::ui::settings::{Param, common::Kept};
use crate::ui::visit::use_visit;
use crate::ui::words::{Worded, t};
use leptos::prelude::*;
use std::sync::Arc;

const TYPING_PAUSE_MS: u32 = 120;

/// The state behind a [`TextSourceField`](super::TextSourceField).
#[derive(Clone, Copy)]
pub struct TextSource {
    text: KeptText,
    pub(super) file: FileSource,
}

#[derive(Clone, Copy)]
struct KeptText {
    typed: RwSignal<Arc<String>>,
    /// The text to work on, which waits for a pause in the typing.
    settled: RwSignal<Arc<String>>,
    pause: Timer,
    keeper: Keeper,
}

impl KeptText {
    fn change(self, text: String, delay_ms: Option<u32>) {
        self.keeper.keep(&text, true);
        self.show(text, delay_ms);
    }

    fn show(self, text: String, delay_ms: Option<u32>) {
        let text = Arc::new(text);
        self.typed.set(text.clone());
        self.pause.cancel();
        match delay_ms {
            Some(ms) => self.pause.after(ms, move || self.settled.set(text)),
            None => self.settled.set(text),
        }
    }

    fn replace(self, text: String, settings: impl FnOnce()) {
        if text != **self.typed.read_untracked() {
            self.keeper.checkpoint();
        }
        settings();
        self.change(text, None);
    }

    fn replace_whole(self, text: String) {
        if text != **self.typed.read_untracked() {
            self.keeper.set_aside();
        }
        self.replace(text, || ());
    }
}

impl TextSource {
    /// Builds `page` round the text of the link's parameter `P`, else the user's draft, else `example`. It opens no file
    /// of over `max_bytes`.
    pub fn with<P: Param + 'static, V: IntoView + 'static>(
        max_bytes: usize,
        example: fn() -> String,
        page: impl Fn(TextSource) -> V + Send + Sync + 'static,
    ) -> impl IntoView {
        let (visit, first) = (use_visit(), RwSignal::new(None));
        let place = Keeper::locate(visit, P::PARAMETER, !example().is_empty());
        let start = move |place: Query, text: Option<String>| first.set(Some((place, text)));
        match place.get(P::NAME).map(String::from) {
            Some(text) => start(place.only([P::NAME]), Some(text)),
            None if place == Query::default() => start(place, None),
            None => once_loaded(attachments::text_of(P::PARAMETER, place.clone()), move |loaded| match loaded {
                Ok(text @ Some(_)) => start(place, text),
                missing => {
                    visit.refusals.add::<Kept>(missing.map_or_else(|error| error.words(), |_| t!("source-not-kept")));
                    start(Query::default(), None);
                }
            }),
        }
        let build = move |(place, text): (Query, Option<String>)| {
            let text = Arc::new(text.unwrap_or_else(example));
            let keeper = Keeper::new(visit, P::PARAMETER, place, &text);
            let (typed, settled) = (RwSignal::new(text.clone()), RwSignal::new(text));
            let text = KeptText { typed, settled, pause: Timer::new(), keeper };
            page(TextSource {
                text,
                file: FileSource::new(max_bytes, Callback::new(move |opened| text.replace_whole(opened))),
            })
        };
        move || first.get().map(|first| untrack(|| build(first)))
    }

    pub fn text(self) -> Arc<String> {
        self.text.settled.get()
    }

    /// The text as it is this instant, without waiting for a pause.
    pub fn typed(self) -> Arc<String> {
        self.text.typed.get()
    }

    pub fn open(self, file: web_sys::File) {
        self.file.open(file);
    }

    /// Has a workbook's numbers read with every digit, and not as its sheets show them.
    pub fn open_for_sums(self) {
        self.file.is_for_sums.set_value(true);
    }

    pub fn keeper(self) -> Keeper {
        self.text.keeper
    }

    /// Typing, which the field undoes by itself.
    pub fn edit(self, text: String, is_keystroke: bool) {
        self.file.forget();
        // Even with no pause the work waits for the next task, since dictation sends an event for every line.
        self.text.change(text, Some(if is_keystroke { TYPING_PAUSE_MS } else { 0 }));
    }

    /// Changes the text in a way that Undo takes back.
    pub fn replace(self, text: String) {
        self.replace_with_settings(text, || ());
    }

    /// The same, where `settings` changes how the text is read.
    pub fn replace_with_settings(self, text: String, settings: impl FnOnce()) {
        self.file.forget();
        self.text.replace(text, settings);
    }

    /// Shows an example, with its settings. The user's own text is listed as removed, and stays the draft.
    pub fn show_example(self, text: String, settings: impl FnOnce()) {
        let keeper = self.keeper();
        self.file.forget();
        if text != **self.text.typed.read_untracked() {
            keeper.set_aside();
            keeper.checkpoint();
        }
        keeper.keep(&text, false);
        settings();
        self.text.show(text, None);
    }

    /// Replaces the text, where nothing of the old one is left, so that its library lists that as removed.
    pub fn replace_whole(self, text: String) {
        self.file.forget();
        self.text.replace_whole(text);
    }
}
