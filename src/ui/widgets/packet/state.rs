//! A packet's cards, its selection, its drag and its queue of moves.

use super::drag::{Drag, Grip, Offset, Pointer};
use super::geometry::Geometry;
use crate::Random;
use crate::hummer::{Action, Deck, History, Placed};
use crate::ui::platform::timer::SECOND_TAP_MS;
use std::{collections::VecDeque, ops::Range};

/// What the user may do to the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Watch,
    /// Point at a position.
    Point,
    /// Cut.
    Cuts,
    /// Cut, and turn two.
    Moves,
    /// Also turn any block, and flip one card.
    Free,
    /// Carry or flip single cards.
    Edit,
}

/// Something that the user did, for a screen reader to say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    Did(Action),
    Chose(usize),
    NothingMoved,
}

/// Cards that lie on the table, apart from the packet.
#[derive(Clone, Debug, PartialEq)]
pub struct Pile {
    /// What `data-pile` says.
    pub name: String,
    /// The words beneath it.
    pub label: String,
    /// Top first.
    pub cards: Vec<Placed>,
}

#[derive(Clone, Debug)]
pub struct PacketState {
    pub rules: Rules,
    pub piles: Vec<Pile>,
    /// The cards that come to their places one after another, and not all at once.
    pub order: Vec<u8>,
    history: History,
    /// The chosen position, from 1. A cut takes the cards down to it.
    chosen: usize,
    /// Actions waiting their turn to be shown.
    queue: VecDeque<Action>,
    /// The stretches of the history that one press made.
    strides: Vec<Range<usize>>,
    drag: Option<Drag>,
    /// When the chosen card was last tapped.
    tapped_at: Option<u32>,
    news: Option<News>,
}

impl PacketState {
    pub fn new(deck: Deck, rules: Rules) -> PacketState {
        let chosen = if rules == Rules::Edit { 1 } else { deck.size().div_ceil(4) };
        let (history, queue) = (History::new(deck), VecDeque::new());
        PacketState {
            rules,
            piles: Vec::new(),
            order: Vec::new(),
            history,
            chosen,
            queue,
            strides: Vec::new(),
            drag: None,
            tapped_at: None,
            news: None,
        }
    }

    /// The packet after `actions`, which can be undone.
    #[must_use]
    pub fn after(mut self, actions: &[Action]) -> PacketState {
        actions.iter().for_each(|&action| self.history.apply(action));
        self
    }

    /// How long after the first the card at this place of [`PacketState::order`] sets off, in milliseconds.
    pub fn wait(&self, place: usize) -> u32 {
        const A_CARD: usize = 130;
        const ALL_CARDS: usize = 1400;
        (place * A_CARD.min(ALL_CARDS / self.order.len().max(1))) as u32
    }

    pub fn deck(&self) -> &Deck {
        self.history.deck()
    }

