//! A packet's moves, in the address.

use crate::hummer::Action;
use crate::ui::settings::hummer::Moves;
use crate::ui::visit::Visit;
use crate::ui::widgets::packet::PacketState;
use leptos::prelude::*;

/// The link's moves, if `check` lets all of them be made.
pub fn linked(visit: Visit, check: impl Fn(&Moves) -> Result<(), String>) -> Vec<Action> {
    let checked = |moves: &Moves| check(moves).map_err(|cause| visit.refuse::<Moves>(cause)).is_ok();
    visit.read().filter(checked).map_or_else(Vec::new, |Moves(actions)| actions)
}

/// Writes the moves to the address as they change.
pub fn follow(visit: Visit, state: RwSignal<PacketState>) {
    let done = Memo::new(move |_| state.read().history().done().to_vec());
    let write = move |done: &Vec<Action>| match done.len() {
        0 => visit.erase::<Moves>(),
        1..=Moves::MOST => {
            visit.forget_checkpoints();
            visit.write(&Moves(done.clone()));
        }
        _ => {}
    };
    Effect::watch(move || done.get(), move |done, _, _| write(done), false);
}
