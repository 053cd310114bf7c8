//! Proves tricks and invents them, off the main thread. `public/workers/job.js` carries its messages.

use wasm_bindgen::prelude::*;

/// The encoded answer to an encoded job.
#[wasm_bindgen]
pub fn answer(job: Vec<u8>) -> Option<Vec<u8>> {
    parlour::jobs::prove(job)
}

fn main() {}
