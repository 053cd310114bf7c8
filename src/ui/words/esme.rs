//! Words for the five-card trick's facts.

use super::catalog::{Worded, t};
use super::{cards::card_label, text::quoted};
use crate::esme::crack::{Puzzle, Refusal};
use crate::esme::kleber::NumbersError;
use crate::esme::{Ace, CodeError, Convention, Impossible, KeyPosition, Order, SuitOrder};

impl Worded for KeyPosition {
    fn words(&self) -> String {
        t!("place-word", place = self.index() + 1)
    }
}

impl Worded for Ace {
    fn words(&self) -> String {
        match self {
            Self::Low => t!("ace-low"),
            Self::High => t!("ace-high"),
        }
    }
}

impl Worded for Order {
    fn words(&self) -> String {
        match self {
            Self::RankFirst => t!("rank-first"),
            Self::SuitFirst => t!("suit-first"),
        }
    }
}

/// `♣ ♦ ♥ ♠`, each marked so that a phone does not turn it into an emoji.
pub fn suit_signs(suits: SuitOrder) -> String {
    suits.suits().map(|suit| format!("{}\u{fe0e}", suit.symbol())).join(" ")
}

/// How two cards are compared, in a sentence.
pub fn comparison(convention: &Convention) -> String {
    let (ace, suits) = (convention.ace.words(), suit_signs(convention.suits));
    match convention.order {
        Order::RankFirst => t!("compare-rank-first", ace = ace, suits = suits),
        Order::SuitFirst => t!("compare-suit-first", ace = ace, suits = suits),
    }
}

impl Worded for Impossible {
    fn words(&self) -> String {
        t!("decode-impossible", card = self.card().words(), label = card_label(self.card()))
    }
}

impl Worded for NumbersError {
    fn words(&self) -> String {
        match self {
            Self::NotACard(word) => t!("numbers-not-a-card", text = quoted(word)),
            Self::Repeated(number) => t!("numbers-repeated", number = number),
            Self::WrongCount { wanted, found } => t!("numbers-wrong-count", wanted = wanted, found = found),
        }
    }
}

impl Worded for CodeError {
    fn words(&self) -> String {
        match self {
            Self::NotAnOrder(word) => t!("code-not-an-order", text = quoted(word)),
            Self::Repeated(order) => t!("code-repeated", order = *order),
            Self::TooFew(found) => t!("code-too-few", found = found),
        }
    }
}

impl Worded for Refusal {
    fn words(&self) -> String {
        match self {
            Self::AsksTheAnswer => t!("crack-asks-the-answer"),
            Self::TableFull => t!("crack-full", most = Puzzle::MOST_EXAMPLES),
        }
    }
}
