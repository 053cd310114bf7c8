//! The message catalog, in Fluent's syntax.

use super::{intl, spoken};
use crate::ui::language::{ENGLISH, Language};
use crate::ui::routes::Bundle;
use fluent::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = parlour)]
extern "C" {
    /// A bundle's files of the catalog, end to end, which `public/page/boot.js` fetches beside it.
    fn messages(bundle: &str) -> String;
    /// The tag of the language that they are in.
    fn language() -> String;
}

thread_local! {
    static CATALOG: RefCell<FluentBundle<FluentResource>> = RefCell::default();
}

/// Takes up the language that the page's loader has fetched. Call this before building a page.
pub fn take_up_messages(bundle: Bundle) {
    let language = Language::tagged(&language()).unwrap_or(ENGLISH);
    if !spoken::change_to(language) {
        return;
    }
    let mut catalog = FluentBundle::new(vec![language.tag.parse().expect("a language tag")]);
    catalog
        .add_resource_overriding(FluentResource::try_new(messages(bundle.name())).unwrap_or_else(|(sound, _)| sound));
    // Isolating marks would travel into copied text and file names.
    catalog.set_use_isolating(false);
    catalog.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(intl::decimal(number.value, 0)),
        _ => None,
    }));
    CATALOG.set(catalog);
}

/// A message whose name is put together as the app runs. For any other, use [`t!`].
pub fn say(name: &str, placeholders: &[(&str, FluentValue)]) -> String {
    CATALOG.with_borrow(|catalog| {
        let Some(pattern) = catalog.get_message(name).and_then(|message| message.value()) else {
            leptos::logging::error!("This bundle has no message called {name}.");
            return name.into();
        };
        let placeholders = FluentArgs::from_iter(placeholders.iter().cloned());
        catalog.format_pattern(pattern, Some(&placeholders), &mut Vec::new()).into()
    })
}

/// A message from the catalog: `t!("cut", count = 3)`. A wrong name or placeholder does not compile, and nor does a
/// message from another subject's file.
macro_rules! t {
    ($name:literal $(, $placeholder:ident = $value:expr)*) => {{
        const _: () = $crate::ui::words::check_message($name, &[$(stringify!($placeholder)),*], module_path!());
        $crate::ui::words::say($name, &[$((stringify!($placeholder), ($value).into())),*])
    }};
}
pub(crate) use t;

/// A fact from the core that can be told to the user.
pub trait Worded {
    fn words(&self) -> String;
}
