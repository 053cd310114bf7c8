//! Undo and Redo. They step through a page's moves, if it has any, and then through whatever replaced its work.

use crate::ui::{visit::use_visit, words::t};
use leptos::prelude::*;

/// Moves that can be taken back one by one.
#[derive(Clone, Copy)]
pub struct Undoable {
    pub can_undo: Signal<bool>,
    pub can_redo: Signal<bool>,
    pub undo: Callback<()>,
    pub redo: Callback<()>,
}

impl Undoable {
    /// Steps that the page's own button takes again, so that there is nothing to redo.
    pub fn backwards(
        can_undo: impl Fn() -> bool + Send + Sync + 'static,
        undo: impl Fn() + Send + Sync + 'static,
    ) -> Undoable {
        let (can_undo, undo) = (Signal::derive(can_undo), Callback::new(move |()| undo()));
        Undoable { can_undo, can_redo: false.into(), undo, redo: Callback::new(|()| ()) }
    }
}

#[component]
pub fn UndoButtons(
    /// The page's moves, which a clicker can step through.
    #[prop(optional, into)]
    moves: Option<Undoable>,
    /// What Undo is called.
    #[prop(into, default = t!("undo").into())]
    label: Signal<String>,
    /// Whether Redo keeps its place while there is nothing to redo.
    #[prop(optional)]
    always_redo: bool,
    /// Whether Undo, too, is there only when it has something to do.
    #[prop(optional)]
    is_shy: bool,
) -> impl IntoView {
    let checkpoints = use_visit().checkpoints;
    let to_undo = move || moves.filter(|moves| moves.can_undo.get());
    let to_redo = move || moves.filter(|moves| moves.can_redo.get());
    let can_undo = move || to_undo().is_some() || checkpoints.can_undo();
    let can_redo = move || to_redo().is_some() || checkpoints.can_redo();
    let undo = move |_| to_undo().map_or_else(|| checkpoints.undo(), |moves| moves.undo.run(()));
    let redo = move |_| to_redo().map_or_else(|| checkpoints.redo(), |moves| moves.redo.run(()));
    view! {
        <Show when=move || !is_shy || can_undo() || can_redo()>
            <button data-step=moves.map(|_| "back") disabled=move || !can_undo() on:click=undo>
                {move || label.get()}
            </button>
        </Show>
        <Show when=move || always_redo || can_redo()>
            <button data-step=moves.map(|_| "again") disabled=move || !can_redo() on:click=redo>
                {t!("redo")}
            </button>
        </Show>
    }
}
