//! `/esme/practice`: drills for both partners.

use super::convention::use_convention;
use super::convention_dialog::ConventionButton;
use super::model::{Question, Score};
use super::{picker::Picker, reasoning::MagiciansSteps};
use crate::cards::Card;
use crate::esme::{Convention, Mistake};
use crate::ui::platform::timer::{Timer, now};
use crate::ui::platform::{dom::announce, storage};
use crate::ui::settings::esme::{Deal, Role, codes};
use crate::ui::settings::{Param, common::Seed};
use crate::ui::visit::{use_setting, use_visit};
use crate::ui::widgets::playing_card::{CardRow, PlayingCard};
use crate::ui::widgets::{SettingButtons, Stat};
use crate::ui::words::{Worded, card_label, comparison, number, seconds, spoken_cards, suit_signs, t};
use crate::ui::{query::Query, scored};
use leptos::prelude::*;

const TICK_MS: u32 = 100;

#[component]
pub fn PracticePage() -> impl IntoView {
    let (visit, role, convention) = (use_visit(), use_setting::<Role>(), use_convention());
    // A seed of the page's own stays out of the address, where a reload would deal the same hands again.
    let Seed(seed) = visit.read().unwrap_or_else(Seed::fresh);
    // A change of role or convention deals the next hand too, since this one has been seen.
    let next_number = StoredValue::new(visit.read().map_or(1, |Deal(number)| number));
    let next_hand = Trigger::new();
    let drill = move || {
        next_hand.track();
        let number = next_number.get_value();
        next_number.set_value(number + 1);
        visit.attach(Query::default().with(Seed::NAME, &Seed(seed).encode()).with(Deal::NAME, &Deal(number).encode()));
        let question = Question::numbered(role.get(), convention.get(), seed, number);
        view! { <Drill question on_next=move |()| next_hand.notify() /> }
    };
    view! {
        <div class="row practice-settings">
            <SettingButtons setting=role />
            <ConventionButton convention />
        </div>
        {drill}
        <p class="note">{t!("practice-seed", seed = seed.to_string())}</p>
    }
}

fn record(role: Role) -> String {
    format!("esme.{}", role.encode())
}

fn scored_record(role: Role) -> String {
    record(role) + ".scored"
}

fn load_score(role: Role) -> Score {
    let field = |name| storage::load_number(&record(role), name);
    Score { streak: field("streak").unwrap_or(0), best: field("best").unwrap_or(0), fastest_ms: field("fastest") }
}

fn save_score(role: Role, score: Score) {
    let fields = [("streak", Some(score.streak)), ("best", Some(score.best)), ("fastest", score.fastest_ms)];
    for (name, value) in fields {
        value.inspect(|&value| storage::save_number(&record(role), name, value));
    }
}

/// One hand, against the clock.
#[component]
fn Drill(
    question: Question,
    /// Asks for another hand.
    #[prop(into)]
    on_next: Callback<()>,
) -> impl IntoView {
    let Question { role, convention, hand, .. } = question;
    announce(&spoken_cards(&if role == Role::Magician { question.laid_out() } else { hand.cards().to_vec() }));
    let counts = scored::is_new(&scored_record(role), &codes(&hand.cards(), ""));
    let question = RwSignal::new(question);
    let mark = Memo::new(move |_| question.read().mark());
    let (score, set_score) = signal(load_score(role));
    let (elapsed, set_elapsed) = signal(0);
    let (started, clock) = (now(), Timer::new());
    clock.repeat(TICK_MS, move || {
        set_elapsed.set(now() - started);
        true
    });
    let pick = move |card: Card| {
        if let Some(mark) = question.write().pick(card) {
            clock.cancel();
            set_elapsed.set(now() - started);
            if counts || mark.is_err() {
                set_score.set(load_score(role).after(mark.is_ok(), elapsed.get()));
                save_score(role, score.get());
                scored::note(&scored_record(role), &codes(&hand.cards(), ""));
            }
        }
    };
    let picked = Signal::derive(move || question.read().answer.clone());
    let hand_button = move |card: Card| {
        view! {
            <button
                data-testid=format!("pick-{card}")
                aria-pressed=move || picked.read().contains(&card).to_string()
                on:click=move |_| pick(card)
            >
                <PlayingCard card />
            </button>
        }
    };
    let next_button = move || {
        view! {
            <div class="row">
                <button class="primary" on:click=move |_| on_next.run(())>
                    {t!("practice-next")}
                </button>
            </div>
        }
    };
    view! {
        <div class="felt stack drill">
            <div class="hand" data-testid="shown">
                <CardRow cards=move || question.read().laid_out() places=4 />
            </div>
            <p class="verdict" role="status">
                {move || feedback(&question.read())}
            </p>
            <Show when=move || mark.read().is_none() fallback=next_button>
                {match role {
                    Role::Magician => view! { <Picker picked on_pick=pick /> }.into_any(),
                    Role::Assistant => {
                        view! { <div class="hand card-buttons">{hand.cards().map(hand_button)}</div> }.into_any()
                    }
                }}
            </Show>
            <div class="stats">
                <Stat label=t!("time") value=move || seconds(elapsed.get()) />
                <Stat label=t!("practice-streak") value=move || number(score.get().streak as usize) />
                <Stat label=t!("practice-best") value=move || number(score.get().best as usize) />
                <Stat label=t!("practice-fastest") value=move || score.get().fastest_ms.map_or("–".into(), seconds) />
            </div>
            {(!counts).then(|| view! { <p class="note">{t!("practice-repeated")}</p> })}
        </div>
        <Show when=move || matches!(mark.get(), Some(Err(_)))>
            <MagiciansSteps convention shown=question.read_untracked().model_answer().shown />
        </Show>
    }
}

fn feedback(question: &Question) -> String {
    let model = question.model_answer();
    match (question.mark(), question.role) {
        (None, Role::Magician) => t!("practice-ask-magician"),
        (None, Role::Assistant) => t!("practice-ask-assistant"),
        (Some(Ok(())), _) => t!("practice-right", card = model.hidden.words()),
        (Some(Err(mistake)), Role::Magician) => t!(
            "practice-wrong-card",
            guess = card_label(question.answer[0]),
            hidden = card_label(model.hidden),
            advice = advice(mistake, &question.convention)
        ),
        (Some(Err(mistake)), Role::Assistant) => t!(
            "practice-wrong-order",
            advice = advice(mistake, &question.convention),
            cards = model.shown.cards().map(card_label).join(" ")
        ),
    }
}

fn advice(mistake: Mistake, convention: &Convention) -> String {
    match mistake {
        Mistake::WrongKey => t!("mistake-key", place = convention.key.words()),
        Mistake::NoMatchingSuit => t!("mistake-suit"),
        Mistake::SuitTieBreak => t!("mistake-tie-break", suits = suit_signs(convention.suits)),
        Mistake::AcePlace => t!("mistake-ace", ace = convention.ace.words()),
        Mistake::RankOrSuitFirst => comparison(convention),
        Mistake::OrderTable => t!("mistake-table"),
        Mistake::CountedBackwards => t!("mistake-backwards"),
        Mistake::MissedWrap => t!("mistake-wrap"),
        Mistake::Unexplained => String::new(),
    }
}
