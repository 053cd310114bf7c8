//! What a pointer and the keys do to a packet.

use super::{News, PacketState, Rules};
use crate::hummer::Action;
use crate::ui::platform::timer::SECOND_TAP_MS;
use crate::ui::widgets::packet::drag::{Drag, Grip, Offset, Pointer};
use crate::ui::widgets::packet::geometry::Geometry;

impl PacketState {
    /// The drag under way, once it is more than a press.
    pub(in super::super) fn lifted(&self) -> Option<Drag> {
        self.drag.filter(|drag| drag.is_lifted)
    }

    /// How far `pointer` has come, if it is the one that pressed.
    pub(in super::super) fn offset_of(&self, pointer: Pointer) -> Option<Offset> {
        self.drag?.offset_of(pointer)
    }

    pub(in super::super) fn press(&mut self, index: usize, pointer: Pointer) {
        if self.rules == Rules::Point {
            return self.choose(index + 1);
        }
        let grip = if self.rules == Rules::Edit { Grip::OneCard } else { Grip::FromTheTop };
        self.drag = (self.rules != Rules::Watch && index < self.size()).then(|| Drag::start(index, grip, pointer));
    }

    pub(in super::super) fn lift(&mut self) {
        if let Some(drag) = &mut self.drag {
            drag.is_lifted = true;
        }
    }

    pub(in super::super) fn release(&mut self, offset: Offset, geometry: &Geometry, now: u32) {
        let Some(drag) = self.drag.take() else { return };
        match drag.action(offset, geometry) {
            Some(action) => {
                // The user has taken over, and the cut is of the cards in their hand.
                self.queue.clear();
                self.apply(action);
            }
            None if drag.is_lifted || offset.lifts() => self.news = Some(News::NothingMoved),
            None => self.tap(drag.index + 1, now),
        }
    }

    pub(in super::super) fn cancel_drag(&mut self) {
        self.drag = None;
    }

    fn tap(&mut self, position: usize, now: u32) {
        let is_second = self.chosen == position && self.tapped_at.is_some_and(|then| now - then < SECOND_TAP_MS);
        self.tapped_at = (!is_second).then_some(now);
        if is_second { self.turn_chosen() } else { self.choose(position) }
    }

