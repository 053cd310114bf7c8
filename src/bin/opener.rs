//! Turns files into text, off the main thread. Its tables of encodings and its workbook formats are large, so it is
//! fetched only when a file is opened. `public/page/job-worker.js` carries its messages.

use parlour::jobs::{OpenFile, answer_if};
use wasm_bindgen::prelude::*;

/// The encoded answer to an encoded job.
#[wasm_bindgen]
pub fn answer(mut job: Vec<u8>) -> Option<Vec<u8>> {
    answer_if::<OpenFile>(&mut job)
}

fn main() {}
