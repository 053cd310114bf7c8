//! The embed as readers will see it, which also tells how high it is.

use crate::ui::memo::Memo;
use crate::ui::platform::{dom, history, host, size::use_width};
use crate::ui::query::Address;
use crate::ui::words::t;
use leptos::{ev, html, prelude::*};

/// The width of a column of notes, in pixels.
const COLUMN: usize = 700;

#[component]
pub fn Preview(
    /// What to show.
    embed: Memo<Address>,
    /// Set to its height in pixels.
    height: RwSignal<u32>,
) -> impl IntoView {
    let (holder, frame) = (NodeRef::<html::Div>::new(), NodeRef::<html::Iframe>::new());
    let width = use_width(holder);
    let scale = move || width.get().min(COLUMN) as f64 / COLUMN as f64;
    let measured = RwSignal::new(None);
    dom::use_window_event(ev::message, move |message| {
        if let Some(reported) = frame.get_untracked().and_then(|frame| host::reported_height(&message, &frame)) {
            height.set(reported);
            measured.set(Some(embed.get_untracked()));
        }
    });
    let is_busy = move || measured.get() != Some(embed.get());
    let address = move || history::for_a_frame(&embed.read().to_string());
    Effect::watch(
        address,
        move |address, _, _| {
            if let Some(frame) = frame.get_untracked() {
                history::redirect(&frame, address);
            }
        },
        false,
    );
    view! {
        <div class="stack" aria-busy=move || is_busy().to_string()>
            <p class="note">{move || t!("share-preview-size", width = COLUMN, height = height.get())}</p>
            <div class="preview" tabindex="0" role="img" aria-label=t!("share-preview") node_ref=holder>
                <div inert style:height=move || format!("{}px", f64::from(height.get()) * scale())>
                    <iframe
                        src=untrack(address)
                        title=t!("share-preview")
                        width=COLUMN
                        height=move || height.get()
                        style:scale=move || scale().to_string()
                        node_ref=frame
                    ></iframe>
                </div>
            </div>
        </div>
    }
}
