//! `/esme/practice`: drills for both partners. With a seed, the first hands make a round to hand in.

use super::convention::use_agreement;
use super::convention_dialog::ConventionButton;
use super::{drill::Drill, model::Question, round::Round};
use crate::cards::Card;
use crate::ui::hand_in::HandIn;
use crate::ui::parts::PartName;
use crate::ui::query::Query;
use crate::ui::settings::lessons::{Answers, Deal, HandCount, Role};
use crate::ui::settings::{Param, common::Seed};
use crate::ui::visit::{use_setting, use_visit};
use crate::ui::widgets::{DataTable, Part, SettingButtons};
use crate::ui::words::{Worded, card_label, number, t};
use leptos::prelude::*;

#[component]
pub fn PracticePage() -> impl IntoView {
    let (visit, role, agreement) = (use_visit(), use_setting::<Role>(), use_agreement());
    // A seed of the page's own stays out of the address, where a reload would deal the same hands again.
    let asked = visit.read().map(|Seed(seed)| seed);
    let seed = asked.unwrap_or_else(|| Seed::fresh().0);
    let opening = Round {
        role: role.get_untracked(),
        scheme: agreement.agreed.get_untracked(),
        opening: agreement.round.get_untracked(),
        seed,
        first: visit.read().map_or(1, |Deal(number)| number),
        hands: visit.read().unwrap_or(HandCount::USUAL).0,
        answers: visit.read::<Answers>().filter(|_| asked.is_some()).unwrap_or_default().0,
    };
    visit.withhold(vec![Answers::NAME]);
    let next_number = StoredValue::new(opening.first + opening.answered());
    // A round that came finished in the link is all that is shown, until the reader asks to go on.
    let is_reviewing = RwSignal::new(opening.is_finished());
    let round = RwSignal::new(opening);
    let note_answer = move |answer: Vec<Card>| {
        if asked.is_some() && !round.read().is_finished() {
            round.write().answers.extend(answer);
            visit.write(&Answers(round.read().answers.clone()));
        }
    };
    let next_hand = Trigger::new();
    let drill = move || {
        next_hand.track();
        // A change of role or convention deals the next hand too, since this one has been seen.
        let (role, scheme, opening) = (role.get(), agreement.agreed.get(), agreement.round.get());
        let number = next_number.get_value();
        if round.with_untracked(|round| (round.role, round.scheme, round.opening)) != (role, scheme, opening) {
            round
                .update(|round| *round = Round { role, scheme, opening, first: number, answers: Vec::new(), ..*round });
            visit.erase::<Answers>();
            asked.inspect(|_| visit.write(&Deal(number)));
            is_reviewing.set(false);
        }
        next_number.set_value(number + 1);
        visit.attach(Query::default().with(Seed::NAME, &Seed(seed).encode()).with(Deal::NAME, &Deal(number).encode()));
        let question = Question::seeded(role, scheme, seed, opening.0).nth(number - 1)?;
        let (first, hands) = round.with_untracked(|round| (round.first, round.hands));
        let place = Some((number + 1 - first, hands)).filter(|&(place, _)| asked.is_some() && place <= hands);
        Some(view! {
            <Drill
                question
                place
                round=scheme.key_moves.then(|| opening.0 + number - 1)
                on_answer=note_answer
                on_next=move |()| next_hand.notify()
            />
        })
    };
    let finished = Memo::new(move |_| Some(round.get()).filter(Round::is_finished));
    let go_on = move || {
        view! {
            <Part name=PartName::Table class="row">
                <button on:click=move |_| is_reviewing.set(false)>{t!("practice-go-on")}</button>
            </Part>
        }
    };
    view! {
        <div class="row practice-settings">
            <Part name=PartName::Role>
                <SettingButtons setting=role />
            </Part>
            <ConventionButton agreement />
        </div>
        <Show when=move || !is_reviewing.get()>{drill}</Show>
        {move || finished.get().map(|round| view! { <FinishedRound round is_news=!is_reviewing.get_untracked() /> })}
        {move || is_reviewing.get().then(go_on)}
        <Part name=PartName::Help>
            <p class="note">{t!("practice-seed", seed = seed.to_string())}</p>
        </Part>
    }
}

#[component]
fn FinishedRound(round: Round, is_news: bool) -> impl IntoView {
    let labels = |cards: &[Card]| Vec::from_iter(cards.iter().copied().map(card_label)).join("\u{a0}");
    let row = |(question, place): (&Question, usize)| {
        let mark = if question.is_right() { t!("right") } else { t!("wrong") };
        vec![number(place), labels(&question.given()), labels(&question.answer), mark]
    };
    let rows: Vec<_> = round.questions().iter().zip(1..).map(row).collect();
    let headings = vec![t!("practice-hand"), t!("cards"), t!("answer"), t!("mark")];
    let outcome = round.outcome();
    view! {
        <Part name=PartName::Score class="panel stack">
            <p class="verdict" role="status" data-testid="result" data-right=outcome.score().0 data-hands=round.hands>
                {outcome.words()}
            </p>
            <DataTable caption=t!("practice-round") headings rows />
        </Part>
        <HandIn work=round.hand_in() outcome is_news />
    }
}
