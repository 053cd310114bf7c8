//! The message catalog, in Fluent's syntax.

use super::{intl, spoken};
use crate::ui::language::{ENGLISH, Language};
use crate::ui::routes::Bundle;
use fluent::FluentValue;
use i18n_embed::{I18nAssets, LanguageLoader, fluent::FluentLanguageLoader};
use std::{borrow::Cow, sync::LazyLock};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = parlour)]
extern "C" {
    /// The messages that a bundle uses, which `public/page/boot.js` fetches beside it.
    fn messages(bundle: &str) -> String;
    /// The tag of the language that they are in.
    fn language() -> String;
}

pub static CATALOG: LazyLock<FluentLanguageLoader> =
    LazyLock::new(|| FluentLanguageLoader::new("parlour", ENGLISH.tag.parse().expect("a language tag")));

/// Takes up the language that the page's loader has fetched. Call this before building a page.
pub fn use_messages_of(bundle: Bundle) {
    let language = Language::tagged(&language()).unwrap_or(ENGLISH);
    if !spoken::change_to(language) {
        return;
    }
    let tag = language.tag.parse().expect("a language tag");
    CATALOG.load_languages(&Fetched(bundle, language), &[tag]).expect("the messages came with the bundle");
    CATALOG.with_bundles_mut(|bundle| {
        // Isolating marks would travel into copied text and file names.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(intl::decimal(number.value, 0)),
            _ => None,
        }));
    });
}

struct Fetched(Bundle, Language);

impl I18nAssets for Fetched {
    /// The loader asks for English too, to fall back on. Every language is complete, so it is given nothing.
    fn get_files(&self, path: &str) -> Vec<Cow<'_, [u8]>> {
        let Fetched(bundle, language) = self;
        vec![if path.starts_with(language.tag) { messages(bundle.name()).into_bytes() } else { Vec::new() }.into()]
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
