//! A trick that goes step by step, with a way back from each step.

use crate::ui::{widgets::packet::PacketState, words::t};
use leptos::prelude::*;

pub struct Routine<T: 'static> {
    pub trick: RwSignal<T>,
    pub state: RwSignal<PacketState>,
    earlier: RwSignal<Vec<(T, PacketState)>>,
}

impl<T: Clone + Send + Sync> Routine<T> {
    pub fn new((trick, packet): (T, PacketState)) -> Self {
        Routine { trick: RwSignal::new(trick), state: RwSignal::new(packet), earlier: RwSignal::default() }
    }

    pub fn step(self, change: impl FnOnce(&mut T, &mut PacketState)) {
        self.earlier.write().push((self.trick.get(), self.state.get()));
        change(&mut self.trick.write(), &mut self.state.write());
    }

    pub fn restart(self, fresh: (T, PacketState)) {
        self.step(|trick, packet| (*trick, *packet) = fresh);
    }
}

impl<T> Clone for Routine<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Routine<T> {}

#[component]
pub fn StepBack<T: Clone + Send + Sync + 'static>(
    /// The trick.
    routine: Routine<T>,
) -> impl IntoView {
    let back = move |_| {
        if let Some((trick, packet)) = routine.earlier.write().pop() {
            routine.trick.set(trick);
            routine.state.set(packet);
        }
    };
    view! {
        <button data-step="back" disabled=move || routine.earlier.read().is_empty() on:click=back>
            {t!("back")}
        </button>
    }
}
