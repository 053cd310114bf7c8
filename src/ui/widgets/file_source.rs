//! Opening a file as text, with a choice of encoding, or of sheet if it is a workbook.

use super::work::{Work, WorkStatus};
use super::{choices::Select, fields::ErrorMessage};
use crate::jobs::{FileError, MAX_UNPACKED, OpenFile, OpenedFile, Origin, SheetNews};
use crate::ui::platform::{files, host};
use crate::ui::words::{language_name, quoted, series, t};
use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

/// Those on the menu, each with some languages that it is for.
const ENCODINGS: [(&str, &[&str]); 17] = [
    ("UTF-8", &[]),
    ("windows-1252", &["en", "fr", "de", "es"]),
    ("windows-1250", &["pl", "cs", "hu"]),
    ("windows-1251", &["ru", "uk", "bg"]),
    ("windows-1253", &["el"]),
    ("windows-1254", &["tr"]),
    ("windows-1255", &["he"]),
    ("windows-1256", &["ar"]),
    ("windows-1257", &["lt", "lv", "et"]),
    ("windows-1258", &["vi"]),
    ("windows-874", &["th"]),
    ("ISO-8859-2", &["pl", "cs", "hu"]),
    ("macintosh", &["en", "fr", "de", "es"]),
    ("Shift_JIS", &["ja"]),
    ("GBK", &["zh-Hans"]),
    ("Big5", &["zh-Hant"]),
    ("EUC-KR", &["ko"]),
];

/// The state behind a [`FileNews`].
#[derive(Clone, Copy)]
pub struct FileSource {
    /// The file that was opened last, which is read again for another sheet or encoding.
    file: StoredValue<Option<File>, LocalStorage>,
    origin: RwSignal<Option<Origin>>,
    refusal: RwSignal<Option<String>>,
    work: Work,
    max_bytes: usize,
    pub(super) is_for_sums: StoredValue<bool>,
    on_text: Callback<String>,
}

impl FileSource {
    pub fn new(max_bytes: usize, on_text: Callback<String>) -> FileSource {
        let (origin, refusal, is_for_sums) = Default::default();
        FileSource {
            file: StoredValue::new_local(None),
            origin,
            refusal,
            work: Work::new(),
            max_bytes,
            is_for_sums,
            on_text,
        }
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
        self.read(None, None);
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

    fn read(self, sheet: Option<usize>, encoding: Option<String>) {
        let Some(file) = self.file.get_value() else { return };
        spawn_local(async move {
            let bytes = files::read_bytes(&file).await;
            match bytes {
                _ if self.file.try_get_value() != Some(Some(file)) => {}
                None => self.refusal.set(Some(t!("file-unreadable", name = self.name()))),
                Some(bytes) => {
                    let (max_bytes, is_for_sums) = (self.max_bytes, self.is_for_sums.get_value());
                    let job = OpenFile {
                        bytes: bytes.into(),
                        sheet,
                        max_bytes,
                        is_for_sums,
                        region: host::region(),
                        encoding,
                    };
                    self.work.run(job, move |opened| self.take(opened));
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
    let news = move |origin: Origin| {
        match origin {
        Origin::Text { encoding, damaged_line } => view! {
            <div class="row">
                <p class="note">{t!("file-opened", name = source.name(), encoding = encoding.as_str())}</p>
                <EncodingMenu source encoding />
            </div>
            {damaged_line.map(|line| view! { <p class="caution">{t!("file-damaged", line = line)}</p> })}
        }
        .into_any(),
        Origin::Workbook { sheets, chosen, news } => view! {
            <div class="row">
                <Select
                    label=t!("file-sheet", name = source.name())
                    options=Vec::from_iter(sheets.into_iter().enumerate())
                    chosen
                    on_choose=move |sheet: usize| source.read(Some(sheet), None)
                />
            </div>
            {news.has_only_values.then(|| view! { <p class="caution">{t!("file-only-values")}</p> })}
            {cautions(news).map(|caution| view! { <p class="caution" data-testid="notice">{caution}</p> }).collect_view()}
        }
        .into_any(),
    }
    };
    view! {
        <WorkStatus work=source.work label=t!("file-opening") />
        {move || source.origin.get().map(news)}
        <ErrorMessage message=source.refusal />
    }
}

#[component]
fn EncodingMenu(
    source: FileSource,
    /// The one that was used, which need not be among the usual ones.
    encoding: String,
) -> impl IntoView {
    let mut encodings = ENCODINGS.map(|(name, languages)| (name.to_owned(), languages)).to_vec();
    let chosen = encodings.iter().position(|(name, _)| *name == encoding).unwrap_or(encodings.len());
    encodings.extend((chosen == encodings.len()).then_some((encoding, &[][..])));
    let caption = |(name, languages): &(String, &[&str])| match languages {
        [] => name.clone(),
        _ => format!("{name}: {}", series(languages.iter().map(|code| language_name(code)))),
    };
    let options = Vec::from_iter(encodings.iter().map(caption).enumerate());
    let on_choose = move |index: usize| source.read(None, Some(encodings[index].0.clone()));
    view! { <Select label=t!("file-encoding") options chosen on_choose /> }
}

fn cautions(SheetNews { hidden_rows, hidden_columns, uncalculated, .. }: SheetNews) -> impl Iterator<Item = String> {
    let sentences = [
        uncalculated.map(|(count, row)| t!("file-uncalculated", count = count, row = row)),
        (hidden_rows > 0).then(|| t!("file-hidden-rows", count = hidden_rows)),
        (hidden_columns > 0).then(|| t!("file-hidden-columns", count = hidden_columns)),
    ];
    sentences.into_iter().flatten()
}
