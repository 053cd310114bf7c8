//! A performance on the card table: the packet follows the player, and deals are shown card by card.

use super::{player::Player, scene::Scene};
use crate::Random;
use crate::hummer::{Action, Deck, Placed};
use crate::trick::{Choice, Claim, Gather, Move, Prompt, Run};
use crate::ui::memo::Memo;
use crate::ui::platform::{dom, timer::Timer};
use crate::ui::settings::packet::StepsTaken;
use crate::ui::visit::{keep_note, take_note};
use crate::ui::widgets::packet::{PacketState, Pile, Rules, note_place};
use crate::ui::words::trick::pile_name;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// A little longer than a card's slide.
const MOMENT_MS: u32 = 300;
/// A deal of many cards is shown a few at a time.
const MOST_MOMENTS: usize = 9;

/// The table, with any cards turned up that a magician would turn up to show a claim, or the card to remember.
fn displayed(player: &Player) -> Scene {
    let (mut scene, shown) = (Scene::of(player.run(), pile_name), player.shown());
    let turns_up = |card: &Placed| match player.last_prompt() {
        Some(Prompt::Claim(Claim::Each(..), _)) => true,
        Some(Prompt::Claim(Claim::NotedAt(_) | Claim::That(_), _) | Prompt::Reveal(_) | Prompt::Move(_)) => {
            shown.contains(&card.number)
        }
        _ => false,
    };
    let piles = scene.piles.iter_mut().flat_map(|pile| &mut pile.cards);
    scene.hand.iter_mut().chain(piles).for_each(|card| card.face_up |= turns_up(card));
    if let Some(Prompt::Claim(Claim::NotedAlone | Claim::Apart(_), true)) = player.last_prompt()
        && scene.hand.iter().any(|card| shown.contains(&card.number) && !card.face_up)
    {
        scene.hand.reverse();
        scene.hand.iter_mut().for_each(|card| card.face_up ^= true);
    }
    scene
}

/// How the table lies as `choice` is carried out, card by card.
fn moments(run: &Run, choice: Choice) -> Vec<Scene> {
    let is_from_the_hand = *run.pile() == run.script().piles()[0];
    let scene = |mut parts: Vec<Vec<Placed>>| {
        let mut scene = Scene::of(run, pile_name);
        scene.hand = parts.remove(if matches!(choice, Choice::Count(_)) { 0 } else { parts.len() - 1 });
        let pile =
            |(cards, number): (Vec<Placed>, usize)| Pile { name: number.to_string(), label: number.to_string(), cards };
        scene.piles.extend(parts.into_iter().zip(1..).map(pile));
        scene
    };
    run.moments(choice).into_iter().filter(|_| is_from_the_hand).map(scene).collect()
}

fn rules(run: &Run) -> Rules {
    match run.prompt() {
        _ if *run.pile() != run.script().piles()[0] => Rules::Watch,
        Prompt::Move(Move::Cut(_)) => Rules::Cuts,
        Prompt::Move(Move::Piles(..) | Move::Pick(..)) => Rules::Watch,
        Prompt::Move(statement) if statement.count().is_some_and(|count| count.fixed().is_none()) => Rules::Point,
        _ => Rules::Watch,
    }
}

/// A riffle that the spectator is making: how many were cut off, and whether each card so far was one of them.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Riffling {
    pub count: usize,
    pub dropped: Vec<bool>,
}

#[derive(Clone, Copy)]
pub struct TrickTable {
    pub player: RwSignal<Player>,
    pub state: RwSignal<PacketState>,
    pub riffling: RwSignal<Option<Riffling>>,
    /// How many piles are lying on the table until the spectator points at theirs.
    pub asking: RwSignal<Option<usize>>,
    /// How the cards will lie, moment by moment, until the latest deal has been shown.
    moments: RwSignal<VecDeque<Scene>>,
    random: StoredValue<Random>,
    timer: Timer,
}

impl TrickTable {
    pub fn new(player: Player, random: StoredValue<Random>) -> TrickTable {
        let table = TrickTable {
            state: RwSignal::new(PacketState::new(Deck::of(Vec::new()), Rules::Watch)),
            player: RwSignal::new(player),
            riffling: RwSignal::new(None),
            asking: RwSignal::new(None),
            moments: RwSignal::default(),
            random,
            timer: Timer::new(),
        };
        table.change(|_| {});
        match take_note("midway") {
            Some((Some(riffling), _)) => table.riffle(riffling),
            Some((None, Some(piles))) => table.ask(piles),
            _ => {}
        }
        keep_note("midway", move || (table.riffling.get(), table.asking.get()));
        note_place("packet", table.state);
        // The packet makes a dragged cut by itself. The script then takes it, or the cards go back.
        let dragged = Memo::new(move |_| table.state.read().history().done().first().copied());
        let take = move |action: Option<Action>| {
            if let Some(Action::Cut(count)) = action {
                table.answer(Choice::Count(count));
            }
        };
        Effect::watch(move || dragged.get(), move |&action, _, _| take(action), false);
        table
    }

