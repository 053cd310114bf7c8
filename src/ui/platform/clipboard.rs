//! The clipboard, where the browser allows it.

use super::dom::{call_optional, navigator_feature};
use wasm_bindgen_futures::spawn_local;

pub fn copy(text: &str, done: impl FnOnce(bool) + 'static) {
    let text = text.into();
    spawn_local(
        async move { done(call_optional(&navigator_feature("clipboard"), "writeText", &text).await.is_some()) },
    );
}
