//! Proving a trick, or filling its gap.

use super::{Job, Perform};
use crate::trick::{Invention, Script, Verdict, invent, prove};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A script's text. There is no answer if it cannot be read.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ExamineScript(pub Arc<String>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Examination {
    Verdict(Verdict),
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
            Examination::Verdict(prove(&script))
        })
    }
}

#[test]
fn a_counterexample_comes_back_whole() {
    let text = "cards 4; riffle any; claim as dealt";
    let direct = prove(&text.parse().unwrap());
    assert!(matches!(direct, Verdict::Fails(_)));
    assert_eq!(super::answered(ExamineScript(Arc::new(text.into()))), Some(Examination::Verdict(direct)));
}
