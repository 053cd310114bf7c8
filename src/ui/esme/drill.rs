//! One hand of Practise, against the clock, and the records that it counts towards.

use super::model::{Question, Score};
use super::reasoning::MagiciansSteps;
use crate::cards::{Card, parse_cards};
use crate::esme::{Convention, Mistake};
use crate::ui::memo::Memo;
use crate::ui::parts::{Group, PartName};
use crate::ui::platform::timer::{Timer, wall_clock};
use crate::ui::platform::{dom::announce, storage};
use crate::ui::settings::{Param, codes, esme::Role};
use crate::ui::widgets::Picker;
use crate::ui::widgets::playing_card::{CardRow, PlayingCard};
use crate::ui::widgets::{Part, Stat};
use crate::ui::words::esme::{comparison, suit_signs};
use crate::ui::words::{Worded, card_label, number, seconds, spoken_cards, t};
use crate::ui::{
    scored,
    visit::{keep_note, take_note, use_visit},
};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

const TICK_MS: u32 = 100;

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
        if let Some(value) = value {
            storage::save_number(&record(role), name, value);
        }
    }
}

/// How far the user has got with the hand on show. Its clock runs on while they are away.
#[derive(Clone, Serialize, Deserialize)]
pub struct NotedHand {
    cards: String,
    answer: String,
    /// Whether it had never been scored.
    counts: bool,
    started: u64,
    /// How long the answer took, once it is whole.
    ms: Option<u32>,
}

#[component]
pub fn Drill(
    /// The hand.
    question: Question,
    /// Which hand of a round it is, and of how many.
    place: Option<(usize, usize)>,
    /// The round, where the key moves.
    round: Option<usize>,
    /// Hears the answer, once it is whole.
    #[prop(into)]
    on_answer: Callback<Vec<Card>>,
    /// Asks for another hand.
    #[prop(into)]
    on_next: Callback<()>,
    /// The last hand that was answered, which a clicker can go back to.
    answered: StoredValue<Option<NotedHand>>,
    /// Asks for the hand before this one.
    #[prop(into)]
    on_back: Callback<()>,
) -> impl IntoView {
    let Question { role, scheme, hand, .. } = question;
    announce(&spoken_cards(&question.given()));
    let explains = !use_visit().parts.hides(Group::Answers);
    let cards = codes(&hand.cards(), "");
    let noted = take_note::<NotedHand>("drill").filter(|noted| noted.cards == cards);
    let revisited = answered.get_value().filter(|last| last.cards == cards);
    let (was_read, noted) = (revisited.is_some(), noted.or(revisited));
    let follows_an_answer = answered.read_value().as_ref().is_some_and(|last| last.cards != cards);
    let NotedHand { cards, answer, counts, started, ms } = noted.unwrap_or_else(|| NotedHand {
        answer: String::new(),
        counts: scored::is_new(&scored_record(role), &cards),
        cards,
        started: wall_clock(),
        ms: None,
    });
    let question = RwSignal::new(question.answered(&parse_cards(&answer).unwrap_or_default()));
    let mark = Memo::new(move |_| question.read().mark());
    let (score, set_score) = signal(load_score(role));
    let so_far = move || u32::try_from(wall_clock().saturating_sub(started)).unwrap_or(u32::MAX);
    let (elapsed, set_elapsed) = signal(ms.unwrap_or_else(so_far));
    Timer::new().repeat(TICK_MS, move || {
        let is_running = mark.read_untracked().is_none();
        if is_running {
            set_elapsed.set(so_far());
        }
        is_running
    });
    keep_note("drill", move || {
        let ms = mark.get().map(|_| elapsed.get_untracked());
        let noted =
            NotedHand { cards: cards.clone(), answer: codes(&question.read().answer, " "), counts, started, ms };
        if ms.is_some() {
            answered.set_value(Some(noted.clone()));
        }
        noted
    });
    let pick = move |card: Card| {
        let mark = question.write().pick(card);
        if let Some(mark) = mark {
            on_answer.run(question.get().answer);
            set_elapsed.set(so_far());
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
                <button class="primary" data-step="next" on:click=move |_| on_next.run(())>
                    {t!("practice-next")}
                </button>
            </div>
        }
    };
    view! {
        <div class="felt stack drill">
            <Part name=PartName::Table>
                <div class="hand" data-testid="shown" data-figure=t!("figure-shown")>
                    <CardRow cards=move || question.read().laid_out() places=4 />
                </div>
                <p class="verdict" role="status">
                    {move || feedback(&question.read(), explains)}
                </p>
                <Show when=move || mark.read().is_none() fallback=next_button>
                    {match role {
                        Role::Magician => view! { <Picker picked on_pick=pick /> }.into_any(),
                        Role::Assistant => {
                            view! { <div class="hand card-buttons">{hand.cards().map(hand_button)}</div> }.into_any()
                        }
                    }}
                </Show>
            </Part>
            <Part name=PartName::Score>
                <div class="stats">
                    {place
                        .map(|(place, hands)| {
                            view! {
                                <Stat label=t!("practice-hand") value=t!("so-many-of", count = place, total = hands) />
                            }
                        })} {round.map(|round| view! { <Stat label=t!("round") value=number(round) /> })}
                    <Stat label=t!("time") value=move || seconds(elapsed.get()) attr:role="timer" />
                    <Stat label=t!("practice-streak") value=move || number(score.get().streak as usize) />
                    <Stat label=t!("practice-best") value=move || number(score.get().best as usize) />
                    <Stat
                        label=t!("practice-fastest")
                        value=move || score.get().fastest_ms.map_or("–".into(), seconds)
                    />
                    <Show when=move || follows_an_answer && picked.read().is_empty()>
                        <button class="projector-only" data-step="back" on:click=move |_| on_back.run(())>
                            {t!("back")}
                        </button>
                    </Show>
                </div>
                {(!counts).then(|| view! { <p class="note">{t!("practice-repeated")}</p> })}
            </Part>
        </div>
        <Show when=move || matches!(mark.get(), Some(Err(_)))>
            <MagiciansSteps scheme shown=question.read_untracked().model_answer().shown was_read />
        </Show>
    }
}

fn feedback(question: &Question, explains: bool) -> String {
    let model = question.model_answer();
    match (question.mark(), question.role) {
        (None, Role::Magician) => t!("practice-ask-magician"),
        (None, Role::Assistant) => t!("practice-ask-assistant"),
        (Some(Ok(())), _) => t!("practice-right", card = model.hidden.words()),
        (Some(Err(_)), _) if !explains => t!("practice-wrong"),
        (Some(Err(mistake)), Role::Magician) => t!(
            "practice-wrong-card",
            guess = card_label(question.answer[0]),
            hidden = card_label(model.hidden),
            advice = advice(mistake, &question.scheme.convention)
        ),
        (Some(Err(mistake)), Role::Assistant) => t!(
            "practice-wrong-order",
            advice = advice(mistake, &question.scheme.convention),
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
