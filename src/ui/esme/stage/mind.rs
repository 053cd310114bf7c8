//! `/esme/mind`: the performer lays out four cards, and Esme names the fifth.

use super::super::{convention::use_agreement, model::example_hand};
use super::model::Places;
use super::scene::{Checking, StageBar, StageSpeech, Tapping, TurningCard};
use crate::ui::memo::Memo;
use crate::ui::parts::{Group, PartName};
use crate::ui::platform::{optional, timer::Timer};
use crate::ui::routes::{EsmePage, Page};
use crate::ui::visit::use_visit;
use crate::ui::widgets::{Mood, PageLink, Part};
use crate::ui::words::{Worded, t};
use crate::{cards::Card, esme::Shown};
use leptos::prelude::*;

/// How long each thought stays on the screen.
const PAUSE_MS: u32 = 2000;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Thought {
    Waiting,
    Gathering,
    Colour(Card),
    Suit(Card),
    Named(Card),
    /// The four cards fit no hand.
    Clouded,
}

impl Thought {
    /// `fifth` is what the four cards mean, if they mean anything.
    fn after(self, fifth: Option<Card>) -> Option<Thought> {
        match self {
            Thought::Gathering => Some(fifth.map_or(Thought::Clouded, Thought::Colour)),
            Thought::Colour(card) => Some(Thought::Suit(card)),
            Thought::Suit(card) => Some(Thought::Named(card)),
            Thought::Waiting | Thought::Named(_) | Thought::Clouded => None,
        }
    }

    fn mood(self) -> Mood {
        match self {
            Thought::Waiting => Mood::Friendly,
            Thought::Gathering | Thought::Colour(_) => Mood::Thinking,
            Thought::Suit(_) => Mood::Sly,
            Thought::Named(_) => Mood::Delighted,
            Thought::Clouded => Mood::Puzzled,
        }
    }

    fn line(self, tapped: usize) -> String {
        match self {
            Thought::Waiting => t!("mind-tap", left = 4 - tapped),
            Thought::Gathering => t!("mind-gathering"),
            Thought::Colour(card) if card.suit.is_red() => t!("mind-red"),
            Thought::Colour(_) => t!("mind-black"),
            Thought::Suit(card) => t!("mind-suit", suit = card.suit.words()),
            Thought::Named(card) => t!("mind-named", card = card.words()),
            Thought::Clouded => t!("mind-clouded"),
        }
    }
}

