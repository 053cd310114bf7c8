//! Tests a deck against the rules, and traces each fault to the card that causes it.

use super::deck::{Deck, distinct};
use super::incidence::{Budget, Incidence};
use super::repair::{Repair, repairs};
use super::spelling::Spelling;

/// Enough to repair dozens of cards in the largest deck.
const REPAIR_STEPS: usize = 40_000_000;

/// Two cards that do not share exactly one symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Clash {
    /// The two cards, earlier first.
    pub cards: [usize; 2],
    /// How many symbols they share.
    pub shared: u8,
}

/// What is wrong with a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Fault {
    /// It is the same as this earlier card.
    Duplicate(usize),
    /// It has this symbol more than once.
    Repeated(usize),
    /// It has this many symbols, unlike most cards.
    WrongSize(usize),
    /// It does not share exactly one symbol with each other card.
    Mismatch,
}

/// One cause, however many pairs it spoils.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Finding {
    /// The card at fault.
    pub card: usize,
    /// What is wrong with it.
    pub fault: Fault,
    /// The changes that the deck's structure allows, the closest in spelling first.
    pub repairs: Vec<Repair>,
}

/// Everything that a check finds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Report {
    /// On how many cards each symbol appears.
    pub frequencies: Vec<usize>,
    /// Breaches of the first rule: any two cards share exactly one symbol.
    pub clashes: Vec<Clash>,
    /// Breaches of the second rule: how many pairs of symbols are together on more than one card.
    pub repeated_pairs: usize,
    /// The causes, in card order. There are none in a sound deck.
    pub findings: Vec<Finding>,
}

impl Report {
    /// The symbols that appear on exactly `times` cards.
    pub fn symbols_on(&self, times: usize) -> Vec<usize> {
        (0..self.frequencies.len()).filter(|&symbol| self.frequencies[symbol] == times).collect()
    }

    /// How many symbols appear on 0, 1, 2, … cards.
    pub fn symbols_by_frequency(&self) -> Vec<usize> {
        let most = self.frequencies.iter().max().map_or(0, |most| most + 1);
        crate::key::count_by_key(most, self.frequencies.iter().copied())
    }
}

/// How many symbols each two cards share.
struct Overlaps {
    incidence: Incidence,
    shared: Vec<Vec<u8>>,
}

impl Overlaps {
    fn new(deck: &Deck) -> Overlaps {
        let incidence =
            Incidence::new(deck.symbols.len(), deck.card_size(), deck.cards.iter().map(|card| distinct(card)));
        let row = |card: &Vec<usize>| {
            let mut shared = vec![0u8; deck.cards.len()];
            for &symbol in card {
                for &other in &incidence.holders[symbol] {
                    shared[other] = shared[other].saturating_add(1);
                }
            }
            shared
        };
        Overlaps { shared: incidence.cards.iter().map(row).collect(), incidence }
    }

    fn partners(&self, card: usize) -> impl Iterator<Item = usize> {
        (0..self.shared.len()).filter(move |&other| other != card && self.shared[card][other] != 1)
    }

    fn repeated_pairs(&self) -> usize {
        let Incidence { cards, holders, .. } = &self.incidence;
        let mut together = vec![0usize; holders.len()];
        let mut pairs = 0;
        for (symbol, its_cards) in holders.iter().enumerate() {
            let later = || its_cards.iter().flat_map(|&card| &cards[card]).filter(|&&other| other > symbol);
            for &other in later() {
                together[other] += 1;
                pairs += usize::from(together[other] == 2);
            }
            later().for_each(|&other| together[other] = 0);
        }
        pairs
    }

