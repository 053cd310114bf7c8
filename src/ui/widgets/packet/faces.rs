//! What the cards of a packet show.

use crate::cards::Card;
use crate::hummer::Placed;
use crate::ui::widgets::playing_card::{CardBack, CardFace, NumberedFace, SuitSign, colour};
use crate::ui::words::{Worded, card_label, t};
use leptos::{either::EitherOf3, prelude::*};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum PacketFaces {
    /// Each card shows its number.
    #[default]
    Numbered,
    /// The playing card for each number from 1.
    Playing(Vec<Card>),
    /// The same, where the cards are known by their codes and not by their numbers.
    Named(Vec<Card>),
}

impl PacketFaces {
    pub fn card(&self, number: u8) -> Option<Card> {
        match self {
            PacketFaces::Numbered => None,
            PacketFaces::Playing(cards) | PacketFaces::Named(cards) => cards.get(usize::from(number) - 1).copied(),
        }
    }

    pub fn name(&self, number: u8) -> String {
        self.card(number).map_or_else(|| t!("numbered-card", number = number), |card| card.words())
    }

    /// `10♥`, or `card 3`.
    pub fn label(&self, number: u8) -> String {
        self.card(number).map_or_else(|| self.name(number), card_label)
    }

    /// What `data-card` says.
    pub fn code(&self, number: u8) -> String {
        self.card(number)
            .filter(|_| matches!(self, PacketFaces::Named(_)))
            .map_or(number.to_string(), |card| card.to_string())
    }

    /// A face-down card keeps its secret from a screen reader too.
    pub fn spoken(&self, card: Placed, xray: bool) -> String {
        match (card.face_up, xray) {
            (true, _) => t!("card-face-up", card = self.name(card.number)),
            (false, true) => t!("card-face-down", card = self.name(card.number)),
            (false, false) => t!("face-down"),
        }
    }
}

/// The side of a card that is uppermost.
#[component]
pub fn CardSide(
    /// The card, and which way it faces.
    card: Placed,
    /// The playing card that it is, unless it is known by its number.
    playing_card: Option<Card>,
    /// Whether a back says which card it is.
    xray: Signal<bool>,
) -> impl IntoView {
    match (card.face_up, playing_card) {
        (true, Some(card)) => EitherOf3::A(view! { <CardFace card /> }),
        (true, None) => EitherOf3::B(view! { <NumberedFace number=card.number /> }),
        (false, _) => EitherOf3::C(view! {
            <CardBack />
            {move || xray.get().then(|| view! { <XrayBadge number=card.number playing_card /> })}
        }),
    }
}

#[component]
fn XrayBadge(number: u8, playing_card: Option<Card>) -> impl IntoView {
    let ink = playing_card.map_or("black", |card| colour(card.suit));
    view! {
        <b class=format!(
            "xray {ink}",
        )>
            {playing_card.map_or_else(|| number.to_string(), |card| card.rank.index())}
            {playing_card.map(|card| view! { <SuitSign suit=card.suit /> })}
        </b>
    }
}
