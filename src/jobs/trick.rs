//! Proving a trick, filling its gap, or tallying its runs.

use super::{Job, Perform};
use crate::Random;
use crate::trick::crib::{CribRow, crib};
use crate::trick::{Invention, Report, Script, Tally, examine, invent, tally};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A script's text. There is no answer if it cannot be read.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ExamineScript(pub Arc<String>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Examination {
    Verdict(Report),
    Invention(Invention),
}

impl Job for ExamineScript {
    type Answer = Option<Examination>;
}

impl Perform for ExamineScript {
    fn perform(self) -> Option<Examination> {
        let script: Script = self.0.parse().ok()?;
        Some(if script.has_gap() {
            Examination::Invention(invent(&script))
        } else {
            Examination::Verdict(examine(&script))
        })
    }
}

/// A script's text, and the seed of its runs.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TallyScript(pub Arc<String>, pub u64);

impl Job for TallyScript {
    type Answer = Vec<Tally>;
}

impl Perform for TallyScript {
    fn perform(self) -> Vec<Tally> {
        self.0.parse().map(|script| tally(&script, &mut Random::from_seed(self.1))).unwrap_or_default()
    }
}

/// A script's text. The answer is its table from answers to secrets, if it has one of a useful size.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct WriteCrib(pub Arc<String>);

impl Job for WriteCrib {
    type Answer = Option<Vec<CribRow>>;
}

impl Perform for WriteCrib {
    fn perform(self) -> Option<Vec<CribRow>> {
        crib(&self.0.parse().ok()?)
    }
}

#[test]
fn a_counterexample_comes_back_whole() {
    let text = "cards 4; riffle any; claim as dealt";
    let direct = examine(&text.parse().unwrap());
    assert!(matches!(direct.verdict, crate::trick::Verdict::Fails(_)));
    assert_eq!(super::answered(ExamineScript(Arc::new(text.into()))), Some(Examination::Verdict(direct)));
}
