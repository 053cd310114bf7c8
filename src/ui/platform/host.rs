//! The page's own scripts, in `public/page`.

use leptos::prelude::document;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Hands the page over to another part.
    #[wasm_bindgen(js_namespace = parlour)]
    pub fn enter(part: &str);

    #[wasm_bindgen(js_namespace = parlour)]
    fn crash(cause: &str);

    #[wasm_bindgen(js_name = parlourTheme)]
    fn theme(source: &str, theme: &str);
}

/// Turns a panic into a message with a way to restart.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| crash(&panic.to_string())));
}

pub fn set_theme(name: &str) {
    theme("app", name);
}

pub fn is_single_file() -> bool {
    document().get_element_by_id("file:symbols.svg").is_some()
}

/// Unpredictable bits for a seed.
pub fn entropy() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64)
}
