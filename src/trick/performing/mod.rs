//! What it takes to perform a script: on the screen, with real cards, or from a crib.

mod blocks;
mod guide;
mod journey;
mod needs;
mod question;
mod shuffling;
mod sitting;

pub use guide::{Cue, Guide};
pub use journey::Journey;
pub use needs::{Looks, Needs};
pub use question::{Asked, Options, Question};
pub use shuffling::{Shuffle, Shuffling};
pub use sitting::Sitting;

#[cfg(test)]
fn shelved(name: &str) -> std::sync::Arc<super::Script> {
    super::SHELF
        .iter()
        .find(|(own, _)| *own == name)
        .map(|(_, text)| text.parse::<super::Script>().unwrap().into())
        .expect(name)
}
