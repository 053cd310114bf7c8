//! A performance on the screen. A card or a number that is thought of is never told, so it follows every run that
//! would look the same, and the answers pick among them. One of those stands for the rest, in a link.

mod pace;

use super::Question;
use crate::Random;
use crate::trick::{Choice, Gather, Move, Prompt, Run, Script, Value};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// A thought that would make more runs than this is told openly.
const MOST_RUNS: usize = 3000;
/// Past this many steps of all the runs together, only one is followed.
const MOST_STEPS: usize = 150_000;

/// A run that looks like the others.
#[derive(Clone)]
struct Alike {
    run: Run,
    /// Each thought, with the index of its choice.
    thoughts: Vec<(usize, Choice)>,
}

#[derive(Clone)]
pub struct Sitting {
    /// The start, and the run after each choice.
    runs: Vec<Run>,
    choices: Vec<Choice>,
    /// How many of the choices have been made. The rest were undone, or came in a link to be stepped through.
    done: usize,
    alike: Vec<Alike>,
    spent: usize,
    was_settled: bool,
    /// For each statement, the index of the first run that came to it.
    first_met: FxHashMap<usize, usize>,
}

fn statement_of(run: &Run) -> Option<usize> {
    run.script().nodes.get(run.state.at).map(|node| node.statement)
}

fn options(run: &Run) -> impl ExactSizeIterator<Item = usize> + use<> {
    let count = if let Prompt::Move(statement) = run.prompt() { statement.count() } else { None };
    count.map_or(Vec::new(), |count| count.options().collect()).into_iter()
}

fn is_a_thought(run: &Run) -> bool {
    matches!(run.prompt(), Prompt::Move(Move::Note(_) | Move::NoteAs(..) | Move::Pick(..))) && run.has_a_choice()
}

/// Whether it is a move that is simply made, with nothing to think of, look at or tell.
fn is_handling(prompt: &Prompt) -> bool {
    let Prompt::Move(statement) = prompt else { return false };
    !matches!(statement, Move::Note(_) | Move::NoteAs(..) | Move::Pick(..) | Move::Gather(_, Gather::Noted(_)))
}

/// The run inside the `repeat any` that it waits at, if a move comes first there.
fn entered(run: &Run) -> Option<Run> {
    run.after(Choice::Again)
        .filter(|inside| is_handling(&inside.prompt()) && !inside.statement().is_some_and(|own| own.asks()))
}

impl Sitting {
    pub fn new(script: Arc<Script>) -> Sitting {
        let run = Run::new(script);
        let alike = vec![Alike { run: run.clone(), thoughts: Vec::new() }];
        let mut sitting = Sitting {
            runs: Vec::new(),
            choices: Vec::new(),
            done: 0,
            alike,
            spent: 0,
            was_settled: true,
            first_met: FxHashMap::default(),
        };
        sitting.push(run);
        sitting
    }

    fn push(&mut self, run: Run) {
        for statement in run.said.iter().copied().chain(statement_of(&run)) {
            self.first_met.entry(statement).or_insert(self.runs.len());
        }
        self.runs.push(run);
    }

    pub fn run(&self) -> &Run {
        &self.runs[self.done]
    }

    /// The runs before each step so far, the latest first.
    pub fn past(&self) -> impl Iterator<Item = &Run> {
        self.runs[..self.done].iter().rev()
    }

    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    pub fn done(&self) -> usize {
        self.done
    }

    /// The runs that wait at the same statement as this one.
    pub fn possible(&self) -> impl Iterator<Item = &Run> {
        self.alike.iter().map(|alike| &alike.run).filter(|run| run.state.at == self.run().state.at)
    }

    /// Whether every run that looks like this one came to the same secret, at the last `reveal`.
    pub fn was_settled(&self) -> bool {
        self.was_settled
    }

    /// Whether the spectator is to think of something, and keep it to themselves.
    pub fn is_thinking(&self) -> bool {
        is_a_thought(self.run()) && self.possible().map(|run| options(run).len()).sum::<usize>() <= MOST_RUNS
    }

