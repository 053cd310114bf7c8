//! Large π runs, off the main thread. `public/page/pi-worker.js` carries its messages.

use wasm_bindgen::prelude::*;

/// The first `count` digits in ASCII. `progress` is called with each new whole percentage.
#[wasm_bindgen]
pub fn digits(count: usize, progress: &js_sys::Function) -> Result<Vec<u8>, String> {
    let mut reported = 0;
    let mut report = |share: f64| {
        let percent = (share * 100.0) as u32;
        if percent > std::mem::replace(&mut reported, percent) {
            let _ = progress.call1(&JsValue::NULL, &percent.into());
        }
    };
    parlour::pi::fast_digits(count, &mut report).map_err(|error| error.to_string())
}

fn main() {}
