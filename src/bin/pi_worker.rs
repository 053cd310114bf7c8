//! Long runs of digits, off the main thread. `public/workers/pi.js` carries its messages, and `public/page/pi.js`
//! shares the work out.

use js_sys::{Array, Function, Int32Array};
use parlour::jobs::decode;
use parlour::pi::sharing::{PartialSum, Real, Share};
use parlour::pi::{Number, PiError};
use wasm_bindgen::prelude::*;

/// Calls `progress` with each new whole percentage.
fn in_percent(progress: &Function) -> impl FnMut(f64) {
    let mut reported = 0;
    move |share| {
        let percent = (share * 100.0) as u32;
        if percent > std::mem::replace(&mut reported, percent) {
            let _ = progress.call1(&JsValue::NULL, &percent.into());
        }
    }
}

fn as_text(error: PiError) -> String {
    error.to_string()
}

fn packed<const N: usize>(parts: [&[i32]; N]) -> Array {
    parts.into_iter().map(Int32Array::from).collect()
}

fn unpacked<const N: usize>(parts: &Array) -> [Vec<i32>; N] {
    std::array::from_fn(|index| parts.get(index as u32).unchecked_into::<Int32Array>().to_vec())
}

fn as_sum(parts: &Array) -> PartialSum {
    let [terms, p, q, t] = unpacked(parts);
    PartialSum { terms: terms[0] as u64..terms[1] as u64, p, q, t }
}

/// The first `count` digits of an encoded [`Number`], with no help.
#[wasm_bindgen]
pub fn digits(number: &[u8], count: usize, progress: &Function) -> Result<Vec<u8>, String> {
    decode::<Number>(number).digits(count, &mut in_percent(progress)).map_err(as_text)
}

/// A [`Share`] whose numbers travel as arrays of limbs.
#[wasm_bindgen]
pub struct Part(Share);

#[allow(missing_docs)]
#[wasm_bindgen]
impl Part {
    pub fn sum(number: &[u8], count: usize, index: usize, shares: usize, progress: &Function) -> Result<Part, String> {
        let mut share = Share::of(decode(number), count).expect("only a series is shared out");
        share.sum(index, shares, &mut in_percent(progress)).map_err(as_text)?;
        Ok(Part(share))
    }

    pub fn copy(&self) -> Array {
        let PartialSum { terms, p, q, t } = &self.0.sum;
        packed([&[terms.start as i32, terms.end as i32], p, q, t])
    }

    pub fn absorb(&mut self, next: &Array) -> Result<(), String> {
        self.0.absorb(as_sum(next)).map_err(as_text)
    }

    pub fn root(&mut self) -> Result<(), String> {
        self.0.take_root().map_err(as_text)
    }

    pub fn numerator(&mut self, other: &Array) -> Result<Array, String> {
        let Real { limbs, exponent } = self.0.numerator(as_sum(other)).map_err(as_text)?;
        Ok(packed([&[exponent as i32], &limbs]))
    }

    pub fn reciprocal(&mut self, other: &Array) -> Result<(), String> {
        self.0.reciprocal(as_sum(other)).map_err(as_text)
    }

    pub fn finish(&mut self, numerator: &Array) -> Result<Vec<u8>, String> {
        let [exponent, limbs] = unpacked(numerator);
        self.0.finish(&Real { limbs, exponent: exponent[0] as isize }).map_err(as_text)
    }
}

fn main() {}
