//! Reads and packs files, off the main thread. Its tables of encodings and its formats are large, so it is fetched only
//! when a file needs it. `public/page/job-worker.js` carries its messages.

use parlour::jobs::{Archive, OpenFile, ReadDeckFile, WriteDeckFile, answer_if};
use wasm_bindgen::prelude::*;

/// The encoded answer to an encoded job.
#[wasm_bindgen]
pub fn answer(mut job: Vec<u8>) -> Option<Vec<u8>> {
    let kinds = [answer_if::<OpenFile>, answer_if::<ReadDeckFile>, answer_if::<WriteDeckFile>, answer_if::<Archive>];
    kinds.iter().find_map(|answer| answer(&mut job))
}

fn main() {}