    /// Whether the spectator has begun a riffle or a deal, and has yet to finish it.
    pub fn is_midway(self) -> bool {
        self.riffling.read().is_some() || self.asking.read().is_some()
    }

    /// Ends whatever is being shown, and lays the cards as the player then has them.
    pub fn change(self, change: impl FnOnce(&mut Player)) {
        self.player.update(change);
        self.riffling.set(None);
        self.asking.set(None);
        self.moments.write().clear();
        let (player, mut state) = (self.player.read_untracked(), self.state.write());
        let offered = player.offered();
        state.rules = rules(&offered);
        displayed(&player).lay_on(&mut state);
        let fixed = if let Prompt::Move(Move::Cut(count)) = offered.prompt() { count.fixed() } else { None };
        if let Some(count) = player.planned().and_then(Choice::count).or(fixed) {
            state.point_at(count);
        }
    }

    pub fn answer(self, choice: Choice) {
        let seen = self.riffling.get_untracked().map_or(0, |riffling| riffling.dropped.len());
        let mut moments = moments(&self.player.read_untracked().offered(), choice);
        moments.drain(..seen.min(moments.len()));
        if self.asking.get_untracked().is_some() {
            moments.clear();
        }
        self.change(|player| _ = player.done() < StepsTaken::MOST && player.answer(choice));
        self.show(moments);
    }

    fn show(self, moments: Vec<Scene>) {
        if !dom::prefers_stillness() {
            let stride = moments.len().div_ceil(MOST_MOMENTS).max(1);
            let last = moments.last().cloned().filter(|_| !(moments.len() - 1).is_multiple_of(stride));
            self.moments.set(moments.into_iter().step_by(stride).chain(last).collect());
            self.timer.repeat(MOMENT_MS, move || untrack(|| self.next_moment()));
        }
        self.lay();
    }

    fn next_moment(self) -> bool {
        let is_dealing = self.moments.write().pop_front().is_some();
        if is_dealing {
            self.lay();
        }
        is_dealing
    }

    /// Deals `count` piles, and leaves them lying.
    pub fn ask(self, count: usize) {
        self.asking.set(Some(count));
        self.show(moments(&self.player.read_untracked().offered(), Choice::Count(count)));
    }

    /// The piles that are being asked about.
    pub fn asked(self) -> Option<Vec<Vec<Placed>>> {
        let mut dealt = self.player.read().offered().moments(Choice::Count(self.asking.get()?)).pop()?;
        Some(dealt.split_off(1))
    }

    /// Whether the spectator must see the cards: to pick one, or to find theirs.
    pub fn is_looking(self) -> bool {
        match self.player.read().offered().prompt() {
            Prompt::Move(Move::Note(count)) => count.fixed().is_none(),
            Prompt::Move(Move::Piles(_, Gather::Noted(_))) => self.asking.read().is_some(),
            Prompt::Ask(_) => true,
            _ => false,
        }
    }

    /// The plan's next answer, else the spectator's whim.
    pub fn answer_for_them(self) {
        let choice = {
            let (player, random) = (self.player.read_untracked(), &mut self.random.write_value());
            let begun = self
                .riffling
                .get_untracked()
                .map(|riffle| player.run().any_riffle(riffle.count, &riffle.dropped, random));
            let whim = player.run().any_choice(random);
            let whim = if whim == Some(Choice::Again) && player.offered() != *player.run() {
                player.offered().any_choice(random)
            } else {
                whim
            };
            begun.or(self.asking.get_untracked().map(Choice::Count)).or(player.planned()).or(whim)
        };
        if let Some(choice) = choice {
            self.answer(choice);
        }
    }

    /// Starts a riffle, or drops its next card. It is finished as soon as one half is used up.
    pub fn riffle(self, riffling: Riffling) {
        let cut_off = riffling.dropped.iter().filter(|&&is_cut_off| is_cut_off).count();
        let rest = self.player.read_untracked().offered().cards().len() - riffling.count;
        let is_settled = cut_off == riffling.count || riffling.dropped.len() - cut_off == rest;
        self.state.write().rules = Rules::Watch;
        self.moments.write().clear();
        self.riffling.set(Some(riffling));
        self.lay();
        if is_settled {
            self.answer_for_them();
        }
    }

    pub fn is_dealing(self) -> bool {
        !self.moments.read().is_empty()
    }

    /// Lays the cards as they are at this moment of a deal or a riffle, or else as the player has them.
    fn lay(self) {
        let player = self.player.read_untracked();
        let run = player.offered();
        let midway = match (self.riffling.get_untracked(), self.asking.get_untracked()) {
            (Some(Riffling { count, dropped }), _) => {
                moments(&run, run.any_riffle(count, &dropped, &mut Random::from_seed(0))).into_iter().nth(dropped.len())
            }
            (None, piles) => piles.and_then(|piles| moments(&run, Choice::Count(piles)).pop()),
        };
        let scene = self.moments.read_untracked().front().cloned().or(midway).unwrap_or_else(|| displayed(&player));
        let mut state = self.state.write();
        scene.lay_on(&mut state);
        if let Some(count) = player.planned().and_then(Choice::count) {
            state.point_at(count);
        }
    }
}