    /// False if it does not answer the prompt. A choice other than the one planned drops the plan.
    pub fn make(&mut self, choice: Choice) -> bool {
        if self.choices.get(self.done) != Some(&choice) {
            let Some(next) = self.run().after(choice) else { return false };
            self.choices.truncate(self.done);
            self.runs.truncate(self.done + 1);
            self.first_met.retain(|_, index| *index <= self.done);
            self.choices.push(choice);
            self.push(next);
        }
        self.step();
        true
    }

    fn step(&mut self) {
        let (index, is_thinking) = (self.done, self.is_thinking());
        let prompt = self.run().prompt();
        let is_settled = matches!(prompt, Prompt::Reveal(_)).then(|| self.possible().all(|run| run.prompt() == prompt));
        self.was_settled = is_settled.unwrap_or(self.was_settled);
        let (at, choice, next) = (self.runs[index].state.at, self.choices[index], &self.runs[index + 1]);
        let ways_on = |Alike { run, thoughts }: &Alike| {
            let choices = if is_thinking { options(run).map(Choice::Count).collect() } else { vec![choice] };
            let after = |choice| {
                let thoughts = thoughts.iter().copied().chain(is_thinking.then_some((index, choice))).collect();
                Some(Alike { run: run.after(choice).filter(|own| own.answer() == next.answer())?, thoughts })
            };
            Vec::from_iter(choices.into_iter().filter_map(after))
        };
        let mut alike = Vec::new();
        for before in self.alike.iter().filter(|alike| alike.run.state.at == at) {
            let ways = ways_on(before);
            self.spent +=
                ways.iter().map(|after| 1 + (after.run.state.spent - before.run.state.spent) / 8).sum::<usize>();
            alike.extend(ways);
            if self.spent > MOST_STEPS {
                alike = vec![Alike { run: next.clone(), thoughts: Vec::new() }];
                break;
            }
        }
        (self.alike, self.done) = (alike, index + 1);
    }

    pub fn go_to(&mut self, done: usize) {
        (self.alike, self.done, self.spent) = (vec![Alike { run: self.runs[0].clone(), thoughts: Vec::new() }], 0, 0);
        (0..done.min(self.choices.len())).for_each(|_| self.step());
    }

    /// Lets a run that `fits` stand for the rest. False if there is none.
    fn adopt(&mut self, fits: impl Fn(&Run) -> bool) -> bool {
        if fits(self.run()) {
            return true;
        }
        let Some(Alike { thoughts, .. }) = self.alike.iter().find(|alike| fits(&alike.run)) else { return false };
        let mut choices = self.choices[..self.done].to_vec();
        thoughts.iter().for_each(|&(index, choice)| choices[index] = choice);
        *self = Sitting::new(self.run().script().clone());
        choices.into_iter().all(|choice| self.make(choice))
    }

    /// One run for each statement that can come next, where that depends on a thought.
    pub fn ways(&self) -> Vec<&Run> {
        let mut ways = Vec::from_iter(self.alike.iter().map(|alike| &alike.run));
        ways.sort_by_key(|run| run.state.at);
        ways.dedup_by_key(|run| run.state.at);
        ways
    }

    /// Takes one of [`Sitting::ways`].
    pub fn go_by(&mut self, way: usize) {
        if let Some(at) = self.ways().get(way).map(|run| run.state.at) {
            self.adopt(|run| run.state.at == at);
            self.alike.retain(|alike| alike.run.state.at == at);
        }
    }

    /// The run whose prompt is put to the spectator. At a `repeat any` that is its first move, which saves them a tap.
    pub fn offered(&self) -> Run {
        entered(self.run()).unwrap_or_else(|| self.run().clone())
    }

    /// The counts that the offered move may have, from the least.
    pub fn counts(&self) -> Vec<usize> {
        let mut counts = Vec::from_iter(options(&self.offered()));
        if counts.len() <= self.run().script().size() + 1 {
            counts.extend(self.possible().flat_map(|run| options(run).take(MOST_RUNS / 10)));
        }
        counts.sort_unstable();
        counts.dedup();
        counts
    }

    /// Answers [`Sitting::offered`], or leaves the repeat.
    pub fn answer(&mut self, choice: Choice) -> bool {
        if entered(self.run()).is_some_and(|inside| inside.after(choice).is_some()) {
            self.make(Choice::Again);
        }
        let at = self.run().state.at;
        self.adopt(|run| run.state.at == at && run.after(choice).is_some()) && self.make(choice)
    }

