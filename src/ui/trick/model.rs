//! A performance with its past and its plan, and the edits that buttons make to a script.

use crate::trick::{Choice, Prompt, Run, Script};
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

/// `text` with `lines` put in after line `after`, indented to suit it, and the number of the last one put in.
pub fn with_lines(text: &str, after: usize, lines: &str) -> (String, usize) {
    let mut all: Vec<String> = text.lines().map(String::from).collect();
    let after = after.min(all.len());
    let above = after.checked_sub(1).map_or("", |index| all[index].as_str());
    let first_word = above.split_whitespace().next().unwrap_or_default().to_lowercase();
    let deeper = if ["repeat", "either", "or"].contains(&first_word.as_str()) { "  " } else { "" };
    let indent = format!("{}{deeper}", &above[..above.len() - above.trim_start().len()]);
    all.splice(after..after, lines.lines().map(|line| format!("{indent}{line}")));
    (all.join("\n") + "\n", after + lines.lines().count())
}

/// `text` with `size` in place of the number after its `cards`.
pub fn with_size(text: &str, size: usize) -> String {
    let resized = |line: &str| {
        let rest = line
            .trim_start()
            .get(.."cards ".len())
            .filter(|start| start.eq_ignore_ascii_case("cards "))
            .map(|start| &line.trim_start()[start.len()..]);
        rest.map_or(line.into(), |rest| {
            format!("cards {size}{}", rest.trim_start().trim_start_matches(|c: char| c.is_ascii_digit()))
        })
    };
    text.split_inclusive('\n').map(resized).collect()
}

pub fn without_line(text: &str, line: usize) -> String {
    text.split_inclusive('\n').zip(1..).filter(|&(_, number)| number != line).map(|(kept, _)| kept).collect()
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

    #[test]
    fn lines_go_in_at_their_neighbour_s_depth() {
        let (text, line) = with_lines("cards 4\nrepeat 2\nend", 2, "either\n  cut 1");
        assert_eq!((text.as_str(), line), ("cards 4\nrepeat 2\n  either\n    cut 1\nend\n", 4));
        assert_eq!(without_line(&without_line(&text, 3), 3), "cards 4\nrepeat 2\nend\n");
        assert_eq!(with_size("say cards 4\n Cards  4; cut 1\n", 10), "say cards 4\ncards 10; cut 1\n");
        assert_eq!(with_lines("", 9, "cards 4"), ("cards 4\n".into(), 1));
    }
}
