//! Many small pictures, added a few at a time so that the page keeps answering.

use super::still::pictures_settled;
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
type IsLit = Arc<dyn Fn(usize) -> bool + Send + Sync>;

/// Pictures to look at.
pub fn gallery(class: &'static str, count: usize, render: impl Fn(usize) -> String + Send + Sync + 'static) -> AnyView {
    pages(class, count, Arc::new(render), None)
}

/// Still images to press. Those for which `is_lit` holds show as pressed.
pub fn button_gallery(
    class: &'static str,
    count: usize,
    render: impl Fn(usize) -> String + Send + Sync + 'static,
    is_lit: impl Fn(usize) -> bool + Send + Sync + 'static,
    pick: impl Fn(usize) + 'static,
) -> AnyView {
    let button = move |at: usize| format!("<button type='button' data-pick='{at}'>{}</button>", render(at));
    picking(pages(class, count, Arc::new(button), Some(Arc::new(is_lit))), pick)
}

fn pages(class: &'static str, count: usize, render: Render, is_lit: Option<IsLit>) -> AnyView {
    paged(count, A_PAGE, move |items| page(class, items, render.clone(), is_lit.clone()))
}

fn page(class: &'static str, items: Range<usize>, render: Render, is_lit: Option<IsLit>) -> AnyView {
    let (node, drawn, timer) = (NodeRef::<html::Div>::new(), RwSignal::new(0), Timer::new());
    let places = "<span></span>".repeat(items.len());
    let (all, can_draw) = (items.clone(), if is_lit.is_some() { pictures_settled() } else { RwSignal::new(true) });
    let last_drawn = StoredValue::new(0);
    effect(move || {
        let (Some(holder), done, render, items) = (node.get(), drawn.get(), render.clone(), all.clone()) else {
            return;
        };
        if done < items.len() && can_draw.get() {
            timer.after_paint(move || {
                // A tap that is under way comes first.
                let batch = match dom::is_anything_pressed() {
                    true => 0,
                    false if now() - last_drawn.get_value() < SLOW_FRAME_MS => A_FRAME,
                    false => 1,
                };
                if batch > 0 {
                    last_drawn.set_value(now());
                }
                dom::children(&holder)
                    .zip(items)
                    .skip(done)
                    .take(batch)
                    .for_each(|(place, at)| place.set_inner_html(&render(at)));
                drawn.set(done + batch);
            });
        }
    });
    effect(move || {
        let (Some(holder), Some(is_lit)) = (node.get(), &is_lit) else { return };
        for (place, at) in dom::children(&holder).zip(items.clone()).take(drawn.get()) {
            let _ =
                place.first_element_child().map(|button| button.set_attribute("aria-pressed", aria_flag(is_lit(at))));
        }
    });
    view! { <div class=class node_ref=node inner_html=places></div> }.into_any()
}
