//! A performance on the card table: the packet follows the player, and deals are shown card by card.

use super::model::Player;
use crate::Random;
use crate::hummer::{Action, Deck, Placed, tricks};
use crate::trick::{Choice, Claim, Gather, Move, Prompt, Run, Script};
use crate::ui::memo::Memo;
use crate::ui::platform::{dom, timer::Timer};
use crate::ui::settings::packet::StepsTaken;
use crate::ui::visit::{keep_note, take_note};
use crate::ui::widgets::packet::{PacketFaces, PacketState, Rules, note_place};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// A little longer than a card's slide.
const MOMENT_MS: u32 = 300;
/// A deal of many cards is shown a few at a time.
const MOST_MOMENTS: usize = 9;

pub fn faces(script: &Script) -> PacketFaces {
    if script.cards().is_empty() { PacketFaces::Numbered } else { PacketFaces::Named(script.cards().to_vec()) }
}

/// The cards to ring when a claim is shown.
pub fn evidence(claim: &Claim, run: &Run) -> Vec<u8> {
    match claim {
        Claim::Up(_) => run.deck().face_up_numbers(),
        Claim::NotedAlone | Claim::NotedAt(_) => Vec::from_iter(run.noted()),
        Claim::Apart(numbers) => numbers.clone(),
        Claim::Each(size, _) => {
            run.deck().cards().chunks_exact(*size).step_by(2).flatten().map(|card| card.number).collect()
        }
        Claim::AsDealt => Vec::new(),
    }
}

/// The packet, with any cards turned up that a magician would turn up to show a claim, or the card to remember.
fn displayed(player: &Player) -> Deck {
    let (deck, noted) = (player.run().deck(), player.run().noted());
    if let Some(Prompt::Claim(claim @ (Claim::NotedAlone | Claim::Apart(_)), true)) = player.last_prompt() {
        let is_upside_down = tricks::is_upside_down(&deck, &evidence(&claim, player.run()));
        return if is_upside_down { deck.clone().after(Action::Turn(deck.size())) } else { deck };
    }
    let is_shown = |card: &Placed| match player.last_prompt() {
        Some(Prompt::Claim(Claim::Each(..), _)) => true,
        Some(Prompt::Claim(Claim::NotedAt(_), _) | Prompt::Move(Move::Note(_))) => Some(card.number) == noted,
        _ => false,
    };
    let to_turn = deck.cards().iter().zip(1..).filter(|(card, _)| !card.face_up && is_shown(card));
    to_turn.map(|(_, position)| Action::Flip(position)).fold(deck.clone(), Deck::after)
}

fn rules(prompt: &Prompt) -> Rules {
    match prompt {
        Prompt::Move(Move::Cut(_)) => Rules::Cuts,
        Prompt::Move(Move::Piles(..)) => Rules::Watch,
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
    moments: RwSignal<VecDeque<Vec<Vec<Placed>>>>,
    random: StoredValue<Random>,
    timer: Timer,
}

impl TrickTable {
    pub fn new(player: Player, random: StoredValue<Random>) -> TrickTable {
        let table = TrickTable {
            state: RwSignal::new(PacketState::new(player.run().deck(), Rules::Watch)),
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
        let prompt = player.offered().prompt();
        state.rules = rules(&prompt);
        state.lay(displayed(&player));
        if let Prompt::Move(Move::Cut(count)) = prompt
            && let Some(count) = count.fixed()
        {
            state.point_at(count);
        }
    }

    pub fn answer(self, choice: Choice) {
        let seen = self.riffling.get_untracked().map_or(0, |riffling| riffling.dropped.len());
        let mut moments = self.player.read_untracked().offered().moments(choice).split_off(seen);
        if self.asking.get_untracked().is_some() {
            moments.clear();
        }
        self.change(|player| _ = player.done() < StepsTaken::MOST && player.answer(choice));
        self.show(moments);
    }

    fn show(self, moments: Vec<Vec<Vec<Placed>>>) {
        if !dom::prefers_stillness() {
            let stride = moments.len().div_ceil(MOST_MOMENTS).max(1);
            let last = moments.last().cloned().filter(|_| !(moments.len() - 1).is_multiple_of(stride));
            self.moments.set(moments.into_iter().step_by(stride).chain(last).collect());
            self.timer.repeat(MOMENT_MS, move || self.moments.write().pop_front().is_some());
        }
    }

    /// Deals `count` piles, and leaves them lying.
    pub fn ask(self, count: usize) {
        self.asking.set(Some(count));
        self.show(self.player.read_untracked().offered().moments(Choice::Count(count)));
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
        let rest = self.state.read_untracked().size() - riffling.count;
        let is_settled = cut_off == riffling.count || riffling.dropped.len() - cut_off == rest;
        self.state.write().rules = Rules::Watch;
        self.moments.write().clear();
        self.riffling.set(Some(riffling));
        if is_settled {
            self.answer_for_them();
        }
    }

    pub fn is_dealing(self) -> bool {
        !self.moments.read().is_empty()
    }

    /// The numbers of the cards in each pile, while the packet is not in one.
    pub fn piles(self) -> Vec<Vec<u8>> {
        let moment = match self.riffling.get() {
            Some(Riffling { count, dropped }) => {
                let run = self.player.read().offered();
                run.moments(run.any_riffle(count, &dropped, &mut Random::from_seed(0))).into_iter().nth(dropped.len())
            }
            None => self.moments.read().front().cloned().or_else(|| self.asked()),
        };
        moment.unwrap_or_default().iter().map(|pile| pile.iter().map(|card| card.number).collect()).collect()
    }
}
