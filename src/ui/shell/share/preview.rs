//! The embed as readers will see it, which also tells how high it is.

use crate::ui::memo::Memo;
use crate::ui::platform::{dom, history, host, size::use_width, timer::Timer};
use crate::ui::query::Address;
use crate::ui::settings::parts::Selection;
use crate::ui::words::t;
use leptos::{ev, html, prelude::*};

/// The width of a column of notes, in pixels.
const COLUMN: usize = 700;
/// The same on a phone.
const PHONE: usize = 340;
/// Long enough for a page to lay its cards out again.
const SETTLING_MS: u32 = 300;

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
    let (measured, across, timer) = (RwSignal::new(None), RwSignal::new(COLUMN), Timer::new());
    // A compact embed's frame is fixed, so it is tried at a phone's width too, and gets the greater height.
    let (on_a_phone, in_a_column) = (StoredValue::new(None), StoredValue::new(0));
    let finish = move || {
        height.set(in_a_column.get_value().max(on_a_phone.get_value().unwrap_or(0)));
        measured.set(Some(embed.get_untracked()));
    };
    let widen = move || {
        across.set(COLUMN);
        timer.after(SETTLING_MS, finish);
    };
    let narrow = move || {
        on_a_phone.set_value(Some(in_a_column.get_value()));
        across.set(PHONE);
        timer.after(SETTLING_MS, widen);
    };
    dom::use_window_event(ev::message, move |message| {
        let Some(reported) = frame.get_untracked().and_then(|frame| host::reported_height(&message, &frame)) else {
            return;
        };
        if across.get_untracked() == PHONE {
            on_a_phone.set_value(Some(reported));
            return timer.after(SETTLING_MS, widen);
        }
        in_a_column.set_value(reported);
        if on_a_phone.get_value().is_none() && Selection::of(&embed.read_untracked().query).is_compact() {
            timer.after(SETTLING_MS, narrow);
        } else {
            timer.cancel();
            finish();
        }
    });
    let is_busy = move || measured.get() != Some(embed.get());
    let address = move || history::for_a_frame(&embed.read().to_string());
    Effect::watch(
        address,
        move |address, _, _| {
            timer.cancel();
            on_a_phone.set_value(None);
            across.set(COLUMN);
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
                        width=move || across.get()
                        style:opacity=move || if across.get() == PHONE { "0" } else { "1" }
                        height=move || height.get()
                        style:scale=move || scale().to_string()
                        node_ref=frame
                    ></iframe>
                </div>
            </div>
        </div>
    }
}
