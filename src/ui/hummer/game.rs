//! `/hummer/game`: reach the target, or call it impossible.

use super::linked_moves::{ExampleSteps, LinkedMoves};
use super::model::game::{self, Appeal, Challenge, SIZES, Standing, seeded_target};
use super::readouts::Reason;
use crate::hummer::Deck;
use crate::ui::hand_in::{HandIn, Outcome};
use crate::ui::memo::Memo;
use crate::ui::parts::{Group, PartName};
use crate::ui::settings::{hummer::Call, hummer::Target, packet::PacketSize};
use crate::ui::visit::{Visit, keep_note, take_note, use_visit};
use crate::ui::widgets::packet::{MoveButtons, Packet, PacketState, ResetButton, Rules};
use crate::ui::widgets::{Intro, Part, Segmented, Stat, UndoButtons};
use crate::ui::words::{number, t};
use leptos::prelude::*;

fn linked_target(visit: Visit) -> Deck {
    let size = visit.params.read().map(|PacketSize(size)| size);
    let Some(Target(target)) = visit.params.read() else {
        return seeded_target(size.unwrap_or(SIZES[0]), visit.chance.seed());
    };
    if let Some(size) = size.filter(|&size| size != target.size()) {
        visit.refusals.add::<PacketSize>(t!("game-size-differs", size = size, target = target.size()));
    }
    target
}

#[component]
pub fn GamePage() -> impl IntoView {
    let visit = use_visit();
    let target = linked_target(visit);
    let (moves, made) = LinkedMoves::read(visit, |moves| moves.are_fair().and(moves.fit(target.size())));
    let state = RwSignal::new(PacketState::new(target.sorted(true), Rules::Moves).after(&made));
    moves.follow(state);
    let goal = RwSignal::new(PacketState::new(target.clone(), Rules::Watch));
    let round = RwSignal::new(Challenge::new(target));
    let came_called = visit.params.read() == Some(Call(true));
    round.write().question = take_note("question").flatten().or(came_called.then_some(Appeal::Impossible));
    let is_called = Memo::new(move |_| round.read().question == Some(Appeal::Impossible));
    Effect::watch(move || is_called.get(), move |&is_called, _, _| visit.params.set(Call(is_called)), false);
    keep_note("question", move || round.read().question);
    let size = move || state.read().size();
    let deal = move |size: usize| {
        visit.checkpoints.add();
        moves.drop_example();
        let target = seeded_target(size, visit.chance.reseed());
        visit.params.erase::<Target>();
        visit.params.write(&PacketSize(size));
        state.write().lay(target.sorted(true));
        goal.write().lay(target.clone());
        round.set(Challenge::new(target));
    };
    let verdict = Memo::new(move |_| round.read().verdict(state.read().history()));
    let won_in = Memo::new(move |_| if let Standing::Won { moves, .. } = verdict.get() { Some(moves) } else { None });
    let has_called_rightly = Memo::new(move |_| verdict.get() == Standing::RightlyImpossible);
    let is_over = move || won_in.get().is_some() || has_called_rightly.get();
    let right_call = move || {
        let work = game::call_to_hand_in(&round.read_untracked().target);
        view! { <HandIn work outcome=Outcome::RightlyImpossible is_news=!came_called /> }
    };
    let evidence = move || {
        let (start, target) =
            round.with(|round| round.shows_evidence().then(|| (round.start(), round.target.clone())))?;
        Some(view! {
            <Part name=PartName::Evidence>
                <Reason start target />
            </Part>
        })
    };
    let hand_in = move |count: usize| {
        let done = state.read_untracked().history().done().to_vec();
        let (is_news, work) = (done != made, game::hand_in(&round.read_untracked().target, done));
        view! { <HandIn work outcome=Outcome::Reached { moves: count } is_news /> }
    };
    let lead = if visit.parts.shows(PartName::Par) { t!("game-lead-par") } else { t!("game-lead") };
    view! {
        <Intro text=lead />
        <div class="felt stack game">
            <div class="columns">
                <Part name=PartName::Target>
                    <p class="caption">{t!("target")}</p>
                    <Packet state=goal label=t!("game-target") figure=t!("target") test_id="target" xray=true positions=true />
                </Part>
                <Part name=PartName::Deck>
                    <p class="caption">{t!("game-yours")}</p>
                    <Packet state label=t!("game-deck") figure=t!("game-yours") xray=true positions=true />
                </Part>
            </div>
            <Part name=PartName::Moves>
                <MoveButtons state />
            </Part>
            <Part name=PartName::Verdict class="row outcome">
                <p
                    class="verdict script"
                    class:won=is_over
                    role="status"
                    data-testid=move || is_over().then_some("result")
                    data-moves=move || won_in.get()
                >
                    {move || commentary(verdict.get(), visit)}
                </p>
                <Show when=move || is_over() && visit.parts.shows(PartName::Size)>
                    <button class="primary" on:click=move |_| deal(size())>
                        {t!("play-again")}
                    </button>
                </Show>
            </Part>
            {evidence}
            <Questions state round won_in moves />
        </div>
        {move || won_in.get().filter(|_| !moves.is_example(state.read_untracked().history().done())).map(&hand_in)}
        {move || has_called_rightly.get().then(right_call)}
        <Part name=PartName::Size class="row">
            <Segmented
                label=t!("cards")
                options=SIZES.map(|size| (size, number(size))).to_vec()
                chosen=size
                on_choose=deal
            />
            <button on:click=move |_| deal(size())>{t!("game-new-target")}</button>
        </Part>
    }
}

