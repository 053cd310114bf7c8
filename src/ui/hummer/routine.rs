//! A [`Routine`] on a page, kept in its address.

use super::model::routine::Routine;
use crate::Random;
use crate::ui::memo::Memo;
use crate::ui::settings::{common::Deal, hummer::RoutineRun};
use crate::ui::visit::{Visit, use_visit};
use crate::ui::widgets::Undoable;
use crate::ui::widgets::packet::{PacketState, Rules, note_place};
use crate::ui::words::{quoted, t};
use leptos::prelude::*;

pub struct LinkedRoutine<T: 'static> {
    pub trick: RwSignal<T>,
    pub state: RwSignal<PacketState>,
    /// What the seed has to give after the deal.
    pub random: StoredValue<Random>,
    dealt: StoredValue<(T, PacketState)>,
    visit: Visit,
}

/// One of the seed's deals, from 1, and the chance that is left.
fn nth_deal<T: Routine>(seed: u64, Deal(number): Deal) -> ((T, PacketState), Random) {
    let mut random = Random::from_seed(seed);
    (1..number).for_each(|_| drop(T::deal(&mut random)));
    (T::deal(&mut random), random)
}

impl<T: Routine> LinkedRoutine<T> {
    pub fn new() -> Self {
        let visit = use_visit();
        let (dealt, random) = nth_deal::<T>(visit.chance.seed(), visit.params.read().unwrap_or(Deal(1)));
        let RoutineRun(run) = visit.params.read().unwrap_or_default();
        let (trick, packet) = T::replayed(dealt.clone(), &run).unwrap_or_else(|index| {
            visit.refusals.add::<RoutineRun>(t!("routine-misfit", number = index + 1, text = quoted(&run[index])));
            dealt.clone()
        });
        let (trick, state) = (RwSignal::new(trick), RwSignal::new(packet));
        note_place("packet", state);
        let run = Memo::new(move |_| trick.read().run(&state.read()));
        let write = move |run: Vec<String>| match run.is_empty() {
            true => visit.params.erase::<RoutineRun>(),
            false => visit.params.write(&RoutineRun(run)),
        };
        Effect::watch(move || run.get(), move |run, _, _| write(run.clone()), false);
        LinkedRoutine { trick, state, random: StoredValue::new(random), dealt: StoredValue::new(dealt), visit }
    }

    pub fn take(self, word: &str) {
        self.trick.write().take(word, &mut self.state.write());
    }

    /// Goes on to the seed's next deal.
    pub fn restart(self) {
        self.visit.checkpoints.add();
        let deal = self.visit.params.read().unwrap_or(Deal(1)).next();
        let (dealt, random) = nth_deal(self.visit.chance.seed(), deal);
        self.visit.params.write(&deal);
        self.random.set_value(random);
        self.dealt.set_value(dealt);
        self.replay(&[]);
    }

    /// Whether the step to take back is one of the spectator's own moves.
    pub fn has_moved(self) -> bool {
        self.state.with(|packet| packet.rules != Rules::Watch && packet.done() > 0)
    }

    fn replay(self, run: &[String]) {
        if let Ok((trick, packet)) = T::replayed(self.dealt.get_value(), run) {
            self.trick.set(trick);
            self.state.set(packet);
        }
    }
}

impl<T: Routine> From<LinkedRoutine<T>> for Undoable {
    fn from(routine: LinkedRoutine<T>) -> Undoable {
        let run = move || routine.trick.read().run(&routine.state.read());
        let back = move |()| match (routine.has_moved(), run().split_last()) {
            (true, _) => routine.state.write().undo(),
            (false, steps) => routine.replay(steps.map_or(&[], |(_, earlier)| earlier)),
        };
        Undoable {
            can_undo: Signal::derive(move || !run().is_empty()),
            undo: Callback::new(back),
            ..routine.state.into()
        }
    }
}

impl<T> Clone for LinkedRoutine<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for LinkedRoutine<T> {}
