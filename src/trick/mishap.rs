//! Why a run cannot go on.

use super::{Name, Script};
use std::fmt;

/// Why a run cannot go on. It makes the trick fail.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mishap {
    /// A pile has fewer cards than a statement needs.
    TooFew {
        /// The pile.
        pile: Name,
        /// How many cards it has.
        has: usize,
        /// How many are needed.
        needs: usize,
    },
    /// A count or a position is this, and must be at least that.
    TooSmall(i32, i32),
    /// The spectator must choose from the first of these to the second, and there is nothing to choose.
    EmptyRange(i32, i32),
    /// A division by zero.
    ByZero,
    /// A number is beyond [`Script::LARGEST_NUMBER`].
    TooLarge,
    /// A faro on a pile of this odd size.
    OddFaro(usize),
    /// The noted card's pile is to go in this place, among only this many.
    NoSuchPlace(usize, usize),
    /// The noted card is in none of the piles that are gathered.
    NotedElsewhere,
    /// The place of a card that has been discarded is wanted.
    Discarded,
    /// A `repeat` is to go round this often, which is over [`Script::MOST_REPEATS`].
    TooManyRounds(usize),
    /// The run can never end, or has gone on past [`Script::LONGEST_RUN`].
    Endless,
}

impl fmt::Display for Mishap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Mishap::TooFew { pile, has, needs } => write!(f, "it needs {needs} in “{pile}”, which has {has}"),
            Mishap::TooSmall(number, least) => write!(f, "a number comes to {number}, and must be at least {least}"),
            Mishap::EmptyRange(least, most) => write!(f, "there is nothing to choose from {least} to {most}"),
            Mishap::ByZero => write!(f, "it divides by zero"),
            Mishap::TooLarge => write!(f, "a number is beyond the limit of {}", Script::LARGEST_NUMBER),
            Mishap::OddFaro(size) => write!(f, "a faro needs an even pile, not {size} cards"),
            Mishap::NoSuchPlace(place, piles) => write!(f, "there is no place {place} among {piles} piles"),
            Mishap::NotedElsewhere => write!(f, "the noted card is in none of those piles"),
            Mishap::Discarded => write!(f, "the card has been discarded"),
            Mishap::TooManyRounds(rounds) => {
                write!(f, "{rounds} rounds are over the limit of {}", Script::MOST_REPEATS)
            }
            Mishap::Endless => write!(f, "it goes round for ever"),
        }
    }
}

/// What a search must decide before a statement can be worked out. A real run has nothing undecided.
#[derive(Clone, Copy, Debug)]
pub enum Need {
    /// Which card is in this cell.
    Cell(usize),
    /// Where the card is that this cell holds for now.
    Card(usize),
    /// Which cards this pile has, in whatever order.
    Pile(usize),
}

#[derive(Clone, Debug)]
pub enum Halt {
    Mishap(Mishap),
    Need(Need),
}

impl From<Mishap> for Halt {
    fn from(mishap: Mishap) -> Halt {
        Halt::Mishap(mishap)
    }
}

pub type Worked<T> = Result<T, Halt>;
