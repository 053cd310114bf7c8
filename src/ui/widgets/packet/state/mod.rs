//! A packet's cards, its selection, its drag and its queue of moves.

mod input;

use super::drag::Drag;
use crate::Random;
use crate::hummer::{Action, Deck, History, Placed};
use std::{collections::VecDeque, ops::Range};

/// What the user may do to the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Watch,
    /// Point at a position.
    Point,
    /// Cut.
    Cuts,
    /// Cut, and turn two.
    Moves,
    /// Also turn any block, and flip one card.
    Free,
    /// Carry or flip single cards.
    Edit,
}

/// Something that the user did, for a screen reader to say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    Did(Action),
    Chose(usize),
    NothingMoved,
}

/// Cards that lie on the table, apart from the packet.
#[derive(Clone, Debug, PartialEq)]
pub struct Pile {
    /// What `data-pile` says.
    pub name: String,
    /// The words beneath it.
    pub label: String,
    /// Top first.
    pub cards: Vec<Placed>,
}

#[derive(Clone, Debug)]
pub struct PacketState {
    pub rules: Rules,
    pub piles: Vec<Pile>,
    /// The cards that come to their places one after another, and not all at once.
    pub order: Vec<u8>,
    history: History,
    /// The chosen position, from 1. A cut takes the cards down to it.
    chosen: usize,
    /// Actions waiting their turn to be shown.
    queue: VecDeque<Action>,
    /// The stretches of the history that one press made.
    strides: Vec<Range<usize>>,
    drag: Option<Drag>,
    /// When the chosen card was last tapped.
    tapped_at: Option<u32>,
    news: Option<News>,
}

impl PacketState {
    pub fn new(deck: Deck, rules: Rules) -> PacketState {
        let chosen = if rules == Rules::Edit { 1 } else { deck.size().div_ceil(4) };
        let (history, queue) = (History::new(deck), VecDeque::new());
        PacketState {
            rules,
            piles: Vec::new(),
            order: Vec::new(),
            history,
            chosen,
            queue,
            strides: Vec::new(),
            drag: None,
            tapped_at: None,
            news: None,
        }
    }

    /// The packet after `actions`, which can be undone.
    #[must_use]
    pub fn after(mut self, actions: &[Action]) -> PacketState {
        actions.iter().for_each(|&action| self.history.apply(action));
        self
    }

    /// How long after the first the card at this place of [`PacketState::order`] sets off, in milliseconds.
    pub fn wait(&self, place: usize) -> u32 {
        const A_CARD: usize = 130;
        const ALL_CARDS: usize = 1400;
        (place * A_CARD.min(ALL_CARDS / self.order.len().max(1))) as u32
    }

    pub fn deck(&self) -> &Deck {
        self.history.deck()
    }

    pub fn size(&self) -> usize {
        self.deck().size()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// How many actions led here.
    pub fn done(&self) -> usize {
        self.history.done().len()
    }

    pub fn chosen(&self) -> usize {
        self.chosen
    }

    /// The position that the user last chose, if that was the last thing that they did.
    pub fn pointed_at(&self) -> Option<usize> {
        if let Some(News::Chose(position)) = self.news { Some(position) } else { None }
    }

    pub(super) fn news(&self) -> Option<News> {
        self.news
    }

    /// Starts again from `deck`, with nothing to undo or redo.
    pub fn lay(&mut self, deck: Deck) {
        let kept = (deck.size() == self.size()).then_some(self.chosen);
        *self = PacketState::new(deck, self.rules);
        self.chosen = kept.unwrap_or(self.chosen);
    }

    pub fn apply(&mut self, action: Action) {
        self.catch_up();
        self.forget_undone_strides();
        self.history.apply(action);
        self.news = Some(News::Did(action));
        if let Action::Carry(_, to) = action {
            self.chosen = to;
        }
    }

    /// Undoes or redoes until `done` actions are done.
    pub fn go_to(&mut self, done: usize) {
        self.queue.clear();
        self.drag = None;
        self.history.go_to(done);
    }

    /// Goes back to the start, and does `actions` from there.
    pub fn retrace(&mut self, actions: &[Action]) {
        self.go_to(0);
        actions.iter().for_each(|&action| self.apply(action));
    }

    pub fn undo(&mut self) {
        self.go_to(self.done().saturating_sub(1));
    }

    pub fn redo(&mut self) {
        self.go_to(self.done() + 1);
    }

    /// Takes some actions back for good, so that Redo does not offer them.
    pub fn erase_last(&mut self, count: usize) {
        self.catch_up();
        let kept = self.history.done()[..self.done().saturating_sub(count)].to_vec();
        self.history = History::new(self.history.start().clone());
        kept.into_iter().for_each(|action| self.history.apply(action));
        self.forget_undone_strides();
    }

    /// Takes back all that the last press did.
    pub fn stride_back(&mut self) {
        self.catch_up();
        let stride = self.strides.iter().find(|stride| stride.end == self.done() && !stride.is_empty());
        self.go_to(stride.map_or(self.done().saturating_sub(1), |stride| stride.start));
    }

    pub fn stride_on(&mut self) {
        let stride = self.strides.iter().find(|stride| stride.start == self.done() && !stride.is_empty());
        self.go_to(stride.map_or(self.done() + 1, |stride| stride.end));
    }

    fn forget_undone_strides(&mut self) {
        let done = self.done();
        self.strides.retain(|stride| stride.end <= done);
    }

    /// Does the first of `actions` now, and queues the rest to be shown one by one.
    pub fn play(&mut self, actions: impl IntoIterator<Item = Action>) {
        self.catch_up();
        self.forget_undone_strides();
        self.queue.extend(actions);
        self.strides.push(self.done()..self.done() + self.queue.len());
        self.play_next();
    }

    pub fn mix(&mut self, moves: usize, random: &mut Random) {
        self.play(self.deck().random_moves(moves, random));
    }

    /// Whether queued actions are due. They wait while a card is pressed.
    pub fn is_playing(&self) -> bool {
        !self.queue.is_empty() && self.drag.is_none()
    }

    pub fn play_next(&mut self) {
        if let Some(action) = self.queue.pop_front() {
            self.history.apply(action);
        }
    }

    /// Finishes at once whatever is being played, so that new input is never lost or interleaved.
    pub fn catch_up(&mut self) {
        self.drag = None;
        self.queue.drain(..).for_each(|action| self.history.apply(action));
    }

    pub fn choose(&mut self, position: usize) {
        self.point_at(position);
        self.news = Some(News::Chose(self.chosen));
    }

    /// Like [`PacketState::choose`], but not the user's doing, so it is not announced.
    pub fn point_at(&mut self, position: usize) {
        self.chosen = position.min(self.size()).max(1);
    }

    pub fn can_cut(&self) -> bool {
        self.rules != Rules::Watch && self.chosen < self.size()
    }

    pub fn cut_chosen(&mut self) {
        if self.can_cut() {
            self.apply(Action::Cut(self.chosen));
        }
    }

    /// As much of a turn as the rules allow.
    pub fn turn_chosen(&mut self) {
        match self.rules {
            Rules::Free => self.apply(Action::Turn(self.chosen)),
            Rules::Edit => self.apply(Action::Flip(self.chosen)),
            Rules::Moves if self.chosen <= 2 => self.apply(Action::Turn(2)),
            Rules::Moves | Rules::Cuts | Rules::Point | Rules::Watch => {}
        }
    }

    pub fn carry_chosen_to(&mut self, position: usize) {
        if (1..=self.size()).contains(&position) {
            self.apply(Action::Carry(self.chosen, position));
        }
    }
}
