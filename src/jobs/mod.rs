//! Work that could freeze a page, as values that travel to a worker and back. This serves the site, and is no part
//! of the library's promise.
//!
//! A job holds all that it needs, so a worker keeps no state and can be ended at any moment.
#![allow(missing_docs)]

mod collate;
mod deck;
mod deck_file;
mod file;
mod paged;
mod table;
mod trick;
mod words;
#[cfg(feature = "opener")]
mod workbook;

pub use deck::{Cause, Change, CheckDeck, Checkup, ExportDeck, MendDeck, Study, StudyDeck};
pub use deck_file::{Archive, DeckFileError, Image, MAX_DECK_FILE, ReadDeckFile, SavedDeck, WriteDeckFile};
pub use file::{FileError, MAX_UNPACKED, OpenFile, OpenedFile, Origin};
pub use paged::Paged;
pub use table::{Columns, Grouped, ShownGroup, SmallTable, Summarise, SummaryCsv};
pub use trick::{Examination, ExamineScript};
pub use words::{MOST_LISTED, ReadWords, Words, WordsError};

use postcard::ser_flavors::Size;
use serde::{Serialize, de::DeserializeOwned};

/// What a page knows of a job.
pub trait Job: Serialize + DeserializeOwned + 'static {
    type Answer: Serialize + DeserializeOwned + Send + Sync;
    /// Tells it from the worker's other jobs.
    const NAME: &str;
    /// The binary that does it.
    const WORKER: &str = "reader";
}

/// What only its worker needs.
pub trait Run: Job {
    fn run(self) -> Self::Answer;
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    // A buffer that grew as it filled would take twice the room, which wasm never gives back.
    let written = postcard::serialize_with_flavor(value, Size::default()).and_then(|size| {
        let mut bytes = vec![0; size];
        postcard::to_slice(value, &mut bytes)?;
        Ok(bytes)
    });
    written.expect("every list has a known length")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("a page and its workers come from one build")
}

pub fn message<J: Job>(job: &J) -> Vec<u8> {
    encode(&(J::NAME, job))
}

/// The encoded answer, if the message holds this kind of job. The message is then emptied, to make room.
pub fn answer_if<J: Run>(message: &mut Vec<u8>) -> Option<Vec<u8>> {
    let (_, job) = postcard::take_from_bytes::<&str>(message).ok().filter(|&(name, _)| name == J::NAME)?;
    let job: J = decode(job);
    *message = Vec::new();
    Some(encode(&job.run()))
}

/// A job's answer, after both have been through their encoding.
#[cfg(test)]
fn answered<J: Run>(job: J) -> J::Answer {
    decode(&answer_if::<J>(&mut message(&job)).unwrap())
}
