//! Baby Hummer, and rigging a deck so that chosen cards come up.

use super::{Action, Deck};

/// Baby Hummer's opening, on four cards face down. The spectator has noted the bottom one.
pub const BABY_SET_UP: [Action; 2] = [Action::Cut(1), Action::Turn(1)];

/// Baby Hummer's ending, which leaves the noted card facing the other way from the rest.
pub const BABY_FINALE: [Action; 4] = [Action::Turn(1), Action::Cut(1), Action::Cut(1), Action::Turn(1)];

/// The card that alone faces its way, if there is just one such.
pub fn odd_one_out(deck: &Deck) -> Option<u8> {
    let lone_face = match (deck.face_up(), deck.size() - deck.face_up()) {
        (1, 2..) => true,
        (2.., 1) => false,
        _ => return None,
    };
    deck.0.iter().find(|card| card.face_up == lone_face).map(|card| card.number)
}

/// `deck` with the `chosen` cards face up at odd positions and face down at even ones, and the rest the opposite.
///
/// If its size is even, then after any moves [`finale`] leaves only the chosen cards face up.
pub fn rigged(deck: &Deck, chosen: &[u8]) -> Deck {
    let mut deck = deck.clone();
    for (at, card) in deck.0.iter_mut().enumerate() {
        card.face_up = chosen.contains(&card.number) == (at % 2 == 0);
    }
    deck
}

/// Ends a rigged trick: flip every second card, then turn the pack over if the chosen are face down.
pub fn finale(deck: &Deck, chosen: &[u8]) -> Vec<Action> {
    let mut actions = vec![Action::FlipEverySecond];
    if is_upside_down(deck, chosen) {
        actions.push(Action::Turn(deck.size()));
    }
    actions
}

/// Whether the top card faces the opposite way from how the trick should end.
pub fn is_upside_down(deck: &Deck, chosen: &[u8]) -> bool {
    deck.0[0].face_up != chosen.contains(&deck.0[0].number)
}
