//! Runs jobs in workers. The other side is `public/page/jobs.js`.

use crate::jobs::{self, Job};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{AbortController, AbortSignal};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = parlourRunJob)]
    fn run_job(worker: &str, job: Uint8Array, signal: AbortSignal, hear: &JsValue);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JobFailure {
    CannotStart,
    OutOfMemory,
}

/// A job in its worker. Dropping it stops the work.
pub struct Running {
    controller: AbortController,
    _hear: Closure<dyn Fn(JsValue)>,
}

impl Running {
    pub fn start<J: Job>(job: &J, hear: impl Fn(Result<J::Answer, JobFailure>) + 'static) -> Running {
        let hear = Closure::<dyn Fn(JsValue)>::new(move |news: JsValue| {
            hear(match news.as_string().as_deref() {
                Some("memory") => Err(JobFailure::OutOfMemory),
                Some(_) => Err(JobFailure::CannotStart),
                None => Ok(jobs::decode(&news.unchecked_into::<Uint8Array>().to_vec())),
            });
        });
        let controller = AbortController::new().expect("making a controller cannot fail");
        run_job(J::WORKER.name(), jobs::message(job)[..].into(), controller.signal(), hear.as_ref());
        Running { controller, _hear: hear }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.controller.abort();
    }
}
