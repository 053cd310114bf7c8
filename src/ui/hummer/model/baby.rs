//! Baby Hummer, step by step.

use crate::Random;
use crate::esme::Hand;
use crate::hummer::tricks::{BABY_FINALE, BABY_SET_UP, odd_one_out};
use crate::hummer::{Action, Deck};
use crate::ui::widgets::packet::{Faces, PacketState, Rules};

/// The bottom card.
pub const NOTED: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Note,
    /// With the index of the action to come.
    SetUp(usize),
    Mix,
    Finale(usize),
    Ended,
}

#[derive(Clone)]
pub struct Baby {
    pub step: Step,
    pub faces: Faces,
}

fn face_down() -> Deck {
    Deck::ordered(NOTED.into(), false).unwrap_or_default()
}

impl Baby {
    /// Four new cards, with the bottom one on show.
    pub fn deal(random: &mut Random) -> (Baby, PacketState) {
        let faces = Faces::Playing(Hand::deal(random).cards()[..NOTED.into()].to_vec());
        (
            Baby { step: Step::Note, faces },
            PacketState::new(face_down().after(Action::Flip(NOTED.into())), Rules::Watch),
        )
    }

    /// The action that the next step makes, if it is one.
    pub fn next_action(&self) -> Option<Action> {
        match self.step {
            Step::SetUp(index) => Some(BABY_SET_UP[index]),
            Step::Finale(index) => Some(BABY_FINALE[index]),
            Step::Note | Step::Mix | Step::Ended => None,
        }
    }

    pub fn advance(&mut self, packet: &mut PacketState) {
        packet.catch_up();
        if let Some(action) = self.next_action() {
            packet.apply(action);
        }
        self.step = match self.step {
            Step::Note => {
                packet.lay(face_down());
                Step::SetUp(0)
            }
            Step::SetUp(index) if index + 1 < BABY_SET_UP.len() => Step::SetUp(index + 1),
            Step::SetUp(_) => {
                // Undo must not reach back into the set-up.
                packet.lay(packet.deck().clone());
                Step::Mix
            }
            Step::Mix => Step::Finale(0),
            Step::Finale(index) if index + 1 < BABY_FINALE.len() => Step::Finale(index + 1),
            Step::Finale(_) | Step::Ended => Step::Ended,
        };
        // Where the lone card is the face-down one, the packet is turned over to show it.
        if self.step == Step::Ended && packet.deck().face_up() > 1 {
            packet.apply(Action::Turn(NOTED.into()));
        }
        packet.rules = if self.step == Step::Mix { Rules::Moves } else { Rules::Watch };
    }

    /// The card to point at: the one to remember, and at the end the one that faces the other way.
    pub fn marked(&self, deck: &Deck) -> Option<u8> {
        match self.step {
            Step::Note => Some(NOTED),
            Step::Ended => odd_one_out(deck),
            _ => None,
        }
    }
}

#[test]
fn the_noted_card_is_found_whatever_is_undone_or_still_being_mixed() {
    for seed in 0..50 {
        let random = &mut Random::from_seed(seed);
        let (mut baby, mut packet) = Baby::deal(random);
        while baby.step != Step::Ended {
            if baby.step == Step::Mix {
                packet.undo();
                packet.mix(3, random);
            }
            baby.advance(&mut packet);
        }
        assert_eq!(baby.marked(packet.deck()), Some(NOTED));
        assert_eq!(packet.deck().face_up_numbers(), [NOTED]);
    }
}
