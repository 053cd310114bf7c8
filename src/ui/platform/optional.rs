//! Features that a browser may lack or refuse: the clipboard, a screen that stays awake, full screen, and speech.

use super::dom::use_window_event;
use gloo_timers::callback::Timeout;
use leptos::{ev, prelude::*, task::spawn_local};
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use web_sys::{Element, SpeechSynthesisUtterance};

/// Calls a method if it is there, and waits for its answer.
async fn call(target: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    let method: js_sys::Function = js_sys::Reflect::get(target, &method.into()).ok()?.dyn_into().ok()?;
    let answer = method.call1(target, argument).ok()?;
    wasm_bindgen_futures::JsFuture::from(js_sys::Promise::resolve(&answer)).await.ok()
}

fn call_and_forget(target: JsValue, method: &'static str) {
    spawn_local(async move {
        call(&target, method, &JsValue::UNDEFINED).await;
    });
}

fn navigator_feature(name: &str) -> JsValue {
    js_sys::Reflect::get(&window().navigator(), &name.into()).unwrap_or_default()
}

/// True if the text is now on the clipboard.
pub async fn copy(text: String) -> bool {
    call(&navigator_feature("clipboard"), "writeText", &text.into()).await.is_some()
}

struct WakeLock(JsValue);

impl Drop for WakeLock {
    fn drop(&mut self) {
        call_and_forget(self.0.clone(), "release");
    }
}

/// Keeps the screen on for as long as the calling component lives.
pub fn keep_awake() {
    let held = StoredValue::new_local(None);
    let request = move || {
        if !document().hidden() {
            spawn_local(async move {
                let lock = call(&navigator_feature("wakeLock"), "request", &"screen".into()).await;
                held.try_set_value(lock.map(WakeLock));
            });
        }
    };
    request();
    // The lock lapses whenever the page is hidden.
    use_window_event(ev::visibilitychange, move |_| request());
    // iOS grants one only during a tap.
    use_window_event(ev::click, move |_| {
        if held.read_value().is_none() {
            request();
        }
    });
}

/// Safari otherwise clears a site's storage after seven days without a visit.
pub fn ask_to_persist() {
    static ASKED: std::sync::Once = std::sync::Once::new();
    ASKED.call_once(|| call_and_forget(navigator_feature("storage"), "persist"));
}

pub fn fill_screen(element: &Element) {
    if document().fullscreen_enabled() {
        call_and_forget(element.into(), "requestFullscreen");
    }
}

pub fn is_page_full_screen() -> bool {
    document().fullscreen_element().is_some_and(|element| Some(element) == document().document_element())
}

pub fn leave_full_screen() {
    call_and_forget(document().into(), "exitFullscreen");
}

pub fn can_speak() -> bool {
    window().speech_synthesis().is_ok_and(|speech| speech.is_object())
}

const AFTER_CANCEL_MS: u32 = 60;

thread_local! {
    static NEXT_UTTERANCE: Cell<Option<Timeout>> = const { Cell::new(None) };
}

/// Says `words`, in place of anything still being said.
pub fn speak(words: &str, locale: &str) {
    if can_speak()
        && let (Ok(speech), Ok(utterance)) =
            (window().speech_synthesis(), SpeechSynthesisUtterance::new_with_text(words))
    {
        utterance.set_lang(locale);
        if speech.speaking() || speech.pending() {
            speech.cancel();
            // Safari drops what it is given straight after a cancel.
            NEXT_UTTERANCE.set(Some(Timeout::new(AFTER_CANCEL_MS, move || speech.speak(&utterance))));
        } else {
            NEXT_UTTERANCE.set(None);
            speech.speak(&utterance);
        }
    }
}
