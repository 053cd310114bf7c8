//! A run's cards, on the table.

use crate::hummer::{Deck, Placed};
use crate::trick::{Choice, Move, Name, Prompt, Run, Script};
use crate::ui::widgets::packet::{Packet, PacketFaces, PacketState, Pile, Rules};
use crate::ui::words::{t, trick::pile_name};
use leptos::prelude::*;

pub fn faces(script: &Script) -> PacketFaces {
    PacketFaces::Named(script.faces().to_vec())
}

/// The hand, and the piles beside it.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub hand: Vec<Placed>,
    pub piles: Vec<Pile>,
    /// The cards that come to their places one after another.
    pub order: Vec<u8>,
    /// Whether every corner must show.
    pub is_read: bool,
    /// How long it is left to be seen once the cards have come to rest, in milliseconds.
    pub pause: u32,
}

impl Scene {
    pub fn of(run: &Run, label: fn(&Name) -> String) -> Scene {
        let pile = |(name, cards): (&Name, Vec<Placed>)| Pile { name: name.to_string(), label: label(name), cards };
        let mut piles = Vec::from_iter(run.script().piles().iter().zip(run.piles()).map(pile));
        Scene { hand: piles.remove(0).cards, piles, order: Vec::new(), is_read: false, pause: 0 }
    }

    pub fn cards(&mut self) -> impl Iterator<Item = &mut Placed> {
        self.hand.iter_mut().chain(self.piles.iter_mut().flat_map(|pile| &mut pile.cards))
    }

    /// Turns up the cards with these numbers, to be read.
    #[must_use]
    pub fn showing(mut self, is_shown: impl Fn(u8) -> bool) -> Scene {
        self.cards().for_each(|card| card.face_up |= is_shown(card.number));
        Scene { is_read: true, ..self }
    }

    /// The table with the pile of `run`'s move in `parts`. One may stay in its place, and the others are numbered.
    fn in_parts(run: &Run, mut parts: Vec<Vec<Placed>>, staying: usize) -> Scene {
        let (mut scene, stays) = (Scene::of(run, pile_name), parts.remove(staying));
        let own = scene.piles.iter_mut().find(|pile| pile.name == run.pile().as_str());
        *own.map_or(&mut scene.hand, |pile| &mut pile.cards) = stays;
        let pile = |(cards, number): (_, usize)| Pile {
            name: number.to_string(),
            label: t!("trick-pile", number = number),
            cards,
        };
        scene.piles.extend(parts.into_iter().zip(1..).map(pile));
        scene
    }

    /// A riffle, once so many cards have fallen.
    pub fn riffling(run: &Run, choice: Choice, fallen: usize) -> Option<Scene> {
        Some(Scene::in_parts(run, run.moments(choice).into_iter().nth(fallen)?, 2))
    }

    /// A deal, before its piles are picked up.
    pub fn dealt(run: &Run, choice: Choice) -> Option<Scene> {
        let moments = run.moments(choice);
        let dealt = moments.iter().flat_map(|parts| parts[1..].iter().flatten()).map(|card| card.number);
        let order = indexmap::IndexSet::<_>::from_iter(dealt).into_iter().collect();
        Some(Scene { order, ..Scene::in_parts(run, moments.into_iter().last()?, 0) })
    }

    /// The scenes in which a move is made, ending with `after`.
    pub fn of_move(run: &Run, choice: Choice, mut after: Scene) -> Vec<Scene> {
        let numbers = |cards: Vec<Placed>| cards.into_iter().map(|card| card.number);
        let midway = match run.prompt() {
            Prompt::Move(Move::Deal { .. }) => {
                after.order = numbers(run.cards()).take(choice.number()).collect();
                None
            }
            Prompt::Move(Move::Riffle(_) | Move::Gilbreath(_) | Move::FaroOut | Move::FaroIn) => {
                let woven = run.after(choice).map(|after| after.piles().swap_remove(run.pile().slot()));
                after.order = numbers(woven.unwrap_or_default()).collect();
                Scene::riffling(run, choice, 0)
            }
            _ => Scene::dealt(run, choice),
        };
        midway.map(|scene| Scene { pause: 150, ..scene }).into_iter().chain([after]).collect()
    }

    pub fn lay_on(self, state: &mut PacketState) {
        state.lay(Deck::of(self.hand));
        (state.piles, state.order) = (self.piles, self.order);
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
