//! Work that takes a while: files, pictures and the π worker. The other side is `public/page/tables.js`.

use js_sys::{Array, Function, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::File;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = parlourTables, js_name = loadPictures)]
    fn js_load_pictures(done: JsValue);
    #[wasm_bindgen(js_namespace = parlourTables, js_name = readBytes)]
    fn js_read_bytes(file: &File, done: JsValue);
    #[wasm_bindgen(js_namespace = parlourTables, js_name = readImage)]
    fn js_read_image(file: &File, done: JsValue);
    #[wasm_bindgen(js_namespace = parlourTables, js_name = save)]
    fn js_save(name: &str, parts: Array);
    #[wasm_bindgen(js_namespace = parlourTables, js_name = computePi)]
    fn js_compute_pi(count: usize, hear: &JsValue) -> Function;
}

/// Starts work whose answers are dropped if the view that made this has gone.
#[derive(Clone, Copy)]
pub struct Errands(StoredValue<usize>);

impl Errands {
    pub fn new() -> Errands {
        Errands(StoredValue::new(0))
    }

    fn answer(self, done: Box<dyn FnOnce(JsValue)>) -> JsValue {
        Closure::once_into_js(move |value: JsValue| {
            if !self.0.is_disposed() {
                done(value);
            }
        })
    }

    pub fn load_pictures(self, done: impl FnOnce(bool) + 'static) {
        js_load_pictures(self.answer(Box::new(|loaded| done(loaded.is_truthy()))));
    }

    pub fn read_bytes(self, file: &File, done: impl FnOnce(Option<Vec<u8>>) + 'static) {
        js_read_bytes(file, self.answer(Box::new(|bytes| done(bytes.dyn_ref().map(Uint8Array::to_vec)))));
    }

    /// Gives the image as a data URL: a square in whose inscribed circle the whole image lies.
    pub fn read_image(self, file: &File, done: impl FnOnce(Option<String>) + 'static) {
        js_read_image(file, self.answer(Box::new(|url| done(url.as_string()))));
    }
}

/// Offers `parts`, end to end, as a download.
pub fn save(name: &str, parts: &[&str]) {
    // Without the mark, Excel reads a CSV file's accents wrongly.
    let mark = (name.ends_with(".csv") && !parts.iter().all(|part| part.is_ascii())).then_some("\u{feff}");
    js_save(name, mark.iter().chain(parts).map(|part| JsValue::from_str(part)).collect());
}

pub enum PiNews {
    Percent(usize),
    Digits(Uint8Array),
    Failure(String),
}

/// A run of the π worker. Dropping it stops the work.
pub struct PiRun {
    stop: Function,
    _hear: Closure<dyn Fn(JsValue)>,
}

impl PiRun {
    pub fn start(count: usize, hear: impl Fn(PiNews) + 'static) -> PiRun {
        let hear = Closure::<dyn Fn(JsValue)>::new(move |news: JsValue| {
            hear(match (news.as_f64(), news.as_string()) {
                (Some(percent), _) => PiNews::Percent(percent as usize),
                (_, Some(cause)) => PiNews::Failure(cause),
                _ => PiNews::Digits(news.unchecked_into()),
            });
        });
        PiRun { stop: js_compute_pi(count, hear.as_ref()), _hear: hear }
    }
}

impl Drop for PiRun {
    fn drop(&mut self) {
        let _ = self.stop.call0(&JsValue::NULL);
    }
}
