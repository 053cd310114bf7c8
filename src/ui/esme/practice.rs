//! `/esme/practice`: drills for both partners. With a seed, the first hands make a round to hand in.

use super::convention::use_agreement;
use super::convention_dialog::ConventionButton;
use super::{drill::Drill, model::Question, round::Round, to_the_show::ToTheShow};
use crate::ui::hand_in::HandIn;
use crate::ui::memo::Memo;
use crate::ui::parts::PartName;
use crate::ui::query::Query;
use crate::ui::settings::esme::{Answers, HandCount, Role};
use crate::ui::settings::{
    Param,
    common::{Deal, Seed},
    esme::RoundNumber,
};
use crate::ui::visit::{use_note, use_setting, use_visit};
use crate::ui::widgets::{ChoiceButtons, DataTable, Part, UndoButtons};
use crate::ui::words::{Worded, card_label, number, t};
use crate::{cards::Card, esme::Scheme};
use leptos::prelude::*;

#[component]
pub fn PracticePage() -> impl IntoView {
    let (visit, role, agreement) = (use_visit(), use_setting::<Role>(), use_agreement());
    let asked = visit.params.read().map(|Seed(seed)| seed);
    // A seed of the page's own stays out of the address, where every later visit would deal the same hands again.
    let seed = use_note("seed", || asked.unwrap_or_else(|| Seed::fresh().0)).get_untracked();
    let mut opening = Round {
        role: role.get_untracked(),
        scheme: agreement.agreed.get_untracked(),
        opening: agreement.round.get_untracked(),
        seed,
        first: visit.params.read().map_or(1, |Deal(number)| number),
        hands: visit.params.read().unwrap_or(HandCount::USUAL).0,
        answers: visit.params.read::<Answers>().filter(|_| asked.is_some()).unwrap_or_default().0,
    };
    opening.drop_stray_cards();
    visit.sharing.withhold(vec![Answers::NAME]);
    // Which of the seed's hands is on show.
    let number = use_note("hand", || opening.first + opening.answered());
    // A set round opens at the first hand that its address has no answer for.
    if asked.is_some() && !opening.is_finished() {
        number.set(opening.first + opening.answered());
    }
    // A round that came finished in the link is all that is shown, until the reader asks to go on.
    let is_reviewing = use_note("reviewing", || opening.is_finished());
    let (round, answered) = (RwSignal::new(opening), StoredValue::new(None));
    // Answers mean nothing without their convention, so the address names it even if it is the device's own.
    let write_answers = move || {
        visit.params.write(&Answers(round.read_untracked().answers.clone()));
        agreement.name_in_address();
    };
    let note_answer = move |answer: Vec<Card>| {
        if asked.is_some() && !round.read().is_finished() {
            round.write().answers.extend(answer);
            write_answers();
        }
    };
    // New terms start a new round from the next hand, since this one has been seen. Earlier terms take up their own.
    let terms = Memo::new(move |_| (role.get(), agreement.agreed.get(), agreement.round.get()));
    let start_round = move |&(role, scheme, opening): &(Role, Scheme, RoundNumber)| {
        let fresh = Round { role, scheme, opening, first: number.get() + 1, answers: Vec::new(), ..round.get() };
        let earlier = visit.checkpoints.latest(|query| Round::of(query).ok().filter(|earlier| earlier.resumes(&fresh)));
        let next = earlier.unwrap_or(fresh);
        answered.set_value(None);
        number.set(next.first + next.answered());
        is_reviewing.set(next.is_finished());
        if asked.is_some() {
            visit.params.write(&Deal(next.first));
        }
        round.set(next);
        if round.read().answers.is_empty() { visit.params.erase::<Answers>() } else { write_answers() }
    };
    Effect::watch(move || terms.get(), move |terms, _, _| start_round(terms), false);
    let before_new_terms = Callback::new(move |()| {
        if !round.read().answers.is_empty() {
            visit.checkpoints.add();
        }
    });
    let change_role = Callback::new(move |chosen: Role| {
        before_new_terms.run(());
        role.set(chosen);
    });
    let drill = move || {
        let (Round { role, scheme, opening, first, hands, .. }, shown) = (round.get_untracked(), number.get());
        // A round is shared whole.
        let deal = Deal(if asked.is_some() { first } else { shown });
        visit.sharing.attach(Query::default().with(Seed::NAME, &Seed(seed).encode()).with(Deal::NAME, &deal.encode()));
        let question = Question::seeded(role, scheme, seed, opening.0).nth(shown - 1)?;
        let place = Some((shown + 1 - first, hands)).filter(|&(place, _)| asked.is_some() && place <= hands);
        let round = scheme.key_moves.then(|| opening.0 + shown - 1);
        let (on_next, on_back) = (move |()| number.set(shown + 1), move |()| number.set(shown - 1));
        Some(view! { <Drill question place round answered on_answer=note_answer on_next on_back /> })
    };
    // Links lead back to a set round until it is left in this way.
    let leave_round = move |_| {
        let mut query = visit.params.query();
        query.remove_all([Seed::NAME, Deal::NAME, HandCount::NAME, Answers::NAME]);
        visit.checkpoints.open(query);
    };
    let finished = Memo::new(move |_| Some(round.get()).filter(Round::is_finished));
    let go_on = move || {
        view! {
            <Part name=PartName::Table class="row">
                <button on:click=leave_round>{t!("practice-go-on")}</button>
            </Part>
        }
    };
    view! {
        <Part name=PartName::Role class="row roles">
            <ChoiceButtons chosen=Signal::derive(move || role.get()) on_choose=change_role />
            <UndoButtons is_shy=true />
        </Part>
        <Show when=move || !is_reviewing.get()>{drill}</Show>
        {move || finished.get().map(|round| view! { <FinishedRound round is_news=!is_reviewing.get_untracked() /> })}
        {move || is_reviewing.get().then(go_on)}
        <div class="row">
            <ConventionButton agreement=agreement.warning(before_new_terms) counts_rounds=false />
        </div>
        <Part name=PartName::Help>
            <p class="note">{t!("practice-seed", seed = seed.to_string())}</p>
        </Part>
        <ToTheShow agreement />
    }
}

#[component]
fn FinishedRound(round: Round, is_news: bool) -> impl IntoView {
    let labels = |cards: &[Card]| Vec::from_iter(cards.iter().copied().map(card_label)).join(" ");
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
