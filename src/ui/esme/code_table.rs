//! The six orders, as rows to drag or to move by the arrow keys.

use crate::esme::{Code, STEP_ORDERS};
use crate::ui::memo::Memo;
use crate::ui::platform::dom::{announce, closest};
use crate::ui::settings::Setting;
use crate::ui::words::t;
use leptos::{ev, html, prelude::*};

const ROWS: usize = STEP_ORDERS.len();

/// Three bars, as high as the letters of an order say.
#[component]
pub fn SizeBars(
    /// Such as `MSL`.
    order: &'static str,
) -> impl IntoView {
    view! { <span class="size-bars">{order.chars().map(|size| view! { <i data-size=size></i> }).collect_view()}</span> }
}

#[component]
pub fn CodeTable(
    /// The table in force.
    #[prop(into)]
    code: Signal<Code>,
    /// Hears the table, once a row has been put down.
    #[prop(into)]
    on_change: Callback<Code>,
) -> impl IntoView {
    let table = NodeRef::<html::Div>::new();
    // The row in hand, and the one that the pointer is over.
    let drag = RwSignal::new(None::<(usize, usize)>);
    let shown = Memo::new(move |_| drag.get().map_or(code.get(), |(from, to)| code.get().with_row_moved(from, to)));
    let carry = move |event: ev::PointerEvent| {
        if let (Some((from, _)), Some(table)) = (drag.get(), table.get()) {
            let bounds = table.get_bounding_client_rect();
            let over = (f64::from(event.client_y()) - bounds.top()) / bounds.height() * ROWS as f64;
            drag.set(Some((from, (over as usize).min(ROWS - 1))));
        }
    };
    let put_down = move |_| {
        if shown.get() != code.get() {
            on_change.run(shown.get());
        }
        drag.set(None);
    };
    // The rows stay in one order in the document and slide to their places, so that none loses the focus or the pointer.
    let row = move |order: &'static str| {
        let place = Memo::new(move |_| shown.get().orders().iter().position(|&each| each == order).unwrap_or(0));
        let spoken = move || t!("code-row", order = order, steps = place.get() + 1);
        let pick_up = move |event: ev::PointerEvent| {
            // A finger anywhere else on a row is scrolling the dialog.
            let has_hold = event.pointer_type() == "mouse" || closest(&event, ".grip").is_some();
            if let Some(table) = table.get().filter(|_| event.button() == 0 && has_hold) {
                let _ = table.set_pointer_capture(event.pointer_id());
                drag.set(Some((place.get(), place.get())));
            }
        };
        let on_key = move |event: ev::KeyboardEvent| {
            let to = match event.key().as_str() {
                "ArrowUp" => place.get().saturating_sub(1),
                "ArrowDown" => place.get() + 1,
                "Home" => 0,
                "End" => ROWS,
                _ => return,
            };
            event.prevent_default();
            on_change.run(code.get().with_row_moved(place.get(), to));
            announce(&spoken());
        };
        view! {
            <button
                class:held=move || drag.get().is_some_and(|(_, to)| to == place.get())
                style=("--row", move || place.get().to_string())
                data-order=order
                aria-label=spoken
                on:pointerdown=pick_up
                on:keydown=on_key
            >
                <SizeBars order />
                {order}
                <span class="grip"></span>
            </button>
        }
    };
    view! {
        <div class="field" role="group" aria-label=Code::label()>
            <span>{t!("code-help")}</span>
            <div
                class="code-table"
                data-testid="code-table"
                node_ref=table
                on:pointermove=carry
                on:pointerup=put_down
                on:pointercancel=move |_| drag.set(None)
            >
                {(1..=ROWS).map(|steps| view! { <b aria-hidden="true">"+" {steps}</b> }).collect_view()}
                {STEP_ORDERS.map(row)}
            </div>
        </div>
    }
}