    pub fn size(&self) -> usize {
        self.deck().size()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// How many actions led here.
    pub fn done(&self) -> usize {
        self.history.done().len()
    }

    pub fn chosen(&self) -> usize {
        self.chosen
    }

    /// The position that the user last chose, if that was the last thing that they did.
    pub fn pointed_at(&self) -> Option<usize> {
        if let Some(News::Chose(position)) = self.news { Some(position) } else { None }
    }

    pub(super) fn news(&self) -> Option<News> {
        self.news
    }

    /// Starts again from `deck`, with nothing to undo or redo.
    pub fn lay(&mut self, deck: Deck) {
        let kept = (deck.size() == self.size()).then_some(self.chosen);
        *self = PacketState::new(deck, self.rules);
        self.chosen = kept.unwrap_or(self.chosen);
    }

    pub fn apply(&mut self, action: Action) {
        self.catch_up();
        self.forget_undone_strides();
        self.history.apply(action);
        self.news = Some(News::Did(action));
        if let Action::Carry(_, to) = action {
            self.chosen = to;
        }
    }

    /// Undoes or redoes until `done` actions are done.
    pub fn go_to(&mut self, done: usize) {
        self.queue.clear();
        self.drag = None;
        self.history.go_to(done);
    }

    /// Goes back to the start, and does `actions` from there.
    pub fn retrace(&mut self, actions: &[Action]) {
        self.go_to(0);
        actions.iter().for_each(|&action| self.apply(action));
    }

    pub fn undo(&mut self) {
        self.go_to(self.done().saturating_sub(1));
    }

    pub fn redo(&mut self) {
        self.go_to(self.done() + 1);
    }

    /// Takes some actions back for good, so that Redo does not offer them.
    pub fn erase_last(&mut self, count: usize) {
        self.catch_up();
        let kept = self.history.done()[..self.done().saturating_sub(count)].to_vec();
        self.history = History::new(self.history.start().clone());
        kept.into_iter().for_each(|action| self.history.apply(action));
        self.forget_undone_strides();
    }

    /// Takes back all that the last press did.
    pub fn stride_back(&mut self) {
        self.catch_up();
        let stride = self.strides.iter().find(|stride| stride.end == self.done() && !stride.is_empty());
        self.go_to(stride.map_or(self.done().saturating_sub(1), |stride| stride.start));
    }

    pub fn stride_on(&mut self) {
        let stride = self.strides.iter().find(|stride| stride.start == self.done() && !stride.is_empty());
        self.go_to(stride.map_or(self.done() + 1, |stride| stride.end));
    }

    fn forget_undone_strides(&mut self) {
        let done = self.done();
        self.strides.retain(|stride| stride.end <= done);
    }

    /// Does the first of `actions` now, and queues the rest to be shown one by one.
    pub fn play(&mut self, actions: impl IntoIterator<Item = Action>) {
        self.catch_up();
        self.forget_undone_strides();
        self.queue.extend(actions);
        self.strides.push(self.done()..self.done() + self.queue.len());
        self.play_next();
    }

    pub fn mix(&mut self, moves: usize, random: &mut Random) {
        self.play(self.deck().random_moves(moves, random));
    }

    /// Whether queued actions are due. They wait while a card is pressed.
    pub fn is_playing(&self) -> bool {
        !self.queue.is_empty() && self.drag.is_none()
    }

    pub fn play_next(&mut self) {
        if let Some(action) = self.queue.pop_front() {
            self.history.apply(action);
        }
    }

    /// Finishes at once whatever is being played, so that new input is never lost or interleaved.
    pub fn catch_up(&mut self) {
        self.drag = None;
        self.queue.drain(..).for_each(|action| self.history.apply(action));
    }

    pub fn choose(&mut self, position: usize) {
        self.point_at(position);
        self.news = Some(News::Chose(self.chosen));
    }

    /// Like [`PacketState::choose`], but not the user's doing, so it is not announced.
    pub fn point_at(&mut self, position: usize) {
        self.chosen = position.min(self.size()).max(1);
    }

    pub fn can_cut(&self) -> bool {
        self.rules != Rules::Watch && self.chosen < self.size()
    }

    pub fn cut_chosen(&mut self) {
        if self.can_cut() {
            self.apply(Action::Cut(self.chosen));
        }
    }

    /// As much of a turn as the rules allow.
    pub fn turn_chosen(&mut self) {
        match self.rules {
            Rules::Free => self.apply(Action::Turn(self.chosen)),
            Rules::Edit => self.apply(Action::Flip(self.chosen)),
            Rules::Moves if self.chosen <= 2 => self.apply(Action::Turn(2)),
            Rules::Moves | Rules::Cuts | Rules::Point | Rules::Watch => {}
        }
    }

    pub fn carry_chosen_to(&mut self, position: usize) {
        if (1..=self.size()).contains(&position) {
            self.apply(Action::Carry(self.chosen, position));
        }
    }

    /// The drag under way, once it is more than a press.
    pub(super) fn lifted(&self) -> Option<Drag> {
        self.drag.filter(|drag| drag.is_lifted)
    }

    /// How far `pointer` has come, if it is the one that pressed.
    pub(super) fn offset_of(&self, pointer: Pointer) -> Option<Offset> {
        self.drag?.offset_of(pointer)
    }

    pub(super) fn press(&mut self, index: usize, pointer: Pointer) {
        if self.rules == Rules::Point {
            return self.choose(index + 1);
        }
        let grip = if self.rules == Rules::Edit { Grip::OneCard } else { Grip::FromTheTop };
        self.drag = (self.rules != Rules::Watch && index < self.size()).then(|| Drag::start(index, grip, pointer));
    }

    pub(super) fn lift(&mut self) {
        if let Some(drag) = &mut self.drag {
            drag.is_lifted = true;
        }
    }

    pub(super) fn release(&mut self, offset: Offset, geometry: &Geometry, now: u32) {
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

    pub(super) fn cancel_drag(&mut self) {
        self.drag = None;
    }

    fn tap(&mut self, position: usize, now: u32) {
        let is_second = self.chosen == position && self.tapped_at.is_some_and(|then| now - then < SECOND_TAP_MS);
        self.tapped_at = (!is_second).then_some(now);
        if is_second { self.turn_chosen() } else { self.choose(position) }
    }

    /// Does what a key means under these rules. False if it means nothing.
    pub(super) fn press_key(&mut self, key: &str, shift: bool) -> bool {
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
    use super::{super::geometry::Room, super::spread::Spreads, *};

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
