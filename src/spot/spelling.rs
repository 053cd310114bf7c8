//! Which of two names is likelier to be the slip.

use super::{Deck, picture_for};
use crate::key::count_by_key;

/// Names are compared by this many of their first characters.
const COMPARED: usize = 40;

pub struct Spelling<'a> {
    names: &'a [String],
    uses: Vec<usize>,
}

impl Spelling<'_> {
    pub fn of(deck: &Deck) -> Spelling<'_> {
        Spelling { names: &deck.symbols, uses: count_by_key(deck.symbols.len(), deck.cards.iter().flatten().copied()) }
    }

    /// How many letters must be added, dropped, changed or swapped to make one name the other.
    pub fn distance(&self, one: usize, other: usize) -> usize {
        let [one, other] = [one, other].map(|symbol| self.names[symbol].chars().take(COMPARED).collect::<String>());
        strsim::osa_distance(&one, &other)
    }

    /// Greater for a name that is on more cards, and then for one that is known from the pictures.
    pub fn trust(&self, symbol: usize) -> isize {
        let name = &self.names[symbol];
        let is_known =
            [name, &format!("{name}s"), name.trim_end_matches('s')].iter().any(|form| picture_for(form).is_some());
        2 * self.uses[symbol] as isize + isize::from(is_known)
    }

    /// Whether `slip` looks like a one-off misspelling of the word `meant`.
    pub fn is_slip(&self, slip: usize, meant: usize) -> bool {
        let is_word = |symbol: usize| {
            self.names[symbol].chars().filter(|c| c.is_alphabetic()).count() > 3
                && !self.names[symbol].contains(char::is_numeric)
        };
        self.uses[slip] == 1
            && is_word(slip)
            && is_word(meant)
            && self.distance(slip, meant) == 1
            && self.trust(slip) < self.trust(meant)
    }
}
