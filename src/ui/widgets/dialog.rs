//! A modal dialog. It covers the page itself, and `platform/focus.rs` keeps the keyboard inside.
//! `showModal()` would do both, but it restyles the whole page, which takes a slow phone several frames.

use crate::ui::platform::focus;
use crate::ui::prelude::*;
use leptos::html;

/// Shows `contents` while `open` holds. Escape, the close button and the backdrop all shut it.
pub fn dialog(
    title: &'static str,
    class: &'static str,
    open: RwSignal<bool>,
    contents: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    fn boxed(
        title: &'static str,
        class: &'static str,
        open: RwSignal<bool>,
        contents: Box<dyn Fn() -> AnyView + Send>,
    ) -> AnyView {
        let (node, filled) = (NodeRef::<html::Dialog>::new(), RwSignal::new(false));
        // It must close while the focus is still inside, for the browser to give that back.
        effect(move || {
            let Some(dialog) = node.get() else { return };
            if open.get() {
                if !dialog.open() {
                    focus::note_opener();
                }
                dialog.show()
            } else {
                dialog.close()
            }
            filled.set(open.get());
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
        let contents = move || {
            if let Some(dialog) = node.get_untracked() {
                focus::keep_inside(dialog);
            }
            contents()
        };
        let head = block("dialog-head", [heading(title), button("Close", move || open.set(false))]);
        view! {
            <dialog class=class aria-label=title aria-modal="true" closedby="closerequest" node_ref=node on:close=on_close on:click=on_backdrop>
                {block("stack", [head, when(move || filled.get(), contents)])}
            </dialog>
        }
        .into_any()
    }
    boxed(title, class, open, Box::new(contents))
}
