//! Why a trick works: its reason, a figure, and its proof.

use super::chosen::Chosen;
use super::examination::{Examined, use_examination};
use super::journey::Journey;
use crate::ui::widgets::Fold;
use crate::ui::words::t;
use crate::ui::{routes::Page, visit::use_visit};
use leptos::prelude::*;

#[component]
pub fn WhyItWorks(
    /// The trick.
    chosen: Chosen,
    /// The heading that opens it.
    summary: String,
) -> impl IntoView {
    let Chosen { text, script, shelved, .. } = chosen;
    view! {
        <Fold summary test_id="how">
            <div class="columns">
                <div class="stack">
                    {shelved.map(|trick| view! { <p>{t!("shelf-why", name = trick.name)}</p> })}
                    <Examined examination=use_examination(move || text.clone(), || true) />
                    {shelved
                        .filter(|_| use_visit().page != Some(Page::Home))
                        .map(|trick| {
                            view! { <p class="challenge">{t!("shelf-change", challenge = t!("shelf-challenge", name = trick.name))}</p> }
                        })}
                </div>
                <Journey script />
            </div>
        </Fold>
    }
}
