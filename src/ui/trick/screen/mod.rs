//! A trick, performed on the screen.

mod cues;
mod display;
mod table;
mod transport;

use super::shown::{HeldUp, Revealed};
use crate::trick::performing::Sitting;
use crate::trick::{Choice, Prompt, Script};
use crate::ui::memo::Memo;
use crate::ui::parts::{Group, PartName};
use crate::ui::settings::packet::{Circle, StepsTaken, Xray};
use crate::ui::settings::{Param, common::Seed, trick::Choices};
use crate::ui::visit::{Visit, use_setting, use_visit};
use crate::ui::widgets::packet::{Packet, PacketFaces};
use crate::ui::widgets::{Among, Mood, Part, SettingSwitch, Speech};
use crate::ui::words::{quoted, t};
use leptos::prelude::*;
use std::sync::Arc;
use {cues::Cues, table::TrickTable, transport::Transport};

/// The link's run, as far as the link says. It is dropped if it does not fit the script.
fn linked_sitting(visit: Visit, script: &Arc<Script>) -> Sitting {
    let (mut sitting, Choices(choices)) = (Sitting::new(script.clone()), visit.params.read().unwrap_or_default());
    if let Some(index) = choices.iter().position(|&choice| !sitting.make(choice)) {
        visit.refusals.add::<Choices>(t!("run-misfit", number = index + 1, text = quoted(&choices[index].to_string())));
        return Sitting::new(script.clone());
    }
    if let Some(StepsTaken(taken)) = visit.params.read() {
        sitting.go_to(taken);
    }
    sitting
}

fn write_run(visit: Visit, choices: &[Choice], done: usize) {
    if done == choices.len() {
        visit.params.erase::<StepsTaken>()
    } else {
        visit.params.write(&StepsTaken(done))
    }
    if choices.is_empty() { visit.params.erase::<Choices>() } else { visit.params.write(&Choices(choices.into())) }
}

