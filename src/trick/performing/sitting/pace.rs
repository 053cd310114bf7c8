//! The pace of a performance: which steps need no tap, what Undo takes back, and what is said meanwhile.

use super::{Sitting, entered, is_handling, statement_of};
use crate::trick::syntax::Form;
use crate::trick::{Choice, Move, Prompt, Run};

impl Sitting {
    /// Whether the step after `done` follows with no tap. A trick with patter does not wait at a move that the
    /// spectator has seen before, and a claim follows one that has just held.
    fn follows(&self, done: usize) -> bool {
        let (Some(before), run) = (done.checked_sub(1).map(|last| &self.runs[last]), &self.runs[done]) else {
            return false;
        };
        let is_old = |statement: usize| self.first_met.get(&statement).is_some_and(|&first| first < done);
        let has_patter = run.script().statements.iter().any(|statement| matches!(statement.form, Form::Say(_)));
        let can_go_on = match (before.prompt(), run.prompt()) {
            (Prompt::Claim(_, holds), next) => holds && matches!(next, Prompt::Claim(..)),
            (Prompt::Reveal(_) | Prompt::Repeat | Prompt::Move(Move::Note(_) | Move::NoteAs(..)), _) => false,
            (Prompt::Either(_), next) => is_handling(&next),
            (last, next) => {
                let was_free = matches!(last, Prompt::Move(_)) && before.has_a_choice();
                !was_free && is_handling(&next) && statement_of(run).is_some_and(is_old)
            }
        };
        has_patter && can_go_on && !run.has_a_choice() && run.said.iter().copied().all(is_old)
    }

    pub fn goes_on_by_itself(&self) -> bool {
        self.follows(self.done) && self.ways().len() == 1 && self.counts().len() <= 1
    }

    /// Takes back the last tap, and all that followed from it.
    pub fn undo(&mut self) {
        let mut done = self.done.saturating_sub(1);
        while self.follows(done) && !self.runs[done].statement().is_some_and(|statement| statement.asks()) {
            done -= 1;
        }
        let was_entered =
            done > 0 && self.choices[done - 1] == Choice::Again && entered(&self.runs[done - 1]).is_some();
        self.go_to(done - usize::from(was_entered));
    }

    /// Whether it is at a `note` that ends the trick, which is then the magician's guess.
    pub fn is_guessing(&self) -> bool {
        let Prompt::Move(Move::Note(count)) = self.run().prompt() else { return false };
        count
            .fixed()
            .and_then(|count| self.run().after(Choice::Count(count)))
            .is_some_and(|after| after.prompt() == Prompt::End)
    }

    /// The latest thing said. While an effect is on show, what comes after it waits.
    pub fn patter(&self) -> String {
        let is_showing = matches!(self.past().next().map(Run::prompt), Some(Prompt::Claim(..) | Prompt::Reveal(_)))
            && matches!(self.run().prompt(), Prompt::Claim(..) | Prompt::Reveal(_));
        let inside = entered(self.run());
        let now = self
            .run()
            .patter()
            .into_iter()
            .chain(inside.iter().flat_map(Run::patter))
            .filter(|_| !is_showing)
            .collect();
        [now]
            .into_iter()
            .chain(self.past().map(Run::patter))
            .find(|said: &Vec<&str>| !said.is_empty())
            .unwrap_or_default()
            .join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::sitting;
    use super::*;
    use crate::trick::performing::shelved;

    fn mixing() -> Sitting {
        sitting("cards 4\nsay Mix.\nrepeat any; cut any; turn 2; end\nsay Look.\nclaim 0 up")
    }

    #[test]
    fn a_repeat_is_entered_by_its_first_move_and_undone_with_it() {
        let mut sitting = mixing();
        assert!(!sitting.answer(Choice::Count(9)) && sitting.answer(Choice::Count(1)));
        assert_eq!(sitting.choices(), [Choice::Again, Choice::Count(1)]);
        sitting.undo();
        assert_eq!((sitting.done(), sitting.planned()), (0, Some(Choice::Count(1))));
        assert!(sitting.answer(Choice::Enough));
        assert_eq!((sitting.choices(), sitting.planned()), (&[Choice::Enough][..], None));
    }

    #[test]
    fn patter_stays_until_something_else_is_said() {
        let mut sitting = mixing();
        let said = [Choice::Count(1), Choice::Count(2), Choice::Enough, Choice::Next].map(|choice| {
            sitting.answer(choice);
            sitting.patter()
        });
        assert_eq!(said, ["Mix.", "Mix.", "Look.", "Look."]);
    }

    #[test]
    fn later_rounds_need_no_tap_and_are_undone_as_one() {
        let mut sitting = Sitting::new(shelved("eight-faros"));
        let mut is_tapped = Vec::new();
        while sitting.run().prompt() != Prompt::End {
            is_tapped.push(!sitting.goes_on_by_itself());
            sitting.answer(Choice::Next);
        }
        assert_eq!(is_tapped, [true, false, false, false, false, false, false, false, true]);
        (0..2).for_each(|_| sitting.undo());
        assert_eq!(sitting.done(), 0);
    }
}
