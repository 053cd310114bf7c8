//! A packet's moves, in the address, and a worked example that waits there to be stepped through.

use crate::hummer::Action;
use crate::ui::memo::Memo;
use crate::ui::settings::hummer::Moves;
use crate::ui::settings::packet::StepsTaken;
use crate::ui::visit::Visit;
use crate::ui::widgets::{
    Stepper,
    packet::{PacketState, note_place},
};
use crate::ui::words::{Worded, t};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct LinkedMoves {
    visit: Visit,
    /// Empty unless the link has `step=`.
    example: RwSignal<Vec<Action>>,
}

impl LinkedMoves {
    /// Also gives the moves to open with: none, unless `check` lets all of the link's be made.
    pub fn read(visit: Visit, check: impl Fn(&Moves) -> Result<(), String>) -> (LinkedMoves, Vec<Action>) {
        let checked = |moves: &Moves| check(moves).map_err(|cause| visit.refusals.add::<Moves>(cause)).is_ok();
        let mut moves = visit.params.read().filter(checked).map_or_else(Vec::new, |Moves(actions)| actions);
        let example = RwSignal::default();
        match visit.params.read() {
            Some(StepsTaken(taken)) if taken <= moves.len() => {
                example.set(moves.clone());
                moves.truncate(taken);
            }
            Some(_) => visit.refusals.add::<StepsTaken>(t!("step-past-the-end", moves = moves.len())),
            None => {}
        }
        (LinkedMoves { visit, example }, moves)
    }

    pub fn has_example(self) -> bool {
        !self.example.read().is_empty()
    }

    /// Whether `done` is the example's doing, and not the reader's.
    pub fn is_example(self, done: &[Action]) -> bool {
        self.has_example() && self.example.read().starts_with(done)
    }

    /// For when the cards are no longer those that it was written for.
    pub fn drop_example(self) {
        self.example.set(Vec::new());
    }

    /// Writes the moves to the address as they change.
    pub fn follow(self, state: RwSignal<PacketState>) {
        note_place("packet", state);
        let now = Memo::new(move |_| (state.read().history().done().to_vec(), self.example.get()));
        Effect::watch(move || now.get(), move |(done, example), _, _| self.write(done, example), false);
    }

    fn write(self, done: &[Action], example: &[Action]) {
        let visit = self.visit;
        if self.is_example(done) {
            visit.params.write(&Moves(example.to_vec()));
            return visit.params.write(&StepsTaken(done.len()));
        }
        visit.params.erase::<StepsTaken>();
        match done.len() {
            0 => visit.params.erase::<Moves>(),
            1..=Moves::MOST => visit.params.write(&Moves(done.to_vec())),
            _ => {}
        }
    }
}

/// Back and Next for a worked example. A reader who has made moves of their own rejoins it where they left it.
#[component]
pub fn ExampleSteps(
    /// The link's moves.
    moves: LinkedMoves,
    /// The packet.
    state: RwSignal<PacketState>,
    /// Hears the moves that should now have been made. By default they are made on the packet.
    #[prop(optional)]
    on_step: Option<Callback<Vec<Action>>>,
) -> impl IntoView {
    let example = moves.example;
    let on_step = on_step.unwrap_or_else(|| Callback::new(move |made: Vec<Action>| state.write().retrace(&made)));
    let at = Memo::new(move |_| {
        example.read().iter().zip(state.read().history().done()).take_while(|(asked, made)| asked == made).count()
    });
    let has_strayed = move || at.get() < state.read().done();
    let step_to = move |to: usize| on_step.run(example.get_untracked().into_iter().take(to).collect());
    let next = Memo::new(move |_| example.read().get(at.get()).copied());
    // The cards that the next move will take are underlined.
    Effect::new(move || {
        if let Some(Action::Cut(count) | Action::Turn(count)) = next.get() {
            state.write().point_at(count);
        }
    });
    let rejoin = move || {
        view! {
            <button data-step="back" on:click=move |_| step_to(at.get())>
                {t!("rejoin-example")}
            </button>
        }
    };
    view! {
        <Show when=move || !has_strayed() fallback=rejoin>
            <Stepper
                at
                count=move || example.read().len()
                next=move || next.get().map(|action| t!("next-move", action = action.words()))
                on_step=step_to
            />
        </Show>
    }
}
