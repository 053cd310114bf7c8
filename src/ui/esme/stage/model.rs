//! The cards that a stranger has tapped in, and how far the show has got.

use super::super::model::Performance;
use crate::Random;
use crate::cards::Card;
use crate::esme::{Hand, Scheme, Showing};

/// Places for cards. One that is taken back leaves its place for the next, so that the others keep their order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Places<const N: usize>(pub [Option<Card>; N]);

impl<const N: usize> Places<N> {
    pub const EMPTY: Self = Places([None; N]);

    pub fn toggle(&mut self, card: Card) {
        let place = self.0.iter().position(|&held| held == Some(card)).or(self.0.iter().position(Option::is_none));
        if let Some(place) = place {
            self.0[place] = self.0[place].xor(Some(card));
        }
    }

    pub fn cards(&self) -> Vec<Card> {
        self.0.iter().flatten().copied().collect()
    }

    pub fn is_full(&self) -> bool {
        self.0.iter().all(Option::is_some)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beat {
    Tap,
    Check,
    Hide(Showing),
    LayOut(Showing),
    Magician(Showing),
    Reveal(Showing),
}

/// The trick with Esme as the assistant.
#[derive(Clone, Debug, PartialEq)]
pub struct Act {
    pub places: Places<5>,
    pub beat: Beat,
    pub performance: Performance,
    /// The hand that has just been cleared away, until a card of the next is tapped.
    last: Option<(Places<5>, Showing)>,
}

impl Act {
    pub fn new(hand: Option<Hand>) -> Act {
        let (places, beat) =
            hand.map_or((Places::EMPTY, Beat::Tap), |hand| (Places(hand.cards().map(Some)), Beat::Check));
        Act { places, beat, performance: Performance::default(), last: None }
    }

    pub fn tap(&mut self, card: Card) {
        self.places.toggle(card);
        self.beat = if self.places.is_full() { Beat::Check } else { Beat::Tap };
        self.last = None;
    }

    /// Gives how many rounds this moves on: a trick counts once it is revealed.
    pub fn next(&mut self, scheme: &Scheme, random: &mut Random) -> isize {
        self.beat = match self.beat {
            Beat::Tap | Beat::Check => {
                let hand = Hand::new(&self.places.cards());
                hand.map_or(Beat::Tap, |hand| Beat::Hide(self.performance.show(&hand, scheme, random)))
            }
            Beat::Hide(showing) => Beat::LayOut(showing),
            Beat::LayOut(showing) => Beat::Magician(showing),
            Beat::Magician(showing) => Beat::Reveal(showing),
            Beat::Reveal(showing) => {
                self.last = Some((std::mem::replace(&mut self.places, Places::EMPTY), showing));
                Beat::Tap
            }
        };
        isize::from(matches!(self.beat, Beat::Reveal(_)))
    }

    pub fn can_go_back(&self) -> bool {
        self.last.is_some() || self.places != Places::EMPTY
    }

    /// Gives how many rounds this moves on, which may be −1.
    pub fn back(&mut self) -> isize {
        if let Some((places, showing)) = self.last.take() {
            (self.places, self.beat) = (places, Beat::Reveal(showing));
            return 0;
        }
        let rounds = -isize::from(matches!(self.beat, Beat::Reveal(_)));
        match self.beat {
            Beat::Tap | Beat::Check => {
                if let Some(card) = self.places.cards().pop() {
                    self.tap(card);
                }
            }
            Beat::Hide(_) => self.beat = Beat::Check,
            Beat::LayOut(showing) => self.beat = Beat::Hide(showing),
            Beat::Magician(showing) => self.beat = Beat::LayOut(showing),
            Beat::Reveal(showing) => self.beat = Beat::Magician(showing),
        }
        rounds
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_that_is_changed_keeps_its_place() {
        let [one, two, three] = ["AS", "2S", "3S"].map(|code| code.parse().unwrap());
        let mut places = Places::<2>::EMPTY;
        [one, two, three, one, three].into_iter().for_each(|card| places.toggle(card));
        assert_eq!(places.cards(), [three, two]);
    }

    #[test]
    fn back_undoes_every_step_and_the_same_card_stays_hidden() {
        for seed in 0..50 {
            let random = &mut Random::from_seed(seed);
            let (mut act, mut round) = (Act::new(Some(Hand::deal(random))), 0);
            for step in 1..=5 {
                let before = act.beat;
                round += act.next(&Scheme::CHECKIO, random);
                let after = act.beat;
                assert_eq!((round + act.back(), act.beat), (step / 5, before));
                act.next(&Scheme::CHECKIO, random);
                assert_eq!((act.beat, round), (after, step / 4));
            }
        }
    }
}
