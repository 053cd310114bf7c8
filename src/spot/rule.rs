//! The rule that keeps a pupil from the dull deck, in which every card has the same symbol.

use super::Deck;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Breach {
    /// This card has some other number of symbols.
    Size(usize),
    /// This symbol is on more cards than a card has symbols, so in a sound deck it is on them all.
    Overused(usize),
}

impl Deck {
    /// The first way in which it could not grow into a full deck of `size` symbols a card.
    pub(crate) fn breach(&self, size: usize) -> Option<Breach> {
        let mut uses = vec![0; self.symbols().len()];
        self.cards().iter().flatten().for_each(|&symbol| uses[symbol] += 1);
        (self.cards().iter().position(|card| card.len() != size).map(Breach::Size))
            .or(uses.iter().position(|&cards| cards > size).map(Breach::Overused))
    }
}

#[test]
fn cards_that_all_share_one_symbol_break_the_rule_once_they_are_too_many() {
    let breach = |cards: &str| Deck::new(cards.split(',').map(|card| card.split(' '))).breach(3);
    assert_eq!(breach("A B C,A D E,A F G"), None);
    assert_eq!(breach("A B C,A D E,A F G,A H I"), Some(Breach::Overused(0)));
    assert_eq!(breach("A B C,A D"), Some(Breach::Size(1)));
}
