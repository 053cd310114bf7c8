//! The five-card trick's parameters.

use super::param::{Choice, Param, Setting};
use crate::cards::Card;
use crate::esme::{Ace, Convention, Hand, KeyPosition, Order, Shown, SuitOrder};
use crate::text::list_words;
use crate::ui::words::{Worded, quoted, t};

/// The parameters that make up a convention.
pub const CONVENTION: [&str; 4] =
    [<KeyPosition as Param>::NAME, <Order as Param>::NAME, SuitOrder::NAME, <Ace as Param>::NAME];

/// Cards or numbers as a link or a text field holds them.
pub fn codes(cards: &[impl ToString], separator: &str) -> String {
    cards.iter().map(ToString::to_string).collect::<Vec<_>>().join(separator)
}

impl Param for Hand {
    const NAME: &str = "hand";

    fn parse(text: &str) -> Result<Self, String> {
        text.parse::<Hand>().map_err(|error| error.words())
    }

    fn encode(&self) -> String {
        codes(&self.cards(), ",")
    }
}

impl Param for Shown {
    const NAME: &str = "shown";

    fn parse(text: &str) -> Result<Self, String> {
        text.parse::<Shown>().map_err(|error| error.words())
    }

    fn encode(&self) -> String {
        codes(&self.cards(), ",")
    }
}

impl Choice for KeyPosition {
    const NAME: &str = "key";
    const VALUES: &[(Self, &str)] = &[(Self::First, "1"), (Self::Second, "2"), (Self::Third, "3"), (Self::Fourth, "4")];
    const DEFAULT: Self = Convention::ESME.key;

    fn label() -> String {
        t!("convention-key")
    }

    fn caption(self) -> String {
        t!("place-short", place = self.index() + 1)
    }
}

impl Choice for Order {
    const NAME: &str = "order";
    const VALUES: &[(Self, &str)] = &[(Self::RankFirst, "rank"), (Self::SuitFirst, "suit")];

    fn label() -> String {
        t!("convention-order")
    }

    fn caption(self) -> String {
        match self {
            Self::RankFirst => t!("convention-order-rank"),
            Self::SuitFirst => t!("convention-order-suit"),
        }
    }
}

impl Choice for Ace {
    const NAME: &str = "ace";
    const VALUES: &[(Self, &str)] = &[(Self::Low, "low"), (Self::High, "high")];

    fn label() -> String {
        t!("convention-ace")
    }

    fn caption(self) -> String {
        match self {
            Self::Low => t!("convention-ace-low"),
            Self::High => t!("convention-ace-high"),
        }
    }
}

impl Param for SuitOrder {
    const NAME: &str = "suits";

    fn parse(text: &str) -> Result<Self, String> {
        text.parse().map_err(|_| t!("not-a-suit-order", text = quoted(text)))
    }

    fn encode(&self) -> String {
        self.to_string()
    }
}

impl Setting for SuitOrder {
    fn usual() -> Self {
        Convention::ESME.suits
    }

    fn label() -> String {
        t!("convention-suits")
    }
}

/// Which partner is practising.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Magician,
    Assistant,
}

impl Choice for Role {
    const NAME: &str = "role";
    const VALUES: &[(Self, &str)] = &[(Self::Magician, "magician"), (Self::Assistant, "assistant")];

    fn label() -> String {
        t!("role")
    }

    fn caption(self) -> String {
        match self {
            Self::Magician => t!("role-magician"),
            Self::Assistant => t!("role-assistant"),
        }
    }
}

/// A hand from the deck of 124, with the assistant's working.
impl Param for crate::esme::kleber::Encoding {
    const NAME: &str = "numbers";

    fn parse(text: &str) -> Result<Self, String> {
        use crate::esme::kleber::{encode, parse};
        parse(text).and_then(|numbers| encode(&numbers)).map_err(|error| error.words())
    }

    fn encode(&self) -> String {
        codes(&self.sorted, ",")
    }
}

/// Which of a seed's practice hands comes first, from 1.
#[derive(Clone, Copy, PartialEq)]
pub struct Deal(pub usize);

impl Param for Deal {
    const NAME: &str = "deal";

    fn parse(text: &str) -> Result<Self, String> {
        super::param::whole_number(text, 1..=10_000).map(Deal)
    }

    fn encode(&self) -> String {
        self.0.to_string()
    }
}

/// How many hands make a round that can be handed in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HandCount(pub usize);

impl HandCount {
    pub const USUAL: HandCount = HandCount(5);
    const MOST: usize = 100;
}

impl Param for HandCount {
    const NAME: &str = "hands";

    fn parse(text: &str) -> Result<Self, String> {
        super::param::whole_number(text, 1..=Self::MOST).map(HandCount)
    }

    fn encode(&self) -> String {
        self.0.to_string()
    }
}

/// The cards that a student has answered with, hand after hand.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answers(pub Vec<Card>);

impl Param for Answers {
    const NAME: &str = "answers";

    fn parse(text: &str) -> Result<Self, String> {
        let card = |(word, place): (&String, usize)| {
            word.parse().map_err(|_| t!("cards-unknown", text = quoted(word), place = place))
        };
        list_words(text).iter().zip(1..).map(card).collect::<Result<_, _>>().map(Answers)
    }

    fn encode(&self) -> String {
        codes(&self.0, ",")
    }
}
