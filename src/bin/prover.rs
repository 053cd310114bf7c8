//! Proves tricks and invents them, off the main thread. `public/page/job-worker.js` carries its messages.

use parlour::jobs::{ExamineScript, answer_if};
use wasm_bindgen::prelude::*;

/// The encoded answer to an encoded job.
#[wasm_bindgen]
pub fn answer(mut job: Vec<u8>) -> Option<Vec<u8>> {
    answer_if::<ExamineScript>(&mut job)
}

fn main() {}
