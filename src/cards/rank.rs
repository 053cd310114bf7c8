//! Ace to king.

const LABELS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const NAMES: [&str; 13] =
    ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king"];

/// A card's rank: an hour on a clock of 13, where the ace follows the king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    /// Rank 1.
    pub const ACE: Rank = Rank(1);
    /// Rank 13.
    pub const KING: Rank = Rank(13);

    /// Ace to king.
    pub fn all() -> impl Iterator<Item = Rank> {
        (1..=13).map(Rank)
    }

    /// 1 for the ace, up to 13 for the king.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The rank that many steps further round the clock.
    pub fn after(self, steps: u8) -> Rank {
        Rank((self.0 - 1 + steps % 13) % 13 + 1)
    }

    /// How many steps forward, 0 to 12, lead to `other`.
    pub fn steps_to(self, other: Rank) -> u8 {
        (other.0 + 13 - self.0) % 13
    }

    /// The corner index: `A`, `10`, `K`.
    pub fn label(self) -> &'static str {
        LABELS[usize::from(self.0) - 1]
    }

    /// The spoken name: `ace`, `ten`, `king`.
    pub fn name(self) -> &'static str {
        NAMES[usize::from(self.0) - 1]
    }

    pub(super) fn letter(self) -> &'static str {
        if self.0 == 10 { "T" } else { self.label() }
    }

    pub(super) fn from_word(word: &str) -> Option<Rank> {
        Rank::all().find(|rank| {
            let forms = [rank.label(), rank.letter(), rank.name(), &rank.0.to_string()];
            forms.iter().any(|form| form.eq_ignore_ascii_case(word))
        })
    }
}
