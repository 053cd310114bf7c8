//! Royal Hummer, from the first deal to the flush.

use super::routine::Routine;
use crate::Random;
use crate::hummer::royal::{self, Edge, FLUSH, Layout};
use crate::hummer::{Action, Deck, tricks};
use crate::ui::widgets::packet::{PacketFaces, PacketState, Rules};

/// The words for dealing a handful as it is, for turning it over first, and for dealing the rows.
pub const KEEP: &str = "keep";
pub const TURN: &str = "turn";
pub const ROWS: &str = "rows";

/// The word for folding an edge in.
pub fn fold_word(edge: Edge) -> &'static str {
    match edge {
        Edge::Left => "left",
        Edge::Right => "right",
        Edge::Top => "top",
        Edge::Bottom => "bottom",
    }
}

const EDGES: [Edge; 4] = [Edge::Left, Edge::Right, Edge::Top, Edge::Bottom];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RoyalStep {
    Pairs,
    Fours,
    Snake,
    Folding,
    Ended,
}

#[derive(Clone)]
pub struct Royal {
    pub step: RoyalStep,
    pub faces: PacketFaces,
    /// How many cards of this deal are on the table.
    pub dealt: usize,
    /// The piles, while they are being folded.
    pub layout: Option<Layout>,
    pub last_fold: Option<Edge>,
    taken: Vec<String>,
}

impl Routine for Royal {
    fn deal(random: &mut Random) -> (Royal, PacketState) {
        let faces = PacketFaces::Playing(royal::faces(random));
        let trick = Royal { step: RoyalStep::Pairs, faces, dealt: 0, layout: None, last_fold: None, taken: Vec::new() };
        (trick, PacketState::new(royal::rigged(random), Rules::Watch))
    }

    fn take(&mut self, word: &str, packet: &mut PacketState) -> bool {
        match (word, EDGES.into_iter().find(|&edge| fold_word(edge) == word), self.step) {
            (KEEP | TURN, _, RoyalStep::Pairs | RoyalStep::Fours) => self.deal_handful(word == TURN, packet),
            (ROWS, _, RoyalStep::Snake) => self.snake(packet),
            (_, Some(edge), _) if self.can_fold(edge) => self.fold(edge, packet),
            _ => return false,
        }
        self.taken.push(word.into());
        true
    }

    fn run(&self, _: &PacketState) -> Vec<String> {
        self.taken.clone()
    }
}

impl Royal {
    /// How many cards are dealt at a time.
    fn handful(&self) -> usize {
        match self.step {
            RoyalStep::Pairs => 2,
            RoyalStep::Fours => 4,
            _ => 0,
        }
    }

    /// The cards about to be dealt, or at the end the flush.
    pub fn marked(&self, deck: &Deck) -> Vec<u8> {
        match self.step {
            RoyalStep::Ended => FLUSH.into(),
            _ => deck.cards().iter().take(self.handful()).map(|card| card.number).collect(),
        }
    }

    fn deal_handful(&mut self, turned: bool, packet: &mut PacketState) {
        packet.lay(royal::deal(packet.deck(), self.dealt, self.handful(), turned));
        self.dealt += self.handful();
        if self.dealt == packet.size() {
            self.dealt = 0;
            self.step = if self.step == RoyalStep::Pairs { RoyalStep::Fours } else { RoyalStep::Snake };
        }
    }

    fn snake(&mut self, packet: &PacketState) {
        self.layout = Layout::snake(packet.deck());
        self.step = RoyalStep::Folding;
    }

    pub fn can_fold(&self, edge: Edge) -> bool {
        self.layout.as_ref().is_some_and(|layout| layout.can_fold(edge))
    }

    fn fold(&mut self, edge: Edge, packet: &mut PacketState) {
        let Some(layout) = &mut self.layout else { return };
        layout.fold(edge);
        self.last_fold = Some(edge);
        if let Some(pile) = layout.pile() {
            (self.step, self.layout) = (RoyalStep::Ended, None);
            packet.lay(pile);
            if tricks::is_upside_down(packet.deck(), &FLUSH) {
                packet.apply(Action::Turn(packet.size()));
            }
        }
    }
}

#[test]
fn any_choices_end_with_just_the_flush_face_up() {
    for seed in 0..50 {
        let random = &mut Random::from_seed(seed);
        let (mut trick, mut packet) = Royal::deal(random);
        while trick.step != RoyalStep::Ended {
            let words = [&[KEEP, TURN, ROWS][..], &EDGES.map(fold_word)].concat();
            trick.take(words[random.below(words.len())], &mut packet);
        }
        let (_, again) = Royal::replayed(Royal::deal(&mut Random::from_seed(seed)), &trick.run(&packet)).unwrap();
        assert_eq!(again.deck(), packet.deck());
        let mut face_up = packet.deck().face_up_numbers();
        face_up.sort_unstable();
        assert_eq!(face_up, FLUSH);
    }
}
