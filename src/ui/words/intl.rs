//! Numbers, times, lists and letters, from the browser's `Intl`.

use super::spoken::{PerLanguage, language};
use crate::text::export::Dialect;
use js_sys::{Array, JSON, JsString};
use wasm_bindgen::prelude::*;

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

    type DisplayNames;
    #[wasm_bindgen(constructor)]
    fn new(locale: &str, options: &JsValue) -> DisplayNames;
    #[wasm_bindgen(method)]
    fn of(this: &DisplayNames, code: &str) -> String;
}

struct Formats {
    decimals: [NumberFormat; MOST_PLACES + 1],
    percentages: [NumberFormat; MOST_PLACES + 1],
    and: ListFormat,
    or: ListFormat,
}

thread_local! {
    static FORMATS: PerLanguage<Formats> = const { PerLanguage::new(|| Formats {
        decimals: number_formats("decimal"),
        percentages: number_formats("percent"),
        and: ListFormat::new(language().locale, &options(r#"{"type": "conjunction"}"#)),
        or: ListFormat::new(language().locale, &options(r#"{"type": "disjunction"}"#)),
    }) };
}

fn formats() -> std::rc::Rc<Formats> {
    FORMATS.with(PerLanguage::get)
}

fn options(json: &str) -> JsValue {
    JSON::parse(json).unwrap_or_default()
}

fn number_formats(style: &str) -> [NumberFormat; MOST_PLACES + 1] {
    std::array::from_fn(|places| {
        let json =
            format!(r#"{{"style": "{style}", "minimumFractionDigits": {places}, "maximumFractionDigits": {places}}}"#);
        NumberFormat::new(language().locale, &options(&json))
    })
}

/// `1,234`
pub fn number(number: usize) -> String {
    decimal(number as f64, 0)
}

/// A whole number of any length, exactly.
pub fn big_number(number: impl ToString) -> String {
    formats().decimals[0].format(&JsValue::bigint_from_str(&number.to_string()))
}

/// `5.51`
pub fn decimal(number: f64, places: usize) -> String {
    formats().decimals[places.min(MOST_PLACES)].format(&number.into())
}

/// `1234.5`, of any length, with the language's decimal sign.
pub fn plain_decimal(number: &str) -> String {
    number.replace('.', decimal(0.0, 1).trim_matches('0'))
}

/// `62.5%`, from a plain decimal of any length.
pub fn plain_percent(number: &str) -> String {
    percent(0.0, 0).replace('0', &plain_decimal(number))
}

/// What a spreadsheet that is set to the page's language opens in columns.
pub fn csv_dialect() -> Dialect {
    if decimal(0.0, 1).contains(',') { Dialect::Semicolons } else { Dialect::Commas }
}

/// `9.3%`, from a share between 0 and 1.
pub fn percent(share: f64, places: usize) -> String {
    formats().percentages[places.min(MOST_PLACES)].format(&share.into())
}

/// `29 Dec, 12:05`, from milliseconds since 1970.
pub fn day_and_time(ms: u64) -> String {
    let style = options(r#"{"day": "numeric", "month": "short", "hour": "numeric", "minute": "2-digit"}"#);
    js_sys::Date::new(&(ms as f64).into()).to_locale_string(language().locale, &style).into()
}

/// `Polish`, from `pl`.
pub fn language_name(code: &str) -> String {
    DisplayNames::new(language().locale, &options(r#"{"type": "language"}"#)).of(code)
}

fn array(items: impl IntoIterator<Item = String>) -> Array {
    items.into_iter().map(JsValue::from).collect()
}

/// `a, b and c`
pub fn list(items: impl IntoIterator<Item = String>) -> String {
    formats().and.format(&array(items))
}

/// `a, b or c`
pub fn alternatives(items: impl IntoIterator<Item = String>) -> String {
    formats().or.format(&array(items))
}

/// `a, b, c`
pub fn series(items: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(items).join(", ")
}

/// A word as it is compared with others: in lower case, with no accents or ligatures.
pub fn folded(word: &str) -> String {
    let letters = String::from(JsString::from(word.trim()).to_lower_case().normalize("NFKD"));
    letters.replace(|c| ('\u{300}'..='\u{36f}').contains(&c), "").replace('œ', "oe").replace('ß', "ss")
}
