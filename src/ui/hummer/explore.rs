//! `/hummer`: a deck to cut and turn, and its invariant.

use super::linked_moves::{ExampleSteps, LinkedMoves};
use super::readouts::{BalanceCounts, InvariantStatus, MoveList, TauSummary};
use super::switches::{MixButton, SizeMenu, ordered};
use crate::hummer::{Action, Deck};
use crate::ui::memo::Memo;
use crate::ui::parts::PartName;
use crate::ui::routes::{HummerPage, Page};
use crate::ui::settings::packet::Xray;
use crate::ui::settings::{common::Big, hummer::ShowTau, packet::Circle, packet::PacketSize};
use crate::ui::visit::{use_note, use_setting, use_visit};
use crate::ui::widgets::packet::{MoveButtons, Packet, PacketState, ResetButton, Rules};
use crate::ui::widgets::{Fold, Intro, PageLink, Panel, Part, SettingSwitch, UndoButtons};
use crate::ui::words::t;
use leptos::prelude::*;

#[component]
pub fn ExplorePage() -> impl IntoView {
    let visit = use_visit();
    let by_size = visit.params.read().map(|PacketSize(size)| ordered(size, false));
    let start = visit.params.read::<Deck>().or(by_size).unwrap_or_default();
    let (moves, made) = LinkedMoves::read(visit, |moves| moves.fit(start.size()));
    let state = RwSignal::new(PacketState::new(start, Rules::Free).after(&made));
    moves.follow(state);
    let random = visit.chance.random();
    let (xray, circle, tau) = (use_setting::<Xray>(), use_setting::<Circle>(), use_setting::<ShowTau>());
    let shows_tau = move || tau.get().0 && visit.parts.shows(PartName::Tau);
    let was_resized = use_note("resized", || false);
    let resize = move |size: usize| {
        visit.checkpoints.add();
        was_resized.set(true);
        moves.drop_example();
        state.write().lay(ordered(size, false));
        visit.params.erase::<Deck>();
        visit.params.write(&PacketSize(size));
    };
    // A newcomer gets the two moves first. A link that sets the page up, or shows it to others, gets everything.
    let is_set_up = visit.is_embedded
        || visit.parts.selection().is_narrowed()
        || untrack(|| moves.has_example() || visit.complaint().is_some());
    let big = use_setting::<Big>();
    let is_touched = move || {
        let has_moves = state.with(|state| state.done() + state.history().undone().len() > 0);
        has_moves || xray.get().0 || circle.get().0 || tau.get().0
    };
    let was_touched = Memo::new(move |was| was == Some(&true) || is_touched());
    let has_played = move || is_set_up || big.get().0 || was_resized.get() || was_touched.get();
    view! {
        <Intro text=t!("explore-lead") />
        <div class="felt stack">
            <Part name=PartName::Deck>
                <Packet
                    state
                    label=t!("explore-deck")
                    xray=move || xray.get().0
                    circle=move || circle.get().0
                    positions=true
                    tau=shows_tau
                />
            </Part>
            <div class="row">
                <Part name=PartName::Moves>
                    <MoveButtons state />
                </Part>
                <Part name=PartName::Watch>
                    <MixButton
                        state
                        label=t!("cut-and-turn")
                        moves=1
                        random
                        attr:data-testid="cut-and-turn"
                        attr:data-step=move || (!moves.has_example()).then_some("next")
                    />
                </Part>
            </div>
            <Part name=PartName::Balance>
                <BalanceCounts state />
            </Part>
            <Part name=PartName::Invariant>
                <InvariantStatus state />
            </Part>
            <Show when=shows_tau>
                <Part name=PartName::Tau>
                    <TauSummary state />
                </Part>
            </Show>
            <Show when=has_played>
                <RuleBreakers state />
                <Part name=PartName::Steps class="row">
                    <Show when=move || !moves.has_example() fallback=move || view! { <ExampleSteps moves state /> }>
                        <UndoButtons moves=state always_redo=true />
                        <ResetButton state />
                        <MixButton state label=t!("mix") moves=5 random />
                    </Show>
                </Part>
            </Show>
        </div>
        <Show when=has_played>
            <div class="row">
                <Part name=PartName::Size>
                    <SizeMenu state on_choose=resize />
                </Part>
                <Part name=PartName::Switches class="row">
                    <SettingSwitch setting=xray on=Xray(true) />
                    <SettingSwitch setting=circle on=Circle(true) />
                    {visit.parts.shows(PartName::Tau).then(|| view! { <SettingSwitch setting=tau on=ShowTau(true) /> })}
                </Part>
            </div>
            <div class="columns">
                <Part name=PartName::Help>
                    <Panel title=t!("part-help")>
                        <p>{t!("explore-break")}</p>
                        <div class="row">
                            <PageLink to=Page::Hummer(HummerPage::Why)>{t!("explore-why")}</PageLink>
                        </div>
                        <Fold summary=t!("explore-keys-title")>
                            <p>{t!("explore-keys")}</p>
                        </Fold>
                    </Panel>
                </Part>
                <Part name=PartName::History>
                    <Panel title=t!("moves")>
                        <MoveList state />
                    </Panel>
                </Part>
            </div>
        </Show>
    }
}

/// Turning the chosen block and flipping the chosen card, which the moves do not allow.
#[component]
fn RuleBreakers(state: RwSignal<PacketState>) -> impl IntoView {
    let chosen = move || state.read().chosen();
    let flip = move |_| state.update(|state| state.apply(Action::Flip(state.chosen())));
    view! {
        <Part name=PartName::Breakers>
            <div class="row breakers" role="group" aria-label=t!("explore-break-title")>
                <span class="note" aria-hidden="true">
                    {t!("explore-break-title")}
                </span>
                <button on:click=move |_| {
                    state.write().turn_chosen()
                }>{move || t!("turn-top", count = chosen())}</button>
                <button on:click=flip>{move || t!("flip-position", position = chosen())}</button>
            </div>
        </Part>
    }
}
