//! Choosing files, and dropping them.

use leptos::prelude::*;
use std::rc::Rc;
use web_sys::{DragEvent, File, FileList, HtmlInputElement};

pub type Take = Rc<dyn Fn(Vec<File>)>;

fn listed(files: Option<FileList>) -> Vec<File> {
    files.map_or_else(Vec::new, |files| (0..files.length()).filter_map(|at| files.get(at)).collect())
}

/// A button for one file of any kind, or for several images.
pub fn file_button(test_id: String, images: bool, take: Take) -> AnyView {
    let on_change = move |event| {
        let input: HtmlInputElement = event_target(&event);
        take(listed(input.files()));
        // Otherwise choosing the same file again, after mending it, would do nothing.
        input.set_value("");
    };
    view! {
        <label class="file-button">
            {if images { "Add images" } else { "Open a file" }}
            <input type="file" data-testid=test_id multiple=images accept=images.then_some("image/*") on:change=on_change />
        </label>
    }
    .into_any()
}

pub fn drop_zone(contents: Vec<AnyView>, take: Take) -> AnyView {
    let hovering = RwSignal::new(false);
    let on_over = move |event: DragEvent| {
        if event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
            hovering.set(true);
        }
    };
    let on_drop = move |event: DragEvent| {
        hovering.set(false);
        let files = listed(event.data_transfer().and_then(|data| data.files()));
        if !files.is_empty() {
            event.prevent_default();
            take(files);
        }
    };
    view! {
        <div class=move || if hovering.get() { "stack dropping" } else { "stack" }
            on:dragover=on_over on:dragleave=move |_: DragEvent| hovering.set(false) on:drop=on_drop>
            {contents}
        </div>
    }
    .into_any()
}
