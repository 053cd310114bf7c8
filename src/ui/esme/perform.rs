//! `/esme`: the assistant. Five taps in, four cards out.

use super::model::{Performance, toggle_pick};
use super::tried::TriedHands;
use super::typing::{LetterCaution, typed_hand};
use super::{convention::use_agreement, crib::Crib, showing::ShownCards, stage::StageBar};
use crate::ui::memo::Memo;
use crate::ui::parts::{Group, PartName};
use crate::ui::platform::{dom::announce, focus, optional};
use crate::ui::routes::{EsmePage, Page};
use crate::ui::settings::{Param, esme::Log};
use crate::ui::visit::use_visit;
use crate::ui::widgets::Picker;
use crate::ui::widgets::{Among, Keyed, PageLink, Part, Printable, TextField, playing_card::CardRow};
use crate::ui::words::{spoken_cards, t};
use crate::{cards::Card, esme::Hand};
use leptos::{html, prelude::*};

#[component]
pub fn PerformPage() -> impl IntoView {
    let visit = use_visit();
    let agreement = use_agreement();
    let linked = visit.params.read::<Hand>();
    let picked = RwSignal::new(linked.map_or(Vec::new(), |hand| hand.cards().to_vec()));
    let typed = RwSignal::new(visit.params.text::<Hand>().filter(|_| linked.is_none()).unwrap_or_default());
    // The address would give the hidden card away.
    visit.params.conceal::<Hand>();
    optional::keep_awake();

    let random = visit.chance.random();
    let performance = StoredValue::new(Performance::default());
    let hand = Memo::new(move |_| Hand::new(&picked.read()).ok());
    let showing = Memo::new(move |_| {
        hand.get().map(|hand| performance.write_value().show(&hand, &agreement.get(), &mut random.write_value()))
    });
    let is_logged = visit.params.read() == Some(Log(true)) && !visit.is_staged;
    let new_hand = move |()| {
        picked.set(Vec::new());
        agreement.advance(1);
    };
    // The cards that New hand or Clear last took away.
    let wiped = RwSignal::new(Vec::new());
    let note_wiped = move |now: &Vec<Card>, before: Option<&Vec<Card>>| {
        wiped.set(before.filter(|_| now.is_empty()).cloned().unwrap_or_default());
    };
    Effect::watch(move || picked.get(), move |now, before, _| note_wiped(now, before), false);
    let set_picked = move |cards: Vec<Card>| {
        if cards.len() == 5 {
            visit.refusals.withdraw(Hand::NAME);
            typed.set(String::new());
        }
        picked.set(cards);
    };
    let undo = move |()| {
        // A whole hand goes back to its own round.
        agreement.advance(-isize::from(wiped.read().len() == 5));
        set_picked(wiped.get());
    };
    view! {
        <div class="stage felt" class:logged=is_logged>
            <StageBar agreement />
            <Part name=PartName::Table class="stage-table">
                <Keyed value=move || showing.get() let:showing>
                    {performance.read_value().hides_another.then(|| view! { <p class="caution">{t!("perform-hides-another")}</p> })}
                    <ShownCards showing picked on_new=new_hand />
                </Keyed>
                <Show when=move || hand.read().is_none()>
                    <HandEntry picked wiped typed on_change=set_picked on_undo=undo />
                </Show>
            </Part>
        </div>
        {is_logged.then(|| view! { <TriedHands showing /> })}
        <Among group=Group::Answers>
            <Printable>
                <Crib scheme=agreement.get() />
            </Printable>
        </Among>
    }
}

/// The ways to give the five cards: by tapping or by typing.
#[component]
fn HandEntry(
    #[prop(into)] picked: Signal<Vec<Card>>,
    /// What Undo brings back.
    wiped: RwSignal<Vec<Card>>,
    typed: RwSignal<String>,
    /// Hears the cards now picked.
    #[prop(into)]
    on_change: Callback<Vec<Card>>,
    #[prop(into)] on_undo: Callback<()>,
) -> impl IntoView {
    let (is_typing, set_typing) = signal(!typed.read_untracked().is_empty());
    let field = NodeRef::<html::Input>::new();
    // A link that opens the field does not take the focus.
    let (was_asked_for, set_asked_for) = signal(false);
    Effect::new(move || {
        if let Some(field) = field.get().filter(|_| was_asked_for.get()) {
            focus::give_to(&field);
        }
    });
    let toggle_typing = move |_| {
        set_typing.set(!is_typing.get());
        set_asked_for.set(true);
    };
    let pick = move |card: Card| {
        let mut cards = picked.get();
        toggle_pick(&mut cards, card, 5);
        if cards.len() < 5 {
            announce(&t!("perform-picked", count = cards.len(), cards = spoken_cards(&cards)));
        }
        on_change.run(cards);
    };
    let (error, set_error) = signal(None);
    let type_text = move |text: String| {
        set_error.set(None);
        typed.set(text);
    };
    let show = Callback::new(move |()| match typed_hand(&typed.get()) {
        Ok(hand) => on_change.run(hand.cards().to_vec()),
        Err(cause) => set_error.set(Some(cause)),
    });
    let undo = move || view! { <button on:click=move |_| on_undo.run(())>{t!("undo")}</button> };
    let visit = use_visit();
    let is_briefed = !visit.is_embedded && !visit.parts.hides(Group::Answers) && visit.parts.shows(PartName::Links);
    let practise = || view! { <PageLink to=Page::Esme(EsmePage::Practice)>{t!("perform-practise")}</PageLink> };
    view! {
        <div class="tray-bar">
            <div class="tray">
                <Show when=move || !picked.read().is_empty() fallback=|| view! { <p>{t!("perform-prompt")}</p> }>
                    <CardRow cards=picked places=5 />
                </Show>
            </div>
            <Show when=move || wiped.read().is_empty() fallback=undo>
                <Show when=move || !is_briefed || !picked.read().is_empty() fallback=practise>
                    <button disabled=move || picked.read().is_empty() on:click=move |_| on_change.run(Vec::new())>
                        {t!("clear")}
                    </button>
                </Show>
            </Show>
            <button aria-pressed=move || is_typing.get().to_string() on:click=toggle_typing>
                {t!("perform-type")}
            </button>
        </div>
        <Show when=move || is_typing.get()>
            <TextField
                label=t!("perform-field")
                value=typed
                on_input=type_text
                error
                submit=(t!("perform-show"), show)
                node_ref=field
            />
            <LetterCaution typed />
        </Show>
        <Picker picked on_pick=pick />
    }
}
