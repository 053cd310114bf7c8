//! The message catalog, in Fluent's syntax.

use super::intl;
use fluent::FluentValue;
use i18n_embed::{I18nAssets, LanguageLoader, fluent::FluentLanguageLoader};
use std::{borrow::Cow, sync::LazyLock};

const ENGLISH: &str = include_str!("../../../locales/en/parlour.ftl");

pub static CATALOG: LazyLock<FluentLanguageLoader> = LazyLock::new(|| {
    let catalog = FluentLanguageLoader::new("parlour", intl::LANGUAGE.parse().expect("a language tag"));
    catalog.load_fallback_language(&BuiltIn).expect("English is built in");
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

struct BuiltIn;

impl I18nAssets for BuiltIn {
    fn get_files(&self, _: &str) -> Vec<Cow<'_, [u8]>> {
        vec![ENGLISH.as_bytes().into()]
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
