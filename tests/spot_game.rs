//! The rules of the matching game.

use parlour::spot::{Deck, Game, Plane};

fn deck() -> Deck {
    Plane::new(4).unwrap().picture_deck(1)
}

fn shared(game: &Game) -> usize {
    let [one, other] = game.cards();
    deck().shared(one, other)[0]
}

#[test]
fn alone_the_clock_runs_from_the_first_tap_to_the_tenth_match_with_penalties() {
    let mut game = Game::new(deck(), false, 1);
    assert_eq!(game.elapsed(500), 0);
    assert_eq!(game.tap(1, shared(&game) + 1, 1000).unwrap().scorer, None);
    for round in 1..=10 {
        assert_eq!(game.tap(round % 2, shared(&game), 1000 + round as u32 * 100).unwrap().scorer, Some(0));
    }
    assert_eq!((game.is_over(), game.elapsed(99_999), game.tap(0, shared(&game), 9000)), (true, 4000, None));
}

#[test]
fn in_a_duel_a_slip_scores_for_the_other_and_a_late_finger_is_ignored() {
    let mut game = Game::new(deck(), true, 1);
    game.tap(1, shared(&game), 1000);
    assert_eq!(game.tap(0, shared(&game) + 1, 1100), None);
    game.tap(1, shared(&game) + 1, 2000);
    assert_eq!(game.tap(0, shared(&game) + 1, 2100), None);
    assert_eq!(game.scores(), [1, 1]);
}
