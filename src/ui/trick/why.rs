//! Why a trick works: its reason, a figure, and its proof.

use super::chosen::Chosen;
use super::examination::{Examined, use_examination};
use super::journey::Journey;
use crate::ui::widgets::{Fold, Part};
use crate::ui::words::t;
use crate::ui::{parts::PartName, visit::use_visit};
use leptos::prelude::*;

#[component]
pub fn WhyItWorks(
    /// The trick.
    chosen: Chosen,
    /// The heading that opens it.
    summary: String,
    /// Whether to end with something to change in its script.
    has_challenge: bool,
) -> impl IntoView {
    let Chosen { text, script, shelved, .. } = chosen;
    view! {
        <Fold summary test_id="how">
            <div class="columns">
                <div class="stack">
                    {shelved.map(|trick| view! { <p>{t!("shelf-why", name = trick.name)}</p> })}
                    <Examined examination=use_examination(move || text.clone(), || true) />
                    {shelved
                        .filter(|_| has_challenge)
                        .map(|trick| {
                            view! { <p class="challenge">{t!("shelf-change", challenge = t!("shelf-challenge", name = trick.name))}</p> }
                        })}
                </div>
                <Journey script />
            </div>
        </Fold>
    }
}

/// The reason waits until the trick is over, unless the table is not shown.
#[component]
pub fn Secret(
    /// The trick.
    chosen: Chosen,
    /// Whether it has been played to its end.
    is_over: Signal<bool>,
    /// As for [`WhyItWorks`].
    #[prop(optional)]
    has_challenge: bool,
) -> impl IntoView {
    let has_table = use_visit().parts.shows(PartName::Deck);
    view! {
        <Part name=PartName::Why>
            <Show when=move || is_over.get() || !has_table>
                <WhyItWorks chosen=chosen.clone() summary=t!("trick-how") has_challenge />
            </Show>
        </Part>
    }
}
