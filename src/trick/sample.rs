//! Seeded random runs: to refute what is too large to search, and to tally.

use super::answers::{Answers, Recall};
use super::budget::{Budget, LIMIT, Stop};
use super::machine::{State, Step};
use super::run::STAY;
use super::syntax::Form;
use super::{Choice, Counterexample, Mishap, Script, Value};
use crate::Random;
use indexmap::IndexMap;

/// After one run has failed, so many more are tried in case one is shorter.
const SECOND_LOOKS: usize = 100;

fn spend_on(state: &State, before: usize, script: &Script, budget: &mut Budget) -> Result<(), Stop> {
    budget.spend(2 + script.size() / 8 + state.spent - before)
}

/// In a trick with a `reveal`, each run is tried again this many times with one choice changed. Two runs that are
/// drawn apart hardly ever give the same answers, and so would never be compared.
const TWISTS: usize = 3;

/// Makes the choices of one random run. The same spectator makes the same again.
#[derive(Clone)]
struct Spectator {
    random: Random,
    /// How many choices are still to be made before the one that is changed, and the chance that changes it.
    twist: Option<(usize, Random)>,
}

impl Spectator {
    fn choose(&mut self, script: &Script, state: &State) -> Option<Choice> {
        let choice = state.any_choice(script, STAY, &mut self.random)?;
        match (self.twist.take_if(|(before, _)| *before == 0), choice) {
            (None, _) => {
                self.twist.iter_mut().for_each(|(before, _)| *before -= 1);
                Some(choice)
            }
            (Some((_, mut random)), Choice::Order(order)) if order.places().len() > 1 => {
                let mut places = Vec::from_iter(order.places());
                let [one, other] = [(); 2].map(|()| random.below(places.len()));
                places.swap(one, other);
                Some(Choice::Order(places.into_iter().collect()))
            }
            (Some((_, mut random)), Choice::Riffle(pattern)) => {
                let neighbours = 0b11 << random.below(state.reader(script).size().max(2) - 1);
                let differ = (pattern & neighbours).count_ones() == 1 && state.reader(script).size() > 1;
                Some(Choice::Riffle(if differ { pattern ^ neighbours } else { pattern }))
            }
            (Some((_, mut random)), _) => state.any_choice(script, STAY, &mut random),
        }
    }

    fn first_choices(mut self, script: &Script, count: usize) -> Vec<Choice> {
        let mut state = State::start(script, &mut |_, _| {});
        let next = || {
            let choice = self.choose(script, &state)?;
            state.take(script, choice, &mut |_| {}, &mut |_, _| {}).map(|_| choice)
        };
        std::iter::from_fn(next).take(count).collect()
    }
}

enum Ending {
    Held,
    /// The spectator's choices kept it going past the limit.
    Unfinished,
    Failed(Counterexample),
}

struct Refuter<'a> {
    script: &'a Script,
    answers: Answers,
    /// Who made each run.
    spectators: Vec<Spectator>,
    /// For each `reveal` that was come to, the index of the run and how many choices it had made.
    arrivals: Vec<(usize, usize)>,
    /// The indexes of the free choices, in the last run that had none changed.
    free: Vec<usize>,
}

impl Refuter<'_> {
    fn next_spectator(&mut self) -> Spectator {
        let index = self.spectators.len();
        let since = if self.script.survey.reveals && !self.free.is_empty() { index % (TWISTS + 1) } else { 0 };
        let mut random = Random::from_seed(index as u64);
        let twist = (since > 0).then(|| (self.free[random.below(self.free.len())], random));
        self.spectators.push(Spectator { random: Random::from_seed((index - since) as u64), twist });
        self.spectators[index].clone()
    }

    fn run(&mut self, budget: &mut Budget) -> Result<Ending, Stop> {
        let (script, mut spectator) = (self.script, self.next_spectator());
        let is_plain = spectator.twist.is_none();
        self.free.retain(|_| !is_plain);
        let (mut state, mut choices, mut heard) = (State::start(script, &mut |_, _| {}), Vec::new(), 0);
        // How many choices had been made, and steps taken, when the spectator last had any say.
        let mut last_free = (0, 0);
        spend_on(&state, 0, script, budget)?;
        loop {
            if state.stuck == Some(Mishap::Endless) {
                choices.truncate(last_free.0);
                let endless = || Counterexample { is_endless: true, ..Counterexample::of(script, choices, false) };
                return Ok(if last_free.1 < Script::LONGEST_RUN / 2 {
                    Ending::Failed(endless())
                } else {
                    Ending::Unfinished
                });
            }
            if state.is_broken(script) {
                return Ok(Ending::Failed(Counterexample::of(script, choices, false)));
            }
            if let Ok(Step::Reveal(secret)) = state.step(script) {
                let (secret, statement) = (self.answers.index_of(secret)?, script.nodes[state.at].statement);
                if let Some((_, other)) = self.answers.rival(statement, heard, secret, self.arrivals.len()) {
                    let (run, count) = self.arrivals[other];
                    let mut pair = [self.spectators[run].clone().first_choices(script, count), choices]
                        .map(|run| Counterexample::of(script, run, false));
                    // As in a search, a failure takes as many moves as the longer of its two runs.
                    pair.sort_by_key(|run| run.moves);
                    let [rival, longer] = pair;
                    return Ok(Ending::Failed(Counterexample { rival: Some(rival.choices), ..longer }));
                }
                self.arrivals.push((self.spectators.len() - 1, choices.len()));
                heard = self.answers.after_reveal(heard);
                budget.spend(20)?;
            }
            let Some(choice) = spectator.choose(script, &state) else { return Ok(Ending::Held) };
            let (before, is_free) = (state.spent, state.has_a_choice(script));
            if let Some(Some(answer)) =
                state.take(script, choice, &mut |_| {}, &mut |_, _| {}).filter(|_| script.survey.reveals)
            {
                heard = self.answers.after_answer(heard, answer)?;
                budget.spend(20)?;
            }
            spend_on(&state, before, script, budget)?;
            self.free.extend((is_free && is_plain).then_some(choices.len()));
            choices.push(choice);
            if is_free {
                last_free = (choices.len(), before);
            }
        }
    }
}

