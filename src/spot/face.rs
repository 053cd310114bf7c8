//! What an entry of a list stands for, and which entries a player could mistake for each other.

use super::{display_name, picture_for, picture_name};
use indexmap::IndexMap;

/// What is drawn for an entry, or for one side of a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Face<'a> {
    /// The text itself.
    Word(&'a str),
    /// `picture:cat` is the built-in picture of that name.
    Picture(&'a str),
    /// `image:Rex.jpg` is the user's image of that name.
    Image(&'a str),
}

impl<'a> Face<'a> {
    /// What `text` stands for.
    pub fn of(text: &'a str) -> Face<'a> {
        match text.split_once(':') {
            Some((kind, name)) if kind.eq_ignore_ascii_case("picture") => Face::Picture(name.trim_start()),
            Some((kind, name)) if kind.eq_ignore_ascii_case("image") => Face::Image(name.trim_start()),
            _ => Face::Word(text),
        }
    }

    /// The word, or the name of the picture or image.
    pub fn name(self) -> &'a str {
        let (Face::Word(name) | Face::Picture(name) | Face::Image(name)) = self;
        name
    }

    /// The text that stands for it.
    pub fn written(self) -> String {
        match self {
            Face::Word(word) => word.into(),
            Face::Picture(name) => format!("picture:{name}"),
            Face::Image(name) => format!("image:{name}"),
        }
    }

    /// Faces that look the same, or mean the same picture, have one of these in common.
    fn likenesses(self) -> Vec<String> {
        let picture = picture_for(self.name()).and_then(picture_name).map(display_name);
        let shape = |text: &str| unicode_security::skeleton(text).filter(|c| !c.is_whitespace()).collect::<String>();
        match self {
            Face::Image(_) => vec![self.written()],
            Face::Picture(name) => vec![shape(picture.unwrap_or(name))],
            Face::Word(word) => {
                let emoji = picture.filter(|_| !word.is_ascii());
                [word, &word.to_lowercase()].into_iter().chain(emoji).map(shape).collect()
            }
        }
    }
}

/// The groups of entries, each given as its faces, that would seem to match though they are different symbols.
///
/// ```
/// let facts = [["7×8", "56"], ["6×9", "54"], ["8×7", "56"]];
/// assert_eq!(parlour::spot::look_alikes(&facts), [[0, 2]]);
/// ```
pub fn look_alikes<S: AsRef<str>>(entries: &[impl AsRef<[S]>]) -> Vec<Vec<usize>> {
    let mut by_likeness: IndexMap<String, Vec<usize>> = IndexMap::new();
    for (entry, faces) in entries.iter().enumerate() {
        for likeness in faces.as_ref().iter().flat_map(|face| Face::of(face.as_ref()).likenesses()) {
            let group = by_likeness.entry(likeness).or_default();
            if group.last() != Some(&entry) {
                group.push(entry);
            }
        }
    }
    let mut groups: Vec<Vec<usize>> = by_likeness.into_values().filter(|group| group.len() > 1).collect();
    groups.sort();
    groups.dedup();
    groups
}
