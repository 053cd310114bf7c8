//! A modal dialog.

use crate::ui::words::t;
use leptos::{ev, html, prelude::*};

/// Escape, the Close button and the backdrop all shut it.
#[component]
pub fn Dialog(
    /// Its heading.
    title: String,
    /// `wide`, or `full felt` to fill the screen.
    #[prop(optional)]
    class: &'static str,
    /// Set it to open the dialog. Closing clears it.
    open: RwSignal<bool>,
    /// The box that holds the heading and the contents.
    #[prop(optional)]
    sheet_ref: NodeRef<html::Div>,
    /// Built when it opens, and gone when it closes.
    children: ChildrenFn,
) -> impl IntoView {
    let node = NodeRef::<html::Dialog>::new();
    // Closing the element itself gives the focus back; its `close` event then clears `open`.
    let close = move || {
        if let Some(dialog) = node.get_untracked() {
            dialog.close();
        }
    };
    Effect::new(move || match node.get() {
        Some(dialog) if open.get() => drop(dialog.show_modal()),
        Some(dialog) => dialog.close(),
        None => {}
    });
    let on_close = move |_| {
        if node.try_get_untracked().flatten().is_some_and(|dialog| !dialog.open()) {
            open.set(false);
        }
    };
    let close_on_backdrop = move |event: ev::MouseEvent| {
        if event.target() == event.current_target() {
            close();
        }
    };
    // A key still held from opening the dialog would press Close.
    let ignore_held_key = |event: ev::KeyboardEvent| {
        if event.repeat() {
            event.prevent_default();
        }
    };
    view! {
        <dialog class=class aria-label=title.clone() node_ref=node on:close=on_close on:click=close_on_backdrop>
            <div class="stack" node_ref=sheet_ref>
                <div class="dialog-head">
                    <h2>{title.clone()}</h2>
                    <button on:keydown=ignore_held_key on:click=move |_| close()>
                        {t!("close")}
                    </button>
                </div>
                <Show when=move || open.get()>{children()}</Show>
            </div>
        </dialog>
    }
}
