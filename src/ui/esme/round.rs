//! A round of Practise: some seeded hands, and a student's answers to them.

use super::convention::{convention_name, from_query, to_query};
use super::model::Question;
use crate::cards::Card;
use crate::esme::Scheme;
use crate::ui::hand_in::{Marked, Outcome};
use crate::ui::parameters::Scope;
use crate::ui::query::{Address, Query};
use crate::ui::routes::{EsmePage, Page};
use crate::ui::settings::esme::{Answers, HandCount, Role};
use crate::ui::settings::{
    Choice, Param,
    common::{Deal, Seed},
    esme::RoundNumber,
};
use crate::ui::words::t;

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub role: Role,
    pub scheme: Scheme,
    /// The round of the seed's very first hand, for a key that moves.
    pub opening: RoundNumber,
    pub seed: u64,
    /// Which of the seed's hands it starts with, from 1.
    pub first: usize,
    pub hands: usize,
    pub answers: Vec<Card>,
}

impl Round {
    fn cards_an_answer(&self) -> usize {
        if self.role == Role::Magician { 1 } else { 4 }
    }

    pub fn answered(&self) -> usize {
        (self.answers.len() / self.cards_an_answer()).min(self.hands)
    }

    /// Leaves only whole answers, so that the next is not read askew.
    pub fn drop_stray_cards(&mut self) {
        self.answers.truncate(self.answered() * self.cards_an_answer());
    }

    /// Whether this was begun on the terms on which `fresh` would start.
    pub fn resumes(&self, fresh: &Round) -> bool {
        self.answered() > 0 && *self == Round { first: self.first, answers: self.answers.clone(), ..*fresh }
    }

    pub fn is_finished(&self) -> bool {
        self.answered() == self.hands
    }

    /// The hands that have been answered, each with its answer.
    pub fn questions(&self) -> Vec<Question> {
        let dealt =
            Question::seeded(self.role, self.scheme, self.seed, self.opening.0).skip(self.first - 1).take(self.hands);
        let answers = self.answers.chunks_exact(self.cards_an_answer());
        dealt.zip(answers).map(|(question, answer)| question.answered(answer)).collect()
    }

    pub fn outcome(&self) -> Outcome {
        let right = self.questions().iter().filter(|question| question.is_right()).count();
        if self.is_finished() { Outcome::Answered { right, hands: self.hands } } else { Outcome::Unfinished }
    }

    pub fn hand_in(&self) -> Address {
        let query = to_query(&self.scheme)
            .with(RoundNumber::NAME, &self.opening.encode())
            .with(<Role as Param>::NAME, &self.role.encode())
            .with(Seed::NAME, &Seed(self.seed).encode())
            .with(Deal::NAME, &Deal(self.first).encode())
            .with(HandCount::NAME, &HandCount(self.hands).encode())
            .with(Answers::NAME, &Answers(self.answers.clone()).encode());
        Address { query, ..Address::of(Page::Esme(EsmePage::Practice)) }
    }

    pub fn of(query: &Query) -> Result<Round, String> {
        Ok(Round {
            role: Role::of(query)?.unwrap_or(Role::DEFAULT),
            scheme: from_query(query)?,
            opening: RoundNumber::of(query)?.unwrap_or(RoundNumber(1)),
            seed: Seed::of(query)?.ok_or_else(|| t!("hand-in-no-task"))?.0,
            first: Deal::of(query)?.map_or(1, |Deal(first)| first),
            hands: HandCount::of(query)?.unwrap_or(HandCount::USUAL).0,
            answers: Answers::of(query)?.unwrap_or_default().0,
        })
    }
}

/// Replays a hand-in.
pub fn mark(query: &Query) -> Result<Marked, String> {
    let round = Round::of(query)?;
    let (seed, first, last) = (round.seed.to_string(), round.first, round.first + round.hands - 1);
    let task = t!(
        "task-practice",
        role = round.role.caption(),
        convention = convention_name(&round.scheme),
        seed = seed,
        first = first,
        last = last
    );
    // Two custom conventions have one name, and the round moves the key.
    let mut terms = round.hand_in().query.only(Scope::Performance.names());
    if !round.scheme.key_moves {
        terms.remove(RoundNumber::NAME);
    }
    let task = format!("{task} ({})", terms.to_string().replace('&', ", "));
    Ok(Marked { task, outcome: round.outcome() })
}

#[test]
fn a_hand_in_is_marked_from_its_answers_alone() {
    for role in [Role::Magician, Role::Assistant] {
        let mut round = Round {
            role,
            scheme: Scheme::CHECKIO,
            opening: RoundNumber(2),
            seed: 9,
            first: 3,
            hands: 4,
            answers: vec![],
        };
        for (at, question) in Question::seeded(role, round.scheme, 9, 2).skip(2).take(4).enumerate() {
            assert_eq!(round.outcome(), Outcome::Unfinished);
            let model = question.model_answer();
            let mut answer = if role == Role::Magician { vec![model.hidden] } else { model.shown.cards().to_vec() };
            if at == 1 {
                answer.fill(model.shown.cards()[0]);
            }
            round.answers.extend(answer);
        }
        let handed_in = Round::of(&round.hand_in().query.with("score", "4")).unwrap();
        assert_eq!((&handed_in, handed_in.outcome()), (&round, Outcome::Answered { right: 3, hands: 4 }));
    }
}
