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
mod worker;

pub use deck::{Cause, Change, CheckDeck, Checkup, ExportDeck, MendDeck, Study, StudyDeck};
pub use deck_file::{Archive, DeckFileError, Image, MAX_DECK_FILE, ReadDeckFile, SavedDeck, WriteDeckFile};
pub use file::{FileError, MAX_UNPACKED, OpenFile, OpenedFile, Origin, SheetNews};
pub use paged::Paged;
pub use table::{Columns, Grouped, ShownGroup, SmallTable, Summarise, SummaryCsv};
pub use trick::{Examination, ExamineScript, TallyScript, WriteCrib};
pub use words::{MOST_LISTED, ReadWords, Words, WordsError};
pub use worker::Worker;

use postcard::ser_flavors::Size;
use serde::{Serialize, de::DeserializeOwned};

/// Gives each job its worker, and each worker the function that answers its jobs.
macro_rules! workers {
    ($($(#[$only:meta])* $worker:ident answers with $answer:ident: $($job:ident),+;)+) => {$(
        $(impl Assigned for $job {
            const NAME: &str = stringify!($job);
            const WORKER: Worker = Worker::$worker;
        })+

        /// The encoded answer to an encoded job.
        $(#[$only])*
        pub fn $answer(mut message: Vec<u8>) -> Option<Vec<u8>> {
            [$(answer_if::<$job>),+].iter().find_map(|answer| answer(&mut message))
        }
    )+};
}

workers! {
    Reader answers with read: CheckDeck, MendDeck, StudyDeck, ExportDeck, ReadWords, Summarise, SummaryCsv;
    Prover answers with prove: ExamineScript, TallyScript, WriteCrib;
    #[cfg(feature = "opener")]
    Opener answers with open: OpenFile, ReadDeckFile, WriteDeckFile, Archive;
}

#[diagnostic::on_unimplemented(note = "list `{Self}` in `workers!`, in src/jobs/mod.rs")]
pub trait Assigned {
    /// Tells it from the worker's other jobs.
    const NAME: &str;
    const WORKER: Worker;
}

/// What a page knows of a job.
pub trait Job: Assigned + Serialize + DeserializeOwned + 'static {
    type Answer: Serialize + DeserializeOwned + Send + Sync;
}

/// What only its worker needs.
pub trait Perform: Job {
    fn perform(self) -> Self::Answer;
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
fn answer_if<J: Perform>(message: &mut Vec<u8>) -> Option<Vec<u8>> {
    let (_, job) = postcard::take_from_bytes::<&str>(message).ok().filter(|&(name, _)| name == J::NAME)?;
    let job: J = decode(job);
    *message = Vec::new();
    Some(encode(&job.perform()))
}

/// A job's answer, after both have been through their encoding.
#[cfg(test)]
fn answered<J: Perform>(job: J) -> J::Answer {
    decode(&answer_if::<J>(&mut message(&job)).unwrap())
}
