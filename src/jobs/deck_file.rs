//! A made deck as one file, and its cards as an archive of images. `docs/studio.md` gives the format.

use super::Job;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::sync::Arc;

/// A deck of 266 images that are all noise, the largest that Parlour writes, comes to less.
pub const MAX_DECK_FILE: usize = 64 << 20;

/// One of the user's images. This is also how it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Image {
    pub name: String,
    /// A PNG or a JPEG, as a data URL.
    pub url: Arc<str>,
}

/// All that it takes to make a deck again. Format 1 stored this as it is, so its fields cannot change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedDeck {
    pub name: String,
    /// The query of a link to Make, without the list.
    pub settings: String,
    /// Its words or pairs, as they were typed.
    pub list: String,
    pub images: Vec<Image>,
}

#[derive(Serialize, Deserialize)]
pub struct WriteDeckFile(pub SavedDeck);

impl Job for WriteDeckFile {
    type Answer = String;
}

#[derive(Serialize, Deserialize)]
pub struct ReadDeckFile(pub ByteBuf);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum DeckFileError {
    NotADeck,
    /// It is in this later format.
    Newer(u32),
    Damaged,
}

impl Job for ReadDeckFile {
    type Answer = Result<SavedDeck, DeckFileError>;
}

/// Makes a ZIP of these names and contents. Each PNG is marked as 300 dots an inch, which a canvas cannot do.
#[derive(Serialize, Deserialize)]
pub struct Archive(pub Vec<(String, ByteBuf)>);

impl Job for Archive {
    type Answer = ByteBuf;
}

#[cfg(feature = "opener")]
mod work {
    use super::*;
    use crate::{jobs::Perform, spot::MAX_BYTES, text::read_file};
    use std::io::{Cursor, Write};

    const KIND: &str = "parlour-deck";
    const FORMAT: u32 = 1;

    #[derive(Serialize, Deserialize)]
    struct DeckFile {
        kind: String,
        format: u32,
        crc32: u32,
        deck: SavedDeck,
    }

    /// All that a later format is sure to have.
    #[derive(Deserialize)]
    struct Heading {
        kind: String,
        format: u32,
    }

    /// Of the contents and not of their spelling, which a mail program or an editor may change.
    fn checksum(deck: &SavedDeck) -> u32 {
        let images = deck.images.iter().flat_map(|image| [&*image.name, &image.url]);
        let mut sum = crc32fast::Hasher::new();
        for text in [&*deck.name, &deck.settings, &deck.list].into_iter().chain(images) {
            sum.update(text.as_bytes());
            sum.update(b"\0");
        }
        sum.finalize()
    }

    /// Any other address could make the page fetch something.
    fn holds_only_pixels(image: &Image) -> bool {
        ["data:image/png;base64,", "data:image/jpeg;base64,"].iter().any(|start| image.url.starts_with(start))
    }

    impl Perform for WriteDeckFile {
        fn perform(self) -> String {
            let file = DeckFile { kind: KIND.into(), format: FORMAT, crc32: checksum(&self.0), deck: self.0 };
            serde_json::to_string_pretty(&file).expect("it is all text and numbers") + "\n"
        }
    }

    impl Perform for ReadDeckFile {
        fn perform(self) -> Self::Answer {
            let text = read_file(&self.0).map_err(|_| DeckFileError::NotADeck)?.text;
            match serde_json::from_str(&text) {
                Ok(Heading { kind, format }) if kind == KIND && format > FORMAT => {
                    return Err(DeckFileError::Newer(format));
                }
                Ok(Heading { kind, format: FORMAT }) if kind == KIND => {}
                _ if text.contains(&format!("\"{KIND}\"")) => return Err(DeckFileError::Damaged),
                _ => return Err(DeckFileError::NotADeck),
            }
            let DeckFile { crc32, deck, .. } = serde_json::from_str(&text).map_err(|_| DeckFileError::Damaged)?;
            let is_within_limits = deck.images.len() <= crate::jobs::MOST_LISTED
                && [&deck.name, &deck.settings, &deck.list].iter().all(|text| text.len() <= MAX_BYTES);
            let is_whole = crc32 == checksum(&deck) && is_within_limits && deck.images.iter().all(holds_only_pixels);
            is_whole.then_some(deck).ok_or(DeckFileError::Damaged)
        }
    }

    fn with_resolution(png: &[u8]) -> Option<Vec<u8>> {
        const SIGNATURE_AND_HEADER: usize = 33;
        const DOTS_A_METRE: [u8; 4] = 11_811u32.to_be_bytes();
        let (opening, rest) = png.split_at_checked(SIGNATURE_AND_HEADER)?;
        let chunk = [&b"pHYs"[..], &DOTS_A_METRE, &DOTS_A_METRE, &[1]].concat();
        Some([opening, &9u32.to_be_bytes(), &chunk, &crc32fast::hash(&chunk).to_be_bytes(), rest].concat())
    }

    impl Perform for Archive {
        fn perform(self) -> ByteBuf {
            let write = || -> zip::result::ZipResult<Vec<u8>> {
                let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
                let as_it_is =
                    zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
                for (name, bytes) in self.0 {
                    let marked = name.ends_with(".png").then(|| with_resolution(&bytes)).flatten();
                    zip.start_file(name, as_it_is)?;
                    zip.write_all(marked.as_ref().unwrap_or(&bytes))?;
                }
                Ok(zip.finish()?.into_inner())
            };
            write().expect("the names differ, and memory cannot refuse a write").into()
        }
    }

    #[cfg(test)]
    mod tests {
        use super::*;
        use crate::jobs::answered;

        const FORMAT_ONE: &str = include_str!("../../tests/samples/animals.parlour.json");

        fn read(text: &str) -> Result<SavedDeck, DeckFileError> {
            answered(ReadDeckFile(text.as_bytes().to_vec().into()))
        }

        #[test]
        fn format_one_opens_whole_however_it_was_resaved_and_is_what_is_written() {
            let deck = read(FORMAT_ONE).unwrap();
            assert_eq!((&*deck.name, deck.list.lines().count(), deck.images.len()), ("Animals", 7, 1));
            assert_eq!(read(&format!("\u{feff}{}", FORMAT_ONE.replace('\n', "\r\n"))), Ok(deck.clone()));
            assert_eq!(answered(WriteDeckFile(deck)), FORMAT_ONE);
        }

        #[test]
        fn a_file_that_lost_its_end_or_had_any_letter_changed_is_refused() {
            for at in (0..FORMAT_ONE.trim_end().len()).filter(|&at| FORMAT_ONE.is_char_boundary(at)) {
                assert!(read(&FORMAT_ONE[..at]).is_err());
                let mut changed = FORMAT_ONE.to_owned();
                if changed.as_bytes()[at].is_ascii_alphanumeric() {
                    changed.replace_range(at..=at, "~");
                    assert!(read(&changed).is_err(), "{at}");
                }
            }
        }

        #[test]
        fn each_refusal_has_its_cause() {
            assert_eq!(read("[[\"a\"]]"), Err(DeckFileError::NotADeck));
            assert_eq!(read(r#"{"kind": "parlour-deck", "format": 2}"#), Err(DeckFileError::Newer(2)));
            let images = vec![Image { name: "a".into(), url: "https://example.com/a.png".into() }];
            let fetching = answered(WriteDeckFile(SavedDeck { images, ..SavedDeck::default() }));
            assert_eq!(read(&fetching), Err(DeckFileError::Damaged));
        }
    }
}
