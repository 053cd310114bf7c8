//! Words for a script's moves, claims, faults and proofs.

use super::catalog::{Worded, t};
use super::intl::{list, number};
use super::text::quoted;
use crate::trick::{Claim, Fault, Flips, Invariant, Method, Move, Proof, Quality, Script, ScriptError};

/// What the button for a move says. `count` is ignored by a move that takes none.
pub fn move_words(statement: &Move, count: usize) -> String {
    match statement {
        Move::Cut(_) => t!("cut", count = count),
        Move::Turn(_) => t!("turn", count = count),
        Move::Reverse(_) => t!("move-reverse", count = count),
        Move::Note(_) => t!("move-note", position = count),
        Move::Riffle(_) => t!("move-riffle", count = count),
        Move::Gilbreath(_) => t!("move-gilbreath", count = count),
        Move::Piles(..) => t!("move-piles", count = count),
        Move::Flip(Flips::Odds) => t!("move-flip-odds"),
        Move::Flip(Flips::Evens) => t!("flip-every-second"),
        Move::Flip(Flips::All) => t!("move-flip-all"),
        Move::Flip(Flips::At(positions)) => t!("move-flip", positions = list(positions.iter().copied().map(number))),
        Move::FaroOut => t!("move-faro-out"),
        Move::FaroIn => t!("move-faro-in"),
        Move::Monge => t!("move-monge"),
        Move::Milk => t!("move-milk"),
        Move::DownUnder => t!("move-down-under"),
        Move::Find => t!("move-find"),
    }
}

/// A claim, as a clause. `name` gives the name of a card from its number.
pub fn claim_words(claim: &Claim, name: impl Fn(u8) -> String) -> String {
    match claim {
        Claim::Up(count) => t!("claim-up", count = count),
        Claim::NotedAlone => t!("claim-alone"),
        Claim::NotedAt(position) => t!("claim-at", position = position),
        Claim::Apart(numbers) => {
            t!("claim-apart", count = numbers.len(), cards = list(numbers.iter().copied().map(name)))
        }
        Claim::Each(size, Quality::Colour) => t!("claim-colours", size = size),
        Claim::Each(size, Quality::Suit) => t!("claim-suits", size = size),
        Claim::Each(size, Quality::Rank) => t!("claim-ranks", size = size),
        Claim::AsDealt => t!("claim-as-dealt"),
    }
}

impl Worded for Invariant {
    fn words(&self) -> String {
        match *self {
            Invariant::Chessboard => t!("invariant-chessboard"),
            Invariant::FaceUp(count) => t!("claim-up", count = count),
            Invariant::Gap(gap) => t!("invariant-gap", gap = gap),
        }
    }
}

impl Worded for Proof {
    fn words(&self) -> String {
        let outcomes = self.outcomes.map(|outcomes| t!("proof-outcomes", count = outcomes));
        let how = match self.method {
            Method::Listing => t!("proof-listing"),
            Method::Merging(cases) => t!("proof-merging", cases = cases),
            Method::Walking(cases) => t!("proof-walking", cases = cases),
            Method::Counting(cases, None) => t!("proof-counting", cases = cases),
            Method::Counting(cases, Some(invariant)) => {
                t!("proof-invariant", invariant = invariant.words(), cases = cases)
            }
        };
        Vec::from_iter([how].into_iter().chain(outcomes)).join(" ")
    }
}

impl Worded for ScriptError {
    fn words(&self) -> String {
        let cause = match &self.fault {
            Fault::Unknown(word, None) => t!("script-unknown", text = quoted(word)),
            Fault::Unknown(word, Some(nearest)) => {
                t!("script-misspelt", text = quoted(word), nearest = quoted(nearest))
            }
            Fault::Malformed(example) => t!("script-malformed", example = quoted(example)),
            Fault::Extra(word) => t!("script-extra", text = quoted(word)),
            Fault::OutOfRange(text, least, most) => {
                t!("script-out-of-range", text = quoted(text), least = least, most = most)
            }
            Fault::NoPacket => t!("script-no-packet"),
            Fault::Second(word) => t!("script-second", word = quoted(word)),
            Fault::Cards(error) => error.words(),
            Fault::NotInPacket(card) => t!("script-not-in-packet", text = quoted(card)),
            Fault::Twice(text) => t!("script-twice", text = quoted(text)),
            Fault::OddFaro(size) => t!("script-odd-faro", size = size),
            Fault::NeverNoted => t!("script-never-noted"),
            Fault::Unnamed => t!("script-unnamed"),
            Fault::Unclosed(word) => t!("script-unclosed", word = quoted(word)),
            Fault::Stray(word) => t!("script-stray", word = quoted(word)),
            Fault::OneBranch => t!("script-one-branch"),
            Fault::Aimless => t!("script-aimless"),
            Fault::TooLong => t!("script-too-long", most = Script::MOST_BYTES),
            Fault::TooDeep => t!("script-too-deep", most = Script::DEEPEST),
            Fault::TooManyStatements => t!("script-too-many", most = Script::MOST_STATEMENTS),
        };
        t!("at-line", line = self.line, cause = cause)
    }
}
