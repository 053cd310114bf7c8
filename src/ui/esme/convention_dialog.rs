//! The button that names the convention, and the dialog that changes it.

use super::convention::{
    Agreement, contest_presets, convention_name, from_query, preset_name, presets, saved, to_query,
};
use super::{code_table::CodeTable, crib::CribToPrint};
use crate::esme::{Code, Convention, KeyPosition, Scheme, SuitOrder};
use crate::ui::keeping::{Kind, Thing};
use crate::ui::parts::PartName;
use crate::ui::query::Query;
use crate::ui::settings::Setting;
use crate::ui::settings::esme::{KeyPlace, RoundNumber};
use crate::ui::visit::use_visit;
use crate::ui::widgets::{ChoiceButtons, Dialog, Fold, InHand, Library, LibraryList, Part, SaveAs, Segmented, Select};
use crate::ui::words::esme::suit_signs;
use crate::ui::words::{Worded, number, t};
use leptos::prelude::*;

/// `counts_rounds` is whether a key that moves is said to be in its place for this round.
fn described(scheme: &Scheme, counts_rounds: bool) -> String {
    let Convention { key, order, suits, ace } = scheme.convention;
    let (key, order) = (key.words(), order.words());
    let key = match (scheme.key_moves, counts_rounds) {
        (false, _) => key,
        (true, true) => t!("key-this-round", place = key),
        (true, false) => t!("key-moving"),
    };
    if preset_name(scheme).is_some() {
        // A newcomer meets this before the method. Only a key that moves has news for the performer.
        return if scheme.key_moves {
            t!("convention-brief", key = key, order = order)
        } else {
            t!("convention-plain")
        };
    }
    let full = t!("convention-full", key = key, order = order, suits = suit_signs(suits), ace = ace.words());
    if scheme.code == Code::USUAL { full } else { t!("convention-own-table", details = full) }
}

fn as_thing(scheme: &Scheme) -> Thing {
    Thing { settings: to_query(scheme).to_string(), ..Thing::default() }
}

/// Lists the device's convention as removed, if it is a custom one and `next` is about to replace it.
fn set_aside(library: Library, next: Scheme) {
    let own = saved();
    if own != next && preset_name(&own).is_none() {
        library.set_aside(described(&own, false), as_thing(&own));
    }
}

#[component]
pub fn ConventionButton(
    /// The convention in force.
    agreement: Agreement,
    /// False on a page that keeps its own count of the rounds.
    #[prop(default = true)]
    counts_rounds: bool,
) -> impl IntoView {
    let open = RwSignal::new(false);
    let details = move || described(&agreement.get(), counts_rounds);
    view! {
        <Part name=PartName::Convention class="convention-part">
            <button class="convention" aria-haspopup="dialog" on:click=move |_| open.set(true)>
                <span class="visually-hidden">{t!("convention")} " "</span>
                <b>{move || convention_name(&agreement.get())}</b>
                " "
                <small>{details}</small>
                <Show when=move || agreement.is_unsaved.get()>" " <small>{t!("convention-unsaved-brief")}</small></Show>
            </button>
            <Dialog title=t!("convention") open>
                <ConventionEditor agreement counts_rounds />
            </Dialog>
        </Part>
    }
}

/// Which of the four rounds it is, while the key moves.
#[component]
pub fn RoundButtons(
    /// The convention in force.
    agreement: Agreement,
) -> impl IntoView {
    let options = || KeyPosition::ALL.map(|place| (place.index() + 1, number(place.index() + 1))).to_vec();
    view! {
        <Show when=move || agreement.agreed.read().key_moves>
            <Segmented
                label=RoundNumber::label()
                options=options()
                chosen=move || agreement.get().convention.key.index() + 1
                on_choose=move |round: usize| agreement.round.set(RoundNumber(round))
            />
        </Show>
    }
}

#[component]
fn ConventionEditor(agreement: Agreement, counts_rounds: bool) -> impl IntoView {
    let now = move || agreement.agreed.get();
    let compared = move || now().convention;
    let library = Library::new(Kind::Conventions);
    let adopt = move |scheme: Scheme, name: String| {
        set_aside(library, scheme);
        agreement.name.set(name);
        agreement.keep(scheme);
    };
    let on_open =
        Callback::new(move |(name, thing): (Option<String>, Thing)| match from_query(&Query::parse(&thing.settings)) {
            Ok(scheme) => adopt(scheme, name.unwrap_or_default()),
            Err(cause) => library.complain(cause),
        });
    // A change to a link's convention replaces the device's, and is no change to that one.
    let change = move |scheme: Scheme| match now() == saved() {
        true => agreement.keep(scheme),
        false => adopt(scheme, String::new()),
    };
    let in_hand = InHand {
        name: agreement.name.into(),
        on_name: Callback::new(move |name| agreement.set_name(name)),
        thing: Callback::new(move |()| as_thing(&now())),
    };
    let compare = move |convention: Convention| change(Scheme { convention, ..now() });
    let is_embedded = use_visit().is_embedded;
    let suit_orders: Vec<_> =
        SuitOrder::all().map(|suits| (suits, format!("{}  ({suits})", suit_signs(suits)))).collect();
    view! {
        <p class="note">{if is_embedded { t!("convention-agree") } else { t!("convention-remembered") }}</p>
        <Show when=move || agreement.is_unsaved.get()>
            <div class="row spread caution">
                <p>{t!("convention-unsaved")}</p>
                <button on:click=move |_| change(now())>{t!("convention-keep")}</button>
            </div>
        </Show>
        <Segmented
            label=t!("convention-preset")
            options=presets()
            chosen=agreement.agreed
            on_choose=move |preset: Scheme| adopt(preset, String::new())
        />
        <Fold summary=t!("convention-custom")>
            <div class="row">
                <ChoiceButtons
                    chosen=Signal::derive(move || KeyPlace::in_scheme(&now()))
                    on_choose=Callback::new(move |key: KeyPlace| change(key.applied_to(now())))
                />
                <ChoiceButtons
                    chosen=Signal::derive(move || compared().order)
                    on_choose=Callback::new(move |order| compare(Convention { order, ..compared() }))
                />
                <ChoiceButtons
                    chosen=Signal::derive(move || compared().ace)
                    on_choose=Callback::new(move |ace| compare(Convention { ace, ..compared() }))
                />
                <Select
                    label=SuitOrder::label()
                    options=suit_orders
                    chosen=move || compared().suits
                    on_choose=move |suits: SuitOrder| compare(Convention { suits, ..compared() })
                />
            </div>
            <Segmented
                label=t!("convention-contests")
                options=contest_presets()
                chosen=agreement.agreed
                on_choose=move |preset: Scheme| adopt(preset, String::new())
            />
            <CodeTable code=move || now().code on_change=move |code: Code| change(Scheme { code, ..now() }) />
            {(!is_embedded).then(|| view! { <SaveAs library in_hand label=t!("convention-name") /> })}
        </Fold>
        <LibraryList library label=t!("convention-yours") on_open in_hand />
        {counts_rounds.then(|| view! { <RoundButtons agreement /> })}
        <CribToPrint scheme=agreement.agreed />
    }
}