/// Gives how many of `runs` there was time for, if they all held.
pub(super) fn refute(script: &Script, mut runs: usize, budget: &mut Budget) -> Result<usize, Counterexample> {
    let mut refuter = Refuter {
        script,
        answers: Answers::new(Recall::Everything),
        spectators: Vec::new(),
        arrivals: Vec::new(),
        free: Vec::new(),
    };
    let (mut seed, mut held, mut failures) = (0, 0, Vec::new());
    while seed < runs {
        match refuter.run(budget) {
            Ok(Ending::Held) => held += 1,
            Ok(Ending::Unfinished) => {}
            Ok(Ending::Failed(counterexample)) => {
                runs = if counterexample.is_endless { 0 } else { runs.min(seed + SECOND_LOOKS) };
                failures.push(counterexample);
            }
            Err(_) => break,
        }
        seed += 1;
    }
    failures.into_iter().min_by_key(|failure| failure.choices.len()).map_or(Ok(held), Err)
}

/// How one `tally` fell out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Tally {
    /// Its line.
    pub line: usize,
    /// What it counts, as source.
    pub source: String,
    /// Each value with how often it came up: numbers from low to high, and anything else from the commonest.
    pub counts: Vec<(Value, usize)>,
    /// How many runs came to it.
    pub runs: usize,
}

impl Tally {
    /// How many runs are made, unless they are very long.
    pub const RUNS: usize = 10_000;

    /// How many times a run came to it.
    pub fn total(&self) -> usize {
        self.counts.iter().map(|(_, count)| count).sum()
    }

    /// Half the width of a 95% confidence interval, as a share, for the value whose interval is widest.
    /// One run's values need not be independent, so it counts runs. It is Agresti and Coull's, which is never 0.
    pub fn margin(&self) -> f64 {
        let (runs, total) = (self.runs as f64, self.total().max(1) as f64);
        let margin = |&(_, count): &(Value, usize)| {
            let share = (count as f64 / total * runs + 2.0) / (runs + 4.0);
            1.96 * (share * (1.0 - share) / (runs + 4.0)).sqrt()
        };
        self.counts.iter().map(margin).fold(0.0, f64::max)
    }
}

/// Each `tally` of a script, over [`Tally::RUNS`] runs in which every choice is uniform among its options.
pub fn tally(script: &Script, random: &mut Random) -> Vec<Tally> {
    /// No chart could show more.
    const MOST_VALUES: usize = 50_000;
    let mut counts = vec![(IndexMap::<Value, usize>::new(), 0); script.statements.len()];
    let (budget, mut values) = (&mut { LIMIT }, 0);
    for _ in 0..if script.has_tally() { Tally::RUNS } else { 0 } {
        let mut found = Vec::new();
        let mut note = |node: &super::script::Node, value: Option<Value>| {
            found.extend(value.filter(|_| found.len() < MOST_VALUES).map(|value| (node.statement, value)));
        };
        let mut state = State::start(script, &mut note);
        let mut is_in_time = spend_on(&state, 0, script, budget).is_ok();
        while let Some(choice) = state.any_choice(script, 2, random).filter(|_| is_in_time) {
            let before = state.spent;
            state.take(script, choice, &mut |_| {}, &mut note);
            is_in_time = spend_on(&state, before, script, budget).is_ok();
        }
        // Only whole runs count.
        if !is_in_time || values >= MOST_VALUES {
            break;
        }
        rustc_hash::FxHashSet::from_iter(found.iter().map(|&(statement, _)| statement))
            .into_iter()
            .for_each(|statement| counts[statement].1 += 1);
        for (statement, value) in found {
            let count = counts[statement].0.entry(value).or_default();
            values += usize::from(*count == 0);
            *count += 1;
        }
    }
    let tally_of = |(statement, (counts, runs)): (&super::Statement, (IndexMap<Value, usize>, usize))| {
        let Form::Tally(told) = &statement.form else { return None };
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|(value, count)| match *value {
            Value::Number(number) => i64::from(number),
            Value::Truth(truth) => i64::from(!truth),
            _ => -(*count as i64),
        });
        Some(Tally { line: statement.line, source: told.to_string(), counts, runs })
    };
    script.statements.iter().zip(counts).filter_map(tally_of).collect()
}
