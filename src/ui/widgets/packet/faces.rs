//! What the cards of a packet show.

use crate::cards::Card;
use crate::hummer::Placed;
use crate::trick::Face;
use crate::ui::widgets::playing_card::{CardBack, CardFace, JokerFace, NumberedFace, SuitSign, colour};
use crate::ui::words::{Worded, face_label, t};
use leptos::{either::EitherOf4, prelude::*};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum PacketFaces {
    /// Each card shows its number.
    #[default]
    Numbered,
    /// The playing card for each number from 1.
    Playing(Vec<Card>),
    /// The same, where the cards are known by their codes and not by their numbers.
    Named(Vec<Face>),
}

impl PacketFaces {
    pub fn face(&self, number: u8) -> Face {
        let index = usize::from(number) - 1;
        let face = match self {
            PacketFaces::Numbered => None,
            PacketFaces::Playing(cards) => cards.get(index).copied().map(Face::Card),
            PacketFaces::Named(faces) => faces.get(index).copied(),
        };
        face.unwrap_or(Face::Numbered(number))
    }

    pub fn card(&self, number: u8) -> Option<Card> {
        self.face(number).card()
    }

    pub fn name(&self, number: u8) -> String {
        self.face(number).words()
    }

    /// `10♥`, or `card 3`.
    pub fn label(&self, number: u8) -> String {
        face_label(self.face(number))
    }

    /// What `data-card` says.
    pub fn code(&self, number: u8) -> String {
        if matches!(self, PacketFaces::Named(_)) { self.face(number).to_string() } else { number.to_string() }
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
    /// Which card it is.
    face: Face,
    /// Which way it lies.
    face_up: bool,
    /// Whether a back says which card it is.
    xray: Signal<bool>,
) -> impl IntoView {
    match (face_up, face) {
        (true, Face::Card(card)) => EitherOf4::A(view! { <CardFace card is_spread=true /> }),
        (true, Face::Numbered(number)) => EitherOf4::B(view! { <NumberedFace number /> }),
        (true, Face::Joker) => EitherOf4::C(view! { <JokerFace /> }),
        (false, _) => EitherOf4::D(view! {
            <CardBack />
            {move || xray.get().then(|| view! { <XrayBadge face /> })}
        }),
    }
}

#[component]
fn XrayBadge(face: Face) -> impl IntoView {
    let index = match face {
        Face::Card(card) => card.rank.index(),
        Face::Numbered(number) => number.to_string(),
        Face::Joker => "★".into(),
    };
    let class = format!("xray {}", face.suit().map_or("black", colour));
    view! { <b class=class>{index} {face.suit().map(|suit| view! { <SuitSign suit /> })}</b> }
}
