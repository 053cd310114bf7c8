//! `/hummer/game`: reach the target, or call it impossible.

use super::model::game::{Question, Round, Verdict};
use super::switches::ordered;
use super::{linked_moves, readouts::Reason};
use crate::Random;
use crate::hummer::{Deck, random_target};
use crate::ui::settings::hummer::{DeckSize, Target};
use crate::ui::visit::{Visit, use_visit};
use crate::ui::widgets::packet::{MoveButtons, Packet, PacketState, RedoButton, ResetButton, Rules, UndoButton};
use crate::ui::widgets::{Segmented, Stat};
use crate::ui::words::{number, t};
use leptos::prelude::*;

const SIZES: [usize; 3] = [4, 6, 10];

fn seeded_target(size: usize, seed: u64) -> Deck {
    random_target(&ordered(size, true), &mut Random::from_seed(seed))
}

fn linked_target(visit: Visit) -> Deck {
    let size = visit.read().map(|DeckSize(size)| size);
    let Some(Target(target)) = visit.read() else { return seeded_target(size.unwrap_or(SIZES[0]), visit.seed()) };
    if let Some(size) = size.filter(|&size| size != target.size()) {
        visit.refuse::<DeckSize>(t!("game-size-differs", size = size, target = target.size()));
    }
    target
}

#[component]
pub fn GamePage() -> impl IntoView {
    let visit = use_visit();
    let target = linked_target(visit);
    let moves = linked_moves::linked(visit, |moves| moves.are_fair().and(moves.fit(target.size())));
    let state = RwSignal::new(PacketState::new(target.sorted(true), Rules::Moves).after(&moves));
    linked_moves::follow(visit, state);
    let goal = RwSignal::new(PacketState::new(target.clone(), Rules::Watch));
    let round = RwSignal::new(Round::new(target));
    let size = move || state.read().size();
    let deal = move |size: usize| {
        visit.checkpoint();
        let target = seeded_target(size, visit.reseed());
        visit.erase::<Target>();
        visit.write(&DeckSize(size));
        state.write().lay(target.sorted(true));
        goal.write().lay(target.clone());
        round.set(Round::new(target));
    };
    let verdict = Memo::new(move |_| round.read().verdict(state.read().history()));
    let is_won = move || matches!(verdict.get(), Verdict::Won { .. });
    let ask = move |question: Question| round.write().question = Some(question);
    let moves = move || match verdict.get() {
        Verdict::Won { moves, .. } => number(moves),
        _ => number(state.read().history().turns()),
    };
    let par = move || match round.read().par() {
        _ if round.read().question.is_none() && !is_won() => "?".into(),
        Some(par) => number(par),
        None => t!("none"),
    };
    let evidence = move || {
        let round = round.read();
        round.shows_evidence().then(|| view! { <Reason start=round.start() target=round.target.clone() /> })
    };
    view! {
        <p class="lead">{t!("game-lead")}</p>
        <div class="felt stack game">
            <div class="columns">
                <div>
                    <h2>{t!("target")}</h2>
                    <Packet state=goal label=t!("game-target") test_id="target" xray=true />
                </div>
                <div>
                    <h2>{t!("game-yours")}</h2>
                    <Packet state label=t!("game-deck") xray=true />
                </div>
            </div>
            <MoveButtons state />
            <div class="stack" class:won=is_won>
                <p class="verdict script" role="status">
                    {move || commentary(verdict.get())}
                </p>
            </div>
            <Show when=move || is_won() || verdict.get() == Verdict::RightlyImpossible>
                <div class="row">
                    <button class="primary" on:click=move |_| deal(size())>
                        {t!("play-again")}
                    </button>
                </div>
            </Show>
            {evidence}
            <div class="stats">
                <Stat label=t!("moves") value=moves />
                <Stat label=t!("par") value=par />
            </div>
            <div class="row">
                <button data-testid="impossible" on:click=move |_| ask(Question::Impossible)>
                    {t!("game-impossible")}
                </button>
                <button on:click=move |_| ask(Question::Hint {
                    turns: state.read().history().turns(),
                })>{t!("game-hint")}</button>
                <button on:click=move |_| ask(Question::Par)>{t!("game-show-par")}</button>
                <UndoButton state />
                <RedoButton state />
                <ResetButton state label=t!("game-retry") />
            </div>
        </div>
        <div class="row">
            <Segmented
                label=t!("cards")
                options=SIZES.map(|size| (size, number(size))).to_vec()
                chosen=size
                on_choose=deal
            />
            <button on:click=move |_| deal(size())>{t!("game-new-target")}</button>
        </div>
    }
}

fn commentary(verdict: Verdict) -> String {
    match verdict {
        Verdict::Playing => t!("game-playing"),
        Verdict::Won { moves, par, ends_in_a_cut } => {
            let result =
                if moves <= par { t!("game-won-par", moves = moves) } else { t!("game-won", moves = moves, par = par) };
            if ends_in_a_cut { t!("game-closing-cut", result = result) } else { result }
        }
        Verdict::RightlyImpossible => t!("game-rightly-impossible"),
        Verdict::WronglyImpossible => t!("game-wrongly-impossible"),
        Verdict::NoWay => t!("game-no-way"),
        Verdict::Par { moves, is_shortest: true } => t!("game-par-shortest", moves = moves),
        Verdict::Par { moves, is_shortest: false } => t!("game-par", moves = moves),
        Verdict::Hint { cut } => t!("game-hint-move", cut = cut),
    }
}
