//! `/hummer/baby`: the four-card trick, step by step.

use super::model::baby::{Baby, NOTED, Step};
use super::switches::{MixButton, Switch};
use crate::hummer::{Action, Deck};
use crate::ui::visit::use_visit;
use crate::ui::widgets::packet::{MoveButtons, Packet, UndoButton};
use crate::ui::widgets::{Fold, Panel};
use crate::ui::words::t;
use leptos::prelude::*;

#[component]
pub fn BabyPage() -> impl IntoView {
    let random = use_visit().random();
    let (first_trick, first_packet) = Baby::deal(&mut random.write_value());
    let (baby, state) = (RwSignal::new(first_trick), RwSignal::new(first_packet));
    let (xray, circle) = (RwSignal::new(false), RwSignal::new(false));
    let step = move || baby.read().step;
    let restart = move || {
        let (trick, packet) = Baby::deal(&mut random.write_value());
        baby.set(trick);
        state.set(packet);
    };
    // A button of its own, so that a second tap on the last step cannot skip the reveal.
    let again = move || {
        view! {
            <button class="primary" data-testid="next" on:click=move |_| restart()>
                {t!("baby-again")}
            </button>
        }
    };
    let marked = move || Vec::from_iter(baby.read().marked(state.read().deck()));
    view! {
        <div class="felt stack">
            <p class="verdict script" role="status">
                {move || instruction(&baby.read(), state.read().deck())}
            </p>
            <Packet state label=t!("baby-deck") faces=move || baby.read().faces.clone() xray circle marked />
            <Show when=move || step() == Step::Mix>
                <MoveButtons state />
                <div class="row">
                    <UndoButton state />
                    <MixButton state label=t!("mix-for-me") moves=3 random />
                </div>
            </Show>
            <div class="row">
                <Show when=move || step() != Step::Ended fallback=again>
                    <button
                        class:primary=move || step() != Step::Mix
                        data-testid="next"
                        on:click=move |_| baby.write().advance(&mut state.write())
                    >
                        {move || next_step(&baby.read())}
                    </button>
                </Show>
            </div>
        </div>
        <div class="row">
            <Switch label=t!("xray") on=xray />
            <Switch label=t!("circle") on=circle />
            <button on:click=move |_| restart()>{t!("start-again")}</button>
        </div>
        <Show
            when=move || step() == Step::Ended
            fallback=|| {
                view! {
                    <Fold summary=t!("why-it-works")>
                        <Reasons />
                    </Fold>
                }
            }
        >
            <Panel title=t!("why-it-works")>
                <Reasons />
            </Panel>
        </Show>
    }
}

#[component]
fn Reasons() -> impl IntoView {
    view! {
        <p>{t!("baby-why-circle")}</p>
        <p>{t!("baby-why-moves")}</p>
        <p>{t!("baby-why-finale")}</p>
    }
}

fn instruction(baby: &Baby, deck: &Deck) -> String {
    let noted = baby.faces.name(NOTED);
    match baby.step {
        Step::Note => t!("baby-note", card = noted),
        Step::SetUp(0) => t!("baby-set-up-cut"),
        Step::SetUp(_) => t!("baby-set-up-turn"),
        Step::Mix => t!("baby-mix"),
        Step::Finale(1) => t!("baby-finale-cut"),
        Step::Finale(2) => t!("baby-finale-cut-again"),
        Step::Finale(_) => t!("baby-finale-turn"),
        Step::Ended => {
            let lone = baby.marked(deck).map(|number| baby.faces.name(number)).unwrap_or_default();
            t!("baby-reveal", lone = lone, noted = noted)
        }
    }
}

fn next_step(baby: &Baby) -> String {
    match (baby.step, baby.next_action()) {
        (Step::Note, _) => t!("baby-remember"),
        (Step::Mix, _) => t!("baby-to-finale"),
        (_, Some(Action::Cut(_))) => t!("cut-one"),
        _ => t!("turn-one"),
    }
}
