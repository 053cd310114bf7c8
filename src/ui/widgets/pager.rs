//! Long lists, a page at a time.

use crate::ui::prelude::*;
use parlour::text::grouped;
use std::ops::Range;

/// Shows `render` of one page of `count` items, with buttons for the others if there are any.
pub fn paged(count: usize, per_page: usize, render: impl Fn(Range<usize>) -> AnyView + Send + 'static) -> AnyView {
    fn boxed(count: usize, per_page: usize, render: Box<dyn Fn(Range<usize>) -> AnyView + Send>) -> AnyView {
        if count <= per_page {
            return render(0..count);
        }
        let start = RwSignal::new(0);
        let end = move || count.min(start.get() + per_page);
        let controls = [
            button_if("Previous", move || start.get() > 0, move || start.set(start.get().saturating_sub(per_page))),
            status("note", move || format!("{} to {} of {}", grouped(start.get() + 1), grouped(end()), grouped(count))),
            button_if("Next", move || end() < count, move || start.set(end().min(count - 1))),
        ];
        block("stack", [live(move || render(start.get()..end())), block("row spread", controls)])
    }
    boxed(count, per_page, Box::new(render))
}
