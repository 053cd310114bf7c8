//! Baby Hummer, step by step.

use super::routine::Routine;
use crate::Random;
use crate::esme::Hand;
use crate::hummer::tricks::{BABY_FINALE, BABY_SET_UP, odd_one_out};
use crate::hummer::{Action, Deck};
use crate::ui::settings::{Param, hummer::Moves};
use crate::ui::widgets::packet::{PacketFaces, PacketState, Rules};

/// The bottom card.
pub const NOTED: u8 = 4;
/// The word for going on. The others are the moves of the mixing.
pub const NEXT: &str = "n";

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
    /// The steps so far, but for any mixing that is under way.
    taken: Vec<String>,
}

fn face_down() -> Deck {
    Deck::ordered(NOTED.into(), false).unwrap_or_default()
}

impl Routine for Baby {
    /// Four new cards, with the bottom one on show.
    fn deal(random: &mut Random) -> (Baby, PacketState) {
        let faces = PacketFaces::Playing(Hand::deal(random).cards()[..NOTED.into()].to_vec());
        (
            Baby { step: BabyStep::Note, faces, taken: Vec::new() },
            PacketState::new(face_down().after(Action::Flip(NOTED.into())), Rules::Watch),
        )
    }

    fn take(&mut self, word: &str, packet: &mut PacketState) -> bool {
        match (word, Moves::action(word), self.step) {
            (_, _, BabyStep::Ended) => return false,
            (NEXT, ..) => self.advance(packet),
            (_, Some(action @ (Action::Cut(1..=3) | Action::Turn(2))), BabyStep::Mix) => packet.apply(action),
            _ => return false,
        }
        true
    }

    fn run(&self, packet: &PacketState) -> Vec<String> {
        let mixing = if self.step == BabyStep::Mix { packet.history().done() } else { &[] };
        self.taken.iter().cloned().chain(mixing.iter().map(|&action| Moves(vec![action]).encode())).collect()
    }
}

impl Baby {
    /// The action that the next step makes, if it is one.
    pub fn next_action(&self) -> Option<Action> {
        match self.step {
            BabyStep::SetUp(index) => Some(BABY_SET_UP[index]),
            BabyStep::Finale(index) => Some(BABY_FINALE[index]),
            BabyStep::Note | BabyStep::Mix | BabyStep::Ended => None,
        }
    }

    fn advance(&mut self, packet: &mut PacketState) {
        packet.catch_up();
        self.taken = self.run(packet);
        self.taken.push(NEXT.into());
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
            assert!(baby.take(NEXT, &mut packet));
            let (again, cards) = Baby::replayed(Baby::deal(&mut Random::from_seed(seed)), &baby.run(&packet)).unwrap();
            assert_eq!((again.step, cards.deck()), (baby.step, packet.deck()));
        }
        assert_eq!(baby.marked(packet.deck()), Some(NOTED));
        assert_eq!(packet.deck().face_up_numbers(), [NOTED]);
    }
}
