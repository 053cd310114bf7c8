//! Scrolls through any number of digits by drawing only the rows in view.

use super::engine::DIGITS;
use crate::ui::platform::dom;
use crate::ui::prelude::*;
use leptos::html;
use parlour::text::grouped;
use std::ops::Range;

const ROWS: usize = 10;
/// In pixels, as in `style/pi.css`.
const ROW_HEIGHT: usize = 22;
const GROUP_WIDTH: usize = 88;
const MARGIN_WIDTH: usize = 92;
/// Phones cannot lay out a taller element.
const TALLEST: usize = 8_000_000;

#[derive(Clone, Copy)]
pub struct Viewer {
    end: Memo<usize>,
    /// A position in the top row.
    top: RwSignal<usize>,
    marked: RwSignal<Range<usize>>,
    node: NodeRef<html::Div>,
    width: RwSignal<usize>,
}

impl Viewer {
    pub fn new(end: impl Fn() -> usize + Send + Sync + 'static) -> Viewer {
        let node = NodeRef::new();
        Viewer {
            end: settled(end),
            top: RwSignal::new(0),
            marked: RwSignal::new(0..0),
            node,
            width: dom::width_of(node),
        }
    }

    fn digits_a_row(self) -> usize {
        let fits = self.width.get().saturating_sub(MARGIN_WIDTH) / GROUP_WIDTH;
        10 * [10, 5, 4, 2].into_iter().find(|&groups| groups <= fits).unwrap_or(1)
    }

    fn last_top_row(self) -> usize {
        self.end.get().div_ceil(self.digits_a_row()).saturating_sub(ROWS)
    }

    fn top_row(self) -> usize {
        (self.top.get() / self.digits_a_row()).min(self.last_top_row())
    }

    fn travel(self) -> usize {
        (self.last_top_row() * ROW_HEIGHT).min(TALLEST)
    }

    /// Highlights some positions and brings them into view.
    pub fn mark(self, positions: Range<usize>) {
        if !positions.is_empty() {
            self.top.set(positions.start.saturating_sub(ROWS / 2 * untrack(|| self.digits_a_row())));
        }
        self.marked.set(positions);
    }

    /// An embed must not capture the wheel, so there a slider stands in for the scroll bar.
    pub fn view(self, embedded: bool) -> AnyView {
        let row_at = move |pixels: i32| {
            (f64::from(pixels) / self.travel().max(1) as f64 * self.last_top_row() as f64 + 0.5) as usize
        };
        // Remembered, since asking the element would force a layout at every step of Play.
        let scrolled = StoredValue::new(0);
        let on_scroll = move |event| {
            scrolled.set_value(event_target::<web_sys::Element>(&event).scroll_top());
            self.top.set(row_at(scrolled.get_value()) * self.digits_a_row())
        };
        effect(move || {
            let Some(scroller) = self.node.get().filter(|_| !embedded) else { return };
            let height = format!("{}px", ROWS * ROW_HEIGHT + self.travel());
            scroller.first_element_child().inspect(|track| dom::set_style(track, "height", &height));
            if row_at(scrolled.get_value()) != self.top_row() {
                let share = self.top_row() as f64 / self.last_top_row().max(1) as f64;
                scrolled.set_value((share * self.travel() as f64) as i32);
                scroller.set_scroll_top(scrolled.get_value());
            }
        });
        let rows = block("", [live_drawing("", move || self.rows())]);
        let digits = view! { <div class="viewer" tabindex="0" role="group" aria-label="The digits" node_ref=self.node on:scroll=on_scroll>{rows}</div> };
        let go_to = move |text: &str| match text.trim() {
            "" => Ok(()),
            _ => params::count(text, 0..=self.end.get() as u64 - 1).map(|at| self.mark(at as usize..at as usize + 1)),
        };
        let share = move || self.top_row() * 1000 / self.last_top_row().max(1);
        let slide =
            move |share: usize| self.top.set((self.last_top_row() * share).div_ceil(1000) * self.digits_a_row());
        let scroll = if embedded {
            slider("Scroll", (0, 1000), share, move || grouped(self.top.get()), slide)
        } else {
            nothing()
        };
        block("stack", [digits.into_any(), row([entry("Go to position", RwSignal::new(String::new()), go_to), scroll])])
    }

    fn rows(self) -> String {
        let (per_row, marked, mut html) = (self.digits_a_row(), self.marked.get(), String::new());
        let start = self.top_row() * per_row;
        DIGITS.with_borrow(|digits| {
            for (at, digit) in (start..).zip(digits.text(start..self.end.get().min(start + ROWS * per_row)).chars()) {
                if at.is_multiple_of(per_row) {
                    html += &format!("{}<small>{}</small>", if at > start { "<br>" } else { "" }, grouped(at));
                }
                html += if at.is_multiple_of(10) { " " } else { "" };
                if marked.contains(&at) { html += &format!("<mark>{digit}</mark>") } else { html.push(digit) }
            }
        });
        html
    }
}
