//! The reach-the-target game.

use super::{Action, Deck};
use crate::Random;

/// A target for `start`. One in four is impossible to reach.
pub fn random_target(start: &Deck, random: &mut Random) -> Deck {
    let size = start.size();
    let impossible = random.below(4) == 0;
    let mut target = start.clone();
    while target == *start {
        // A card that flips once for each place it moves keeps the deck within reach.
        let places = random.permutation(size);
        let (shift, spoiled) = (random.below(2), random.permutation(size));
        for (from, &to) in places.iter().enumerate() {
            target.0[to] = start.0[from];
            target.0[to].face_up ^= (from + to + if size.is_multiple_of(2) { shift } else { 0 }) % 2 == 1;
        }
        if impossible {
            // Two flips where they suffice, so that an odd face-up count is no giveaway.
            let flips = if size.is_multiple_of(2) && size > 2 { 2 } else { 1 };
            spoiled[..flips].iter().for_each(|&at| target.0[at].face_up ^= true);
        }
    }
    target
}

/// How many moves some cuts and turns of two amount to.
///
/// Cuts before a turn merge into its move. A cut at the end takes two moves: cut and turn, then turn back.
pub fn moves_used(actions: &[Action], size: usize) -> usize {
    let turns = actions.iter().filter(|action| matches!(action, Action::Turn(_))).count();
    let last_cuts =
        actions.iter().rev().map_while(|action| if let Action::Cut(count) = action { Some(count) } else { None });
    turns + if last_cuts.sum::<usize>().is_multiple_of(size) { 0 } else { 2 }
}
