//! A convention with any table, and with a key that may move.

use super::{Code, Convention, KeyPosition};

/// All that the partners agree. A [`Convention`] alone is a scheme with the usual table and a key that stays put.
///
/// ```
/// use parlour::esme::Scheme;
/// assert_eq!(Scheme::CHECKIO.in_round(2).decode(&"QS 7D JC KH".parse()?)?.to_string(), "TD");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scheme {
    /// How cards are compared, and where the key is shown in the present round.
    pub convention: Convention,
    /// Which order means which number.
    pub code: Code,
    /// Whether the key's place follows the round: see [`Scheme::in_round`].
    pub key_moves: bool,
}

impl Scheme {
    /// Problem 2200 of Peking University's online judge.
    pub const POJ: Scheme =
        Scheme { convention: Convention::TEXTBOOK, code: Code([0, 2, 3, 1, 4, 5]), key_moves: false };
    /// CheckiO's puzzle, in its first round.
    pub const CHECKIO: Scheme =
        Scheme { convention: Convention::TEXTBOOK, code: Code([4, 5, 2, 3, 0, 1]), key_moves: true };

    /// The scheme for a round, from 1. A key that moves is first in round 1, second in round 2, and first again in 5.
    #[must_use]
    pub fn in_round(mut self, round: usize) -> Scheme {
        if self.key_moves {
            self.convention.key = KeyPosition::ALL[round.saturating_sub(1) % 4];
        }
        self
    }
}

impl From<Convention> for Scheme {
    fn from(convention: Convention) -> Scheme {
        Scheme { convention, ..Scheme::default() }
    }
}
