//! `/esme?stage=1`: Esme leads whoever holds the phone from the draw to the reveal.

use super::super::{convention::use_agreement, showing::InOrder};
use super::model::{Act, Beat};
use super::scene::{Checking, StageSpeech, Tapping, TurningCard};
use crate::ui::memo::Memo;
use crate::ui::parts::PartName;
use crate::ui::platform::{
    optional,
    timer::{SECOND_TAP_MS, now},
};
use crate::ui::visit::use_visit;
use crate::ui::widgets::Mood;
use crate::ui::widgets::{Keyed, Part, playing_card::PlayingCard};
use crate::ui::words::{Worded, t};
use crate::{cards::Card, esme::Hand};
use leptos::prelude::*;

#[component]
pub fn AssistantShow() -> impl IntoView {
    let (visit, agreement) = (use_visit(), use_agreement());
    let (act, random) = (RwSignal::new(Act::new(visit.params.read())), visit.chance.random());
    // The address would give the hidden card away.
    visit.params.conceal::<Hand>();
    optional::keep_awake();
    let beat = Memo::new(move |_| act.read().beat);
    let tap = move |card: Card| act.write().tap(card);
    let next = move |_| agreement.advance(act.write().next(&agreement.get(), &mut random.write_value()));
    let went_back_at = StoredValue::new(0);
    let go_back = move |_| {
        // A double tap must not go on to the hidden card while the magician is looking.
        if now() - went_back_at.get_value() > SECOND_TAP_MS || !matches!(beat.get(), Beat::LayOut(_)) {
            agreement.advance(act.write().back());
        }
        went_back_at.set_value(now());
    };
    let back = move || {
        view! {
            <button data-step="back" disabled=move || !act.read().can_go_back() on:click=go_back>
                {t!("back")}
            </button>
        }
    };
    let is_finale = Memo::new(move |_| matches!(beat.get(), Beat::Magician(_) | Beat::Reveal(_)));
    let revealed = move || if let Beat::Reveal(showing) = beat.get() { Some(showing.hidden) } else { None };
    let cards = move || match beat.get() {
        Beat::Tap => view! {
            <Tapping places=move || act.read().places.0.to_vec() on_tap=tap>
                {back()}
            </Tapping>
        }
        .into_any(),
        Beat::Check => view! { <Checking cards=act.read_untracked().places.cards() on_tap=tap /> }.into_any(),
        Beat::Hide(showing) => view! {
            <div class="big-card">
                <PlayingCard card=showing.hidden attr:data-testid="hidden" />
            </div>
        }
        .into_any(),
        Beat::LayOut(showing) | Beat::Magician(showing) | Beat::Reveal(showing) => {
            view! { <InOrder shown=showing.shown /> }.into_any()
        }
    };
    view! {
        <Part name=PartName::Table class="stage show felt">
            <StageSpeech mood=move || mood(beat.get()) line=move || line(&act.read()) agreement />
            <div class="scene" class:finale=move || is_finale.get() class:revealed=move || revealed().is_some()>
                {cards}
                <Show when=move || is_finale.get()>
                    <TurningCard card=revealed />
                </Show>
            </div>
            // Built afresh at each beat, so that a second tap is known to be on a new button.
            <Keyed value=move || onward(beat.get()) let:words>
                <div class="cues">
                    {back()} <button class="primary" data-testid="next" data-step="next" on:click=next>
                        {words}
                    </button>
                </div>
            </Keyed>
        </Part>
    }
}

fn mood(beat: Beat) -> Mood {
    match beat {
        Beat::Tap | Beat::Check | Beat::LayOut(_) => Mood::Friendly,
        Beat::Hide(_) => Mood::Sly,
        Beat::Magician(_) => Mood::Thinking,
        Beat::Reveal(_) => Mood::Delighted,
    }
}

/// It names no card until the reveal, since it may be spoken aloud.
fn line(act: &Act) -> String {
    match act.beat {
        Beat::Tap => t!("stage-tap", left = 5 - act.places.cards().len()),
        Beat::Check => t!("stage-check"),
        Beat::Hide(_) if act.performance.hides_another => t!("stage-hide-another"),
        Beat::Hide(_) => t!("stage-hide"),
        Beat::LayOut(_) => t!("stage-lay-out"),
        Beat::Magician(_) => t!("stage-magician"),
        Beat::Reveal(showing) => t!("stage-reveal", card = showing.hidden.words()),
    }
}

fn onward(beat: Beat) -> Option<String> {
    Some(match beat {
        Beat::Tap => return None,
        Beat::Check => t!("stage-checked"),
        Beat::Hide(_) => t!("stage-hidden"),
        Beat::LayOut(_) => t!("stage-laid-out"),
        Beat::Magician(_) => t!("stage-turn-over"),
        Beat::Reveal(_) => t!("again"),
    })
}
