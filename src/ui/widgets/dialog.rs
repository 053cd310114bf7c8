//! A modal dialog.

use super::live::{effect, when};
use leptos::{html, prelude::*};

/// Shows `contents` while `open` holds. Escape, the close button and the backdrop all shut it.
pub fn dialog(
    title: &'static str,
    class: &'static str,
    open: RwSignal<bool>,
    contents: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    fn boxed(title: &'static str, class: &'static str, open: RwSignal<bool>, contents: AnyView) -> AnyView {
        let node = NodeRef::<html::Dialog>::new();
        effect(move || match node.get() {
            Some(dialog) if open.get() => drop(dialog.show_modal()),
            Some(dialog) => dialog.close(),
            None => {}
        });
        let on_backdrop = move |event: web_sys::MouseEvent| {
            if event.target() == event.current_target() {
                open.set(false);
            }
        };
        let on_close = move |_: web_sys::Event| {
            if node.try_get_untracked().flatten().is_some_and(|dialog| !dialog.open()) {
                open.set(false);
            }
        };
        view! {
            <dialog class=class aria-label=title node_ref=node on:close=on_close on:click=on_backdrop>
                <div class="stack">
                    <div class="dialog-head">
                        <h2>{title}</h2>
                        <button type="button" on:click=move |_| open.set(false)>"Close"</button>
                    </div>
                    {contents}
                </div>
            </dialog>
        }
        .into_any()
    }
    boxed(title, class, open, when(move || open.get(), contents))
}
