//! Finds the cards that a deck lacks.

use super::incidence::{Budget, Incidence, new_names};
use super::plane::{full_size, is_proved_impossible};
use super::{Deck, MAX_SYMBOLS_A_CARD, NoPlane, check::is_sound};
use crate::text::quoted;
use std::fmt;

const STEPS: usize = 30_000_000;
/// How many ways to make one card are tried.
const WIDEST: usize = 24;

/// The outcome of trying to fill a deck.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Completion {
    /// The deck is full with these cards, of which there are none if it was full already.
    Found {
        /// The cards, in the order they were deduced.
        cards: Vec<MissingCard>,
        /// Names made up for symbols that are on none of the deck's cards.
        new_symbols: Vec<String>,
        /// Whether other cards would do as well.
        uniqueness: Uniqueness,
    },
    /// No cards can fill it.
    Impossible(Hindrance),
    /// The bounded search ended without an answer.
    NotFound,
}

impl Completion {
    /// The missing card that holds every one of `names`, if one was found.
    pub fn card_holding(&self, names: &[String]) -> Option<&MissingCard> {
        let Completion::Found { cards, .. } = self else { return None };
        cards.iter().find(|card| names.iter().all(|name| card.symbols.contains(name)))
    }
}

/// Whether a completion is the only one, apart from the naming of new symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Uniqueness {
    /// Every other was ruled out.
    Only,
    /// A different one was found as well.
    OneOfSeveral,
    /// The search ended before it could tell.
    Unsettled,
}

/// A card that the deck lacks, and how it was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct MissingCard {
    /// Its symbols.
    pub symbols: Vec<String>,
    /// One or two of them that had not yet met on any card, from which the rest were found.
    pub clue: Vec<String>,
    /// How many cards held the first of those until then.
    pub clue_cards: usize,
    /// Whether no other card could hold the clue.
    pub forced: bool,
}

/// Why a deck cannot be filled.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Hindrance {
    /// It is empty or breaks the rules.
    Faulty,
    /// No full deck has cards of this size.
    NoPlane(NoPlane),
    /// It has the first number of symbols, and a full deck has only the second.
    TooManySymbols(usize, usize),
    /// This symbol is on more cards than a full deck allows.
    Overused(String),
    /// Every possibility was tried.
    Exhausted,
}

impl fmt::Display for Hindrance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Faulty => f.write_str("The deck must obey the rules before it can be completed."),
            Self::NoPlane(why) => why.fmt(f),
            Self::TooManySymbols(found, most) => write!(f, "It has {found} symbols, and a full deck has only {most}."),
            Self::Overused(name) => write!(f, "{} is on more cards than any symbol of a full deck.", quoted(name)),
            Self::Exhausted => f.write_str("Every way of adding cards was tried, and each comes to a dead end."),
        }
    }
}

/// The cards that would make `deck` a full one.
pub fn complete(deck: &Deck) -> Completion {
    let size = deck.card_size();
    if !(2..=MAX_SYMBOLS_A_CARD).contains(&size) || !is_sound(deck) {
        return Completion::Impossible(Hindrance::Faulty);
    }
    let (known, full) = (deck.symbols.len(), full_size(size));
    if is_proved_impossible(size) {
        return Completion::Impossible(Hindrance::NoPlane(NoPlane::Impossible(size)));
    }
    if known > full {
        return Completion::Impossible(Hindrance::TooManySymbols(known, full));
    }
    let incidence = Incidence::new(full, size, deck.cards.iter().cloned());
    if let Some(symbol) = incidence.holders.iter().position(|cards| cards.len() > size) {
        return Completion::Impossible(Hindrance::Overused(deck.symbols[symbol].clone()));
    }
    // The allowance on top covers up to q + 1 forced cards at any order.
    let budget = Budget(STEPS + 8 * size.pow(4));
    let mut search = Search { incidence, size, known, budget, path: Vec::new(), first: None, thorough: true };
    let several = search.run();
    let Some(steps) = search.first else {
        return if search.thorough { Completion::Impossible(Hindrance::Exhausted) } else { Completion::NotFound };
    };
    let new_symbols = new_names(&deck.symbols, full - known);
    let all_names = [&deck.symbols[..], &new_symbols].concat();
    let names = |symbols: &[usize]| symbols.iter().map(|&symbol| all_names[symbol].clone()).collect();
    let cards = steps.iter().map(|step| MissingCard {
        symbols: names(&step.ways[step.taken]),
        clue: names(&step.clue),
        clue_cards: step.clue_cards,
        forced: step.ways.len() == 1,
    });
    let uniqueness = match (several, search.thorough) {
        (true, _) => Uniqueness::OneOfSeveral,
        (false, true) => Uniqueness::Only,
        (false, false) => Uniqueness::Unsettled,
    };
    Completion::Found { cards: cards.collect(), new_symbols, uniqueness }
}

