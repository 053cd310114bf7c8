//! The pixels of made decks. The other side is `public/page/cards.js`.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Element, File};

#[wasm_bindgen(js_namespace = parlourCards)]
extern "C" {
    #[wasm_bindgen(js_name = readImage, catch)]
    async fn js_read_image(file: &File) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = photograph, catch)]
    async fn js_photograph(drawing: &Element, media_type: &str) -> Result<JsValue, JsValue>;

    /// In pixels. `font` is written as in CSS.
    #[wasm_bindgen(js_name = textWidth)]
    pub fn text_width(text: &str, font: &str) -> f64;
}

/// The image as a data URL: a square in whose inscribed circle the whole image lies.
pub async fn read_image(file: &File) -> Option<String> {
    js_read_image(file).await.ok()?.as_string()
}

/// A drawing as an image file. Sizes are across, then down.
#[derive(Clone)]
pub struct Photograph {
    pub bytes: Vec<u8>,
    pub pixels: [i32; 2],
    pub millimetres: [f32; 2],
}

/// Paints an SVG, whose size is in millimetres, at 300 dots an inch.
pub async fn photograph(drawing: &Element, media_type: &str) -> Option<Photograph> {
    let parts: Array = js_photograph(drawing, media_type).await.ok()?.unchecked_into();
    let number = |at: u32| parts.get(at).as_f64().unwrap_or_default();
    Some(Photograph {
        bytes: Uint8Array::new(&parts.get(0)).to_vec(),
        pixels: [1, 2].map(|at| number(at) as i32),
        millimetres: [3, 4].map(|at| number(at) as f32),
    })
}
