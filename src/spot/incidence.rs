//! The search that repair and completion share: which symbols make a card that fits a sound deck?

use std::collections::HashSet;

/// Cards of which any two share exactly one symbol, indexed both ways.
pub struct Incidence {
    pub cards: Vec<Vec<usize>>,
    /// The cards that hold each symbol.
    pub holders: Vec<Vec<usize>>,
    card_size: usize,
}

/// The work that a search may still do, in symbols looked at. Counted, not timed, so that results repeat.
pub struct Budget(pub usize);

impl Budget {
    pub fn spend(&mut self, steps: usize) -> bool {
        self.0 = self.0.saturating_sub(steps);
        self.0 > 0
    }
}

impl Incidence {
    pub fn new(symbols: usize, card_size: usize, cards: impl Iterator<Item = Vec<usize>>) -> Incidence {
        let mut incidence = Incidence { cards: Vec::new(), holders: vec![Vec::new(); symbols], card_size };
        cards.for_each(|card| incidence.push(card));
        incidence
    }

    pub fn push(&mut self, card: Vec<usize>) {
        card.iter().for_each(|&symbol| self.holders[symbol].push(self.cards.len()));
        self.cards.push(card);
    }

    pub fn pop(&mut self) {
        for symbol in self.cards.pop().unwrap_or_default() {
            self.holders[symbol].pop();
        }
    }

    /// Up to `most` ways to add to `kept` so that it meets every card exactly once.
    ///
    /// A way may be short of a full card: the rest must then be symbols that no card holds.
    pub fn extensions(&self, kept: &[usize], most: usize, budget: &mut Budget) -> Vec<Vec<usize>> {
        if !budget.spend(self.cards.len() + self.holders.len()) {
            return Vec::new();
        }
        let mut search = Search {
            deck: self,
            chosen: Vec::new(),
            met: vec![false; self.cards.len()],
            unmet: self.cards.len(),
            barred: vec![0; self.holders.len()],
            found: Vec::new(),
            most,
        };
        for &symbol in kept {
            if search.barred[symbol] > 0 || search.chosen.len() == self.card_size {
                return Vec::new();
            }
            search.set(symbol, true, budget);
        }
        search.explore(budget);
        search.found
    }
}

struct Search<'a> {
    deck: &'a Incidence,
    chosen: Vec<usize>,
    met: Vec<bool>,
    unmet: usize,
    /// For each symbol, how many of its cards are met already.
    barred: Vec<i32>,
    found: Vec<Vec<usize>>,
    most: usize,
}

impl Search<'_> {
    fn set(&mut self, symbol: usize, chosen: bool, budget: &mut Budget) {
        let holders = &self.deck.holders[symbol];
        for &card in holders {
            self.met[card] = chosen;
            self.deck.cards[card].iter().for_each(|&other| self.barred[other] += if chosen { 1 } else { -1 });
        }
        if chosen {
            self.unmet -= holders.len();
            self.chosen.push(symbol);
        } else {
            self.unmet += holders.len();
            self.chosen.pop();
        }
        budget.spend(holders.len() * self.deck.card_size);
    }

    fn explore(&mut self, budget: &mut Budget) {
        if self.unmet == 0 {
            return self.found.push(self.chosen.clone());
        }
        // In a full deck a symbol is on `card_size` cards, and this card would be one of them.
        if self.unmet > (self.deck.card_size - self.chosen.len()) * (self.deck.card_size - 1) {
            return;
        }
        let deck = self.deck;
        for &symbol in &deck.cards[self.tightest_card(budget)] {
            if self.is_free(symbol) && self.found.len() < self.most && budget.spend(1) {
                self.set(symbol, true, budget);
                self.explore(budget);
                self.set(symbol, false, budget);
            }
        }
    }

    fn is_free(&self, symbol: usize) -> bool {
        self.barred[symbol] == 0 && self.deck.holders[symbol].len() < self.deck.card_size
    }

    /// The unmet card that can be met in the fewest ways.
    fn tightest_card(&self, budget: &mut Budget) -> usize {
        let mut best = (usize::MAX, 0);
        for card in (0..self.met.len()).filter(|&card| !self.met[card]) {
            budget.spend(self.deck.card_size);
            best = best.min((self.deck.cards[card].iter().filter(|&&symbol| self.is_free(symbol)).count(), card));
            if best.0 <= 1 {
                break;
            }
        }
        best.1
    }
}

/// The first `count` of `new-1`, `new-2`, … that are not among `taken`.
pub fn new_names(taken: &[String], count: usize) -> Vec<String> {
    let is_like_ours =
        |name: &&String| count > 0 && name.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("new-"));
    let taken: HashSet<String> = taken.iter().filter(is_like_ours).map(|name| name.to_ascii_lowercase()).collect();
    (1..).map(|number: usize| format!("new-{number}")).filter(|name| !taken.contains(name)).take(count).collect()
}
