//! Runs the π worker. The other side is `public/page/pi.js`.

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = parlourComputePi)]
    fn compute_pi(count: usize, hear: &JsValue) -> Function;
}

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

/// A run of the π worker. Dropping it stops the work.
pub struct PiRun {
    stop: Function,
    _hear: Closure<dyn Fn(JsValue)>,
}

impl PiRun {
    pub fn start(count: usize, hear: impl Fn(PiNews) + 'static) -> PiRun {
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
        PiRun { stop: compute_pi(count, hear.as_ref()), _hear: hear }
    }
}

impl Drop for PiRun {
    fn drop(&mut self) {
        let _ = self.stop.call0(&JsValue::NULL);
    }
}
