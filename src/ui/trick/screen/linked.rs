//! A performance and the link that holds it.

use super::table::TrickTable;
use crate::trick::performing::Sitting;
use crate::trick::{Choice, Script};
use crate::ui::settings::packet::StepsTaken;
use crate::ui::settings::{Param, common::Seed, trick::Choices};
use crate::ui::visit::{Visit, use_visit};
use crate::ui::words::{quoted, t};
use leptos::prelude::*;
use std::sync::Arc;

/// The table as the link has it. The link then follows the table.
pub fn use_table(script: &Arc<Script>, seed: u64, is_hosted: bool) -> TrickTable {
    let visit = use_visit();
    let table = TrickTable::new(linked_sitting(visit, script), seed, is_hosted);
    let run = move || table.sitting.with(|sitting| (sitting.choices().to_vec(), sitting.done()));
    Effect::watch(run, move |(choices, done), _, _| write_run(visit, choices, *done), false);
    table
}

/// Opens the trick from its start, with other cards.
pub fn deal_again(visit: Visit) {
    let mut query = visit.params.query().with(Seed::NAME, &Seed::fresh().encode());
    query.remove_all([Choices::NAME, StepsTaken::NAME]);
    visit.checkpoints.open(query);
}

/// The link's run, as far as the link says. It is dropped if it does not fit the script.
fn linked_sitting(visit: Visit, script: &Arc<Script>) -> Sitting {
    let (mut sitting, Choices(choices)) = (Sitting::new(script.clone()), visit.params.read().unwrap_or_default());
    if let Some(index) = choices.iter().position(|&choice| !sitting.make(choice)) {
        visit.refusals.add::<Choices>(t!("run-misfit", number = index + 1, text = quoted(&choices[index].to_string())));
        return Sitting::new(script.clone());
    }
    if let Some(StepsTaken(taken)) = visit.params.read() {
        sitting.go_to(taken);
    }
    sitting
}

fn write_run(visit: Visit, choices: &[Choice], done: usize) {
    if done == choices.len() {
        visit.params.erase::<StepsTaken>()
    } else {
        visit.params.write(&StepsTaken(done))
    }
    if choices.is_empty() { visit.params.erase::<Choices>() } else { visit.params.write(&Choices(choices.into())) }
}