/// The count of moves, what the player may ask, and the way back.
#[component]
fn Questions(
    state: RwSignal<PacketState>,
    round: RwSignal<Challenge>,
    won_in: Memo<Option<usize>>,
    moves: LinkedMoves,
) -> impl IntoView {
    let ask = move |question: Appeal| round.write().question = Some(question);
    let turns = move || state.read().history().turns();
    let par = move || match round.read().par() {
        _ if round.read().question.is_none() && won_in.get().is_none() => "?".into(),
        Some(par) => number(par),
        None => t!("none"),
    };
    view! {
        <div class="row questions">
            <Part name=PartName::Score>
                <Stat label=t!("moves") value=move || number(won_in.get().unwrap_or_else(turns)) />
            </Part>
            <Part name=PartName::Par class="row">
                <Stat label=t!("par") value=par />
                <button on:click=move |_| ask(Appeal::Par)>{t!("game-show-par")}</button>
            </Part>
            <Part name=PartName::Hints>
                <button on:click=move |_| ask(Appeal::Hint { turns: turns() })>{t!("game-hint")}</button>
            </Part>
            <Part name=PartName::Impossible>
                <button data-testid="impossible" on:click=move |_| ask(Appeal::Impossible)>
                    {t!("game-impossible")}
                </button>
            </Part>
            <Part name=PartName::Steps class="row">
                <Show when=move || !moves.has_example() fallback=move || view! { <ExampleSteps moves state /> }>
                    <UndoButtons moves=state always_redo=true />
                    <ResetButton state label=t!("game-retry") />
                </Show>
            </Part>
        </div>
    }
}

fn commentary(verdict: Standing, visit: Visit) -> String {
    match verdict {
        Standing::Playing if visit.parts.hides(Group::Text) => String::new(),
        Standing::Playing => t!("game-playing"),
        Standing::Won { moves, par, ends_in_a_cut } => {
            let result = match moves <= par {
                _ if !visit.parts.shows(PartName::Par) => t!("game-reached", moves = moves),
                true => t!("game-won-par", moves = moves),
                false => t!("game-won", moves = moves, par = par),
            };
            if ends_in_a_cut { t!("game-closing-cut", result = result) } else { result }
        }
        Standing::RightlyImpossible => t!("game-rightly-impossible"),
        Standing::WronglyImpossible => t!("game-wrongly-impossible"),
        Standing::NoWay => t!("game-no-way"),
        Standing::Par { moves, is_shortest: true } => t!("game-par-shortest", moves = moves),
        Standing::Par { moves, is_shortest: false } => t!("game-par", moves = moves),
        Standing::Hint { cut } => t!("game-hint-move", cut = cut),
    }
}
