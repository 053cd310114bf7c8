//! The deck widget. A [`Table`] is its state; pages read and change that, and the deck follows.

mod controls;
mod drag;
mod draw;
mod geometry;
mod patch;
mod view;

pub use draw::{side, spoken};

use crate::ui::prelude::*;
use parlour::hummer::{Action, Deck, History};
use parlour::{Random, cards::Card};

/// A little longer than a card's slide, so that each action is seen.
const PLAY_MS: u32 = 340;

/// What the user may do to the cards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rules {
    Watch,
    /// Cut, and turn two.
    Moves,
    /// Also turn any block, and flip one card.
    Free,
    /// Carry or flip single cards.
    Edit,
}

/// How the deck is shown and handled.
#[derive(Clone)]
pub struct Look {
    pub rules: Rules,
    pub xray: bool,
    pub circle: bool,
    pub tau: bool,
    /// The playing card for each number from 1. Without these, cards show their numbers.
    pub faces: Vec<Card>,
    /// Cards to ring in gold.
    pub marked: Vec<u8>,
    /// How many cards at the bottom have been dealt to the table.
    pub dealt: usize,
}

impl Look {
    pub fn new(rules: Rules) -> Look {
        Look { rules, xray: false, circle: false, tau: false, faces: Vec::new(), marked: Vec::new(), dealt: 0 }
    }

    pub fn xrayed(rules: Rules) -> Look {
        Look { xray: true, ..Look::new(rules) }
    }
}

#[derive(Clone, Copy)]
pub struct Table {
    pub history: RwSignal<History>,
    pub look: RwSignal<Look>,
    /// The chosen position: the last card of the packet.
    packet: RwSignal<usize>,
    /// Actions waiting their turn to be shown, last first.
    queue: StoredValue<Vec<Action>>,
    player: Timer,
}

impl Table {
    pub fn new(deck: Deck, look: Look) -> Table {
        Table {
            packet: RwSignal::new(first_packet(&deck, look.rules)),
            history: RwSignal::new(History::new(deck)),
            look: RwSignal::new(look),
            queue: StoredValue::new(Vec::new()),
            player: Timer::new(),
        }
    }

    pub fn deck(self) -> Deck {
        self.history.with(|history| history.deck().clone())
    }

    pub fn size(self) -> usize {
        self.history.with(|history| history.deck().size())
    }

    pub fn done(self) -> usize {
        self.history.with(|history| history.done().len())
    }

    pub fn turns(self) -> usize {
        self.history.with(History::turns)
    }

    pub fn rules(self) -> Rules {
        self.look.with(|look| look.rules)
    }

    pub fn set_rules(self, rules: Rules) {
        self.look.update(|look| look.rules = rules);
    }

    fn packet(self) -> usize {
        self.packet.get()
    }

    /// Starts again from `deck`, with nothing to undo.
    pub fn lay(self, deck: Deck) {
        self.queue.set_value(Vec::new());
        if untrack(|| self.size()) != deck.size() {
            self.packet.set(first_packet(&deck, untrack(|| self.rules())));
        }
        self.history.set(History::new(deck));
    }

    pub fn apply(self, action: Action) {
        self.catch_up();
        self.history.update(|history| history.apply(action));
        announce(&describe(action));
    }

    /// Does `actions` one by one, slowly enough to follow.
    pub fn play(self, mut actions: Vec<Action>) {
        self.catch_up();
        actions.reverse();
        self.queue.set_value(actions);
        let step = move || {
            let next = self.queue.write_value().pop();
            next.map(|action| self.history.update(|history| history.apply(action))).is_some()
        };
        step();
        self.player.play(PLAY_MS, step);
    }

    /// Finishes at once whatever is being played, so that new input is never lost or interleaved.
    pub fn catch_up(self) {
        let waiting = std::mem::take(&mut *self.queue.write_value());
        for action in waiting.into_iter().rev() {
            self.history.update(|history| history.apply(action));
        }
    }

    pub fn mix(self, moves: usize, random: StoredValue<Random>) {
        let actions = self.deck().random_moves(moves, &mut random.write_value());
        self.play(actions);
    }

    /// Undoes or redoes until `done` actions are done.
    pub fn go_to(self, done: usize) {
        self.queue.set_value(Vec::new());
        self.history.update(|history| history.go_to(done));
    }
}

fn first_packet(deck: &Deck, rules: Rules) -> usize {
    if rules == Rules::Edit { 1 } else { deck.size().div_ceil(4) }
}

pub fn describe(action: Action) -> String {
    match action {
        Action::Cut(count) => format!("Cut {count}"),
        Action::Turn(count) => format!("Turn {count}"),
        Action::Flip(position) => format!("Flip position {position}"),
        Action::Carry(from, to) => format!("Carry position {from} to {to}"),
        _ => "Flip every second card".into(),
    }
}
