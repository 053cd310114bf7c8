//! The four suits.

/// A card's suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Suit {
    /// ♣
    Clubs,
    /// ♦
    Diamonds,
    /// ♥
    Hearts,
    /// ♠
    Spades,
}

impl Suit {
    /// The suits in alphabetical order.
    pub const ALL: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];

    /// `C`, `D`, `H` or `S`.
    pub fn letter(self) -> char {
        ['C', 'D', 'H', 'S'][self as usize]
    }

    /// `♣`, `♦`, `♥` or `♠`.
    pub fn symbol(self) -> char {
        ['♣', '♦', '♥', '♠'][self as usize]
    }

    /// The spoken name: `clubs`.
    pub fn name(self) -> &'static str {
        ["clubs", "diamonds", "hearts", "spades"][self as usize]
    }

    /// Whether it is printed in red.
    pub fn is_red(self) -> bool {
        matches!(self, Suit::Diamonds | Suit::Hearts)
    }

    pub(crate) fn from_char(c: char) -> Option<Suit> {
        let lookalikes = ["♧", "♢", "♡❤", "♤"];
        Suit::ALL.into_iter().find(|&suit| {
            c.to_ascii_uppercase() == suit.letter() || c == suit.symbol() || lookalikes[suit as usize].contains(c)
        })
    }

    pub(super) fn from_word(word: &str) -> Option<Suit> {
        let mut chars = word.chars();
        let suit = Suit::from_char(chars.next()?)?;
        let singular = suit.name().trim_end_matches('s');
        let spelled = suit.name().eq_ignore_ascii_case(word) || singular.eq_ignore_ascii_case(word);
        (spelled || chars.next().is_none()).then_some(suit)
    }
}
