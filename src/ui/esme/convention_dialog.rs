//! The button that names the convention, and the dialog that changes it.

use super::convention::{convention_name, is_only_linked, keep, preset_name, presets};
use super::crib::Crib;
use crate::esme::{Convention, SuitOrder};
use crate::ui::parts::PartName;
use crate::ui::platform::dom;
use crate::ui::settings::Setting;
use crate::ui::visit::use_visit;
use crate::ui::widgets::{ChoiceButtons, Dialog, Fold, Part, Printable, Segmented, Select};
use crate::ui::words::{Worded, suit_signs, t};
use leptos::prelude::*;

#[component]
pub fn ConventionButton(
    /// The convention in force.
    convention: RwSignal<Convention>,
) -> impl IntoView {
    let open = RwSignal::new(false);
    let is_unsaved = RwSignal::new(is_only_linked(use_visit()));
    let details = move || {
        let convention = convention.get();
        let (key, order) = (convention.key.words(), convention.order.words());
        if preset_name(&convention).is_some() {
            return t!("convention-brief", key = key, order = order);
        }
        t!(
            "convention-full",
            key = key,
            order = order,
            suits = suit_signs(convention.suits),
            ace = convention.ace.words()
        )
    };
    view! {
        <Part name=PartName::Convention class="convention-part">
            <button class="convention" aria-haspopup="dialog" on:click=move |_| open.set(true)>
                <span class="visually-hidden">{t!("convention")} " "</span>
                <b>{move || convention_name(&convention.read())}</b>
                " "
                <small>{details}</small>
                <Show when=move || is_unsaved.get()>" " <small>{t!("convention-unsaved-brief")}</small></Show>
            </button>
            <Dialog title=t!("convention") open>
                <ConventionEditor convention is_unsaved />
            </Dialog>
        </Part>
    }
}

#[component]
fn ConventionEditor(convention: RwSignal<Convention>, is_unsaved: RwSignal<bool>) -> impl IntoView {
    let visit = use_visit();
    let now = move || convention.get();
    let choose = move |chosen: Convention| {
        convention.set(chosen);
        keep(&chosen, visit);
        is_unsaved.set(false);
    };
    let suit_orders: Vec<_> =
        SuitOrder::all().map(|suits| (suits, format!("{}  ({suits})", suit_signs(suits)))).collect();
    view! {
        <p class="note">{if visit.is_embedded { t!("convention-agree") } else { t!("convention-remembered") }}</p>
        <Show when=move || is_unsaved.get()>
            <div class="row spread caution">
                <p>{t!("convention-unsaved")}</p>
                <button on:click=move |_| choose(now())>{t!("convention-keep")}</button>
            </div>
        </Show>
        <Segmented label=t!("convention-preset") options=presets() chosen=convention on_choose=choose />
        <Fold summary=t!("convention-custom")>
            <div class="row">
                <ChoiceButtons
                    chosen=Signal::derive(move || now().key)
                    on_choose=Callback::new(move |key| choose(Convention { key, ..now() }))
                />
                <ChoiceButtons
                    chosen=Signal::derive(move || now().order)
                    on_choose=Callback::new(move |order| choose(Convention { order, ..now() }))
                />
                <ChoiceButtons
                    chosen=Signal::derive(move || now().ace)
                    on_choose=Callback::new(move |ace| choose(Convention { ace, ..now() }))
                />
                <Select
                    label=SuitOrder::label()
                    options=suit_orders
                    chosen=move || now().suits
                    on_choose=move |suits: SuitOrder| choose(Convention { suits, ..now() })
                />
            </div>
        </Fold>
        <div class="crib-preview">{move || view! { <Crib convention=now() /> }}</div>
        <div class="row">
            <button on:click=|_| dom::print()>{t!("crib-print")}</button>
        </div>
        <Printable>
            <Crib convention=now() />
        </Printable>
    }
}