    /// What the spectator is asked now. For a deal into piles, that comes once the deal has been chosen.
    pub fn question(&self, dealt: Option<usize>) -> Option<Question> {
        let statement = statement_of(self.run()).filter(|&index| self.run().script().statements[index].asks())?;
        if let Prompt::Move(Move::Piles(..)) = self.run().prompt() {
            return dealt.map(|piles| Question::of_piles(statement, piles));
        }
        let answers = Vec::from_iter(self.possible().filter_map(|run| run.after(Choice::Next)?.answer().cloned()));
        (!answers.is_empty()).then(|| Question::new(self.run().script(), statement, answers))
    }

    /// Makes a step at which the spectator tells `answer`. False if nothing that they can have thought of fits it.
    pub fn tell(&mut self, choice: Choice, answer: &Value) -> bool {
        let at = self.run().state.at;
        let fits =
            |run: &Run| run.state.at == at && run.after(choice).is_some_and(|after| after.answer() == Some(answer));
        self.adopt(fits) && self.make(choice)
    }

    /// The next answer of the plan.
    pub fn planned(&self) -> Option<Choice> {
        let is_entering = self.choices.get(self.done) == Some(&Choice::Again) && entered(self.run()).is_some();
        self.choices.get(self.done + usize::from(is_entering)).copied()
    }

    /// That, or else a spectator's whim.
    pub fn any_answer(&self, random: &mut Random) -> Option<Choice> {
        self.planned().or_else(|| match self.run().any_choice(random) {
            Some(Choice::Again) => {
                self.offered().any_choice(random).filter(|_| entered(self.run()).is_some()).or(Some(Choice::Again))
            }
            whim => whim,
        })
    }

    /// How often the spectator has gone round the `repeat any` that they are at, up to `most`.
    pub fn rounds(&self, most: usize) -> usize {
        let was_here = |(run, _): &(&Run, &Choice)| run.state.at == self.run().state.at;
        let visits = self.past().zip(self.choices[..self.done].iter().rev()).filter(was_here);
        visits.take_while(|&(_, &choice)| choice == Choice::Again).take(most).count()
    }
}

#[cfg(test)]
mod tests {
    use super::{super::shelved, *};

    pub(super) fn sitting(text: &str) -> Sitting {
        Sitting::new(Arc::new(text.parse().unwrap()))
    }

    /// The spectator is a run of their own, and the sitting hears only what that tells.
    #[test]
    fn every_thought_is_worked_out_from_the_answers() {
        for name in ["twenty-one", "twenty-seven", "think-of-one", "any-position"] {
            for seed in 0..40 {
                let (mut sitting, mut spectator) = (Sitting::new(shelved(name)), Run::new(shelved(name)));
                let random = &mut Random::from_seed(seed);
                while let Some(choice) = spectator.any_choice(random) {
                    spectator = spectator.after(choice).unwrap();
                    assert!(match spectator.answer() {
                        Some(answer) => sitting.tell(choice, answer),
                        None => sitting.answer(if sitting.is_thinking() { Choice::Count(1) } else { choice }),
                    });
                }
                assert_eq!(
                    (sitting.run().noted(), sitting.run().deck()),
                    (spectator.noted(), spectator.deck()),
                    "{name}"
                );
            }
        }
    }

    #[test]
    fn an_answer_that_nothing_fits_changes_nothing() {
        let mut sitting = sitting("cards 4; note any; piles 2 noted 1; piles 4 noted 1");
        assert!(sitting.answer(Choice::Count(2)) && sitting.tell(Choice::Count(2), &Value::Number(1)));
        assert!(!sitting.tell(Choice::Count(4), &Value::Number(3)) && sitting.done() == 2);
        assert!(sitting.tell(Choice::Count(4), &Value::Number(1)) && sitting.run().noted() == Some(3));
    }

    #[test]
    fn a_secret_number_is_learnt_only_as_it_is_used() {
        let mut sitting = sitting("cards 9; pick n 1..4; if n > 2; cut n; else; turn 1; end");
        sitting.answer(Choice::Count(1));
        assert_eq!(sitting.ways().len(), 2);
        sitting.go_by(0);
        assert_eq!(sitting.counts(), [3, 4]);
        assert!(sitting.answer(Choice::Count(4)) && sitting.choices() == [Choice::Count(4); 2]);
    }
}
