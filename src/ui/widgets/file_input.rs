//! Choosing files, and dropping them.

use leptos::{ev::DragEvent, prelude::*};
use web_sys::{File, FileList, HtmlInputElement};

fn listed(files: Option<FileList>) -> Vec<File> {
    files.map_or_else(Vec::new, |files| (0..files.length()).filter_map(|at| files.get(at)).collect())
}

#[component]
pub fn FileButton(
    /// Its words.
    label: String,
    /// Its `data-testid`.
    test_id: String,
    /// The kinds of file to offer. All are, without it.
    #[prop(optional)]
    accept: Option<&'static str>,
    /// Whether several can be chosen at once.
    #[prop(optional)]
    multiple: bool,
    /// Hears the files.
    on_files: Callback<Vec<File>>,
) -> impl IntoView {
    let take = move |input: HtmlInputElement| {
        on_files.run(listed(input.files()));
        // Otherwise choosing the same file again, after mending it, would do nothing.
        input.set_value("");
    };
    view! {
        <label class="file-button">
            {label}
            <input
                type="file"
                data-testid=test_id
                multiple=multiple
                accept=accept
                on:change:target=move |event| take(event.target())
            />
        </label>
    }
}

/// An area that takes files dropped on it.
#[component]
pub fn DropZone(
    /// Hears the files.
    on_files: Callback<Vec<File>>,
    /// What it holds.
    children: Children,
) -> impl IntoView {
    let (is_hovering, set_hovering) = signal(false);
    let on_over = move |event: DragEvent| {
        if event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
            set_hovering.set(true);
        }
    };
    let on_drop = move |event: DragEvent| {
        set_hovering.set(false);
        let files = listed(event.data_transfer().and_then(|data| data.files()));
        if !files.is_empty() {
            event.prevent_default();
            on_files.run(files);
        }
    };
    view! {
        <div
            class="stack"
            class:dropping=move || is_hovering.get()
            on:dragover=on_over
            on:dragleave=move |_| set_hovering.set(false)
            on:drop=on_drop
        >
            {children()}
        </div>
    }
}