#[component]
pub fn MindPage() -> impl IntoView {
    let (visit, agreement) = (use_visit(), use_agreement());
    let places =
        RwSignal::new(visit.params.read::<Shown>().map_or(Places::EMPTY, |shown| Places(shown.cards().map(Some))));
    visit.params.conceal::<Shown>();
    optional::keep_awake();
    let (thought, timer) = (RwSignal::new(Thought::Waiting), Timer::new());
    // The cards that Again cleared away, until another is tapped.
    let last = RwSignal::new(None);
    let tap = move |card: Card| {
        last.set(None);
        places.write().toggle(card);
    };
    // A trick counts as a round once its card is named.
    let think_of = move |next: Thought| {
        let rounds = |thought| isize::from(matches!(thought, Thought::Named(_)));
        agreement.advance(rounds(next) - rounds(thought.get_untracked()));
        thought.set(next);
    };
    let think = move |_| {
        let fifth = Shown::new(&places.read().cards()).ok().and_then(|shown| agreement.get().decode(&shown).ok());
        thought.set(Thought::Gathering);
        timer.repeat(PAUSE_MS, move || {
            let next = thought.get_untracked().after(fifth);
            if let Some(next) = next {
                think_of(next);
            }
            next.is_some()
        });
    };
    // The stage, and a link that holds back the answers, must not let on that the order matters.
    let is_briefed = !visit.is_staged && !visit.parts.hides(Group::Answers);
    let is_unbegun = Memo::new(move |_| places.get() == Places::EMPTY && last.read().is_none());
    let example = Memo::new(move |_| agreement.get().showings(&example_hand())[0]);
    let has_asked_for_example = RwSignal::new(false);
    let show_example = move |_| {
        has_asked_for_example.set(true);
        places.set(Places(example.get().shown.cards().map(Some)));
    };
    let line = move || match (thought.get(), places.read().cards()) {
        (Thought::Waiting, _) if is_briefed && is_unbegun.get() => t!("mind-briefing"),
        (Thought::Waiting, cards) if has_asked_for_example.get() && cards == example.get().shown.cards() => {
            t!("mind-example-line", card = example.get().hidden.words())
        }
        (thought, cards) => thought.line(cards.len()),
    };
    let briefing = move || {
        view! {
            <div class="row briefing">
                <PageLink to=Page::Esme(EsmePage::How)>{t!("mind-learn")}</PageLink>
                <button data-testid="example" on:click=show_example>{t!("mind-example")}</button>
            </div>
        }
    };
    let back = move |_| {
        timer.cancel();
        if let Some((cleared, then)) = last.write().take() {
            places.set(cleared);
            return thought.set(then);
        }
        let latest = places.read().cards().pop().filter(|_| thought.get() == Thought::Waiting);
        if let Some(card) = latest {
            places.write().toggle(card);
        }
        think_of(Thought::Waiting);
    };
    let again = move |_| {
        last.set(Some((places.get(), thought.get())));
        places.set(Places::EMPTY);
        thought.set(Thought::Waiting);
    };
    let back = move || {
        view! {
            <button data-step="back" disabled=move || is_unbegun.get() on:click=back>
                {t!("back")}
            </button>
        }
    };
    let is_tapping = Memo::new(move |_| !places.read().is_full());
    let is_waiting = Memo::new(move |_| thought.get() == Thought::Waiting);
    let named = move || if let Thought::Named(card) = thought.get() { Some(card) } else { None };
    let cards = move || match (is_tapping.get(), is_waiting.get()) {
        (true, _) => view! {
            <Tapping places=move || places.read().0.to_vec() on_tap=tap>
                <Show when=move || is_briefed && is_unbegun.get() fallback=back>{briefing}</Show>
            </Tapping>
        }
        .into_any(),
        (false, true) => view! { <Checking cards=places.read_untracked().cards() on_tap=tap /> }.into_any(),
        (false, false) => view! { <TurningCard card=named /> }.into_any(),
    };
    let onward = move || match thought.get() {
        Thought::Waiting => view! {
            <button class="primary" data-testid="reveal" data-step="next" on:click=think>
                {t!("mind-reveal")}
            </button>
        }
        .into_any(),
        Thought::Named(_) => view! {
            <button class="primary" data-step="next" on:click=again>
                {t!("again")}
            </button>
        }
        .into_any(),
        Thought::Clouded => view! {
            <button class="primary" data-step="next" on:click=again>
                {t!("try-again")}
            </button>
        }
        .into_any(),
        _ => view! { <button disabled>{t!("mind-thinking")}</button> }.into_any(),
    };
    view! {
        <div class="stage show felt">
            {(!visit.is_staged).then(|| view! { <StageBar agreement /> })}
            <Part name=PartName::Table class="stage-table">
                <StageSpeech
                    mood=move || thought.get().mood()
                    line
                    agreement
                    attr:data-testid=move || (thought.get() == Thought::Clouded).then_some("error")
                />
                <div class="scene">{cards}</div>
                <Show when=move || !is_tapping.get()>
                    <div class="cues">{back()} {onward}</div>
                </Show>
            </Part>
        </div>
    }
}

#[test]
fn the_card_is_named_last_and_within_ten_seconds() {
    let card = "5C".parse().unwrap();
    let thoughts = |fifth| Vec::from_iter(std::iter::successors(Some(Thought::Gathering), |last| last.after(fifth)));
    assert_eq!(thoughts(Some(card))[1..], [Thought::Colour(card), Thought::Suit(card), Thought::Named(card)]);
    assert_eq!(thoughts(None), [Thought::Gathering, Thought::Clouded]);
    assert!(thoughts(Some(card)).len() as u32 * PAUSE_MS < 10_000);
}
