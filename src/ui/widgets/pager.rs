//! Long lists, a page at a time.

use crate::ui::words::t;
use leptos::prelude::*;
use std::ops::Range;

#[component]
pub fn Pager<V: IntoView + 'static>(
    /// How many items there are.
    count: usize,
    /// How many are shown at once.
    per_page: usize,
    /// Shows the items with these indexes.
    children: impl Fn(Range<usize>) -> V + Send + Sync + 'static,
) -> impl IntoView {
    let start = RwSignal::new(0);
    view! {
        {move || children(start.get()..count.min(start.get() + per_page)).into_any()}
        {(count > per_page).then(|| view! { <PageButtons count per_page start /> })}
    }
}

#[component]
fn PageButtons(
    count: usize,
    per_page: usize,
    /// The index of the first item on show.
    start: RwSignal<usize>,
) -> impl IntoView {
    let end = move || count.min(start.get() + per_page);
    view! {
        <div class="row spread">
            <button disabled=move || start.get() == 0 on:click=move |_| start.set(start.get().saturating_sub(per_page))>
                {t!("previous")}
            </button>
            <p class="note" role="status">
                {move || t!("pager", first = start.get() + 1, last = end(), count = count)}
            </p>
            <button disabled=move || end() == count on:click=move |_| start.set(end().min(count - 1))>
                {t!("next")}
            </button>
        </div>
    }
}
