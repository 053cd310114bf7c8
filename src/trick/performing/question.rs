//! A question, as parts that can each be answered with one tap.

use crate::Random;
use crate::cards::Suit;
use crate::trick::machine::{State, Step};
use crate::trick::syntax::{Aspect, Form, Told};
use crate::trick::{Colour, Face, Script, Value};

/// Random runs show which numbers and piles can be answers. They stop after this many steps in all.
const SAMPLED_STEPS: usize = 20_000;
/// More numbers than this are typed.
const MOST_BUTTONS: usize = 60;

/// What a question is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Asked {
    /// What its statement asks.
    Outright,
    /// Which way its block goes.
    Way,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Options {
    These(Vec<Value>),
    AnyCard,
    AnyNumber,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub statement: usize,
    pub asked: Asked,
    /// For a question about several cards: what is told of each, and how many they are.
    pub each: Option<(Aspect, usize)>,
    options: Options,
}

/// Some of the answers that runs give to a statement, or the secrets that they come to there.
pub(super) fn sampled(script: &Script, statement: usize) -> Vec<Value> {
    let (random, mut answers, mut steps) = (&mut Random::from_seed(0), Vec::new(), 0);
    while steps < SAMPLED_STEPS {
        let mut state = State::start(script, &mut |_, _| {});
        while let Some(choice) = state.any_choice(script, 2, random).filter(|_| steps + state.spent < SAMPLED_STEPS) {
            let is_asked = script.nodes[state.at].statement == statement;
            answers.extend(if is_asked && let Ok(Step::Reveal(secret)) = state.step(script) {
                Some(secret)
            } else {
                None
            });
            answers.extend(state.take(script, choice, &mut |_| {}, &mut |_, _| {}).flatten().filter(|_| is_asked));
        }
        steps += 20 + state.spent;
    }
    answers
}

fn length(answer: &Value) -> usize {
    match answer {
        Value::Cards(cards) => cards.len(),
        Value::Colours(colours) => colours.len(),
        Value::Order(numbers) | Value::Groups(numbers) => numbers.len(),
        Value::Number(_) | Value::Truth(_) | Value::Card(_) | Value::Suit(_) | Value::Colour(_) | Value::Pile(_) => 1,
    }
}

fn numbers(range: impl Iterator<Item = i32>) -> Options {
    Options::These(range.map(Value::Number).collect())
}

impl Question {
    /// It offers more than the answers that are `possible`, which would give the secret away.
    pub fn new(script: &Script, statement: usize, mut possible: Vec<Value>) -> Question {
        if matches!(possible.first(), None | Some(Value::Number(_) | Value::Pile(_))) {
            possible.extend(sampled(script, statement));
        }
        let (first, has_joker) = (possible.first().cloned(), script.faces.contains(&Face::Joker));
        possible.sort_by_cached_key(Value::sort_key);
        possible.dedup();
        let options = match (&first, &possible[..]) {
            (_, &[Value::Number(least), .., Value::Number(most)]) if most.abs_diff(least) as usize >= MOST_BUTTONS => {
                Options::AnyNumber
            }
            (_, &[Value::Number(least), .., Value::Number(most)]) => numbers(least..=most),
            (Some(Value::Number(_) | Value::Pile(_)), _) => Options::These(possible),
            (Some(Value::Colour(_) | Value::Colours(_)), _) => {
                let colours = [Colour::Red, Colour::Black].into_iter().chain(has_joker.then_some(Colour::Neither));
                Options::These(colours.map(Value::Colour).collect())
            }
            (Some(Value::Suit(_)), _) => Options::These(
                Suit::ALL.map(Some).into_iter().chain(has_joker.then_some(None)).map(Value::Suit).collect(),
            ),
            (Some(Value::Card(_) | Value::Cards(_)), _) if matches!(script.faces[0], Face::Numbered(_)) => {
                Options::These(script.faces.iter().copied().map(Value::Card).collect())
            }
            (Some(Value::Card(_) | Value::Cards(_)), _) => Options::AnyCard,
            (Some(Value::Order(places) | Value::Groups(places)), _) => numbers(1..=places.len() as i32),
            (Some(Value::Truth(_)) | None, _) => Options::These([true, false].map(Value::Truth).into()),
        };
        let each = match &script.statements[statement].form {
            Form::Ask(told) => {
                if let Told::Top(aspect, ..) = **told {
                    Some((aspect, first.as_ref().map_or(0, length)))
                } else {
                    None
                }
            }
            _ => None,
        };
        Question { statement, asked: Asked::Outright, each, options }
    }

