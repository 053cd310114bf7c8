//! `/hummer/ten`: five of ten come up, and a designer for choosing which.

use super::linked_moves::{ExampleSteps, LinkedMoves};
use super::model::ten::{Ending, Ten};
use super::readouts::BalanceCounts;
use super::switches::MixButton;
use crate::hummer::{Action, Deck};
use crate::ui::memo::Memo;
use crate::ui::parts::PartName;
use crate::ui::settings::hummer::Chosen;
use crate::ui::settings::packet::Xray;
use crate::ui::visit::use_visit;
use crate::ui::widgets::packet::{MoveButtons, Packet, PacketState};
use crate::ui::widgets::playing_card::NumberedFace;
use crate::ui::widgets::{Checkbox, Fold, Part, Segmented, UndoButtons};
use crate::ui::words::{list, t};
use leptos::prelude::*;

const FIRST_DESIGN: [u8; 4] = [2, 3, 5, 7];

#[derive(Clone, Copy, PartialEq)]
enum Trick {
    ExactlyFive,
    Designed,
}

#[component]
pub fn TenPage() -> impl IntoView {
    let visit = use_visit();
    let random = visit.chance.random();
    let chosen = visit.params.read().map(|Chosen(cards)| cards);
    // A designed trick is shown with X-ray unless the link says otherwise, so here the link spells out either value.
    let xray = RwSignal::new(visit.params.read().map_or(chosen.is_some(), |Xray(on)| on));
    Effect::watch(move || xray.get(), move |&on, _, _| visit.params.write(&Xray(on)), false);
    let (moves, made) = LinkedMoves::read(visit, |moves| moves.fit(Deck::default().size()));
    let (ten, state) = Ten::resume(chosen, &made);
    let (ten, state) = (RwSignal::new(ten), RwSignal::new(state));
    moves.follow(state);
    let on_step = Callback::new(move |made: Vec<Action>| {
        let (trick, packet) = Ten::resume(ten.get().chosen, &made);
        ten.set(trick);
        state.set(packet);
    });
    let write_design = move |chosen: Option<Vec<u8>>| {
        chosen.map_or_else(|| visit.params.erase::<Chosen>(), |cards| visit.params.write(&Chosen(cards)))
    };
    let design = Memo::new(move |_| ten.read().chosen.clone());
    Effect::watch(move || design.get(), move |chosen, _, _| write_design(chosen.clone()), false);
    let restart = move || {
        visit.checkpoints.add();
        ten.write().restart(&mut state.write());
    };
    let is_designed = move || ten.read().chosen.is_some();
    let choose = move |trick: Trick| {
        ten.write().chosen = (trick == Trick::Designed).then(|| FIRST_DESIGN.into());
        restart();
        xray.set(trick == Trick::Designed);
    };
    let is_mixing = move || ten.read().ending.is_none();
    let again = move || {
        view! {
            <button data-step="back" on:click=move |_| ten.write().take_back_the_end(&mut state.write())>
                {t!("back")}
            </button>
            <button class="primary" on:click=move |_| restart()>
                {t!("again")}
            </button>
        }
    };
    view! {
        <Part name=PartName::Design>
            <Segmented
                label=t!("ten-trick")
                options=vec![(Trick::ExactlyFive, t!("ten-five")), (Trick::Designed, t!("ten-design"))]
                chosen=move || if is_designed() { Trick::Designed } else { Trick::ExactlyFive }
                on_choose=choose
            />
            <Show when=is_designed>
                <Designer ten state />
            </Show>
        </Part>
        <div class="felt stack">
            <Part name=PartName::Patter>
                <p class="verdict script" role="status">
                    {move || patter(&ten.read())}
                </p>
            </Part>
            <Part name=PartName::Deck>
                <Packet state label=t!("ten-deck") xray positions=xray marked=move || ten.read().chosen.clone().unwrap_or_default() />
            </Part>
            <Show when=is_mixing>
                <Part name=PartName::Moves>
                    <MoveButtons state />
                </Part>
            </Show>
            <Part name=PartName::Steps class="row">
                <Show when=move || !moves.has_example() fallback=move || view! { <ExampleSteps moves state on_step /> }>
                    <Show when=is_mixing fallback=again>
                        <UndoButtons moves=state />
                        <MixButton
                            state
                            label=t!("mix-for-me")
                            moves=4
                            random
                            attr:data-step=move || (state.read().done() == 0).then_some("next")
                        />
                        <button data-step="next" on:click=move |_| ten.write().end(&mut state.write())>
                            {t!("flip-every-second")}
                        </button>
                    </Show>
                </Show>
            </Part>
            <Part name=PartName::Balance>
                <BalanceCounts state />
            </Part>
        </div>
        <Part name=PartName::Switches class="row">
            <Checkbox label=t!("xray") checked=xray on_change=move |ticked: bool| xray.set(ticked) />
        </Part>
        <Part name=PartName::Why>
            <Fold summary=t!("why-it-works")>
                <p>{move || if is_designed() { t!("ten-why-designed") } else { t!("ten-why-five") }}</p>
            </Fold>
        </Part>
    }
}

/// The ten cards, to choose from.
#[component]
fn Designer(ten: RwSignal<Ten>, state: RwSignal<PacketState>) -> impl IntoView {
    let chosen = move || ten.read().chosen.clone().unwrap_or_default();
    let visit = use_visit();
    let toggle = move |number: u8| {
        visit.checkpoints.add();
        ten.write().toggle(number, &mut state.write());
    };
    let button = move |number: u8| {
        view! {
            <button
                class="card"
                aria-pressed=move || chosen().contains(&number).to_string()
                on:click=move |_| toggle(number)
            >
                <span role="img" aria-label=t!("card-title", number = number)>
                    <NumberedFace number />
                </span>
            </button>
        }
    };
    view! {
        <p>{move || t!("ten-choose", count = chosen().len())}</p>
        <div class="hand card-buttons choices">{(1..=10).map(button).collect_view()}</div>
    }
}

fn patter(ten: &Ten) -> String {
    let listed = |cards: &[u8]| if cards.is_empty() { t!("none") } else { list(cards.iter().map(u8::to_string)) };
    match (&ten.chosen, &ten.ending) {
        (None, None) => t!("ten-predict"),
        (None, Some(ending)) => t!("ten-count", count = ending.face_up.len()),
        (Some(_), None) => t!("ten-set-up", cards = listed(&ten.set_up().face_up_numbers())),
        (Some(_), Some(Ending { face_up, was_turned: true })) => t!("ten-turned", cards = listed(face_up)),
        (Some(_), Some(Ending { face_up, was_turned: false })) => t!("ten-face-up", cards = listed(face_up)),
    }
}