    /// What is wrong with a card, whatever the other cards' symbols are.
    fn own_fault(&self, deck: &Deck, card: usize, size: usize) -> Option<Fault> {
        let (symbols, unique) = (&deck.cards[card], self.incidence.cards[card].len());
        let is_twin = |&other: &usize| {
            usize::from(self.shared[card][other]) == unique && self.incidence.cards[other].len() == unique
        };
        let repeat = (1..symbols.len()).find(|&at| symbols[..at].contains(&symbols[at]));
        ((0..card).find(is_twin).map(Fault::Duplicate))
            .or(repeat.filter(|_| symbols.len() <= size + 1).map(|at| Fault::Repeated(symbols[at])))
            .or((symbols.len() != size).then_some(Fault::WrongSize(symbols.len())))
    }

    /// Blames the card in the most clashes, again and again, until the rest agree.
    fn blame(&self, faults: &mut [Option<Fault>]) {
        let count = |card: usize| {
            if faults[card].is_some() {
                0
            } else {
                self.partners(card).filter(|&other| faults[other].is_none()).count()
            }
        };
        let mut clashes: Vec<usize> = (0..faults.len()).map(count).collect();
        while let Some(card) = (0..faults.len()).max_by_key(|&card| clashes[card]).filter(|&card| clashes[card] > 0) {
            faults[card] = Some(Fault::Mismatch);
            clashes[card] = 0;
            self.partners(card).for_each(|other| clashes[other] = clashes[other].saturating_sub(1));
        }
    }
}

pub(super) fn is_sound(deck: &Deck) -> bool {
    let (overlaps, size) = (Overlaps::new(deck), deck.card_size());
    (0..deck.cards.len())
        .all(|card| overlaps.own_fault(deck, card, size).is_none() && overlaps.partners(card).next().is_none())
}

/// Checks both rules, and the cards' sizes, repeats and duplicates.
pub fn check(deck: &Deck) -> Report {
    let (overlaps, size) = (Overlaps::new(deck), deck.card_size());
    let cards = 0..deck.cards.len();
    let mut faults: Vec<Option<Fault>> = cards.clone().map(|card| overlaps.own_fault(deck, card, size)).collect();
    overlaps.blame(&mut faults);
    let mut clashes = Vec::new();
    for card in cards {
        let later = overlaps.partners(card).filter(|&other| other > card);
        clashes.extend(later.map(|other| Clash { cards: [card, other], shared: overlaps.shared[card][other] }));
    }
    Report {
        frequencies: overlaps.incidence.holders.iter().map(Vec::len).collect(),
        repeated_pairs: overlaps.repeated_pairs(),
        findings: findings(deck, &overlaps, &faults),
        clashes,
    }
}

fn findings(deck: &Deck, overlaps: &Overlaps, faults: &[Option<Fault>]) -> Vec<Finding> {
    let size = deck.card_size();
    let witnesses = |is_witness: &dyn Fn(usize) -> bool| {
        Incidence::new(
            deck.symbols.len(),
            size,
            (0..faults.len()).filter(|&card| is_witness(card)).map(|card| deck.cards[card].clone()),
        )
    };
    let sound = witnesses(&|card| faults[card].is_none());
    let (spelling, budget) = (&Spelling::of(deck), &mut Budget(REPAIR_STEPS));
    let mut findings = Vec::new();
    for (card, fault) in faults.iter().enumerate() {
        let Some(fault) = *fault else { continue };
        let mut options = match fault {
            Fault::Duplicate(_) => vec![Repair::removal(card)],
            _ => repairs(deck, card, &sound, spelling, budget),
        };
        // When just two cards disagree, either could be the one at fault.
        let partners: Vec<usize> = overlaps.partners(card).filter(|&other| faults[other].is_none()).take(2).collect();
        if let (Fault::Mismatch, &[partner]) = (fault, &partners[..])
            && budget.spend(10 * size * faults.len())
        {
            let swapped = witnesses(&|other| other == card || other != partner && faults[other].is_none());
            options.extend(repairs(deck, partner, &swapped, spelling, budget));
        }
        let repairs = Repair::best(options);
        findings.push(Finding { card: repairs.first().map_or(card, |repair| repair.card), fault, repairs });
    }
    findings.sort_by_key(|finding| finding.card);
    findings
}
