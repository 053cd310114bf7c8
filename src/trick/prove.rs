//! Settles whether every claim holds, whatever the spectator chooses.

use super::answers::{Answers, Recall};
use super::budget::{A_TRY, Budget, LIMIT, Stop};
use super::edges::Edges;
use super::lens::{Focus, Found, Lens};
use super::search::Search;
use super::table::{CARD, FACE_UP, Table};
use super::verdict::{Counterexample, Method, Proof, Report, Verdict};
use super::{Move, Script, counting, sample, witness::witness};
use rustc_hash::FxHashSet;

/// How many random runs are tried before any long search, and how many before giving up.
const RUNS: [usize; 2] = [50, 5000];

/// What one method found, if it had time.
pub(super) type Finding = Result<Report, Stop>;

/// Proves or refutes a script. A `find` counts as no moves.
pub fn prove(script: &Script) -> Verdict {
    examine(script).verdict
}

/// The same, with what else was learnt on the way.
pub fn examine(script: &Script) -> Report {
    let budget = &mut { LIMIT };
    if let Ok(mut report) = budget.lend(A_TRY, |budget| search(script, Focus::Plain, Recall::Everything, budget)) {
        if let Verdict::Proved(proof) = &mut report.verdict {
            proof.method = counted(script, budget)
                .filter(|method| matches!(method, Method::Counting(_, Some(_))))
                .unwrap_or(proof.method);
        }
        return report;
    }
    if let Some(method) = counted(script, budget) {
        return proved(method, None, Vec::new());
    }
    // A trick that is plainly false gets only one search for its shortest failure.
    let glance = sample::refute(script, RUNS[0], &mut { A_TRY });
    let tries = if glance.is_err() { 1 } else { usize::MAX };
    focuses(script).iter().take(tries).find_map(|&focus| recalling(script, focus, budget).ok()).unwrap_or_else(|| {
        match glance.and_then(|_| sample::refute(script, RUNS[1], &mut Budget { steps: LIMIT.steps / 2, ..LIMIT })) {
            Ok(runs_held) => Report { verdict: Verdict::Undecided, runs_held, unreached: Vec::new() },
            Err(counterexample) => failed(counterexample),
        }
    })
}

fn proved(method: Method, outcomes: Option<usize>, unreached: Vec<usize>) -> Report {
    Report { verdict: Verdict::Proved(Proof { method, outcomes }), runs_held: 0, unreached }
}

fn failed(counterexample: Counterexample) -> Report {
    Report { verdict: Verdict::Fails(counterexample), runs_held: 0, unreached: Vec::new() }
}

/// The likelier to succeed comes first.
pub(super) fn focuses(script: &Script) -> &'static [Focus] {
    match (script.survey.mixes, script.survey.is_one_packet) {
        (false, _) => &[Focus::Merging],
        (true, true) => &[Focus::Merging, Focus::Deferring],
        (true, false) => &[Focus::Deferring, Focus::Merging],
    }
}

pub(super) fn counted(script: &Script, budget: &mut Budget) -> Option<Method> {
    let counted = budget.lend(Budget { steps: 4 * A_TRY.steps, ..A_TRY }, |budget| counting::prove(script, budget))?;
    Some(Method::Counting(counted.cases, counted.invariant))
}

/// The methods that do not follow every card.
pub(super) fn settle(script: &Script, budget: &mut Budget) -> Finding {
    match counted(script, budget) {
        Some(method) => Ok(proved(method, None, Vec::new())),
        None => focuses(script).iter().find_map(|&focus| recalling(script, focus, budget).ok()).ok_or(Stop::Exhausted),
    }
}

/// Answers multiply the cases, so it first tries a magician who forgets them at each reveal.
pub(super) fn recalling(script: &Script, focus: Focus, budget: &mut Budget) -> Finding {
    if script.survey.reveals_again {
        let half = Budget { steps: budget.steps / 2, ..*budget };
        if let Ok(report @ Report { verdict: Verdict::Proved(_), .. }) =
            budget.lend(half, |budget| search(script, focus, Recall::SinceLastReveal, budget))
        {
            return Ok(report);
        }
    }
    search(script, focus, Recall::Everything, budget)
}

pub(super) fn search(script: &Script, focus: Focus, recall: Recall, budget: &mut Budget) -> Finding {
    let lens = Lens::new(script, focus);
    let outcomes = |at, statement: &Move, table: &Table, budget: &mut Budget, found: &mut Found| {
        lens.outcomes(at, statement, table, budget, found)
    };
    let edges = Edges { lens: &lens, outcomes: &outcomes, answers: Answers::new(recall).into() };
    let search = Search::run(&edges, &Table::dealt(script), budget)?;
    match (search.failure, recall) {
        (None, _) => {}
        (Some(_), Recall::SinceLastReveal) => return Err(Stop::Found),
        (Some(failure), Recall::Everything) => {
            // It has a budget of its own, since the search may have found the failure with its last step.
            let spare = &mut Budget { steps: LIMIT.steps / 4, ..LIMIT };
            let counterexample = witness(&edges, &search, failure, spare)?;
            let is_real = counterexample.is_endless || counterexample.breaks(script, spare)?;
            budget.steps = budget.steps.saturating_sub(LIMIT.steps / 4 - spare.steps);
            return if is_real { Ok(failed(counterexample)) } else { Err(Stop::Exhausted) };
        }
    }
    let reached = lens.routes.reached.borrow();
    let unreached = script
        .statements
        .iter()
        .zip(&*reached)
        .filter(|&(statement, is_reached)| statement.is_a_claim() && !is_reached);
    let unreached = unreached.map(|(statement, _)| statement.line).collect();
    Ok(match (focus, lens.walked.borrow().len()) {
        (Focus::Plain, _) => proved(Method::Listing, Some(outcomes_of(script, &search)), unreached),
        (Focus::Deferring, _) => proved(Method::Deferring(search.visited()), None, unreached),
        (Focus::Kinds | Focus::Merging, 0) => proved(Method::Merging(search.visited()), None, unreached),
        (Focus::Kinds | Focus::Merging, walked) => proved(Method::Walking(walked), None, unreached),
    })
}

/// How many ways the cards that are still in the trick can lie at its end.
fn outcomes_of(script: &Script, search: &Search) -> usize {
    let as_it_lies = |table: Table| {
        let card = |cell: &u32| script.first_alike[(cell & CARD) as usize] | (cell & FACE_UP) as u8;
        Vec::from_iter((0..table.gone()).flat_map(|pile| table.pile(pile).iter().map(card).chain([u8::MAX])))
    };
    FxHashSet::from_iter(search.endings().map(as_it_lies)).len()
}
