//! `/esme/decode`: the magician's side.

use super::convention::use_agreement;
use super::convention_dialog::{ConventionButton, RoundButtons};
use super::{model::toggle_pick, reasoning::MagiciansSteps, typing::LetterCaution};
use crate::cards::{Card, parse_cards};
use crate::esme::{Scheme, Shown};
use crate::ui::memo::Memo;
use crate::ui::parts::{Group, PartName};
use crate::ui::visit::{use_note, use_visit};
use crate::ui::widgets::Picker;
use crate::ui::widgets::playing_card::{CardRow, PlayingCard};
use crate::ui::widgets::{Among, ErrorMessage, Keyed, Part, TextField, UndoButtons};
use crate::ui::words::{Worded, cards_to_type, t, typed_cards};
use leptos::prelude::*;

const EXAMPLE: &str = "9D AD 2C TH";

/// McDonnell and Smith's four cards, or others from their hand where those mean nothing.
fn example(scheme: &Scheme) -> String {
    let fits = EXAMPLE.parse().is_ok_and(|shown| scheme.decode(&shown).is_ok());
    let hand = format!("{EXAMPLE} 5C").parse().ok().filter(|_| !fits);
    hand.map_or(cards_to_type(&parse_cards(EXAMPLE).unwrap_or_default()), |hand| {
        cards_to_type(&scheme.showings(&hand)[0].shown.cards())
    })
}

#[component]
pub fn DecodePage() -> impl IntoView {
    let visit = use_visit();
    let agreement = use_agreement();
    let linked =
        visit.params.read::<Shown>().map(|shown| cards_to_type(&shown.cards())).or(visit.params.text::<Shown>());
    let own = use_note("typed", || linked);
    let typed = Memo::new(move |_| own.get().unwrap_or_else(|| example(&agreement.get())));
    let picked =
        Memo::new(move |_| typed_cards(&typed.read()).ok().filter(|cards| cards.len() <= 4).unwrap_or_default());
    let shown = move || Shown::new(&picked.read()).ok();
    let answer = move || shown().map(|shown| agreement.get().decode(&shown));
    let hidden = move || answer().and_then(Result::ok);

    let type_text = move |text: String| {
        own.set(Some(text));
        shown().map_or_else(|| visit.params.erase::<Shown>(), |shown| visit.params.write(&shown));
    };
    let clear = move |_| {
        if !typed.read().is_empty() {
            visit.checkpoints.add();
            type_text(String::new());
        }
    };
    let tapped = Signal::derive(move || if own.read().is_some() { picked.get() } else { Vec::new() });
    let pick = move |card: Card| {
        let mut cards = tapped.get();
        if cards.len() == 4 && !cards.contains(&card) {
            cards.clear();
        }
        toggle_pick(&mut cards, card, 4);
        type_text(cards_to_type(&cards));
    };
    let error = move || {
        let fault = typed_cards(&typed.read()).and_then(|cards| Shown::new(&cards)).err();
        fault.filter(|_| !typed.read().trim().is_empty()).map(|fault| fault.words())
    };
    let verdict = move || match answer() {
        Some(Ok(card)) => t!("hidden-card-is", card = card.words()),
        Some(Err(_)) => t!("decode-none"),
        None => t!("decode-prompt"),
    };
    view! {
        <div class="felt stack">
            <ConventionButton agreement />
            <div class="decoding" data-figure=t!("figure-cards")>
                <Part name=PartName::Hand class="four">
                    <div class="hand" data-testid="shown" data-figure=t!("figure-shown")>
                        <CardRow cards=picked places=4 />
                    </div>
                </Part>
                <Part name=PartName::Fifth class="fifth">
                    <Keyed value=hidden let:card>
                        <PlayingCard card attr:data-testid="hidden" />
                    </Keyed>
                    <Show when=move || hidden().is_none()>
                        <span class="card gap"></span>
                    </Show>
                </Part>
            </div>
            <Part name=PartName::Fifth>
                <p class="verdict script" role="status">
                    {verdict}
                </p>
                <ErrorMessage message=move || answer().and_then(Result::err).map(|impossible| impossible.words()) />
            </Part>
            <Part name=PartName::Picker>
                <Picker picked=tapped on_pick=pick />
            </Part>
        </div>
        <Part name=PartName::Entry class="row">
            <TextField label=t!("decode-field") value=typed on_input=type_text error />
            <button on:click=clear>{t!("clear")}</button>
            <UndoButtons />
            <Among group=Group::Settings>
                <RoundButtons agreement />
            </Among>
            <LetterCaution typed />
        </Part>
        {move || shown().map(|shown| view! { <MagiciansSteps scheme=agreement.get() shown /> })}
    }
}
