//! The state of picking cards, and of a drill.

use crate::Random;
use crate::cards::Card;
use crate::esme::{Hand, Mistake, Scheme, Showing, Shown};
use crate::ui::settings::esme::Role;

/// Adds a card to at most `most` picked ones, or takes it out if it is there.
pub fn toggle_pick(picked: &mut Vec<Card>, card: Card, most: usize) {
    if picked.contains(&card) {
        picked.retain(|&other| other != card);
    } else if picked.len() < most {
        picked.push(card);
    }
}

/// Which card is kept back. The audience may have seen four cards of a hand, so it stays the same if that hand comes
/// again, under any convention.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Performance(Option<(Hand, Showing)>);

impl Performance {
    pub fn show(&mut self, hand: &Hand, scheme: &Scheme, random: &mut Random) -> Showing {
        let draw = &mut Random::from_seed(random.below(1 << 30) as u64);
        let again = self.0.filter(|(before, _)| before.cards().iter().all(|card| hand.cards().contains(card)));
        let (_, first) = *self.0.insert(again.unwrap_or_else(|| (*hand, scheme.encode(hand, draw))));
        let showings = scheme.showings(hand);
        let same_card = showings.iter().find(|showing| showing.hidden == first.hidden);
        *showings.iter().find(|&&showing| showing == first).or(same_card).unwrap_or(&first)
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
