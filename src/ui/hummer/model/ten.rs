//! The ten-card tricks: free mixing, then a finale.

use crate::hummer::{Action, Deck, tricks};
use crate::ui::widgets::packet::{PacketState, Rules};

#[derive(Clone, Debug, PartialEq)]
pub struct Ten {
    /// The cards that should come up, from low to high, in a trick of the user's design.
    pub chosen: Option<Vec<u8>>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub face_up: Vec<u8>,
    /// Whether the whole pack had to be turned over.
    pub was_turned: bool,
}

impl Ten {
    pub fn new(chosen: Option<Vec<u8>>) -> Ten {
        Ten { chosen, ending: None }
    }

    /// The trick after `actions`. It has ended if they close with its finale.
    pub fn resume(chosen: Option<Vec<u8>>, actions: &[Action]) -> (Ten, PacketState) {
        let after = |actions: &[Action]| {
            let ten = Ten::new(chosen.clone());
            let packet = PacketState::new(ten.set_up(), Rules::Moves).after(actions);
            (ten, packet)
        };
        let ended = |finale_length: usize| {
            let (mut ten, mut packet) = after(&actions[..actions.len().checked_sub(finale_length)?]);
            ten.end(&mut packet);
            packet.catch_up();
            (packet.history().done() == actions).then_some((ten, packet))
        };
        ended(2).or_else(|| ended(1)).unwrap_or_else(|| after(actions))
    }

    pub fn set_up(&self) -> Deck {
        self.chosen.as_ref().map_or_else(Deck::default, |chosen| tricks::rigged(&Deck::default(), chosen))
    }

    /// Lays the cards afresh, so that no finale is left to redo.
    pub fn restart(&mut self, packet: &mut PacketState) {
        self.ending = None;
        packet.rules = Rules::Moves;
        packet.lay(self.set_up());
    }

    pub fn toggle(&mut self, number: u8, packet: &mut PacketState) {
        if let Some(chosen) = &mut self.chosen {
            match chosen.binary_search(&number) {
                Ok(index) => drop(chosen.remove(index)),
                Err(index) => chosen.insert(index, number),
            }
        }
        self.restart(packet);
    }

    pub fn take_back_the_end(&mut self, packet: &mut PacketState) {
        if let Some(Ending { was_turned, .. }) = self.ending.take() {
            packet.rules = Rules::Moves;
            packet.erase_last(1 + usize::from(was_turned));
        }
    }

    pub fn end(&mut self, packet: &mut PacketState) {
        packet.catch_up();
        packet.rules = Rules::Watch;
        let finale =
            self.chosen.as_ref().map_or(vec![Action::FlipEverySecond], |chosen| tricks::finale(packet.deck(), chosen));
        let face_up = finale.iter().copied().fold(packet.deck().clone(), Deck::after).face_up_numbers();
        self.ending = Some(Ending { face_up, was_turned: finale.len() > 1 });
        packet.play(finale);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn redo_after_again_does_not_replay_the_finale() {
        let (mut ten, mut packet) = (Ten::new(None), PacketState::new(Deck::default(), Rules::Moves));
        ten.end(&mut packet);
        ten.restart(&mut packet);
        packet.redo();
        ten.end(&mut packet);
        assert_eq!((ten.ending.unwrap().face_up.len(), packet.deck().face_up()), (5, 5));
    }

    #[test]
    fn the_chosen_cards_come_up() {
        for seed in 0..50 {
            let (mut ten, mut packet) = (Ten::new(Some(vec![2, 3])), PacketState::new(Deck::default(), Rules::Moves));
            [9, 2, 1].into_iter().for_each(|number| ten.toggle(number, &mut packet));
            packet.mix(4, &mut Random::from_seed(seed));
            ten.end(&mut packet);
            packet.catch_up();
            assert_eq!(Ten::resume(ten.chosen.clone(), packet.history().done()).0, ten);
            assert_eq!(Ten::resume(ten.chosen.clone(), &packet.history().done()[..8]).0.ending, None);
            let mut face_up = ten.ending.unwrap().face_up;
            assert_eq!(face_up, packet.deck().face_up_numbers());
            face_up.sort_unstable();
            assert_eq!(face_up, [1, 3, 9]);
        }
    }
}
