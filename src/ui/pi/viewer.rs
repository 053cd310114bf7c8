//! Scrolls through any number of digits by drawing only the rows in view.

use super::{model::ViewerRows, stretch::Stretch};
use crate::ui::memo::Memo;
use crate::ui::platform::size::use_width;
use crate::ui::settings::whole_number;
use crate::ui::visit::{use_note, use_visit};
use crate::ui::widgets::{Slider, TextField};
use crate::ui::words::{number, t};
use leptos::{html, prelude::*};
use std::ops::Range;

const SLIDER_STEPS: usize = 1000;

#[component]
pub fn Viewer(
    /// The digits on show. Any whole part is shown too.
    shown: Memo<Stretch>,
    /// Positions to highlight and bring into view.
    #[prop(into)]
    found: Signal<Range<usize>>,
) -> impl IntoView {
    let end = move || shown.get().positions().end;
    // An embed must not capture the wheel, so there a slider stands in for the scroll bar.
    let is_embedded = use_visit().is_embedded;
    let scroller = NodeRef::<html::Div>::new();
    let width = use_width(scroller);
    let rows = Memo::new(move |_| ViewerRows::fitting(end(), width.get()));
    // A position in the top row.
    let (top, set_top) = signal(0);
    let top_row = Memo::new(move |_| rows.get().top_row(top.get()));
    let go_to_row = move |row: usize| set_top.set(row * rows.get_untracked().per_row);

    let (marked, set_marked) = signal(0..0);
    let mark = move |positions: Range<usize>| {
        if !positions.is_empty() {
            set_top.set(positions.start.saturating_sub(ViewerRows::IN_VIEW / 2 * rows.get_untracked().per_row));
        }
        set_marked.set(positions);
    };
    let found = Memo::new(move |_| found.get());
    let typed = use_note("position", String::new);
    let position =
        move || (!typed.read().trim().is_empty()).then(|| whole_number(&typed.read(), 0..=end().saturating_sub(1)));
    let type_position = move |text: String| {
        typed.set(text);
        if let Some(Ok(position)) = position() {
            mark(position..position + 1);
        }
    };

    Effect::new(move |before: Option<()>| match untrack(position) {
        Some(Ok(position)) if before.is_none() && found.read().is_empty() => mark(position..position + 1),
        _ => mark(found.get()),
    });

    // The track is sized here, since it must have its height before it can be scrolled.
    let track = NodeRef::<html::Div>::new();
    Effect::new(move || {
        let (Some(scroller), Some(track), rows) = (scroller.get(), track.get().filter(|_| !is_embedded), rows.get())
        else {
            return;
        };
        let _ = track
            .set_attribute("style", &format!("height: {}px", ViewerRows::IN_VIEW * ViewerRows::HEIGHT + rows.travel()));
        if rows.row_scrolled_to(scroller.scroll_top()) != top_row.get() {
            scroller.set_scroll_top(rows.pixels_to(top_row.get()));
        }
    });
    let follow_scroll =
        move |event| go_to_row(rows.get().row_scrolled_to(event_target::<web_sys::Element>(&event).scroll_top()));
    let lines = move || {
        let ViewerRows { digits, per_row } = rows.get();
        let starts = (top_row.get() * per_row..digits).step_by(per_row).take(ViewerRows::IN_VIEW);
        starts
            .map(|start| view! { <Line shown=shown.get() positions=start..digits.min(start + per_row) marked=marked.get() /> })
            .collect_view()
    };
    view! {
        <div class="viewer" tabindex="0" role="group" aria-label=t!("viewer") node_ref=scroller on:scroll=follow_scroll>
            <div node_ref=track>
                <div>{lines}</div>
            </div>
        </div>
        <div class="row">
            <TextField
                label=t!("viewer-go-to")
                value=typed
                on_input=type_position
                error=move || position().and_then(Result::err)
            />
            <Show when=move || is_embedded>
                <Slider
                    label=t!("viewer-scroll")
                    range=0..=SLIDER_STEPS
                    value=move || top_row.get() * SLIDER_STEPS / rows.get().last_top_row().max(1)
                    spoken=move || Some(number(top.get()))
                    on_input=move |step: usize| go_to_row((rows.get().last_top_row() * step).div_ceil(SLIDER_STEPS))
                />
            </Show>
        </div>
    }
}

/// A row of digits in groups of ten, after the position of the first.
#[component]
fn Line(shown: Stretch, positions: Range<usize>, marked: Range<usize>) -> impl IntoView {
    let grouped = |range: Range<usize>| {
        let mut text = String::new();
        for (position, digit) in range.clone().zip(shown.read(|digits| digits.text(range).to_owned()).chars()) {
            text.extend(position.is_multiple_of(10).then_some(' ').into_iter().chain([digit]));
        }
        text
    };
    let [from, to] = [marked.start, marked.end].map(|position| position.clamp(positions.start, positions.end));
    view! {
        <div>
            <small>{number(positions.start)}</small>
            {grouped(positions.start..from)}
            {(from < to).then(|| view! { <mark>{grouped(from..to)}</mark> })}
            {grouped(to..positions.end)}
        </div>
    }
}
