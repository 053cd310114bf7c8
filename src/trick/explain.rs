//! Tells how a run went wrong: what the spectator chose, what was claimed, and what happened.

use super::value::spaced;
use super::{Choice, Claim, Counterexample, Mishap, Observation, Prompt, Run, Script, Value};
use std::{fmt, sync::Arc};

/// Something that the spectator chose or told.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Event {
    /// The run as it was then.
    pub before: Run,
    /// How it went on.
    pub choice: Choice,
    /// What they told.
    pub answer: Option<Value>,
}

/// One run of a failure.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Account {
    /// At most [`Account::MOST_EVENTS`]: the last, if there were more.
    pub events: Vec<Event>,
    /// How many came before those.
    pub omitted: usize,
    /// The run where it goes wrong.
    pub run: Run,
}

/// What is wrong.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Wrong {
    /// A claim does not hold, and these were found.
    Claim(Claim, Vec<Observation>),
    /// A `reveal` has this secret, and another run with the same answers has that one.
    Reveal(Value, Box<Account>, Value),
    /// The run cannot go on.
    Mishap(Mishap),
}

/// A failure, told in full. It displays in English.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Explanation {
    /// The run.
    pub account: Account,
    /// What is wrong at its end.
    pub wrong: Wrong,
}

impl Account {
    /// No one would read more.
    pub const MOST_EVENTS: usize = 200;

    fn of(script: &Arc<Script>, choices: &[Choice]) -> Option<Account> {
        let (mut events, mut count, mut run) = (std::collections::VecDeque::new(), 0, Run::new(script.clone()));
        for &choice in choices {
            let next = run.after(choice)?;
            let (before, answer) = (std::mem::replace(&mut run, next), run.answer().cloned());
            if before.has_a_choice() || answer.is_some() {
                events.drain(..(events.len() + 1).saturating_sub(Account::MOST_EVENTS));
                events.push_back(Event { before, choice, answer });
                count += 1;
            }
        }
        Some(Account { omitted: count - events.len(), events: events.into(), run })
    }
}

impl Counterexample {
    /// Nothing if it is not a failure of this script.
    pub fn explain(&self, script: &Arc<Script>) -> Option<Explanation> {
        let account = Account::of(script, &self.choices)?;
        let wrong = match account.run.prompt() {
            _ if self.is_endless => Wrong::Mishap(Mishap::Endless),
            Prompt::Stuck(mishap) => Wrong::Mishap(mishap),
            Prompt::Claim(claim, false) => Wrong::Claim(claim, account.run.observations()),
            Prompt::Reveal(secret) => {
                let rival = Account::of(script, self.rival.as_ref()?)?;
                let Prompt::Reveal(other) = rival.run.prompt() else { return None };
                Wrong::Reveal(secret, rival.into(), other)
            }
            _ => return None,
        };
        Some(Explanation { account, wrong })
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let statement = self.before.statement().ok_or(fmt::Error)?;
        let chosen = match self.choice {
            _ if !self.before.has_a_choice() => None,
            Choice::Next => None,
            Choice::Count(count) => Some(count.to_string()),
            Choice::Again => Some("go round".into()),
            Choice::Enough => Some("stop".into()),
            Choice::Branch(index) => Some(format!("branch {}", index + 1)),
            Choice::Bury { count, depth } => Some(format!("{count}, under {depth}")),
            Choice::Order(order) => Some(format!("the order {}", spaced(order.places().map(|place| place + 1)))),
            Choice::Riffle(pattern) => {
                let places = (0..u64::BITS).filter(|place| pattern >> place & 1 == 1).map(|place| place + 1);
                Some(format!("{}, which fall at {}", pattern.count_ones(), spaced(places)))
            }
        };
        let parts = chosen.into_iter().chain(self.answer.iter().map(|answer| format!("the answer is {answer}")));
        write!(f, "Line {}, “{statement}”: {}", statement.line, Vec::from_iter(parts).join("; "))
    }
}

impl fmt::Display for Account {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.omitted > 0 {
            writeln!(f, "  Earlier choices: {}", self.omitted)?;
        }
        self.events.iter().try_for_each(|event| writeln!(f, "  {event}"))?;
        let script = self.run.script();
        for (name, pile) in script.piles.iter().zip(self.run.piles()).filter(|(_, pile)| !pile.is_empty()) {
            let card = |card: &crate::hummer::Placed| {
                format!("{}{}", script.faces[usize::from(card.number) - 1], if card.face_up { "↑" } else { "" })
            };
            writeln!(f, "  {name}: {}", spaced(pile.iter().map(card)))?;
        }
        Ok(())
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (run, statement) = (&self.account.run, self.account.run.statement().ok_or(fmt::Error)?);
        let names = |cards: &[u8]| spaced(cards.iter().map(|&number| run.script().faces[usize::from(number) - 1]));
        write!(f, "{}Line {}, “{statement}”: ", self.account, statement.line)?;
        match &self.wrong {
            Wrong::Mishap(mishap) => write!(f, "{mishap}."),
            Wrong::Reveal(secret, rival, other) => {
                write!(f, "this is {secret}. But this run gives the same answers, and has {other}:\n{rival}")
            }
            Wrong::Claim(_, found) => {
                let words = |found: &Observation| match found {
                    Observation::FaceUp(cards) => format!("the number face up is {}", cards.len()),
                    Observation::Alike(cards) => format!("one group has {}", names(cards)),
                    Observation::Astray(cards) => format!("these are astray: {}", names(cards)),
                    Observation::Is(source, value) => format!("“{source}” is {value}"),
                };
                write!(
                    f,
                    "{}.",
                    Vec::from_iter(["that is not so".into()].into_iter().chain(found.iter().map(words))).join("; ")
                )
            }
        }
    }
}