    /// Does what a key means under these rules. False if it means nothing.
    pub(in super::super) fn press_key(&mut self, key: &str, shift: bool) -> bool {
        use Rules::{Cuts, Edit, Free, Moves, Watch};
        match (key.to_ascii_lowercase().as_str(), self.rules, shift) {
            (_, Watch, _) => return false,
            ("escape", ..) if self.drag.is_some() => self.cancel_drag(),
            ("arrowleft", Edit, true) => self.carry_chosen_to(self.chosen - 1),
            ("arrowright", Edit, true) => self.carry_chosen_to(self.chosen + 1),
            ("arrowleft", ..) => self.choose(self.chosen - 1),
            ("arrowright", ..) => self.choose(self.chosen + 1),
            ("enter" | "c", Cuts | Moves | Free, _) => self.cut_chosen(),
            ("t" | " ", Moves | Free, _) => self.apply(Action::Turn(2)),
            ("b", Free, _) => self.turn_chosen(),
            ("f", Free, _) | ("f" | "enter" | " ", Edit, _) => self.apply(Action::Flip(self.chosen)),
            ("y", ..) | ("z", _, true) => self.redo(),
            ("z", ..) => self.undo(),
            _ => return false,
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hummer::Deck;
    use crate::ui::widgets::packet::{geometry::Room, spread::Spreads};

    fn six(rules: Rules) -> (PacketState, Geometry) {
        (
            PacketState::new(Deck::ordered(6, false).unwrap(), rules),
            Spreads { packet: 6, ..Spreads::default() }.lay(Room::in_a_page(600)),
        )
    }

    fn finger(x: i32) -> Pointer {
        Pointer { id: 1, x, y: 0 }
    }

    #[test]
    fn a_drag_during_a_mix_cuts_the_cards_that_are_held() {
        let (mut packet, geometry) = six(Rules::Moves);
        packet.play([Action::Cut(1), Action::Turn(2), Action::Cut(3)]);
        packet.press(1, finger(0));
        assert!(!packet.is_playing());
        packet.release(packet.offset_of(finger(200)).unwrap(), &geometry, 0);
        assert_eq!(packet.deck().to_string(), "4d,5d,6d,1d,2d,3d");
        assert!(!packet.is_playing());
    }

    #[test]
    fn a_mix_goes_on_after_a_drag_that_moves_nothing() {
        let (mut packet, geometry) = six(Rules::Moves);
        packet.play([Action::Cut(1), Action::Turn(2)]);
        packet.press(1, finger(0));
        packet.lift();
        packet.release(packet.offset_of(finger(5)).unwrap(), &geometry, 0);
        assert_eq!((packet.done(), packet.is_playing(), packet.news()), (1, true, Some(News::NothingMoved)));
    }

    #[test]
    fn a_button_during_a_mix_comes_after_all_of_it() {
        let (mut packet, _) = six(Rules::Moves);
        packet.play([Action::Cut(1), Action::Cut(2)]);
        packet.apply(Action::Turn(2));
        assert_eq!(packet.history().done(), [Action::Cut(1), Action::Cut(2), Action::Turn(2)]);
    }

    #[test]
    fn the_selection_follows_a_dragged_card() {
        let (mut packet, geometry) = six(Rules::Edit);
        packet.press(1, finger(geometry.places[1].x));
        packet.release(packet.offset_of(finger(geometry.places[4].x)).unwrap(), &geometry, 0);
        packet.turn_chosen();
        assert_eq!((packet.chosen(), packet.deck().to_string().as_str()), (5, "1d,3d,4d,5d,2u,6d"));
    }

    #[test]
    fn the_other_cards_make_room_for_those_held() {
        let (mut packet, geometry) = six(Rules::Moves);
        packet.press(1, finger(0));
        packet.lift();
        let (drag, offset) = (packet.lifted().unwrap(), packet.offset_of(finger(50)).unwrap());
        let places = drag.places(drag.landing(offset, &geometry), &geometry);
        assert_eq!([0, 1].map(|held| offset.carried(places[held]).x - geometry.places[held].x), [50, 50]);
        assert_eq!(places[2..], geometry.places[..4]);
    }

    #[test]
    fn another_finger_neither_moves_nor_ends_a_drag() {
        let (mut packet, _) = six(Rules::Moves);
        packet.press(1, finger(0));
        assert_eq!(packet.offset_of(Pointer { id: 2, x: 300, y: 0 }), None);
        assert_eq!(packet.offset_of(finger(0)), Some(Offset::default()));
    }

    #[test]
    fn only_a_quick_second_tap_turns() {
        let (mut packet, geometry) = six(Rules::Free);
        for (now, done) in [(0, 0), (1000, 0), (1200, 1), (1300, 1)] {
            packet.press(2, finger(0));
            packet.release(packet.offset_of(finger(0)).unwrap(), &geometry, now);
            assert_eq!((packet.chosen(), packet.done()), (3, done));
        }
        assert_eq!(packet.history().done(), [Action::Turn(3)]);
    }

    #[test]
    fn the_rules_say_which_keys_work() {
        for (rules, deck) in [
            (Rules::Watch, "1d,2d,3d,4d,5d,6d"),
            (Rules::Moves, "2u,1u,3d,4d,5d,6d"),
            (Rules::Free, "2u,1u,3u,4d,5d,6d"),
            (Rules::Edit, "1d,2u,3d,4d,5d,6d"),
        ] {
            let (mut packet, _) = six(rules);
            for key in ["ArrowRight", "T", "f"] {
                packet.press_key(key, false);
            }
            assert_eq!(packet.deck().to_string(), deck, "{rules:?}");
        }
    }
}
