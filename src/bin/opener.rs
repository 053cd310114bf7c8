//! Reads and packs files, off the main thread. Its tables of encodings and its formats are large, so it is fetched only
//! when a file needs it. `public/workers/job.js` carries its messages.

use wasm_bindgen::prelude::*;

/// The encoded answer to an encoded job.
#[wasm_bindgen]
pub fn answer(job: Vec<u8>) -> Option<Vec<u8>> {
    parlour::jobs::open(job)
}

fn main() {}
