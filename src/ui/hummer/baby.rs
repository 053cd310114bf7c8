//! `/hummer/baby`: the four-card trick, step by step.

use super::model::baby::{Baby, BabyStep, NEXT, NOTED};
use super::routine::LinkedRoutine;
use super::switches::MixButton;
use crate::hummer::{Action, Deck};
use crate::ui::parts::PartName;
use crate::ui::settings::hummer::Circle;
use crate::ui::settings::packet::Xray;
use crate::ui::visit::use_setting;
use crate::ui::widgets::packet::{MoveButtons, Packet};
use crate::ui::widgets::{Fold, Panel, Part, SettingSwitch, UndoButtons};
use crate::ui::words::t;
use leptos::prelude::*;

#[component]
pub fn BabyPage() -> impl IntoView {
    let routine = LinkedRoutine::<Baby>::new();
    let LinkedRoutine { trick: baby, state, random, .. } = routine;
    let (xray, circle) = (use_setting::<Xray>(), use_setting::<Circle>());
    let step = move || baby.read().step;
    let restart = move |_| routine.restart();
    // A button of its own, so that a second tap on the last step cannot skip the reveal.
    let again = move || {
        view! {
            <button class="primary" data-testid="next" on:click=restart>
                {t!("baby-again")}
            </button>
        }
    };
    let marked = move || Vec::from_iter(baby.read().marked(state.read().deck()));
    view! {
        <div class="felt stack">
            <Part name=PartName::Patter>
                <p class="verdict script" role="status">
                    {move || instruction(&baby.read(), state.read().deck())}
                </p>
            </Part>
            <Part name=PartName::Deck>
                <Packet
                    state
                    label=t!("baby-deck")
                    faces=move || baby.read().faces.clone()
                    xray=move || xray.get().0
                    circle=move || circle.get().0
                    positions=move || xray.get().0
                    marked
                />
            </Part>
            <Show when=move || step() == BabyStep::Mix>
                <Part name=PartName::Moves class="row">
                    <MoveButtons state />
                    <MixButton state label=t!("mix-for-me") moves=3 random />
                </Part>
            </Show>
            <Part name=PartName::Steps class="row">
                <UndoButtons moves=routine label=move || if routine.has_moved() { t!("undo") } else { t!("back") } />
                <Show when=move || step() != BabyStep::Ended fallback=again>
                    <button
                        class:primary=move || step() != BabyStep::Mix
                        data-testid="next"
                        data-step="next"
                        on:click=move |_| routine.take(NEXT)
                    >
                        {move || next_step(&baby.read())}
                    </button>
                </Show>
            </Part>
        </div>
        <Part name=PartName::Switches class="row">
            <SettingSwitch setting=xray on=Xray(true) />
            <SettingSwitch setting=circle on=Circle(true) />
            <button on:click=restart>{t!("start-again")}</button>
        </Part>
        <Part name=PartName::Why>
            <Show
                when=move || step() == BabyStep::Ended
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
        </Part>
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
        BabyStep::Note => t!("baby-note", card = noted),
        BabyStep::SetUp(0) => t!("baby-set-up-cut"),
        BabyStep::SetUp(_) => t!("baby-set-up-turn"),
        BabyStep::Mix => t!("baby-mix"),
        BabyStep::Finale(1) => t!("baby-finale-cut"),
        BabyStep::Finale(2) => t!("baby-finale-cut-again"),
        BabyStep::Finale(_) => t!("baby-finale-turn"),
        BabyStep::Ended => {
            let lone = baby.marked(deck).map(|number| baby.faces.name(number)).unwrap_or_default();
            t!("baby-reveal", lone = lone, noted = noted)
        }
    }
}

fn next_step(baby: &Baby) -> String {
    match (baby.step, baby.next_action()) {
        (BabyStep::Note, _) => t!("baby-remember"),
        (BabyStep::Mix, _) => t!("baby-to-finale"),
        (_, Some(Action::Cut(_))) => t!("cut-one"),
        _ => t!("turn-one"),
    }
}
