//! The state of picking cards, and of a drill.

use crate::Random;
use crate::cards::Card;
use crate::esme::{Hand, Mistake, Scheme, Showing, Shown};
use crate::ui::settings::esme::Role;

/// The hand that explanations start from.
pub fn example_hand() -> Hand {
    "5C 9D AD TH 2C".parse().expect("these are five different cards")
}

/// Adds a card to at most `most` picked ones, or takes it out if it is there.
pub fn toggle_pick(picked: &mut Vec<Card>, card: Card, most: usize) {
    if picked.contains(&card) {
        picked.retain(|&other| other != card);
    } else if picked.len() < most {
        picked.push(card);
    }
}

/// Which card is kept back. The audience may have seen four cards of a hand, so it stays the same if that hand comes
/// again, under any convention, or with a card or two mended.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Performance {
    last: Option<(Hand, Showing)>,
    /// Whether the latest mend left no way to hide the same card.
    pub hides_another: bool,
}

impl Performance {
    pub fn show(&mut self, hand: &Hand, scheme: &Scheme, random: &mut Random) -> Showing {
        let draw = &mut Random::from_seed(random.below(1 << 30) as u64);
        let only_in = |one: &Hand, other: &Hand| {
            Vec::from_iter(one.cards().into_iter().filter(|card| !other.cards().contains(card)))
        };
        let Some((before, first)) = self.last.filter(|(before, _)| only_in(before, hand).len() <= 2) else {
            let showing = scheme.encode(hand, draw);
            *self = Performance { last: Some((*hand, showing)), hides_another: false };
            return showing;
        };
        // If it was the hidden card that was mistyped, what took its place is the card in the spectator's hand.
        let (showings, mends) = (scheme.showings(hand), only_in(hand, &before));
        let is_mended = !hand.cards().contains(&first.hidden);
        let is_same_card =
            |showing: &&Showing| showing.hidden == first.hidden || is_mended && mends.contains(&showing.hidden);
        let same = showings.iter().find(|&&showing| showing == first).or(showings.iter().find(is_same_card));
        let showing = same.copied().unwrap_or_else(|| scheme.encode(hand, draw));
        if !mends.is_empty() {
            *self = Performance { last: Some((*hand, showing)), hides_another: same.is_none() };
        }
        showing
    }
}

/// One hand of a drill, and the answer so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub role: Role,
    pub scheme: Scheme,
    pub hand: Hand,
    showing: Showing,
    pub answer: Vec<Card>,
}

impl Question {
    pub fn deal(role: Role, scheme: Scheme, random: &mut Random) -> Question {
        let hand = Hand::deal(random);
        Question { role, scheme, hand, showing: scheme.encode(&hand, random), answer: Vec::new() }
    }

    /// The hands that `seed` deals, each a round after the one before.
    pub fn seeded(role: Role, scheme: Scheme, seed: u64, round: usize) -> impl Iterator<Item = Question> {
        let mut random = Random::from_seed(seed);
        (round..).map(move |round| Question::deal(role, scheme.in_round(round), &mut random))
    }

    #[must_use]
    pub fn answered(self, answer: &[Card]) -> Question {
        Question { answer: answer.to_vec(), ..self }
    }

    pub fn is_right(&self) -> bool {
        self.mark() == Some(Ok(()))
    }

    /// The cards that the student is given to work from.
    pub fn given(&self) -> Vec<Card> {
        if self.role == Role::Magician { self.laid_out() } else { self.hand.cards().to_vec() }
    }

    /// The cards on the table: those that a magician is shown, or those that an assistant has laid out.
    pub fn laid_out(&self) -> Vec<Card> {
        match self.role {
            Role::Magician => self.showing.shown.cards().to_vec(),
            Role::Assistant => self.answer.clone(),
        }
    }

    /// Takes a card into the answer. Gives the mark if that completes it.
    pub fn pick(&mut self, card: Card) -> Option<Result<(), Mistake>> {
        if self.mark().is_some() {
            return None;
        }
        toggle_pick(&mut self.answer, card, 4);
        self.mark()
    }

