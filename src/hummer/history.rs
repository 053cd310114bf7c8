//! A deck's past, for undo and redo.

use super::{Action, Deck};

/// A deck, the actions that led to it, and any that were undone.
#[derive(Clone, Debug)]
pub struct History {
    /// The start, and the deck after each action.
    decks: Vec<Deck>,
    actions: Vec<Action>,
    done: usize,
}

/// An action that changed the invariant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Break {
    /// What was done.
    pub action: Action,
    /// Which action it was, from 1.
    pub step: usize,
    /// The gap before it.
    pub before: usize,
    /// The gap after it.
    pub after: usize,
}

impl History {
    /// Nothing done yet.
    pub fn new(start: Deck) -> History {
        History { decks: vec![start], actions: Vec::new(), done: 0 }
    }

    /// The deck before any action.
    pub fn start(&self) -> &Deck {
        &self.decks[0]
    }

    /// The deck now.
    pub fn deck(&self) -> &Deck {
        &self.decks[self.done]
    }

    /// The actions that led here.
    pub fn done(&self) -> &[Action] {
        &self.actions[..self.done]
    }

    /// The actions that redo would repeat, next first.
    pub fn undone(&self) -> &[Action] {
        &self.actions[self.done..]
    }

    /// How many of the actions done are turns of two.
    pub fn turns(&self) -> usize {
        self.done().iter().filter(|&&action| action == Action::Turn(2)).count()
    }

    /// Does `action`, and forgets what was undone.
    pub fn apply(&mut self, action: Action) {
        self.actions.truncate(self.done);
        self.decks.truncate(self.done + 1);
        self.actions.push(action);
        self.decks.push(self.deck().clone().after(action));
        self.done += 1;
    }

    /// Undoes or redoes until `done` actions are done, or as near as can be.
    pub fn go_to(&mut self, done: usize) {
        self.done = done.min(self.actions.len());
    }

    /// The latest action that changed [`super::Balance::gap`].
    pub fn last_break(&self) -> Option<Break> {
        (1..=self.done).rev().find_map(|step| {
            let (before, after) = (self.decks[step - 1].balance().gap(), self.decks[step].balance().gap());
            (before != after).then_some(Break { action: self.actions[step - 1], step, before, after })
        })
    }
}
