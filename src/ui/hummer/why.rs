//! `/hummer/why`: the proofs, each beside something to try.

use super::distances::{DistanceChart, PatternCounts};
use super::readouts::{BalanceCounts, InvariantStatus, TauSummary};
use super::switches::{MixButton, ordered};
use crate::hummer::{Action, Deck, solve};
use crate::ui::parts::PartName;
use crate::ui::visit::use_visit;
use crate::ui::widgets::packet::{EditButtons, MoveButtons, Packet, PacketState, ResetButton, Rules, note_moves};
use crate::ui::widgets::{Intro, Step, StepTitle, Steps};
use crate::ui::words::t;
use leptos::prelude::*;

#[component]
pub fn WhyPage() -> impl IntoView {
    view! {
        <Intro text=t!("why-lead") />
        <Steps is_paced=true>
            <Step name=PartName::Gap title=t!("why-gap-title") text=t!("why-gap")>
                <KeepTheGap />
            </Step>
            <Step name=PartName::Blocks title=t!("why-blocks-title") text=t!("why-blocks")>
                <TurnBlocks />
            </Step>
            <Step name=PartName::TauRule title=t!("why-tau-title") text=t!("why-tau")>
                <KeepTau />
            </Step>
            <Step name=PartName::Reachable title=t!("why-reach-title") text=t!("why-reach")>
                <ArrangeATarget />
            </Step>
            <Step name=PartName::OddDecks title=t!("why-odd-title") text=t!("why-odd")>
                <CarryRound />
            </Step>
            <Step name=PartName::AnyStart title=t!("why-start-title") text=t!("why-start")>
                <div class="stack">
                    <ArrangeAStart />
                    <PatternCounts />
                </div>
            </Step>
            <Step name=PartName::Strength title=t!("why-strong-title") text=t!("why-strong")>
                <ImitateBlocks />
            </Step>
            <Step name=PartName::Distance title=t!("why-distance-title") text=t!("why-distance")>
                <DistanceChart />
            </Step>
        </Steps>
    }
}

/// A packet on its own table, with controls beneath it.
#[component]
fn Experiment(
    state: RwSignal<PacketState>,
    #[prop(optional)] xray: bool,
    #[prop(optional)] tau: bool,
    children: Children,
) -> impl IntoView {
    let StepTitle(figure) = expect_context();
    view! {
        <div class="felt stack">
            <Packet state label=t!("why-deck") figure xray positions=true tau />
            {children()}
        </div>
    }
}

fn packet(note: &'static str, deck: Deck, rules: Rules) -> RwSignal<PacketState> {
    let state = RwSignal::new(PacketState::new(deck, rules));
    note_moves(note, state);
    state
}

fn moves_between(start: &Deck, target: &Deck) -> Option<usize> {
    solve(start, target).ok().map(|solution| solution.cuts.len())
}

#[component]
fn KeepTheGap() -> impl IntoView {
    let state = packet("gap", ordered(6, false).after(Action::Flip(3)), Rules::Moves);
    view! {
        <Experiment state>
            <MoveButtons state />
            <BalanceCounts state />
        </Experiment>
    }
}

#[component]
fn TurnBlocks() -> impl IntoView {
    let state = packet("blocks", ordered(6, false), Rules::Free);
    let button = move |count: usize| {
        view! { <button on:click=move |_| state.write().apply(Action::Turn(count))>{t!("turn", count = count)}</button> }
    };
    view! {
        <Experiment state>
            <div class="row">{[3, 4, 6].map(button)} <ResetButton state /></div>
            <BalanceCounts state />
            <Show when=move || { state.read().done() > 0 }>
                <InvariantStatus state />
            </Show>
        </Experiment>
    }
}

#[component]
fn KeepTau() -> impl IntoView {
    let (state, random) = (packet("tau", ordered(6, true), Rules::Moves), use_visit().chance.random());
    view! {
        <Experiment state xray=true tau=true>
            <MoveButtons state />
            <div class="row">
                <MixButton state label=t!("mix") moves=3 random />
                <ResetButton state />
            </div>
            <TauSummary state />
        </Experiment>
    }
}

#[component]
fn ArrangeATarget() -> impl IntoView {
    let state = packet("target", ordered(6, true), Rules::Edit);
    let distance = move || match moves_between(&ordered(6, true), state.read().deck()) {
        Some(moves) => t!("why-target-away", moves = moves),
        None => t!("why-target-out-of-reach"),
    };
    view! {
        <Experiment state xray=true tau=true>
            <EditButtons state />
            <p class="verdict" role="status">
                {distance}
            </p>
        </Experiment>
    }
}

#[component]
fn CarryRound() -> impl IntoView {
    const SIZE: usize = 5;
    let state = packet("odd", ordered(SIZE, true), Rules::Moves);
    let carry = move |_| state.write().play([Action::Turn(2), Action::Cut(1)].repeat(SIZE - 1));
    view! {
        <Experiment state xray=true>
            <MoveButtons state />
            <div class="row">
                <button on:click=carry>{t!("why-carry")}</button>
            </div>
            <p class="verdict" role="status">
                {move || t!("why-face-up", count = state.read().deck().face_up())}
            </p>
        </Experiment>
    }
}

#[component]
fn ArrangeAStart() -> impl IntoView {
    let state = packet("start", ordered(6, true), Rules::Edit);
    let distance = move || match moves_between(state.read().deck(), &ordered(6, true)) {
        Some(moves) => t!("why-start-away", moves = moves),
        None => t!("why-start-out-of-reach"),
    };
    view! {
        <Experiment state xray=true>
            <EditButtons state />
            <p class="verdict" role="status">
                {distance}
            </p>
        </Experiment>
    }
}

#[component]
fn ImitateBlocks() -> impl IntoView {
    let state = packet("strength", ordered(6, true), Rules::Watch);
    let imitate = |packet: &mut PacketState, count: usize| {
        packet.catch_up();
        if let Ok(solution) = solve(packet.deck(), &packet.deck().clone().after(Action::Turn(count))) {
            packet.play(solution.moves().concat());
        }
    };
    let button = move |count: usize| {
        view! { <button on:click=move |_| imitate(&mut state.write(), count)>{t!("why-by-twos", count = count)}</button> }
    };
    view! {
        <Experiment state xray=true>
            <div class="row">{[4, 6].map(button)} <ResetButton state /></div>
            <p class="verdict" role="status">
                {move || t!("why-so-far", moves = state.read().history().turns())}
            </p>
        </Experiment>
    }
}