    /// Which of the `piles` that have just been dealt has the noted card.
    pub fn of_piles(statement: usize, piles: usize) -> Question {
        Question { statement, asked: Asked::Outright, each: None, options: numbers(1..=piles as i32) }
    }

    pub(super) fn of_ways(statement: usize, ways: Vec<Value>) -> Question {
        Question { statement, asked: Asked::Way, each: None, options: Options::These(ways) }
    }

    /// The parts that need no asking: the first card is in the first group.
    pub fn start(&self) -> Vec<Value> {
        Vec::from_iter(matches!(self.each, Some((Aspect::Groups, 1..))).then_some(Value::Number(1)))
    }

    /// For the part after those that are `given`.
    pub fn options(&self, given: &[Value]) -> Options {
        match self.each {
            Some((Aspect::Groups, _)) => numbers(1..=1 + i32::from(figures(given).max().unwrap_or(0))),
            _ => self.options.clone(),
        }
    }

    /// The whole answer, once every part is given.
    pub fn answer(&self, given: &[Value]) -> Option<Value> {
        let Some((aspect, count)) = self.each else { return given.first().cloned() };
        let mut cards = Vec::from_iter(
            given.iter().filter_map(|part| if let Value::Card(face) = *part { Some(face) } else { None }),
        );
        (given.len() >= count).then(|| match aspect {
            Aspect::Cards => Value::Cards(cards),
            Aspect::CardsInAnyOrder => {
                cards.sort_unstable_by_key(|face| face.rank());
                Value::Cards(cards)
            }
            Aspect::Colours => Value::Colours(
                given
                    .iter()
                    .filter_map(|part| if let Value::Colour(colour) = *part { Some(colour) } else { None })
                    .collect(),
            ),
            // People number a tie in several ways.
            Aspect::Order => {
                let used = figures(given).fold(0u64, |used, place| used | 1 << place);
                Value::Order(figures(given).map(|place| 1 + (used & ((1 << place) - 1)).count_ones() as u8).collect())
            }
            Aspect::Groups => Value::Groups(figures(given).collect()),
        })
    }
}

fn figures(given: &[Value]) -> impl Iterator<Item = u8> {
    given.iter().filter_map(|part| if let Value::Number(number @ 1..=52) = *part { Some(number as u8) } else { None })
}

#[test]
fn a_question_offers_more_than_the_true_answer() {
    let ask = |text: &str, answer: Value| Question::new(&text.parse().unwrap(), 2, vec![answer]);
    assert_eq!(ask("cards 5; shuffle; ask value of top", Value::Number(2)).options(&[]), numbers(1..=5));
    assert_eq!(ask("cards 5; pick n 1..900; ask n", Value::Number(2)).options(&[]), Options::AnyNumber);
    let order = ask("cards 5; shuffle; ask order of top 3", Value::Order(vec![1, 2, 3]));
    let given = [3, 1, 3].map(Value::Number);
    assert_eq!([order.answer(&given[..2]), order.answer(&given)], [None, Some(Value::Order(vec![2, 1, 2]))]);
    let groups = ask("cards deck; shuffle; ask groups of top 3", Value::Groups(vec![1, 1, 2]));
    assert_eq!(groups.options(&groups.start()), numbers(1..=2));
}
