//! A performer's helps: a screen that stays awake, full screen, and speech.

use super::dom::{self, call_optional, navigator_feature};
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

/// Keeps the screen on for as long as the calling view lives.
pub fn keep_awake() {
    struct Lock(JsValue);
    impl Drop for Lock {
        fn drop(&mut self) {
            call_and_forget(self.0.clone(), "release");
        }
    }
    let held = StoredValue::new_local(None);
    let request = move || {
        if !document().hidden() {
            spawn_local(async move {
                let lock = call_optional(&navigator_feature("wakeLock"), "request", &"screen".into()).await;
                held.try_set_value(lock.map(Lock));
            });
        }
    };
    request();
    // The lock lapses whenever the page is hidden.
    dom::on_window("visibilitychange", move |_| request());
}

pub fn fill_screen(selector: &str) {
    if document().fullscreen_enabled() {
        call_and_forget(document().query_selector(selector).ok().flatten().into(), "requestFullscreen");
    }
}

pub fn leave_full_screen() {
    call_and_forget(document().into(), "exitFullscreen");
}

fn call_and_forget(target: JsValue, method: &'static str) {
    spawn_local(async move {
        call_optional(&target, method, &JsValue::UNDEFINED).await;
    });
}

pub fn can_speak() -> bool {
    window().speech_synthesis().is_ok_and(|speech| speech.is_object())
}

/// Says `words`, in place of anything still being said.
pub fn speak(words: &str) {
    if can_speak()
        && let (Ok(speech), Ok(utterance)) =
            (window().speech_synthesis(), web_sys::SpeechSynthesisUtterance::new_with_text(words))
    {
        utterance.set_lang("en");
        speech.cancel();
        speech.speak(&utterance);
    }
}
