//! `big=1`: the page as large as a screen, worked by a clicker.

use crate::ui::platform::{dom, optional};
use crate::ui::settings::common::Big;
use crate::ui::visit::{Linked, use_setting};
use crate::ui::words::t;
use leptos::{ev, prelude::*};

/// Keeps the page's size in step with the link, and has a clicker's keys press the buttons marked `data-step`.
pub fn use_projector() -> Linked<Big> {
    let big = use_setting::<Big>();
    dom::mark_root("big", big.get_untracked().0);
    Effect::new(move || dom::mark_root("big", big.get().0));
    dom::use_window_event(ev::keydown, move |event| {
        if let Some(direction) = direction(&event).filter(|_| big.get_untracked().0)
            // Slides come before whatever would replace them.
 && [".paging", "main"].iter().any(|within| dom::press_first(&format!("{within} [data-step={direction}]:enabled")))
        {
            event.prevent_default();
        }
    });
    big
}

fn direction(event: &ev::KeyboardEvent) -> Option<&'static str> {
    let is_within = |selector| dom::closest(event, selector).is_some();
    let is_shortcut = event.alt_key() || event.ctrl_key() || event.meta_key();
    if event.default_prevented() || is_shortcut || is_within("dialog, textarea") {
        return None;
    }
    match event.key().as_str() {
        "PageDown" => Some("next"),
        "PageUp" => Some("back"),
        _ if is_within("input:not([type=checkbox]), select") => None,
        "ArrowRight" | "ArrowDown" => Some("next"),
        "ArrowLeft" | "ArrowUp" => Some("back"),
        _ => None,
    }
}

/// Goes to the projector's size and the full screen together, and back.
#[component]
pub fn ProjectorButton(
    /// Whether the page is at that size.
    big: Linked<Big>,
) -> impl IntoView {
    let is_full = RwSignal::new(optional::is_page_full_screen());
    let shrink = move || {
        big.reset();
        is_full.set(false);
    };
    dom::use_window_event(ev::fullscreenchange, move |_| {
        if is_full.get() && document().fullscreen_element().is_none() {
            shrink();
        }
    });
    let fill = move |_| {
        big.set(Big(true));
        is_full.set(true);
        document().document_element().inspect(optional::fill_screen);
    };
    let leave = move |_| {
        shrink();
        optional::leave_full_screen();
    };
    view! {
        <Show when=move || !is_full.get()>
            <button
                class="tool to-projector"
                data-testid="full-screen"
                aria-label=t!("full-screen")
                title=t!("full-screen")
                on:click=fill
            >
                <svg viewBox="0 0 24 24" aria-hidden="true" class="icon">
                    <path d="M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5" />
                </svg>
            </button>
        </Show>
        <Show when=move || big.get().0>
            <button class="tool" aria-label=t!("leave-projector") title=t!("leave-projector") on:click=leave>
                <svg viewBox="0 0 24 24" aria-hidden="true" class="icon">
                    <path d="M5 5l14 14M19 5L5 19" />
                </svg>
            </button>
        </Show>
    }
}
