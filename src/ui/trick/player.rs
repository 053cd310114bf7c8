//! A performance with its past and its plan.

use crate::trick::{Choice, Move, Prompt, Run, Script};
use std::sync::Arc;

pub struct Player {
    /// The start, and the run after each choice.
    runs: Vec<Run>,
    choices: Vec<Choice>,
    /// How many of the choices have been made. The rest were undone, or came in a link to be stepped through.
    done: usize,
}

impl Player {
    pub fn new(script: Arc<Script>) -> Player {
        Player { runs: vec![Run::new(script)], choices: Vec::new(), done: 0 }
    }

    pub fn run(&self) -> &Run {
        &self.runs[self.done]
    }

    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    pub fn done(&self) -> usize {
        self.done
    }

    /// False if it does not answer the prompt. A choice other than the one planned drops the plan.
    pub fn make(&mut self, choice: Choice) -> bool {
        if self.choices.get(self.done) != Some(&choice) {
            let Some(next) = self.run().after(choice) else { return false };
            self.choices.truncate(self.done);
            self.runs.truncate(self.done + 1);
            self.choices.push(choice);
            self.runs.push(next);
        }
        self.done += 1;
        true
    }

    pub fn go_to(&mut self, done: usize) {
        self.done = done.min(self.choices.len());
    }

    /// The run whose prompt is put to the spectator. At a `repeat any` that is its first move, which saves them a tap.
    pub fn offered(&self) -> Run {
        entered(self.run()).unwrap_or_else(|| self.run().clone())
    }

    /// Answers [`Player::offered`], or leaves the repeat.
    pub fn answer(&mut self, choice: Choice) -> bool {
        if entered(self.run()).is_some_and(|inside| inside.after(choice).is_some()) {
            self.make(Choice::Again);
        }
        self.make(choice)
    }

    /// The next answer of the plan.
    pub fn planned(&self) -> Option<Choice> {
        let is_entering = self.choices.get(self.done) == Some(&Choice::Again) && entered(self.run()).is_some();
        self.choices.get(self.done + usize::from(is_entering)).copied()
    }

    pub fn undo(&mut self) {
        self.done = self.done.saturating_sub(1);
        if self.done > 0 && self.choices[self.done - 1] == Choice::Again && entered(&self.runs[self.done - 1]).is_some()
        {
            self.done -= 1;
        }
    }

    /// What was last answered.
    pub fn last_prompt(&self) -> Option<Prompt> {
        Some(self.runs[self.done.checked_sub(1)?].prompt())
    }

    /// The cards that the last step noted, or made a claim about.
    pub fn shown(&self) -> Vec<u8> {
        let Some(last) = self.done.checked_sub(1) else { return Vec::new() };
        match (self.runs[last].prompt(), self.choices[last].count()) {
            (Prompt::Move(Move::Note(_) | Move::NoteAs(..)), Some(at)) => {
                Vec::from_iter(self.runs[last].cards().get(at - 1).map(|card| card.number))
            }
            (Prompt::Claim(..) | Prompt::Reveal(_), _) => self.runs[last].evidence(),
            _ => Vec::new(),
        }
    }

    /// The latest thing said.
    pub fn patter(&self) -> String {
        let offered = self.offered();
        let inside = if offered == *self.run() { Vec::new() } else { offered.patter() };
        let now = [self.run().patter(), inside].concat();
        let earlier = self.runs[..self.done].iter().rev().map(Run::patter);
        [now].into_iter().chain(earlier).find(|said| !said.is_empty()).unwrap_or_default().join(" ")
    }
}

/// The run inside the `repeat any` that it waits at, if a move comes first there.
fn entered(run: &Run) -> Option<Run> {
    run.after(Choice::Again).filter(|inside| matches!(inside.prompt(), Prompt::Move(_)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mixing() -> Player {
        Player::new(Arc::new(
            "cards 4\nsay Mix.\nrepeat any; cut any; turn 2; end\nsay Look.\nclaim 0 up".parse().unwrap(),
        ))
    }

    #[test]
    fn a_repeat_is_entered_by_its_first_move_and_undone_with_it() {
        let mut player = mixing();
        assert!(!player.answer(Choice::Count(9)) && player.answer(Choice::Count(1)));
        assert_eq!(player.choices(), [Choice::Again, Choice::Count(1)]);
        player.undo();
        assert_eq!((player.done(), player.planned()), (0, Some(Choice::Count(1))));
        assert!(player.answer(Choice::Enough));
        assert_eq!((player.choices(), player.planned()), (&[Choice::Enough][..], None));
    }

    #[test]
    fn patter_stays_until_something_else_is_said() {
        let mut player = mixing();
        let said = [Choice::Count(1), Choice::Count(2), Choice::Enough, Choice::Next].map(|choice| {
            player.answer(choice);
            player.patter()
        });
        assert_eq!(said, ["Mix.", "Mix.", "Look.", "Look."]);
        assert!(matches!(player.last_prompt(), Some(Prompt::Claim(_, false))));
    }
}
