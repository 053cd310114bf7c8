//! The whole method on a card the size of a bank card.

use super::convention::convention_name;
use crate::esme::Scheme;
use crate::ui::platform::dom;
use crate::ui::widgets::{Emphasised, Printable};
use crate::ui::words::esme::comparison;
use crate::ui::words::{Worded, t};
use leptos::prelude::*;

#[component]
pub fn Crib(
    /// The convention in force.
    scheme: Scheme,
) -> impl IntoView {
    let order = |(order, steps): (&'static str, u8)| view! { <span>{order} <b>"+" {steps}</b></span> };
    let key =
        if scheme.key_moves { t!("crib-moving-key") } else { t!("crib-key", key = scheme.convention.key.words()) };
    view! {
        <div class="crib">
            <p>
                <b>{t!("crib-title", name = convention_name(&scheme))}</b>
            </p>
            <p>
                <Emphasised message=t!("crib-method", key = key, comparison = comparison(&scheme.convention)) />
            </p>
            <div>{scheme.code.orders().into_iter().zip(1..).map(order).collect_view()}</div>
            <p>{t!("crib-count")}</p>
        </div>
    }
}

#[component]
pub fn CribToPrint(
    /// The convention in force.
    #[prop(into)]
    scheme: Signal<Scheme>,
) -> impl IntoView {
    view! {
        <div class="crib-preview">{move || view! { <Crib scheme=scheme.get() /> }}</div>
        <div class="row">
            <button on:click=|_| dom::print()>{t!("crib-print")}</button>
        </div>
        <Printable>
            <Crib scheme=scheme.get() />
        </Printable>
    }
}
