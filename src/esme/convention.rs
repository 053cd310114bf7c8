//! What the assistant and the magician must agree beforehand.

use crate::cards::{Card, Rank, Suit};
use crate::text::{list_words, quoted};
use std::{fmt, str::FromStr};

/// Where the key stands among the four cards shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyPosition {
    /// Shown first.
    First,
    /// Shown second.
    Second,
    /// Shown third.
    Third,
    /// Shown last.
    Fourth,
}

impl KeyPosition {
    /// First to fourth.
    pub const ALL: [Self; 4] = [Self::First, Self::Second, Self::Third, Self::Fourth];

    /// 0 to 3.
    pub fn index(self) -> usize {
        self as usize
    }

    /// `first` to `fourth`.
    pub fn name(self) -> &'static str {
        ["first", "second", "third", "fourth"][self.index()]
    }
}

/// What counts first when two cards are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Rank decides, and suit breaks a tie.
    RankFirst,
    /// Suit decides, and rank breaks a tie.
    SuitFirst,
}

impl Order {
    /// Both, rank first.
    pub const ALL: [Self; 2] = [Self::RankFirst, Self::SuitFirst];
}

/// Where the ace stands when two cards are compared. The clock is the same either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ace {
    /// Below the two.
    Low,
    /// Above the king.
    High,
}

impl Ace {
    /// Both, low first.
    pub const ALL: [Self; 2] = [Self::Low, Self::High];
}

/// The four suits from low to high. It reads and displays as their letters: `CDHS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SuitOrder([Suit; 4]);

impl SuitOrder {
    /// All 24 orders.
    pub fn all() -> impl Iterator<Item = SuitOrder> {
        (0..24).map(|rank| {
            let mut suits = Suit::ALL;
            crate::order::arrange(&mut suits, rank);
            SuitOrder(suits)
        })
    }

    /// The suits from low to high.
    pub fn suits(self) -> [Suit; 4] {
        self.0
    }
}

impl fmt::Display for SuitOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|suit| write!(f, "{}", suit.letter()))
    }
}

/// Text that does not name each suit once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SuitOrderError(String);

impl fmt::Display for SuitOrderError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is not a suit order. Give C, D, H and S once each, lowest first.", quoted(&self.0))
    }
}

impl std::error::Error for SuitOrderError {}

impl FromStr for SuitOrder {
    type Err = SuitOrderError;

    fn from_str(text: &str) -> Result<Self, SuitOrderError> {
        let letters = list_words(text).concat();
        Self::all()
            .find(|order| letters.chars().map(Suit::from_char).eq(order.0.map(Some)))
            .ok_or_else(|| SuitOrderError(text.into()))
    }
}

/// The code that the partners share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Convention {
    /// Where the key is shown.
    pub key: KeyPosition,
    /// Whether rank or suit is compared first.
    pub order: Order,
    /// The suits from low to high.
    pub suits: SuitOrder,
    /// Whether the ace is low or high.
    pub ace: Ace,
}

impl Convention {
    /// McDonnell and Smith's prose and APL program: key third, rank first.
    pub const ESME: Self =
        Self { key: KeyPosition::Third, order: Order::RankFirst, suits: SuitOrder(Suit::ALL), ace: Ace::Low };
    /// Their J program, which compares suits first.
    pub const ESME_J: Self = Self { order: Order::SuitFirst, ..Self::ESME };
    /// MIT's *Mathematics for Computer Science*, which shows the key first.
    pub const TEXTBOOK: Self = Self { key: KeyPosition::First, ..Self::ESME };

    /// A number that is greater for the larger of two cards.
    pub(super) fn size(&self, card: Card) -> u8 {
        let rank = if self.ace == Ace::High && card.rank == Rank::ACE { 14 } else { card.rank.number() };
        let suit = self.suits.0.iter().take_while(|&&suit| suit != card.suit).count() as u8;
        match self.order {
            Order::RankFirst => rank * 4 + suit,
            Order::SuitFirst => suit * 15 + rank,
        }
    }
}

impl Default for Convention {
    fn default() -> Self {
        Self::ESME
    }
}
