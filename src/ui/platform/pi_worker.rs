//! Runs the π worker. The other side is `public/page/pi.js`.

use crate::{jobs::encode, pi::Number};
use js_sys::{Function, Uint8Array};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = parlourComputePi)]
    fn compute_pi(number: Vec<u8>, count: usize, shares: usize, hear: &JsValue) -> Function;
}

/// For fewer digits, starting another worker takes longer than it saves.
const DIGITS_A_WORKER: usize = 100_000;
/// More would save little, since the last steps are not shared, and each takes memory.
const MOST_WORKERS: usize = 8;

pub enum PiNews {
    Percent(usize),
    Digits(Uint8Array),
    Failure(PiFailure),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PiFailure {
    CannotStart,
    NoSimd,
    OutOfMemory,
    Rounding,
}

/// A run of one worker or several. Dropping it stops the work.
pub struct PiRun {
    stop: Function,
    _hear: Closure<dyn Fn(JsValue)>,
}

impl PiRun {
    pub fn start(number: Number, count: usize, hear: impl Fn(PiNews) + 'static) -> PiRun {
        let hear = Closure::<dyn Fn(JsValue)>::new(move |news: JsValue| {
            hear(match (news.as_f64(), news.as_string().as_deref()) {
                (Some(percent), _) => PiNews::Percent(percent as usize),
                (_, Some("simd")) => PiNews::Failure(PiFailure::NoSimd),
                (_, Some("memory")) => PiNews::Failure(PiFailure::OutOfMemory),
                (_, Some("rounding")) => PiNews::Failure(PiFailure::Rounding),
                (_, Some(_)) => PiNews::Failure(PiFailure::CannotStart),
                (_, None) => PiNews::Digits(news.unchecked_into()),
            });
        });
        let cores = window().navigator().hardware_concurrency() as usize;
        let has_series = matches!(number, Number::Pi | Number::E);
        let shares = if has_series { cores.min(count / DIGITS_A_WORKER).clamp(1, MOST_WORKERS) } else { 1 };
        PiRun { stop: compute_pi(encode(&number), count, shares, hear.as_ref()), _hear: hear }
    }
}

impl Drop for PiRun {
    fn drop(&mut self) {
        let _ = self.stop.call0(&JsValue::NULL);
    }
}