    /// The mark, once the answer is whole.
    pub fn mark(&self) -> Option<Result<(), Mistake>> {
        Some(match self.role {
            Role::Magician => self.scheme.mark_magician(&self.showing.shown, *self.answer.first()?),
            Role::Assistant => self.scheme.mark_assistant(&self.hand, &Shown::new(&self.answer).ok()?),
        })
    }

    /// The right answer to explain: for an assistant, one that hides the card they chose to hide.
    pub fn model_answer(&self) -> Showing {
        let shown = Shown::new(&self.answer).ok();
        shown.and_then(|shown| self.scheme.correct_showing(&self.hand, &shown)).unwrap_or(self.showing)
    }
}

/// One role's streak and records.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub streak: u32,
    pub best: u32,
    pub fastest_ms: Option<u32>,
}

impl Score {
    #[must_use]
    pub fn after(self, is_right: bool, ms: u32) -> Score {
        if !is_right {
            return Score { streak: 0, ..self };
        }
        let streak = self.streak.saturating_add(1);
        Score { streak, best: self.best.max(streak), fastest_ms: Some(self.fastest_ms.map_or(ms, |old| old.min(ms))) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::esme::Convention;

    #[test]
    fn a_change_of_convention_keeps_the_same_card_hidden() {
        let random = &mut Random::from_seed(1);
        let presets = [Convention::ESME_J.into(), Scheme::POJ, Scheme::CHECKIO.in_round(2)];
        for turn in 0..3000 {
            let (hand, to) = (Hand::deal(random), presets[turn / 3 % 3]);
            let mut performance = Performance::default();
            let first = performance.show(&hand, &presets[turn % 3], random);
            assert_eq!(to.decode(&performance.show(&hand, &to, random).shown), Ok(first.hidden));
        }
    }

    #[test]
    fn a_mend_keeps_the_same_card_hidden_or_says_that_it_cannot() {
        let (random, scheme, mut changes) = (&mut Random::from_seed(2), Scheme::default(), 0);
        for turn in 0..3000 {
            let (hand, mut performance) = (Hand::deal(random), Performance::default());
            let first = performance.show(&hand, &scheme, random);
            let (mut cards, place) = (hand.cards(), turn % 5);
            let hidden_at = cards.iter().position(|&card| card == first.hidden).unwrap();
            cards[place] = Hand::deal(random).cards()[0];
            let Ok(mended) = Hand::new(&cards) else { continue };
            let after = performance.show(&mended, &scheme, random);
            let can_stay = scheme.showings(&mended).iter().any(|showing| showing.hidden == cards[hidden_at]);
            assert_eq!((after.hidden == cards[hidden_at], performance.hides_another), (can_stay, !can_stay));
            assert_eq!(scheme.decode(&after.shown), Ok(after.hidden));
            changes += usize::from(!can_stay);
        }
        assert!(changes > 0);
    }

    #[test]
    fn a_magician_is_marked_once() {
        let mut question = Question::deal(Role::Magician, Scheme::default(), &mut Random::from_seed(7));
        let hidden = question.model_answer().hidden;
        assert_eq!(question.pick(hidden), Some(Ok(())));
        assert_eq!((question.pick(hidden), question.mark()), (None, Some(Ok(()))));
    }

    #[test]
    fn an_assistant_can_take_a_card_back_and_show_any_valid_way() {
        for seed in 0..50 {
            let dealt = Question::deal(Role::Assistant, Scheme::POJ, &mut Random::from_seed(seed));
            for showing in dealt.scheme.showings(&dealt.hand) {
                let mut question = dealt.clone();
                assert_eq!([question.pick(showing.hidden), question.pick(showing.hidden)], [None; 2]);
                assert_eq!(showing.shown.cards().map(|card| question.pick(card)), [None, None, None, Some(Ok(()))]);
                assert_eq!(question.model_answer().hidden, showing.hidden);
            }
        }
    }

    #[test]
    fn a_wrong_answer_ends_the_streak_and_sets_no_record() {
        let score = Score::default().after(true, 900).after(true, 1200).after(false, 100).after(true, 950);
        assert_eq!(score, Score { streak: 1, best: 2, fastest_ms: Some(900) });
    }
}
