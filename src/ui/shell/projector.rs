//! `big=1`: the page as large as a screen, worked by a clicker.

use super::current::Current;
use crate::ui::platform::{dom, optional};
use crate::ui::settings::{Param, common::Big};
use crate::ui::visit::use_setting;
use crate::ui::words::t;
use leptos::{ev, prelude::*};

/// Keeps the page's size in step with the link, and has a clicker's keys press the buttons marked `data-step`.
pub fn use_projector() {
    let big = use_setting::<Big>();
    dom::mark_root("big", big.get_untracked().0);
    Effect::new(move || dom::mark_root("big", big.get().0));
    dom::use_window_event(ev::keydown, move |event| {
        let press = |direction: &str| {
            // Slides come before whatever would replace them, and what was taken back before anything new.
            let press_in = |within, step| dom::press_first(&format!("{within} [data-step={step}]:enabled"));
            let repeats = || direction == "next" && press_in("main", "again");
            press_in(".paging", direction) || repeats() || press_in("main", direction)
        };
        if big.get_untracked().0 && direction(&event).is_some_and(press) {
            event.prevent_default();
        }
    });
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
    /// The visit that is under way.
    current: Current,
) -> impl IntoView {
    let is_big =
        move || current.visit().params.follow(Big::NAME).is_some_and(|text| Big::parse(&text) == Ok(Big(true)));
    let is_full = current.page_flag(optional::is_page_full_screen);
    let shrink = move || {
        current.visit().params.set(Big(false));
        is_full.set(false);
    };
    dom::use_window_event(ev::fullscreenchange, move |_| {
        if is_full.get() && document().fullscreen_element().is_none() {
            shrink();
        }
    });
    let fill = move |_| {
        current.visit().params.set(Big(true));
        is_full.set(true);
        if let Some(page) = document().document_element() {
            optional::fill_screen(&page);
        }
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
        <Show when=is_big>
            <button class="tool" aria-label=t!("leave-projector") title=t!("leave-projector") on:click=leave>
                <svg viewBox="0 0 24 24" aria-hidden="true" class="icon">
                    <path d="M5 5l14 14M19 5L5 19" />
                </svg>
            </button>
        </Show>
    }
}
