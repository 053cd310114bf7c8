//! Many small pictures, added a few at a time so that the page keeps answering.

use crate::ui::platform::{dom, timer::now};
use crate::ui::prelude::*;
use crate::ui::widgets::pager::paged;
use leptos::html;
use std::{ops::Range, sync::Arc};

const A_PAGE: usize = 60;
/// How many are drawn at a time while frames take less than [`SLOW_FRAME_MS`]. Otherwise it is one.
const A_FRAME: usize = 4;
const SLOW_FRAME_MS: u32 = 30;

type Render = Arc<dyn Fn(usize) -> String + Send + Sync>;

/// Pictures to look at.
pub fn gallery(class: &'static str, count: usize, render: impl Fn(usize) -> String + Send + Sync + 'static) -> AnyView {
    fn boxed(class: &'static str, count: usize, render: Render) -> AnyView {
        paged(count, A_PAGE, move |items| page(class, items, render.clone()))
    }
    boxed(class, count, Arc::new(render))
}

/// Pictures to press. The `lit` ones show as pressed.
pub fn button_gallery(
    class: &'static str,
    count: usize,
    render: impl Fn(usize) -> String + Send + Sync + 'static,
    lit: impl Fn() -> Vec<usize> + 'static,
    pick: impl Fn(usize) + 'static,
) -> AnyView {
    let (node, pressed) = (NodeRef::<html::Div>::new(), StoredValue::new(Vec::new()));
    effect(move || {
        let (Some(holder), lit) = (node.get(), lit()) else { return };
        for at in std::mem::replace(&mut *pressed.write_value(), lit.clone()).iter().chain(&lit) {
            if let Ok(Some(button)) = holder.query_selector(&format!("[data-pick='{at}']")) {
                let _ = button.set_attribute("aria-pressed", aria_flag(lit.contains(at)));
            }
        }
    });
    let button = move |at: usize| {
        let is_pressed = aria_flag(pressed.read_value().contains(&at));
        format!("<button type='button' data-pick='{at}' aria-pressed='{is_pressed}'>{}</button>", render(at))
    };
    picking(view! { <div node_ref=node>{gallery(class, count, button)}</div> }.into_any(), pick)
}

fn page(class: &'static str, mut items: Range<usize>, render: Render) -> AnyView {
    let (node, first, places) = (NodeRef::<html::Div>::new(), items.start, "<span></span>".repeat(items.len()));
    let mut last_drawn = 0;
    Timer::new().play(0, move || {
        let Some(holder) = node.get_untracked() else { return true };
        let batch = if now() - last_drawn < SLOW_FRAME_MS { A_FRAME } else { 1 };
        last_drawn = now();
        for (place, at) in dom::children(&holder).skip(items.start - first).take(batch).zip(&mut items) {
            place.set_inner_html(&render(at));
        }
        !items.is_empty()
    });
    view! { <div class=class node_ref=node inner_html=places></div> }.into_any()
}
