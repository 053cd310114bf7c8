//! The message catalog, in Fluent's syntax.

use super::intl;
use crate::ui::routes::Bundle;
use fluent::FluentValue;
use i18n_embed::{I18nAssets, LanguageLoader, fluent::FluentLanguageLoader};
use std::{
    borrow::Cow,
    sync::{LazyLock, OnceLock},
};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = parlour)]
extern "C" {
    /// The messages that a bundle uses, which `public/page/boot.js` fetches beside it.
    fn messages(bundle: &str) -> String;
}

static BUNDLE: OnceLock<Bundle> = OnceLock::new();

/// Call this before any message is needed.
pub fn use_messages_of(bundle: Bundle) {
    BUNDLE.get_or_init(|| bundle);
}

pub static CATALOG: LazyLock<FluentLanguageLoader> = LazyLock::new(|| {
    let catalog = FluentLanguageLoader::new("parlour", intl::LANGUAGE.parse().expect("a language tag"));
    catalog.load_fallback_language(&Fetched).expect("the messages came with the bundle");
    catalog.with_bundles_mut(|bundle| {
        // Isolating marks would travel into copied text and file names.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(intl::decimal(number.value, 0)),
            _ => None,
        }));
    });
    catalog
});

struct Fetched;

impl I18nAssets for Fetched {
    fn get_files(&self, _: &str) -> Vec<Cow<'_, [u8]>> {
        Vec::from_iter(BUNDLE.get().map(|bundle| messages(bundle.name()).into_bytes().into()))
    }

    fn filenames_iter(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(std::iter::empty())
    }
}

/// A message from the catalog: `t!("cut", count = 3)`. A wrong name or placeholder does not compile.
macro_rules! t {
    ($id:tt $(, $name:ident = $value:expr)*) => {
        i18n_embed_fl::fl!($crate::ui::words::CATALOG, $id $(, $name = ($value))*)
    };
}
pub(crate) use t;

/// A fact from the core that can be told to the user.
pub trait Worded {
    fn words(&self) -> String;
}
