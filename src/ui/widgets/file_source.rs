//! Opening a file as text, with a choice of sheet if it is a workbook.

use super::work::{Work, WorkStatus};
use super::{choices::Select, fields::ErrorMessage};
use crate::jobs::{FileError, MAX_UNPACKED, OpenFile, OpenedFile, Origin};
use crate::ui::platform::files;
use crate::ui::words::{quoted, t};
use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

/// The state behind a [`FileNews`].
#[derive(Clone, Copy)]
pub struct FileSource {
    /// The file that was opened last, which is read again for another sheet.
    file: StoredValue<Option<File>, LocalStorage>,
    origin: RwSignal<Option<Origin>>,
    refusal: RwSignal<Option<String>>,
    work: Work,
    max_bytes: usize,
    on_text: Callback<String>,
}

impl FileSource {
    pub fn new(max_bytes: usize, on_text: Callback<String>) -> FileSource {
        let (origin, refusal) = Default::default();
        FileSource { file: StoredValue::new_local(None), origin, refusal, work: Work::new(), max_bytes, on_text }
    }

    pub fn open(self, file: File) {
        self.forget();
        if file.size() > self.max_bytes as f64 {
            return self.refusal.set(Some(t!(
                "file-too-large",
                name = quoted(&file.name()),
                megabytes = self.max_bytes >> 20
            )));
        }
        self.file.set_value(Some(file));
        self.read(None);
    }

    /// For when the text is no longer the file's.
    pub fn forget(self) {
        self.work.abandon();
        self.file.set_value(None);
        self.origin.set(None);
        self.refusal.set(None);
    }

    fn name(self) -> String {
        quoted(&self.file.get_value().map(|file| file.name()).unwrap_or_default())
    }

    fn read(self, sheet: Option<usize>) {
        let Some(file) = self.file.get_value() else { return };
        spawn_local(async move {
            let bytes = files::read_bytes(&file).await;
            match bytes {
                _ if self.file.try_get_value() != Some(Some(file)) => {}
                None => self.refusal.set(Some(t!("file-unreadable", name = self.name()))),
                Some(bytes) => {
                    self.work.run(OpenFile { bytes: bytes.into(), sheet, max_bytes: self.max_bytes }, move |opened| {
                        self.take(opened)
                    });
                }
            }
        });
    }

    fn take(self, opened: Result<OpenedFile, FileError>) {
        let text = opened.and_then(|OpenedFile { text, origin }| {
            self.origin.set(Some(origin));
            text
        });
        self.refusal.set(text.map(|text| self.on_text.run(text)).err().map(|error| self.refusal_for(error)));
    }

    fn refusal_for(self, error: FileError) -> String {
        let name = self.name();
        match error {
            FileError::NotText => t!("file-not-text", name = name),
            FileError::NotAWorkbook => t!("file-not-a-workbook", name = name),
            FileError::UnpacksTooLarge => t!("file-unpacks-too-large", name = name, megabytes = MAX_UNPACKED >> 20),
            FileError::SheetTooLarge => t!("file-sheet-too-large", name = name, megabytes = self.max_bytes >> 20),
        }
    }
}

/// Where the text came from, or why a file was refused.
#[component]
pub fn FileNews(
    /// The file that was opened.
    source: FileSource,
) -> impl IntoView {
    let news = move |origin: Origin| match origin {
        Origin::Text { encoding, damaged_line } => view! {
            <p class="note">{t!("file-opened", name = source.name(), encoding = encoding)}</p>
            {damaged_line.map(|line| view! { <p class="caution">{t!("file-damaged", line = line)}</p> })}
        }
        .into_any(),
        Origin::Workbook { sheets, chosen } => view! {
            <div class="row">
                <Select
                    label=t!("file-sheet", name = source.name())
                    options=Vec::from_iter(sheets.into_iter().enumerate())
                    chosen
                    on_choose=move |sheet: usize| source.read(Some(sheet))
                />
            </div>
        }
        .into_any(),
    };
    view! {
        <WorkStatus work=source.work label=t!("file-opening") />
        {move || source.origin.get().map(news)}
        <ErrorMessage message=source.refusal />
    }
}
