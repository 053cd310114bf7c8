//! Baby Hummer, step by step.

use crate::Random;
use crate::esme::Hand;
use crate::hummer::tricks::{BABY_FINALE, BABY_SET_UP, odd_one_out};
use crate::hummer::{Action, Deck};
use crate::ui::widgets::packet::{PacketFaces, PacketState, Rules};

/// The bottom card.
pub const NOTED: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BabyStep {
    Note,
    /// With the index of the action to come.
    SetUp(usize),
    Mix,
    Finale(usize),
    Ended,
}

#[derive(Clone)]
pub struct Baby {
    pub step: BabyStep,
    pub faces: PacketFaces,
}

fn face_down() -> Deck {
    Deck::ordered(NOTED.into(), false).unwrap_or_default()
}

impl Baby {
    /// Four new cards, with the bottom one on show.
    pub fn deal(random: &mut Random) -> (Baby, PacketState) {
        let faces = PacketFaces::Playing(Hand::deal(random).cards()[..NOTED.into()].to_vec());
        (
            Baby { step: BabyStep::Note, faces },
            PacketState::new(face_down().after(Action::Flip(NOTED.into())), Rules::Watch),
        )
    }

    /// The action that the next step makes, if it is one.
    pub fn next_action(&self) -> Option<Action> {
        match self.step {
            BabyStep::SetUp(index) => Some(BABY_SET_UP[index]),
            BabyStep::Finale(index) => Some(BABY_FINALE[index]),
            BabyStep::Note | BabyStep::Mix | BabyStep::Ended => None,
        }
    }

    pub fn advance(&mut self, packet: &mut PacketState) {
        packet.catch_up();
        if let Some(action) = self.next_action() {
            packet.apply(action);
        }
        self.step = match self.step {
            BabyStep::Note => {
                packet.lay(face_down());
                BabyStep::SetUp(0)
            }
            BabyStep::SetUp(index) if index + 1 < BABY_SET_UP.len() => BabyStep::SetUp(index + 1),
            BabyStep::SetUp(_) => {
                // Undo must not reach back into the set-up.
                packet.lay(packet.deck().clone());
                BabyStep::Mix
            }
            BabyStep::Mix => BabyStep::Finale(0),
            BabyStep::Finale(index) if index + 1 < BABY_FINALE.len() => BabyStep::Finale(index + 1),
            BabyStep::Finale(_) | BabyStep::Ended => BabyStep::Ended,
        };
        // Where the lone card is the face-down one, the packet is turned over to show it.
        if self.step == BabyStep::Ended && packet.deck().face_up() > 1 {
            packet.apply(Action::Turn(NOTED.into()));
        }
        packet.rules = if self.step == BabyStep::Mix { Rules::Moves } else { Rules::Watch };
    }

    /// The card to point at: the one to remember, and at the end the one that faces the other way.
    pub fn marked(&self, deck: &Deck) -> Option<u8> {
        match self.step {
            BabyStep::Note => Some(NOTED),
            BabyStep::Ended => odd_one_out(deck),
            _ => None,
        }
    }
}

#[test]
fn the_noted_card_is_found_whatever_is_undone_or_still_being_mixed() {
    for seed in 0..50 {
        let random = &mut Random::from_seed(seed);
        let (mut baby, mut packet) = Baby::deal(random);
        while baby.step != BabyStep::Ended {
            if baby.step == BabyStep::Mix {
                packet.undo();
                packet.mix(3, random);
            }
            baby.advance(&mut packet);
        }
        assert_eq!(baby.marked(packet.deck()), Some(NOTED));
        assert_eq!(packet.deck().face_up_numbers(), [NOTED]);
    }
}
