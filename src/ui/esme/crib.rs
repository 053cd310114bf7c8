//! The whole method on a card the size of a bank card.

use super::convention::convention_name;
use crate::esme::{Convention, STEP_ORDERS};
use crate::ui::widgets::Emphasised;
use crate::ui::words::{Worded, comparison, t};
use leptos::prelude::*;

#[component]
pub fn Crib(
    /// The convention in force.
    convention: Convention,
) -> impl IntoView {
    let order = |(order, steps): (&&'static str, u8)| view! { <span>{*order} <b>"+" {steps}</b></span> };
    view! {
        <div class="crib">
            <p>
                <b>{t!("crib-title", name = convention_name(&convention))}</b>
            </p>
            <p>
                <Emphasised message=t!(
                    "crib-method", key = convention.key.words(), comparison = comparison(&convention)
                ) />
            </p>
            <div>{STEP_ORDERS.iter().zip(1..).map(order).collect_view()}</div>
            <p>{t!("crib-count")}</p>
        </div>
    }
}
