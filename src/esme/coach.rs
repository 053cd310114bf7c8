//! Marks a learner's answer, and names the slip that would explain a wrong one.

use super::{Ace, Convention, Hand, KeyPosition, Order, Reasoning, Scheme, Showing, Shown, SuitOrder};
use crate::cards::{Card, Rank};

/// The likeliest cause of a wrong answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// Another card was taken for the key, or the key was put in the wrong place.
    WrongKey,
    /// No card on show has the hidden card's suit.
    NoMatchingSuit,
    /// The suits were ranked in another order.
    SuitTieBreak,
    /// The ace was put at the wrong end.
    AcePlace,
    /// Suit was compared before rank, or the reverse.
    RankOrSuitFirst,
    /// The order of the three cards was matched with the wrong number of steps.
    OrderTable,
    /// The count went down the ranks.
    CountedBackwards,
    /// The count did not carry on from the king to the ace.
    MissedWrap,
    /// No single slip explains it.
    Unexplained,
}

impl Scheme {
    /// Marks the magician's guess at the hidden card.
    pub fn mark_magician(&self, shown: &Shown, guess: Card) -> Result<(), Mistake> {
        let right = self.reason(shown);
        if guess == right.result {
            return Ok(());
        }
        let key_at = |key| self.reason_by(Convention { key, ..self.convention }, shown);
        if guess.suit != right.key.suit {
            let on_show = shown.cards().iter().any(|card| card.suit == guess.suit);
            return Err(if on_show { Mistake::WrongKey } else { Mistake::Unexplained });
        }
        let steps = right.key.rank.steps_to(guess.rank);
        let stopped_or_skipped_ace = guess.rank == Rank::KING || steps == right.steps + 1;
        Err(if steps == 13 - right.steps {
            Mistake::CountedBackwards
        } else if let Some(mistake) = self.comparison_slip(shown, guess) {
            mistake
        } else if right.wraps() && stopped_or_skipped_ace {
            Mistake::MissedWrap
        } else if KeyPosition::ALL.into_iter().any(|key| key_at(key).result == guess) {
            Mistake::WrongKey
        } else if (1..=6).contains(&steps) {
            Mistake::OrderTable
        } else {
            Mistake::Unexplained
        })
    }

    /// Marks the assistant's choice of four cards from `hand`. Every valid showing is right.
    pub fn mark_assistant(&self, hand: &Hand, shown: &Shown) -> Result<(), Mistake> {
        let left: Vec<Card> = hand.cards().into_iter().filter(|card| !shown.cards().contains(card)).collect();
        let [hidden] = left[..] else {
            return Err(Mistake::Unexplained);
        };
        let read = self.reason(shown);
        if read.result == hidden {
            return Ok(());
        }
        let works_with_key_at = |key| self.reason_by(Convention { key, ..self.convention }, shown).result == hidden;
        Err(if shown.cards().iter().all(|card| card.suit != hidden.suit) {
            Mistake::NoMatchingSuit
        } else if read.key.suit != hidden.suit || KeyPosition::ALL.into_iter().any(works_with_key_at) {
            Mistake::WrongKey
        } else if read.key.rank.steps_to(hidden.rank) <= 6 {
            self.comparison_slip(shown, hidden).unwrap_or(Mistake::OrderTable)
        } else if read.key.rank < hidden.rank {
            Mistake::MissedWrap
        } else {
            Mistake::CountedBackwards
        })
    }

    /// The valid showing of `hand` that hides the card left out of `shown`, if that card can be hidden.
    pub fn correct_showing(&self, hand: &Hand, shown: &Shown) -> Option<Showing> {
        self.showings(hand).into_iter().find(|showing| !shown.cards().contains(&showing.hidden))
    }

    fn reason_by(&self, convention: Convention, shown: &Shown) -> Reasoning {
        Scheme { convention, ..*self }.reason(shown)
    }

    /// The other way of comparing cards, if there is one, under which `shown` would mean `meant`.
    fn comparison_slip(&self, shown: &Shown, meant: Card) -> Option<Mistake> {
        let fits = |other: Convention| self.reason_by(other, shown).result == meant;
        if SuitOrder::all().any(|suits| fits(Convention { suits, ..self.convention })) {
            Some(Mistake::SuitTieBreak)
        } else if Ace::ALL.into_iter().any(|ace| fits(Convention { ace, ..self.convention })) {
            Some(Mistake::AcePlace)
        } else if Order::ALL.into_iter().any(|order| fits(Convention { order, ..self.convention })) {
            Some(Mistake::RankOrSuitFirst)
        } else {
            None
        }
    }
}

impl Convention {
    /// [`Scheme::mark_magician`], with the usual table.
    pub fn mark_magician(&self, shown: &Shown, guess: Card) -> Result<(), Mistake> {
        Scheme::from(*self).mark_magician(shown, guess)
    }

    /// [`Scheme::mark_assistant`], with the usual table.
    pub fn mark_assistant(&self, hand: &Hand, shown: &Shown) -> Result<(), Mistake> {
        Scheme::from(*self).mark_assistant(hand, shown)
    }

    /// [`Scheme::correct_showing`], with the usual table.
    pub fn correct_showing(&self, hand: &Hand, shown: &Shown) -> Option<Showing> {
        Scheme::from(*self).correct_showing(hand, shown)
    }
}
