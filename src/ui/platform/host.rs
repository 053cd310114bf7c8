//! The page's own scripts, in `public/page`.

use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlIFrameElement, MessageEvent};

#[wasm_bindgen]
extern "C" {
    /// Offers the page's loader the ways to mount and unmount this bundle.
    #[wasm_bindgen(js_namespace = parlour)]
    pub fn register(bundle: &str, mount: JsValue, unmount: JsValue);

    /// Hands the page over to a bundle, fetching it if need be. If it cannot be had, the address goes back to
    /// `standing`.
    #[wasm_bindgen(js_namespace = parlour)]
    pub fn enter(bundle: &str, standing: &str);

    /// Whether the page was built for the language that is now wanted.
    #[wasm_bindgen(js_namespace = parlour, js_name = isInLanguage)]
    pub fn is_in_language() -> bool;

    /// Builds the page again, if another language is now wanted.
    #[wasm_bindgen(js_namespace = parlour)]
    pub fn translate();

    /// Replaces the page with a message and a way to restart.
    #[wasm_bindgen(js_namespace = parlour)]
    pub fn crash(cause: &str);

    /// Adds the built-in pictures to the document, once.
    #[wasm_bindgen(js_namespace = parlour, js_name = loadPictures, catch)]
    pub async fn load_pictures() -> Result<(), JsValue>;

    /// Downloads the single-file edition.
    #[wasm_bindgen(js_namespace = parlour, js_name = saveSingleFile, catch)]
    pub async fn save_single_file() -> Result<(), JsValue>;

    /// Tells the page round an embed what the reader has achieved.
    #[wasm_bindgen(js_namespace = parlourFrame, js_name = reportResult)]
    pub fn report_result(page: &str, score: Option<usize>, out_of: Option<usize>, link: &str);

    /// The height in pixels, if `message` is a report of that from `frame`.
    #[wasm_bindgen(js_namespace = parlourFrame, js_name = reportedHeight)]
    pub fn reported_height(message: &MessageEvent, frame: &HtmlIFrameElement) -> Option<u32>;

    /// The link to hand in, if `message` is a report of a result from `frame`.
    #[wasm_bindgen(js_namespace = parlourFrame, js_name = reportedLink)]
    pub fn reported_link(message: &MessageEvent, frame: &HtmlIFrameElement) -> Option<String>;

    #[wasm_bindgen(js_name = parlourTheme)]
    fn theme(source: &str, theme: &str);
}

pub fn set_theme(name: &str) {
    theme("app", name);
}

pub fn is_single_file() -> bool {
    document().document_element().is_some_and(|root| root.has_attribute("data-single-file"))
}

/// Unpredictable bits for a seed.
pub fn entropy() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64)
}

#[wasm_bindgen(js_namespace = parlour)]
extern "C" {
    #[wasm_bindgen(js_name = countWrites)]
    fn count_writes(more: i32);
}

/// Work that is not on the device yet. While there is any, the browser asks before the page is closed.
pub struct Writing(());

impl Writing {
    pub fn start() -> Writing {
        count_writes(1);
        Writing(())
    }
}

impl Drop for Writing {
    fn drop(&mut self) {
        count_writes(-1);
    }
}

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type Locale;
    #[wasm_bindgen(constructor, catch)]
    fn new(tag: &str) -> Result<Locale, JsValue>;
    #[wasm_bindgen(method)]
    fn maximize(this: &Locale) -> Locale;
    #[wasm_bindgen(method, getter)]
    fn region(this: &Locale) -> Option<String>;
}

/// The country that the browser's language suggests, such as `PL`.
pub fn region() -> String {
    let tag = leptos::prelude::window().navigator().language().unwrap_or_default();
    Locale::new(&tag).ok().and_then(|locale| locale.maximize().region()).unwrap_or_default()
}