/// One added card, and the others that could have been added for the same clue.
#[derive(Clone)]
struct Step {
    clue: Vec<usize>,
    clue_cards: usize,
    ways: Vec<Vec<usize>>,
    taken: usize,
}

struct Search {
    incidence: Incidence,
    size: usize,
    /// Symbols from this index on are new.
    known: usize,
    budget: Budget,
    path: Vec<Step>,
    first: Option<Vec<Step>>,
    /// False once any possibility has been passed over.
    thorough: bool,
}

impl Search {
    /// Depth first, until two different completions are found or none is left. True for two.
    fn run(&mut self) -> bool {
        loop {
            if self.incidence.cards.len() < full_size(self.size) {
                let step = self.next_step();
                if !self.budget.spend(1) {
                    self.thorough = false;
                    return false;
                }
                if let Some(card) = step.ways.first() {
                    self.incidence.push(card.clone());
                    self.path.push(step);
                    continue;
                }
            } else if self.first.is_none() {
                self.first = Some(self.path.clone());
            } else if self.differs_from_first() {
                return true;
            }
            if !self.backtrack() {
                return false;
            }
        }
    }

    /// Any two symbols that have not met must meet on exactly one missing card. The busiest leave least choice.
    fn next_step(&mut self) -> Step {
        let (deck, size) = (&self.incidence, self.size);
        let uses = |symbol: usize| deck.holders[symbol].len();
        let wanting = || (0..deck.holders.len()).rev().filter(|&symbol| (1..size).contains(&uses(symbol)));
        let first = wanting().max_by_key(|&symbol| uses(symbol)).unwrap_or(0);
        let mut has_met = vec![false; deck.holders.len()];
        deck.holders[first].iter().flat_map(|&card| &deck.cards[card]).for_each(|&symbol| has_met[symbol] = true);
        let second = wanting().filter(|&symbol| !has_met[symbol]).max_by_key(|&symbol| uses(symbol));
        let clue: Vec<usize> = [first].into_iter().chain(second).collect();
        let mut ways = deck.extensions(&clue, WIDEST, &mut self.budget);
        self.thorough &= ways.len() < WIDEST;
        let unused: Vec<usize> = (0..deck.holders.len()).filter(|&symbol| uses(symbol) == 0).take(size).collect();
        ways.retain_mut(|card| {
            card.extend(unused.iter().take(size - card.len()));
            card.sort_unstable();
            card.len() == size
        });
        self.budget.spend(4 * deck.holders.len());
        Step { clue, clue_cards: uses(first), ways, taken: 0 }
    }

    fn backtrack(&mut self) -> bool {
        while let Some(mut step) = self.path.pop() {
            self.incidence.pop();
            step.taken += 1;
            if let Some(card) = step.ways.get(step.taken) {
                self.incidence.push(card.clone());
                self.path.push(step);
                return true;
            }
        }
        false
    }

    /// New symbols can swap names freely, so only the known ones on each card are compared.
    fn differs_from_first(&mut self) -> bool {
        let known = self.known;
        let known_part =
            |step: &Step| step.ways[step.taken].iter().copied().filter(|&symbol| symbol < known).collect::<Vec<_>>();
        let first: Vec<Vec<usize>> = self.first.iter().flatten().map(known_part).collect();
        self.budget.spend(first.len() * first.len());
        self.path.iter().any(|step| !first.contains(&known_part(step)))
    }
}
