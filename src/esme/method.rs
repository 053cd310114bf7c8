//! The assistant's encoding and the magician's decoding.

use super::{Convention, Hand, STEP_ORDERS, Scheme, Shown};
use crate::{Random, cards::Card, order};
use std::fmt;

/// One valid way to show a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Showing {
    /// The four cards to show.
    pub shown: Shown,
    /// The card kept back.
    pub hidden: Card,
}

/// The magician's train of thought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reasoning {
    /// The card that gives the suit and the start of the count.
    pub key: Card,
    /// The other three, as shown.
    pub others: [Card; 3],
    /// How far to count, 1 to 6.
    pub steps: u8,
    /// Where the count ends. It may be a card on show.
    pub result: Card,
    /// Its index in [`STEP_ORDERS`].
    order: usize,
}

impl Reasoning {
    /// The sizes of the other three as shown, such as `MSL`.
    pub fn sizes(&self) -> &'static str {
        STEP_ORDERS[self.order]
    }

    /// Whether the count goes on past the king.
    pub fn wraps(&self) -> bool {
        self.result.rank < self.key.rank
    }
}

/// Four cards that no assistant would show, because they point to one of themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Impossible(Card);

impl Impossible {
    /// The card that they point to.
    pub fn card(self) -> Card {
        self.0
    }
}

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "This order cannot occur: it points to the {} ({}), which is already one of the four. \
             Check the order and the convention.",
            self.0.name(),
            self.0.label()
        )
    }
}

impl std::error::Error for Impossible {}

impl Scheme {
    /// Every valid way to show `hand`: one for each pair of cards that share a suit.
    pub fn showings(&self, hand: &Hand) -> Vec<Showing> {
        // Sorted, so that what a seed picks does not depend on the order in which cards were entered.
        let mut cards = hand.cards();
        cards.sort_unstable_by_key(|&card| self.convention.size(card));
        let mut showings = Vec::new();
        for key in cards {
            for hidden in cards {
                let steps = key.rank.steps_to(hidden.rank);
                if key.suit != hidden.suit || !(1..=6).contains(&steps) {
                    continue;
                }
                let mut shown = [key; 4];
                let others = cards.into_iter().filter(|&card| card != key && card != hidden);
                shown.iter_mut().zip(others).for_each(|(place, card)| *place = card);
                order::arrange(&mut shown[..3], self.code.order_for(steps));
                shown[self.convention.key.index()..].rotate_right(1);
                showings.push(Showing { shown: Shown(shown), hidden });
            }
        }
        showings
    }

    /// One of the valid ways to show `hand`, at random.
    pub fn encode(&self, hand: &Hand, random: &mut Random) -> Showing {
        let showings = self.showings(hand);
        showings[random.below(showings.len())]
    }

    /// Works through four cards as the magician does.
    pub fn reason(&self, shown: &Shown) -> Reasoning {
        let mut cards = shown.0;
        cards[..=self.convention.key.index()].rotate_right(1);
        let [key, others @ ..] = cards;
        let order = order::rank(&others.map(|card| self.convention.size(card)));
        let steps = self.code.steps_for(order);
        Reasoning { key, others, steps, order, result: Card { rank: key.rank.after(steps), ..key } }
    }

    /// The fifth card.
    pub fn decode(&self, shown: &Shown) -> Result<Card, Impossible> {
        let card = self.reason(shown).result;
        if shown.0.contains(&card) { Err(Impossible(card)) } else { Ok(card) }
    }
}

impl Convention {
    /// [`Scheme::showings`], with the usual table.
    pub fn showings(&self, hand: &Hand) -> Vec<Showing> {
        Scheme::from(*self).showings(hand)
    }

    /// [`Scheme::encode`], with the usual table.
    pub fn encode(&self, hand: &Hand, random: &mut Random) -> Showing {
        Scheme::from(*self).encode(hand, random)
    }

    /// [`Scheme::reason`], with the usual table.
    pub fn reason(&self, shown: &Shown) -> Reasoning {
        Scheme::from(*self).reason(shown)
    }

    /// [`Scheme::decode`], with the usual table.
    ///
    /// ```
    /// use parlour::esme::Convention;
    /// assert_eq!(Convention::ESME.decode(&"9D AD 2C TH".parse()?)?.to_string(), "5C");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn decode(&self, shown: &Shown) -> Result<Card, Impossible> {
        Scheme::from(*self).decode(shown)
    }
}
