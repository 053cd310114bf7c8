//! Opening and saving files. The other side is `public/page/files.js`.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, File};

#[wasm_bindgen(js_namespace = parlourFiles)]
extern "C" {
    /// Offers a figure as a download: a PNG if `name` ends so, else an SVG. `credit` is for any built-in pictures.
    #[wasm_bindgen(js_name = saveFigure, catch)]
    pub async fn save_figure(figure: &Element, name: &str, credit: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = save)]
    fn js_save(name: &str, parts: Array);
}

pub async fn read_bytes(file: &File) -> Option<Vec<u8>> {
    JsFuture::from(file.array_buffer()).await.ok().map(|buffer| Uint8Array::new(&buffer).to_vec())
}

/// Offers `parts`, end to end, as a download.
pub fn save(name: &str, parts: &[&str]) {
    // Without the mark, Excel reads a CSV file's accents wrongly.
    let mark = (name.ends_with(".csv") && !parts.iter().all(|part| part.is_ascii())).then_some("\u{feff}");
    js_save(name, mark.iter().chain(parts).map(|part| JsValue::from_str(part)).collect());
}

pub fn save_bytes(name: &str, bytes: &[u8]) {
    js_save(name, Array::of1(&Uint8Array::from(bytes)));
}
