//! What goes on paper in place of the page.

use crate::ui::platform::dom::{by_id, use_window_event};
use leptos::{ev, mount::mount_to, prelude::*};

/// While this is in the page, printing gives its children, by the browser's own command too.
#[component]
pub fn Printable(
    /// Built afresh for each printing.
    children: ChildrenFn,
) -> impl IntoView {
    let mounted = StoredValue::new_local(None);
    // The sheets must be there before the event ends, which is sooner than a signal would bring them.
    use_window_event(ev::beforeprint, move |_| {
        let (Some(paper), children) = (by_id("print"), children.clone()) else { return };
        mounted.set_value(None);
        paper.set_text_content(None);
        mounted.set_value(Some(mount_to(paper, move || untrack(|| children()))));
    });
    on_cleanup(move || mounted.set_value(None));
}
