//! Works out how a faulty card should read, from the sound cards alone.

use super::deck::{Deck, distinct};
use super::incidence::{Budget, Incidence, new_names};
use super::{full_size, spelling::Spelling};

/// About what it costs to compare two names.
const COMPARISON_STEPS: usize = 200;

/// A change to one card. The first removal gives way to the first addition, and so on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Repair {
    /// The card to change.
    pub card: usize,
    /// Which of its symbols go, by their places on the card.
    pub remove: Vec<usize>,
    /// The names that come.
    pub add: Vec<String>,
    /// Whether the whole card goes instead.
    pub drops_card: bool,
    /// Lower is likelier: whether it leaves more symbols than a full deck has, then how much it changes.
    structure: (bool, usize),
    /// The tie-break: how far the new names are from the old, then how much rarer they are.
    spelling: (usize, isize),
}

impl Repair {
    pub(super) fn removal(card: usize) -> Repair {
        Repair { card, remove: Vec::new(), add: Vec::new(), drops_card: true, structure: (false, 0), spelling: (0, 0) }
    }

    /// Those that the structure cannot choose between, in order of spelling.
    pub(super) fn best(mut options: Vec<Repair>) -> Vec<Repair> {
        let least = options.iter().map(|repair| repair.structure).min();
        options.retain(|repair| Some(repair.structure) == least);
        options.sort_by_key(|repair| repair.spelling);
        options
    }

    /// `deck`, which must be the one that was checked, with this change made.
    pub fn applied_to(&self, deck: &Deck) -> Deck {
        let mut cards = deck.named_cards();
        if self.drops_card {
            cards.remove(self.card);
        } else {
            let mut additions = self.add.iter().cloned();
            let old = std::mem::take(&mut cards[self.card]).into_iter().enumerate();
            cards[self.card] = old
                .filter_map(|(at, name)| if self.remove.contains(&at) { additions.next() } else { Some(name) })
                .collect();
            cards[self.card].extend(additions);
        }
        Deck::new(cards)
    }
}

/// The small changes after which `card` meets each of the `sound` cards once.
pub(super) fn repairs(
    deck: &Deck,
    card: usize,
    sound: &Incidence,
    spelling: &Spelling,
    budget: &mut Budget,
) -> Vec<Repair> {
    let size = deck.card_size();
    let symbols = distinct(&deck.cards[card]);
    let mut found: Vec<Repair> = Vec::new();
    if size < 2 || !budget.spend(size * sound.cards.len()) {
        return found;
    }
    let without = |gone: usize| symbols.iter().copied().filter(|&symbol| symbol != gone).collect();
    let trials =
        [symbols.clone(), trustworthy(&symbols, sound)].into_iter().chain(symbols.iter().map(|&gone| without(gone)));
    for kept in trials {
        for mut fitted in sound.extensions(&kept, 4, budget) {
            // No sound card has anything to say against a symbol that none of them holds.
            let unheld: Vec<usize> = symbols
                .iter()
                .copied()
                .filter(|symbol| sound.holders[*symbol].is_empty() && !fitted.contains(symbol))
                .collect();
            fitted.extend(unheld.into_iter().take(size - fitted.len()));
            let kept = fitted.iter().filter(|symbol| symbols.contains(symbol)).count();
            let changes = deck.cards[card].len().max(size) - kept;
            if changes <= size / 2 && budget.spend(deck.symbols.len() + COMPARISON_STEPS * changes * changes) {
                let repair = change(deck, card, &fitted, sound, spelling).filter(|repair| !found.contains(repair));
                found.extend(repair);
            }
        }
    }
    found
}

/// The symbols left after dropping those that meet sound cards a second time, or meet none.
fn trustworthy(symbols: &[usize], sound: &Incidence) -> Vec<usize> {
    let mut kept: Vec<usize> = symbols.iter().copied().filter(|&symbol| !sound.holders[symbol].is_empty()).collect();
    let mut meetings = crate::key::count_by_key(
        sound.cards.len(),
        kept.iter().flat_map(|&symbol| sound.holders[symbol].iter().copied()),
    );
    loop {
        let doubles = |at: usize| sound.holders[kept[at]].iter().filter(|&&card| meetings[card] > 1).count();
        let Some(worst) = (0..kept.len()).max_by_key(|&at| doubles(at)).filter(|&at| doubles(at) > 0) else {
            return kept;
        };
        sound.holders[kept.remove(worst)].iter().for_each(|&card| meetings[card] -= 1);
    }
}

/// The repair that turns `card` into `fitted`, filled up with new symbols, unless that would misspell a word.
fn change(deck: &Deck, card: usize, fitted: &[usize], sound: &Incidence, spelling: &Spelling) -> Option<Repair> {
    let (old, size) = (&deck.cards[card], deck.card_size());
    let remove: Vec<usize> =
        (0..old.len()).filter(|&at| !fitted.contains(&old[at]) || old[..at].contains(&old[at])).collect();
    let mut unplaced: Vec<usize> = fitted.iter().copied().filter(|symbol| !old.contains(symbol)).collect();
    let (mut placed, mut distance, mut rarity) = (Vec::new(), 0, 0);
    for from in remove.iter().map(|&at| old[at]) {
        let Some(nearest) = (0..unplaced.len()).min_by_key(|&at| spelling.distance(from, unplaced[at])) else { break };
        let to = unplaced.remove(nearest);
        if spelling.is_slip(to, from) {
            return None;
        }
        distance += spelling.distance(from, to);
        rarity += spelling.trust(from) - spelling.trust(to);
        placed.push(to);
    }
    let invented = size - fitted.len();
    let add = [deck.names(&placed), deck.names(&unplaced), new_names(&deck.symbols, invented)].concat();
    let newly_held = fitted.iter().filter(|&&symbol| sound.holders[symbol].is_empty()).count();
    let in_use = sound.holders.iter().filter(|cards| !cards.is_empty()).count() + newly_held;
    let structure = (in_use + invented > full_size(size), 2 * remove.len().max(add.len()) + usize::from(invented > 0));
    Some(Repair { card, remove, add, drops_card: false, structure, spelling: (distance, rarity) })
}
