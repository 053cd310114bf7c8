//! A deck, a trick or a convention, whole.

use crate::jobs::Image;
use crate::ui::parameters::Parameter;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::Xxh64;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Decks,
    Tricks,
    Conventions,
    /// The text of this parameter is never saved by name, so its library has only what was replaced.
    Drafts(Parameter),
}

/// This is also how it is stored. A field that is added later needs `#[serde(default)]`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Thing {
    /// The query of a link to it, without its text and images.
    pub settings: String,
    pub text: String,
    pub images: Vec<Image>,
}

impl Thing {
    pub fn is_only_settings(&self) -> bool {
        self.text.trim().is_empty() && self.images.is_empty()
    }

    /// Tells one piece of work from another. A list is the same work however it is printed.
    pub fn digest(&self) -> String {
        let images = self.images.iter().flat_map(|image| [&*image.name, &image.url]);
        let mut digest = Xxh64::new(0);
        for text in images.chain([if self.is_only_settings() { &*self.settings } else { &self.text }]) {
            digest.update(text.as_bytes());
            digest.update(b"\0");
        }
        format!("{:x}", digest.digest())
    }
}
