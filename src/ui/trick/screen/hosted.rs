//! A trick that Esme performs for a newcomer. She deals and reveals unasked, and there is nothing to set.

use super::cloth::{Cards, Cloth};
use super::{cues::Cues, linked::use_table, table::TrickTable, transport::ChooseButton};
use crate::trick::{Prompt, Run, Script};
use crate::ui::parts::PartName;
use crate::ui::widgets::packet::PacketFaces;
use crate::ui::widgets::{Mood, Part, Speech, UndoButtons, Undoable};
use crate::ui::words::t;
use leptos::prelude::*;
use std::sync::Arc;

#[component]
pub fn HostedPerformance(
    /// The trick, with the cards that it is played with.
    script: Arc<Script>,
    /// What those show.
    faces: PacketFaces,
    /// Where the spectator's whims come from.
    seed: u64,
    /// What follows the table, given whether the trick is over.
    afterwards: impl FnOnce(Signal<bool>) -> AnyView + 'static,
) -> impl IntoView {
    let table = use_table(&script, seed, true);
    let moves = Undoable::backwards(move || table.can_undo(), move || table.undo());
    view! {
        <Cloth table>
            <Part name=PartName::Patter>
                <Host table />
            </Part>
            <Cards table faces />
            <Part name=PartName::Moves>
                <Cues table />
            </Part>
            <Part name=PartName::Steps>
                <div class="row transport">
                    <UndoButtons moves is_shy=true />
                    <ChooseButton table class:projector-only=true />
                </div>
            </Part>
        </Cloth>
        {afterwards(Signal::derive(move || table.has_ended()))}
    }
}

#[component]
fn Host(table: TrickTable) -> impl IntoView {
    let mood = move || match (table.holds(), table.question.read().is_some()) {
        _ if table.has_no_fit.get() => Mood::Puzzled,
        (Some(_), _) => Mood::Delighted,
        (None, true) => Mood::Sly,
        (None, false) if table.sitting.read().done() > 0 => Mood::Thinking,
        (None, false) => Mood::Friendly,
    };
    let line = move || {
        let sitting = table.sitting.read();
        let is_this_step = |past: &&Run| past.statement() == sitting.run().statement();
        match (table.ending.get(), sitting.run().prompt(), sitting.past().filter(is_this_step).count()) {
            (Some(ending), ..) => ending.words,
            (None, Prompt::Claim(..) | Prompt::Reveal(_) | Prompt::End, _) => t!("host-thinking"),
            (None, _, 0) => sitting.patter(),
            (None, _, rounds) => t!("host-again", rounds = rounds),
        }
    };
    view! {
        <Speech mood>
            <p
                class="script"
                role="status"
                data-testid=move || if table.holds().is_some() { "outcome" } else { "patter" }
                data-holds=move || table.holds().map(|holds| holds.to_string())
            >
                {line}
            </p>
        </Speech>
    }
}
