//! Opening and saving files. The other side is `public/page/files.js`.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

#[wasm_bindgen(js_namespace = parlourFiles)]
extern "C" {
    #[wasm_bindgen(js_name = readImage, catch)]
    async fn js_read_image(file: &File) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = save)]
    fn js_save(name: &str, parts: Array);
}

pub async fn read_bytes(file: &File) -> Option<Vec<u8>> {
    JsFuture::from(file.array_buffer()).await.ok().map(|buffer| Uint8Array::new(&buffer).to_vec())
}

/// The image as a data URL: a square in whose inscribed circle the whole image lies.
pub async fn read_image(file: &File) -> Option<String> {
    js_read_image(file).await.ok()?.as_string()
}

/// Offers `parts`, end to end, as a download.
pub fn save(name: &str, parts: &[&str]) {
    // Without the mark, Excel reads a CSV file's accents wrongly.
    let mark = (name.ends_with(".csv") && !parts.iter().all(|part| part.is_ascii())).then_some("\u{feff}");
    js_save(name, mark.iter().chain(parts).map(|part| JsValue::from_str(part)).collect());
}
