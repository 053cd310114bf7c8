//! Alphabetical order, from the browser's `Intl`.

use js_sys::JsString;
use std::cmp::Ordering;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    #[derive(Clone)]
    pub type Collator;
    #[wasm_bindgen(constructor)]
    pub fn new(locale: &str) -> Collator;
    #[wasm_bindgen(method)]
    fn compare(this: &Collator, one: &JsString, other: &JsString) -> i32;
}

/// A name that compares as the reader's dictionary would list it.
pub struct Collated<'a>(pub &'a Collator, pub JsString);

impl Ord for Collated<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.compare(&self.1, &other.1).cmp(&0)
    }
}

impl PartialOrd for Collated<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Collated<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Collated<'_> {}
