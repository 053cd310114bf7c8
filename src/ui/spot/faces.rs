//! How a list names a picture or an image. Each language has its own words, and reads those of all the others.

use crate::spot::{self, Face};
use crate::ui::words::{folded, spot::picture_name, t};

/// For each language, lines of `message=words` from its catalog.
const FACE_WORDS: &[&str] = include!(concat!(env!("OUT_DIR"), "/face_words.rs"));

fn messages(words: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    words.lines().filter_map(|line| line.split_once('='))
}

/// What `text` stands for. A picture has its English name.
pub fn face_of(text: &str) -> Face<'_> {
    let in_another_language = || {
        // After a space it is a word and its meaning.
        let (kind, name) = text.split_once(':').filter(|(_, name)| !name.starts_with(' '))?;
        let says = |words, message: &str| {
            messages(words).any(|found| found.0 == message && found.1.eq_ignore_ascii_case(kind))
        };
        FACE_WORDS.iter().find_map(|&words| {
            let picture = || {
                messages(words).find_map(|(message, called)| {
                    message.strip_prefix("picture-").filter(|_| folded(called) == folded(name))
                })
            };
            (says(words, "face-picture").then(|| Face::Picture(picture().unwrap_or(name)))).or(says(
                words,
                "face-image",
            )
            .then_some(Face::Image(name)))
        })
    };
    match Face::of(text) {
        Face::Word(word) => in_another_language().unwrap_or(Face::Word(word)),
        face => face,
    }
}

pub fn written_picture(index: usize) -> String {
    format!("{}:{}", t!("face-picture"), picture_name(index))
}

pub fn written_image(name: &str) -> String {
    format!("{}:{name}", t!("face-image"))
}

/// The same face, as the page's language writes it.
pub fn in_own_words(text: &str) -> String {
    match face_of(text) {
        Face::Picture(name) => spot::picture_for(name).map_or_else(|| text.into(), written_picture),
        Face::Image(name) => written_image(name),
        _ => text.into(),
    }
}
