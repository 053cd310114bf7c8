//! Reads, checks and summarises, off the main thread. `public/page/job-worker.js` carries its messages.

use parlour::jobs::{CheckDeck, ExportDeck, MendDeck, ReadWords, StudyDeck, Summarise, SummaryCsv, answer_if};
use wasm_bindgen::prelude::*;

/// The encoded answer to an encoded job.
#[wasm_bindgen]
pub fn answer(mut job: Vec<u8>) -> Option<Vec<u8>> {
    let kinds = [
        answer_if::<CheckDeck>,
        answer_if::<MendDeck>,
        answer_if::<StudyDeck>,
        answer_if::<ExportDeck>,
        answer_if::<ReadWords>,
        answer_if::<Summarise>,
        answer_if::<SummaryCsv>,
    ];
    kinds.iter().find_map(|answer| answer(&mut job))
}

fn main() {}
