//! A run's cards, on the table.

use crate::hummer::{Deck, Placed};
use crate::trick::{Name, Run, Script};
use crate::ui::widgets::packet::{Packet, PacketFaces, PacketState, Pile, Rules};
use crate::ui::words::t;
use leptos::prelude::*;

pub fn faces(script: &Script) -> PacketFaces {
    PacketFaces::Named(script.faces().to_vec())
}

/// The hand, and the piles beside it.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub hand: Vec<Placed>,
    pub piles: Vec<Pile>,
}

impl Scene {
    pub fn of(run: &Run, label: fn(&Name) -> String) -> Scene {
        let pile = |(name, cards): (&Name, Vec<Placed>)| Pile { name: name.to_string(), label: label(name), cards };
        let mut piles = Vec::from_iter(run.script().piles().iter().zip(run.piles()).map(pile));
        Scene { hand: piles.remove(0).cards, piles }
    }

    pub fn lay_on(self, state: &mut PacketState) {
        state.lay(Deck::of(self.hand));
        state.piles = self.piles;
    }
}

/// Every pile of a run under its name in the script, with every card known.
#[component]
pub fn OpenTable(
    /// The run.
    #[prop(into)]
    run: Signal<Run>,
    /// The numbers of the cards to ring.
    #[prop(into)]
    marked: Signal<Vec<u8>>,
    /// Its spoken name.
    label: String,
    /// What Share calls it.
    #[prop(default = t!("figure-cards"))]
    figure: String,
    /// The hand's `data-testid`.
    #[prop(default = "deck")]
    test_id: &'static str,
    /// Whether an empty pile keeps its place.
    #[prop(optional)]
    shows_empty: bool,
) -> impl IntoView {
    let state = RwSignal::new(PacketState::new(Deck::of(Vec::new()), Rules::Watch));
    let shown_faces = RwSignal::new(PacketFaces::Numbered);
    let lay = move |run: &Run| {
        let mut scene = Scene::of(run, Name::to_string);
        scene.piles.retain(|pile| shows_empty || !pile.cards.is_empty());
        scene.lay_on(&mut state.write());
        shown_faces.set(faces(run.script()));
    };
    lay(&run.read_untracked());
    Effect::watch(move || run.get(), move |run, _, _| lay(run), false);
    view! { <Packet state label figure test_id faces=shown_faces xray=true positions=true marked /> }
}
