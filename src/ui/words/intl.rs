//! Numbers and lists, from the browser's `Intl`.

use js_sys::{Array, JSON};
use wasm_bindgen::prelude::*;

pub const LANGUAGE: &str = "en";
/// The catalog's English is British, and puts no comma before "and".
pub const LOCALE: &str = "en-GB";
const MOST_PLACES: usize = 4;

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type NumberFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &JsValue) -> NumberFormat;
    #[wasm_bindgen(method)]
    fn format(this: &NumberFormat, number: &JsValue) -> String;

    type ListFormat;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &JsValue) -> ListFormat;
    #[wasm_bindgen(method)]
    fn format(this: &ListFormat, items: &Array) -> String;
}

// A formatter is slow to make, so each is made once.
thread_local! {
    static DECIMALS: [NumberFormat; MOST_PLACES + 1] = number_formats("decimal");
    static PERCENTAGES: [NumberFormat; MOST_PLACES + 1] = number_formats("percent");
    static AND: ListFormat = ListFormat::new(LOCALE, &options(r#"{"type": "conjunction"}"#));
    static OR: ListFormat = ListFormat::new(LOCALE, &options(r#"{"type": "disjunction"}"#));
    static COMMAS: ListFormat = ListFormat::new(LOCALE, &options(r#"{"type": "unit", "style": "short"}"#));
}

fn options(json: &str) -> JsValue {
    JSON::parse(json).unwrap_or_default()
}

fn number_formats(style: &str) -> [NumberFormat; MOST_PLACES + 1] {
    std::array::from_fn(|places| {
        let json =
            format!(r#"{{"style": "{style}", "minimumFractionDigits": {places}, "maximumFractionDigits": {places}}}"#);
        NumberFormat::new(LOCALE, &options(&json))
    })
}

/// `1,234`
pub fn number(number: usize) -> String {
    decimal(number as f64, 0)
}

/// A whole number of any length, exactly.
pub fn big_number(number: impl ToString) -> String {
    DECIMALS.with(|formats| formats[0].format(&JsValue::bigint_from_str(&number.to_string())))
}

/// `5.51`
pub fn decimal(number: f64, places: usize) -> String {
    DECIMALS.with(|formats| formats[places.min(MOST_PLACES)].format(&number.into()))
}

/// `1234.5`, of any length, with the language's decimal sign.
pub fn plain_decimal(number: &str) -> String {
    number.replace('.', decimal(0.0, 1).trim_matches('0'))
}

/// `9.3%`, from a share between 0 and 1.
pub fn percent(share: f64, places: usize) -> String {
    PERCENTAGES.with(|formats| formats[places.min(MOST_PLACES)].format(&share.into()))
}

fn array(items: impl IntoIterator<Item = String>) -> Array {
    items.into_iter().map(JsValue::from).collect()
}

/// `a, b and c`
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    AND.with(|format| format.format(&array(items)))
}

/// `a, b or c`
pub fn alternatives(items: impl IntoIterator<Item = String>) -> String {
    OR.with(|format| format.format(&array(items)))
}

/// `a, b, c`
pub fn series(items: impl IntoIterator<Item = String>) -> String {
    COMMAS.with(|format| format.format(&array(items)))
}