#[component]
pub fn Performance(
    /// The trick, with the cards that it is played with.
    script: Arc<Script>,
    /// What those show.
    faces: PacketFaces,
    /// Where the spectator's whims come from.
    seed: u64,
    /// The part that has the buttons.
    #[prop(default = PartName::Moves)]
    cues_in: PartName,
    /// Whether the cards can be laid in a circle.
    #[prop(optional)]
    has_circle: bool,
    /// Whether Esme performs it for a newcomer: she deals and reveals unasked, and there is nothing to set.
    #[prop(optional)]
    is_hosted: bool,
    /// What follows the table, given whether the trick is over.
    afterwards: impl FnOnce(Signal<bool>) -> AnyView + 'static,
) -> impl IntoView {
    let (visit, xray, circle) = (use_visit(), use_setting::<Xray>(), use_setting::<Circle>());
    let table = TrickTable::new(linked_sitting(visit, &script), seed, is_hosted);
    let TrickTable { sitting, dealer, display, .. } = table;
    let run = move || sitting.with(|sitting| (sitting.choices().to_vec(), sitting.done()));
    Effect::watch(run, move |(choices, done), _, _| write_run(visit, choices, *done), false);
    let on_again = Callback::new(move |()| {
        let mut query = visit.params.query().with(Seed::NAME, &Seed::fresh().encode());
        query.remove_all([Choices::NAME, StepsTaken::NAME]);
        visit.checkpoints.open(query);
    });
    let ending = Memo::new(move |_| display.read().ending.clone().filter(|_| !dealer.is_busy.get()));
    let holds = move || ending.read().as_ref().map(|ending| ending.holds);
    let is_over = Signal::derive(move || table.is_over() && !dealer.is_busy.get());
    let marked = move || match display.read().marked.clone() {
        marked if marked.is_empty() || dealer.is_busy.get() => {
            Vec::from_iter(sitting.read().run().noted().filter(|_| xray.get().0))
        }
        marked => marked,
    };
    let aloft = Memo::new(move |_| (ending.get().and_then(|ending| ending.secret), display.read().held_up.clone()));
    let asked = Signal::derive(move || {
        let question = table.question.get().filter(|question| question.each.is_some())?;
        Some(question.start().len() + table.given.read().len())
    });
    let held_up = move || match aloft.get() {
        (_, faces) if !faces.is_empty() => view! { <HeldUp faces asked /> }.into_any(),
        (Some(secret), _) => view! { <Revealed secret /> }.into_any(),
        (None, _) => ().into_any(),
    };
    let cues = move |part: PartName| {
        (part == cues_in).then(|| view! { <div class="row prompts"><Cues table on_again /></div> })
    };
    let title = script.title().map(String::from);
    let outcome = move || holds().map(|holds| holds.to_string());
    let mood = move || match (holds(), table.question.read().is_some()) {
        _ if table.has_no_fit.get() => Mood::Puzzled,
        (Some(_), _) => Mood::Delighted,
        (None, true) => Mood::Sly,
        (None, false) if sitting.read().done() > 0 => Mood::Thinking,
        (None, false) => Mood::Friendly,
    };
    let hosts_line = move || match (ending.get(), sitting.read().run().prompt()) {
        (Some(ending), _) => ending.words,
        (None, Prompt::Claim(..) | Prompt::Reveal(_) | Prompt::End) => t!("host-thinking"),
        (None, _) => match sitting
            .with(|sitting| sitting.past().filter(|past| past.statement() == sitting.run().statement()).count())
        {
            0 => sitting.read().patter(),
            rounds => t!("host-again", rounds = rounds),
        },
    };
    let patter = move || {
        match is_hosted {
        true => view! {
            <Speech mood>
                <p class="script" role="status" data-testid=move || if holds().is_some() { "outcome" } else { "patter" } data-holds=outcome>
                    {hosts_line}
                </p>
            </Speech>
        }
        .into_any(),
        false => view! {
            {title.map(|title| view! { <p class="note trick-title">{title}</p> })}
            <p class="verdict script" role="status" data-testid="patter">
                {move || sitting.read().patter()}
            </p>
        }
        .into_any(),
    }
    };
    let switches = move || {
        view! {
            <Part name=PartName::Switches class="row">
                <Among group=Group::Answers>
                    <SettingSwitch setting=xray on=Xray(true) />
                </Among>
                {has_circle.then(|| view! { <SettingSwitch setting=circle on=Circle(true) /> })}
                <button disabled=move || sitting.read().choices().is_empty() on:click=move |_| on_again.run(())>
                    {t!("start-again")}
                </button>
            </Part>
        }
    };
    view! {
        <div class="felt stack performance" class:hosted=is_hosted class:over=move || table.is_over() class:pointing=move || table.question.read().is_some()>
            <Part name=PartName::Patter>{patter()}</Part>
            <Part name=PartName::Deck>
                {held_up}
                <Packet
                    state=dealer.state
                    label=t!("trick-deck")
                    faces
                    xray=move || xray.get().0 || holds() == Some(false)
                    positions=move || xray.get().0
                    circle=move || has_circle && circle.get().0
                    is_read=dealer.is_read
                    marked
                    fills=true
                    on_pile=Callback::new(move |name: String| table.tap_pile(&name))
                    attr:data-testid="piles"
                />
            </Part>
            <Show when=move || !is_hosted>
                <Part name=PartName::Verdict>
                    <p
                        class="remark"
                        class:came-true=move || holds() == Some(true)
                        class:lost=move || holds() == Some(false)
                        role="status"
                        data-testid="outcome"
                        data-holds=outcome
                    >
                        {move || ending.get().map(|ending| ending.words)}
                    </p>
                </Part>
            </Show>
            <Part name=PartName::Moves>{cues(PartName::Moves)}</Part>
            <Part name=PartName::Steps>{cues(PartName::Steps)} <Transport table is_hosted /></Part>
        </div>
        {afterwards(is_over)}
        {(!is_hosted).then(switches)}
    }
}
