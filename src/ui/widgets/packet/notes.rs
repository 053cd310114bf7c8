//! What a page notes of a packet, so that it is found as it was left.

use super::state::PacketState;
use crate::ui::visit::{keep_note, take_note};
use leptos::prelude::*;

/// For a packet whose cards are in the address: notes the card that is chosen, and the moves that Redo would make.
pub fn note_place(name: &'static str, state: RwSignal<PacketState>) {
    note(name, state, false);
}

/// For any other: notes the moves that were made, too.
pub fn note_moves(name: &'static str, state: RwSignal<PacketState>) {
    note(name, state, true);
}

fn note(name: &'static str, state: RwSignal<PacketState>, with_done: bool) {
    if let Some((done, undone, chosen)) = take_note::<(Vec<_>, Vec<_>, usize)>(name) {
        let mut packet = state.get_untracked().after(&done);
        let at = packet.done();
        packet = packet.after(&undone);
        packet.go_to(at);
        packet.point_at(chosen);
        state.set(packet);
    }
    keep_note(name, move || {
        let packet = state.read();
        let done = if with_done { packet.history().done() } else { &[] };
        (done.to_vec(), packet.history().undone().to_vec(), packet.chosen())
    });
}
