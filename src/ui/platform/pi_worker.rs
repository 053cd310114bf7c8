//! Runs the π worker. The other side is `public/page/pi.js`.

use crate::{jobs::encode, pi::Number};
use js_sys::{Function, Uint8Array};
use leptos::prelude::{on_cleanup, window};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = parlourPi)]
extern "C" {
    fn compute(number: Vec<u8>, count: usize, shares: usize, hear: &JsValue) -> Function;

    #[wasm_bindgen(js_name = standBy)]
    fn stand_by(count: usize, number: Vec<u8>);
}

/// For fewer digits, starting another worker takes longer than it saves.
const DIGITS_A_WORKER: usize = 100_000;
/// More would save little, since the last steps are not shared, and each takes memory.
const MOST_WORKERS: usize = 8;

fn most_workers() -> usize {
    (window().navigator().hardware_concurrency() as usize).clamp(1, MOST_WORKERS)
}

/// Keeps workers ready for as long as the calling component lives. They start whenever the page is idle.
pub fn keep_workers_ready() {
    stand_by(most_workers(), encode(&Number::Pi));
    on_cleanup(|| stand_by(0, Vec::new()));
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

/// The work of one worker or several. Dropping it stops the work.
pub struct Computation {
    stop: Function,
    _hear: Closure<dyn Fn(JsValue)>,
}

impl Computation {
    pub fn start(number: Number, count: usize, hear: impl Fn(PiNews) + 'static) -> Computation {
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
        let has_series = matches!(number, Number::Pi | Number::E);
        let shares = if has_series { (count / DIGITS_A_WORKER).clamp(1, most_workers()) } else { 1 };
        Computation { stop: compute(encode(&number), count, shares, hear.as_ref()), _hear: hear }
    }
}

impl Drop for Computation {
    fn drop(&mut self) {
        let _ = self.stop.call0(&JsValue::NULL);
    }
}
